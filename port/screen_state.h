// What screen.c and screen_wait.c share.
#pragma once

#include "hal/console.h"
#include "port/screen.h"
#include "port/screen_choice.h"

struct screen {
    struct screen_settings settings;
    char switched_to[MODULE_NAME_SIZE]; // "" until the player has chosen another display
    struct controls *controls;
    struct screen_choice choice; // its display is NULL while one is awaited
    struct display_status status;
    struct console console;
    int node_watch;

    bool switched_away;
    int64_t search_at;
    bool needs_frame;
    unsigned cleared_buffers; // a bit for each whose margins are black
    int64_t frame_slot;       // when the last frame was due
};

static inline void screen_lose_picture(struct screen *screen)
{
    screen->needs_frame = true;
    screen->cleared_buffers = 0;
}

// Returns 0, or -errno with `reasons`.
int screen_find_display(struct screen *screen, bool devices_only, struct diagnosis *reasons);
