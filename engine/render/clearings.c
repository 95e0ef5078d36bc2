#include "engine/render/clearings.h"

#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"

enum { BLOCK = 1 << CLEARING_BITS, WORTHWHILE_DISTANCE = 4 };

static bool is_all_floor(const struct grid *grid, int x, int y)
{
    static const uint8_t floor[BLOCK] = {CELL_FLOOR};
    for (int row = y; row < y + BLOCK; row++) {
        if (memcmp(grid->cells + row * grid->stride + x, floor, BLOCK) != 0) {
            return false;
        }
    }
    return true;
}

// One of the two sweeps of a distance transform: `way` is 1 or -1. Returns the greatest distance.
static int sweep(uint8_t *block, const uint8_t *end, int stride, int way)
{
    int greatest = 0;
    for (; block != end; block += way) {
        const uint8_t *behind = block - way * stride;
        int nearest = int_min(int_min(block[-way], behind[0]), int_min(behind[-1], behind[1]));
        *block = (uint8_t)int_min(*block, nearest + 1);
        greatest = int_max(greatest, *block);
    }
    return greatest;
}

void clearings_make(struct clearings *clearings, const struct grid *grid)
{
    // A ring of blocks that are not open surrounds those that lie wholly inside the grid.
    const int across = grid->width / BLOCK, down = grid->height / BLOCK, stride = across + 2;
    *clearings = (struct clearings){calloc((size_t)stride, down + 2), stride};
    if (!clearings->distances) {
        return;
    }
    uint8_t *first = clearings->distances + stride + 1, *end = first + down * stride - 2;
    for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) {
            first[y * stride + x] = is_all_floor(grid, x * BLOCK, y * BLOCK) ? UINT8_MAX : 0;
        }
    }
    if (down > 0) {
        sweep(first, end, stride, 1);
    }
    if (down == 0 || sweep(end - 1, first - 1, stride, -1) < WORTHWHILE_DISTANCE) {
        clearings_free(clearings);
    }
}

void clearings_free(struct clearings *clearings)
{
    free(clearings->distances);
    *clearings = (struct clearings){0};
}
