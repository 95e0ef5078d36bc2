// Checks that the walls of a .cub grid enclose its floor.
#pragma once

#include "engine/world/cub_rows.h"
#include "engine/world/survey.h"

// For an open cell that has space beside it, or behind a corner.
void cub_enclosure_report(const struct cub_rows *rows, const struct grid *grid, const char *at,
                          int x, int y, struct findings *findings);

// For any cell of a grid that survey_walk() has seen from its start. `at` is its character.
static inline void cub_enclosure_check(const struct cub_rows *rows, const struct grid *grid,
                                       const char *at, int x, int y, struct findings *findings)
{
    const uint8_t *cell = survey_cell(grid, x, y);
    if (*cell & SURVEY_OPEN && !survey_is_amid_open(grid, cell) &&
        (survey_has_space_beside(grid, cell) || survey_has_bare_corner(grid, cell))) {
        cub_enclosure_report(rows, grid, at, x, y, findings);
    }
}
