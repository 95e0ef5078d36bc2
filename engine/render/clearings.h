// Where a grid is so open that a ray can leap. It holds for as long as no floor becomes solid.
#pragma once

#include "engine/world/grid.h"

enum { CLEARING_BITS = 3 }; // cells are taken in square blocks, 2^this a side

// All zeroes is a grid with nowhere to leap.
struct clearings {
    // For each block, how many blocks away the nearest is that is not all floor.
    uint8_t *distances;
    int stride;
};

// Leaves none if the grid has no large open place, or if memory runs out.
void clearings_make(struct clearings *clearings, const struct grid *grid);
void clearings_free(struct clearings *clearings);

// How many cells one can go from this one, any way, and meet only floor. It may be less than 0.
static inline int clearings_reach(const struct clearings *clearings, int x, int y)
{
    int block = ((y >> CLEARING_BITS) + 1) * clearings->stride + (x >> CLEARING_BITS) + 1;
    return (clearings->distances[block] - 1) * (1 << CLEARING_BITS);
}
