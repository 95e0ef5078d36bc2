// The cells of a level.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GRID_SIDE_MAX = 16384 };

enum cell {
    CELL_FLOOR,
    CELL_WALL,
    CELL_VOID,       // no part of the map: solid, and drawn as a wall
    CELL_DOOR_EAST,  // a door that one passes going east or west
    CELL_DOOR_SOUTH, // a door that one passes going north or south
    CELL_PUSHED      // solid, because a wall that is being pushed covers part of it
};

// A ring of CELL_VOID surrounds the cells, so x may be -1 to width and y -1 to height: rays and
// walkers stop at it without a bounds check.
struct grid {
    int width, height;
    int stride;     // from one row to the next
    uint8_t *cells; // cell (0, 0); each is an enum cell
};

// The ring does not count.
static inline bool grid_has(const struct grid *grid, int x, int y)
{
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

static inline enum cell grid_cell(const struct grid *grid, int x, int y)
{
    return (enum cell)grid->cells[y * grid->stride + x];
}

static inline bool cell_is_door(enum cell cell)
{
    return cell == CELL_DOOR_EAST || cell == CELL_DOOR_SOUTH;
}
