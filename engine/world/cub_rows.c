#include "engine/world/cub_rows.h"

#include <stdlib.h>
#include <string.h>

#include "engine/world/cub_line.h"
#include "engine/world/grid.h"

bool cub_rows_split(struct cub_rows *rows, struct span grid, struct findings *findings)
{
    *rows = (struct cub_rows){.lines = malloc(GRID_SIDE_MAX * sizeof *rows->lines)};
    if (!rows->lines) {
        findings_add_out_of_memory(findings, grid.at);
        return false;
    }
    while (!span_is_empty(grid)) {
        struct cub_line line = cub_line_take(&grid, true);
        if (line.kind == LINE_COMMENT) {
            continue;
        }
        if (rows->height == GRID_SIDE_MAX) {
            findings_add(findings, REFUSAL, CAUSE_TOO_LARGE, line.text.at,
                         "the grid has more than %d rows", GRID_SIDE_MAX);
            cub_rows_free(rows);
            return false;
        }
        if (line.kind == LINE_KEY) {
            findings_add(findings, REFUSAL, CAUSE_SPLIT_MAP, line.name.at,
                         "this key stands between two rows; put the whole grid after the keys");
        }
        if (line.kind != LINE_ROW) {
            line.text.end = line.text.at;
        }
        if (!rows->first_tab) {
            rows->first_tab = memchr(line.text.at, '\t', span_size(line.text));
        }
        rows->lines[rows->height++] = line.text;
    }
    return true;
}

void cub_rows_free(struct cub_rows *rows)
{
    free(rows->lines);
    rows->lines = NULL;
}

void cub_rows_measure(struct cub_rows *rows, int tab_width)
{
    rows->tab_width = tab_width;
    rows->spaced = false;
    rows->widest = rows->lines[0].at;
    int last_x = 0;
    bool parity_seen[2] = {false, false};
    for (int y = 0; y < rows->height; y++) {
        struct cub_cursor cursor = cub_rows_cursor(rows, y);
        while (cursor.x < 2 * GRID_SIDE_MAX && cub_rows_next(rows, &cursor)) {
            parity_seen[cursor.x & 1] = true;
        }
        if (cursor.x > last_x) {
            last_x = cursor.x;
            rows->widest = cursor.at;
        }
    }
    rows->spaced = !parity_seen[0] || !parity_seen[1];
    rows->width = (last_x >> rows->spaced) + 1;
}
