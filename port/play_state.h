// The main loop's own: what its files share.
#pragma once

#include "hal/workers.h"
#include "port/launcher.h"

struct play {
    struct app *app;
    struct launcher launcher;
    struct overlay overlay;
    struct workers workers;
    struct image splash;
    const char *shown;    // the name of the page in the last frame, or the map
    uint32_t shown_level; // and the unit's count of levels then
    uint32_t fitted;      // that count for the level whose wish for a size the screen has
    bool refusing;        // there is only a refusal to show, and nothing behind it
    bool failed;
    uint32_t ticks_played; // the unit's, at the last frame
    uint32_t ticks_hinted; // how many of those have had the controls shown
    char news[UNIT_TEXT_SIZE];
    int64_t news_end;
};

static inline bool play_is_playing(const struct play *play)
{
    return play->launcher.depth == 0;
}

// play_frame.c: draws and presents a frame, and starts its sounds.
void play_draw_frame(struct play *play);

// play_start.c
enum exit_status play_open_first_match(struct app *app, char why[SESSION_WHY_SIZE]);
// What is played when there is no match to be in.
enum exit_status play_open_alone(struct app *app, char why[SESSION_WHY_SIZE]);
void play_open_first_page(struct play *play);
