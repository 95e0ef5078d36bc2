// Works out which cells of a grid lie outside the map, and which the player can walk to.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/world/grid.h"

// While a level loads, its cells hold these bits and not yet an enum cell.
enum survey_bits {
    SURVEY_SPACE = 0,
    SURVEY_WALL = 1 << 0,
    SURVEY_OPEN = 1 << 1,    // floor, sprite, player or door
    SURVEY_DOOR = 1 << 2,    // with SURVEY_OPEN
    SURVEY_GUESS = 1 << 3,   // with SURVEY_OPEN: its meaning is some other program's secret
    SURVEY_OUTSIDE = 1 << 4, // space that joins the edge of the grid
    SURVEY_REACHED = 1 << 5, // open, and joined to the start
};

// Every cell is space. Returns false when memory runs out.
bool survey_create_grid(struct grid *grid, int width, int height);
// Accepts a zeroed grid, and leaves one.
void survey_free_grid(struct grid *grid);

// Sets SURVEY_OUTSIDE and, unless `start` is NULL, SURVEY_REACHED. A guess that borders on the
// outside becomes a wall. Returns false when memory runs out.
bool survey_walk(const struct grid *grid, const uint8_t *start);

// Whether no cell that is reached borders on the outside.
bool survey_is_closed(const struct grid *grid);

// Turns the bits of every cell into an enum cell.
void survey_finish(const struct grid *grid);

static inline uint8_t *survey_cell(const struct grid *grid, int x, int y)
{
    return &grid->cells[y * grid->stride + x];
}

// The bits of the four neighbours together.
static inline unsigned survey_beside(const struct grid *grid, const uint8_t *cell)
{
    return cell[-1] | cell[1] | cell[-grid->stride] | cell[grid->stride];
}

static inline bool survey_is_amid_open(const struct grid *grid, const uint8_t *cell)
{
    return cell[-1] & cell[1] & cell[-grid->stride] & cell[grid->stride] & SURVEY_OPEN;
}

static inline bool survey_is_space(uint8_t bits)
{
    return !(bits & (SURVEY_WALL | SURVEY_OPEN));
}

static inline bool survey_has_space_beside(const struct grid *grid, const uint8_t *cell)
{
    return survey_is_space(cell[-1]) || survey_is_space(cell[1]) ||
           survey_is_space(cell[-grid->stride]) || survey_is_space(cell[grid->stride]);
}

// Whether space lies diagonally from the cell, behind two walls that touch only at their corners.
static inline bool survey_has_bare_corner(const struct grid *grid, const uint8_t *cell)
{
    for (int down = -grid->stride; down <= grid->stride; down += 2 * grid->stride) {
        for (int across = -1; across <= 1; across += 2) {
            if (cell[down] & cell[across] & SURVEY_WALL && survey_is_space(cell[down + across])) {
                return true;
            }
        }
    }
    return false;
}
