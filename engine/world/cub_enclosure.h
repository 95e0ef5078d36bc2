// Checks that the walls of a .cub grid enclose its floor.
#pragma once

#include "engine/world/cub_rows.h"
#include "engine/world/survey.h"

// For an open cell that has some other kind beside it.
void cub_enclosure_check_border(const struct cub_rows *rows, const struct grid *grid,
                                const struct cub_cursor *cursor, int y, struct findings *findings);

// For any cell of a grid that survey_walk() has seen from its start.
static inline void cub_enclosure_check(const struct cub_rows *rows, const struct grid *grid,
                                       const struct cub_cursor *cursor, int y,
                                       struct findings *findings)
{
    const uint8_t *cell = survey_cell(grid, cursor->x, y);
    if (*cell & SURVEY_OPEN && !survey_is_amid_open(grid, cell)) {
        cub_enclosure_check_border(rows, grid, cursor, y, findings);
    }
}
