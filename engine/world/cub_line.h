// Tells the lines of a .cub scene apart. The format has no mark where the grid begins, and authors
// add keys and cells of their own, so this goes by the look of each line.
#pragma once

#include <stdbool.h>

#include "engine/text/span.h"

enum cub_key {
    KEY_NORTH,
    KEY_SOUTH,
    KEY_WEST,
    KEY_EAST,
    KEY_FLOOR,
    KEY_CEILING,
    KEY_REQUIRED_COUNT,
    KEY_RESOLUTION = KEY_REQUIRED_COUNT,
    KEY_SPRITE,
    KEY_DOOR,
    KEY_FLOOR_IMAGE,
    KEY_CEILING_IMAGE,
    KEY_COUNT
};

enum cub_line_kind {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_KEY,
    LINE_PRIVATE_KEY, // some other program's
    LINE_ROW,
    LINE_JUNK
};

struct cub_line {
    enum cub_line_kind kind;
    struct span text;        // with its indent, but without a comment or blanks at its end
    struct span name, value; // the first word, and the rest
    enum cub_key key;        // of a LINE_KEY
};

// Takes one line off the front of `text`. Once a row has been seen, `in_grid` lets odder lines pass
// for rows.
struct cub_line cub_line_take(struct span *text, bool in_grid);

// Whether this holds something like ".xpm" or "/wall".
bool cub_line_names_file(struct span text);

// The usual spelling.
const char *cub_key_name(enum cub_key key);
