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

// The same between two points, with no division: the ARM1176 has no instruction for one.
bool sight_is_clear(const struct sight *sight, struct point from, struct point to);

// Goes through the cells that a straight line crosses, never diagonally.
struct sight_line {
    int x, y; // the cell that it has got to
    int last_x, last_y, step_x, step_y;
    int64_t error, per_x, per_y; // below 0, the next edge to be crossed is one of constant x
};

struct sight_line sight_line_between(struct point from, struct point to);

// Returns false, and stays, in the last cell.
static inline bool sight_line_advance(struct sight_line *line)
{
    if (line->x != line->last_x && (line->error < 0 || line->y == line->last_y)) {
        line->x += line->step_x;
        line->error += line->per_x;
    } else if (line->y != line->last_y) {
        line->y += line->step_y;
        line->error -= line->per_y;
    } else {
        return false;
    }
    return true;
}
