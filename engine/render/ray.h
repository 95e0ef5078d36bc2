// Follows one column's ray through the grid. Private to engine/render.
#pragma once

#include <stdbool.h>

#include "engine/render/frame.h"

struct hit {
    const uint8_t *cell;
    bool across_x; // the face lies on a line of constant x
    bool by_door;  // the ray passed a door that is not fully open
};

// The cell is a wall, or a door whose panel the ray met.
struct hit ray_cast(const struct camera *camera, const struct scenery *scenery, int column);

// How far the door in this cell has slid.
fixed ray_door_gap(const struct scenery *scenery, int x, int y);

// The pushed wall that covers part of this cell, or NULL.
const struct pushed_wall *ray_pushed_wall(const struct scenery *scenery, int x, int y);

static inline void ray_locate(const struct grid *grid, const uint8_t *cell, int *x, int *y)
{
    // Counted from the corner of the ring, so that the division is of a positive number.
    unsigned index = (unsigned)(cell - grid->cells + grid->stride + 1);
    *x = (int)(index % (unsigned)grid->stride) - 1;
    *y = (int)(index / (unsigned)grid->stride) - 1;
}
