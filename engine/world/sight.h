// What can be seen, or shot, from where. It agrees with what the renderer draws.
#pragma once

#include "engine/world/doors.h"
#include "engine/world/grid.h"

struct sight {
    const struct grid *grid;
    const struct doors *doors;
    struct moment moment; // at which the doors are taken
};

// How far a line goes before a wall or a door's panel stops it, up to `limit`. The time taken is in
// proportion. `from` must be inside the grid.
fixed sight_reach(const struct sight *sight, struct point from, struct direction way, fixed limit);

bool sight_is_clear(const struct sight *sight, struct point from, struct point to);
