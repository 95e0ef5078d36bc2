#include "engine/render/dressing.h"

#include <stdlib.h>

struct cell_look *cell_looks_new(const struct grid *grid)
{
    struct cell_look *ring = calloc((size_t)grid->stride * (grid->height + 2), sizeof *ring);
    return ring ? ring + grid->stride + 1 : NULL;
}

void cell_looks_free(struct cell_look *cells, const struct grid *grid)
{
    free(cells ? cells - grid->stride - 1 : NULL);
}

static bool is_open(const struct grid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height &&
           grid_cell(grid, x, y) != CELL_WALL && grid_cell(grid, x, y) != CELL_VOID;
}

// At the north-west corner of a cell: the mean of the open cells that meet there.
static uint8_t corner_light(const struct grid *grid, const uint8_t *lights, int x, int y)
{
    int sum = 0, count = 0;
    for (int i = 0; i < 4; i++) {
        int near_x = x - i % 2, near_y = y - i / 2;
        if (is_open(grid, near_x, near_y)) {
            sum += lights[near_y * grid->stride + near_x];
            count++;
        }
    }
    return (uint8_t)(count ? sum / count : 0);
}

static void borrow_planes(struct cell_look *cells, const struct grid *grid, int x, int y)
{
    static const int8_t around[][2] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                       {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int i = 0; i < COUNT_OF(around); i++) {
        int near_x = x + around[i][0], near_y = y + around[i][1];
        if (is_open(grid, near_x, near_y)) {
            cells[y * grid->stride + x].planes = cells[near_y * grid->stride + near_x].planes;
            return;
        }
    }
}

void cell_looks_blend(struct cell_look *cells, const struct grid *grid, const uint8_t *lights,
                      struct rect area)
{
    area = rect_overlap(area, (struct rect){0, 0, grid->width, grid->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            // Three of its corners are those of the cells to the west and north, if these are done.
            struct cell_look *cell = &cells[y * grid->stride + x];
            for (int i = 0; i < 4; i++) {
                cell->corners[i] = x > area.x && i % 2 == 0 ? cell[-1].corners[i + 1]
                                   : y > area.y && i < 2
                                       ? cell[-grid->stride].corners[i + 2]
                                       : corner_light(grid, lights, x + i % 2, y + i / 2);
            }
            if (!is_open(grid, x, y)) {
                borrow_planes(cells, grid, x, y);
            }
        }
    }
}
