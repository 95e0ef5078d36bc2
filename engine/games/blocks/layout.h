// Where the wells and their panels go on a picture of any size. All is measured in dots.
#pragma once

#include "engine/games/blocks/contest.h"
#include "engine/maths/rect.h"

enum { FRAME = 2 }; // round a well

// A rectangle is empty if there is no room for it, or no use.
struct well_place {
    struct rect well; // its cells
    bool is_small;
    struct rect gauge;        // of the lines that wait
    struct rect head, foot;   // the player's name, and their score
    struct rect panel, annex; // next, hold, level and lines; an annex takes all but the first
};

struct layout {
    int zoom; // pixels to a dot
    struct rect whole;
    int cell, small_cell;
    bool has_labels;                 // there is room for words beside a well
    struct well_place places[SEATS]; // from the left
};

// `width` and `height` are the picture's, in pixels.
struct layout layout_for(int width, int height, int well_count);
