#include "engine/world/cub_enclosure.h"

// For an open cell that borders on the outside.
static void report_opening(const struct cub_rows *rows, const struct grid *grid, const char *at,
                           int x, int y, struct findings *findings)
{
    const uint8_t *cell = survey_cell(grid, x, y);
    bool gap_above = cub_rows_is_gap(rows, y - 1), gap_below = cub_rows_is_gap(rows, y + 1);
    if (gap_above || gap_below) {
        if (*cell & SURVEY_REACHED) { // otherwise the warning about the gap says enough
            findings_add(findings, REFUSAL, CAUSE_SPLIT_MAP, at,
                         "the line %s cuts the grid in two, and lets the outside in at cell %d,%d",
                         gap_above ? "above" : "below", x, y);
        }
    } else if (!(*cell & SURVEY_REACHED)) {
        findings_add(findings, WARNING, CAUSE_STRAY_FLOOR, at,
                     "this cell is open to the outside, though the player cannot reach it");
    } else {
        const char *side = cell[-grid->stride] & SURVEY_OUTSIDE  ? "north"
                           : cell[grid->stride] & SURVEY_OUTSIDE ? "south"
                           : cell[-1] & SURVEY_OUTSIDE           ? "west"
                                                                 : "east";
        findings_add(findings, REFUSAL, CAUSE_OPEN_MAP, at,
                     "the walls are open: the outside gets in at cell %d,%d, from the %s", x, y,
                     side);
    }
}

void cub_enclosure_report(const struct cub_rows *rows, const struct grid *grid, const char *at,
                          int x, int y, struct findings *findings)
{
    const uint8_t *cell = survey_cell(grid, x, y);
    if (survey_beside(grid, cell) & SURVEY_OUTSIDE) {
        report_opening(rows, grid, at, x, y, findings);
    } else if (*cell & SURVEY_REACHED && survey_has_space_beside(grid, cell)) {
        findings_add(findings, WARNING, CAUSE_INNER_SPACE, at,
                     "a space beside this cell is enclosed by the map; it counts as a wall");
    } else if (*cell & SURVEY_REACHED) {
        findings_add(findings, WARNING, CAUSE_DIAGONAL_GAP, at,
                     "only the corners of two walls part this cell from empty space");
    }
}
