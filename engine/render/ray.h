// Follows one column's ray through the grid. Private to engine/render.
#pragma once

#include <stdbool.h>

#include "engine/render/frame.h"

// What all the rays of a frame share.
struct caster {
    const struct scenery *scenery;
    struct camera camera;
    const uint8_t *start; // the eye's cell
    bool starts_plainly;  // that is floor, and there is nowhere to leap
    int stride;
    uint32_t per_stride; // 2^32 over it, rounded down
};

struct hit {
    const uint8_t *cell;
    bool across_x; // the face lies on a line of constant x
    // A digest of the doors that the ray passed, and of the side on which it passed each panel.
    uint32_t doors;
};

struct caster ray_caster(const struct camera *camera, const struct scenery *scenery);

// The cell is a wall, or holds a door's panel or a pushed wall that the ray met.
struct hit ray_cast(const struct caster *caster, int column);

// How far the door in this cell has slid.
fixed ray_door_gap(const struct scenery *scenery, int x, int y);

// The pushed wall that covers part of this cell, or NULL.
const struct pushed_wall *ray_pushed_wall(const struct scenery *scenery, int x, int y);

static inline void ray_locate(const struct caster *caster, const uint8_t *cell, int *x, int *y)
{
    // Counted from the corner of the ring, so as to be positive. An ARM1176 cannot divide.
    const int stride = caster->stride;
    int index = (int)(cell - caster->scenery->grid->cells) + stride + 1;
    int row = (int)((uint64_t)(uint32_t)index * caster->per_stride >> 32);
    row += index - row * stride >= stride;
    *x = index - row * stride - 1;
    *y = row - 1;
}
