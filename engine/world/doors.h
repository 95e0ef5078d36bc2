// Sliding doors. Nearly all are shut nearly all the time, so only the others have any state.
#pragma once

#include <stdbool.h>

#include "engine/maths/fixed.h"

enum { DOORS_ACTIVE_MAX = 64, DOOR_SLIDE_TICKS = 24, DOOR_HOLD_TICKS = 240 };

struct door {
    int x, y;
    int slid; // 0 to DOOR_SLIDE_TICKS
    int hold; // ticks until it begins to shut
};

struct doors {
    struct door active[DOORS_ACTIVE_MAX];
    int count;
};

// Opens the door in this cell, or shuts it if it is open. While DOORS_ACTIVE_MAX others are open, a
// shut door stays shut.
void doors_use(struct doors *doors, int x, int y);

// One tick. A door never shuts on one of the walkers.
void doors_step(struct doors *doors, const struct point *walkers, int walker_count);

bool doors_let_through(const struct doors *doors, int x, int y);

// How far the door is open, 0 to FIXED_ONE, this fraction of a tick from now.
fixed door_gap(const struct door *door, fixed fraction);
