// Sliding doors. Nearly all are shut nearly all the time, so only the others, and those
// that have just shut, have any state.
#pragma once

#include <stdbool.h>

#include "engine/maths/fixed.h"

enum { DOORS_ACTIVE_MAX = 64, DOOR_SLIDE_TICKS = 24, DOOR_HOLD_TICKS = 240 };

struct door {
    int x, y;
    int slid;                // 0 to DOOR_SLIDE_TICKS
    int hold;                // ticks until it begins to shut
    uint64_t opened, closed; // bit n: it slid that way n ticks before the last
};

// A moment at or before the last tick.
struct moment {
    int ticks_ago; // 0 to MOMENT_TICKS_MAX
    int lag;       // and so many 256ths of a tick more
};

enum { MOMENT_TICKS_MAX = 60 };

struct doors {
    struct door active[DOORS_ACTIVE_MAX];
    int count;
};

// Opens the door in this cell, or shuts it if it is open. While DOORS_ACTIVE_MAX others are open, a
// shut door stays shut.
void doors_use(struct doors *doors, int x, int y);
// Opens it, and never shuts it, for at least so many ticks.
void doors_hold_open(struct doors *doors, int x, int y, int ticks);
// Keeps those near a player from shutting: their screen may already show them in the doorway.
void doors_hold_near(struct doors *doors, struct point at);
// For a door that is no more.
void doors_forget(struct doors *doors, int x, int y);

// One tick. A door never shuts on one of the walkers.
void doors_step(struct doors *doors, const struct point *walkers, int walker_count);

bool doors_let_through(const struct doors *doors, int x, int y);

// How far the door is open, 0 to FIXED_ONE, this fraction of a tick from now.
fixed door_gap(const struct door *door, fixed fraction);
// The same, as it was.
fixed door_gap_at(const struct door *door, struct moment moment);
fixed doors_gap_at(const struct doors *doors, int x, int y, struct moment moment);
