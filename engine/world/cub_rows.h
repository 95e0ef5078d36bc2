// The text of a .cub grid, and which column each of its characters stands in.
#pragma once

#include <stdbool.h>

#include "engine/text/span.h"
#include "engine/world/findings.h"

struct cub_rows {
    struct span *lines; // an empty one is a gap: a line inside the grid that is no row
    int height;
    const char *first_tab; // or NULL

    // Set by cub_rows_measure.
    int tab_width;
    bool spaced; // a space follows every cell, as in the first cub3D subject: `1 0 0 1`
    int width;
    const char *widest; // the last cell of the widest row
};

// Steps through the characters of one row that are not blank.
struct cub_cursor {
    const char *at; // the cell's character
    int x;

    struct span rest;
    int column;
};

// Returns false, with nothing to free, after reporting that the rows do not fit.
bool cub_rows_split(struct cub_rows *rows, struct span grid, struct findings *findings);
void cub_rows_free(struct cub_rows *rows);

// A row that is too wide is followed only until that is certain.
void cub_rows_measure(struct cub_rows *rows, int tab_width);

static inline bool cub_rows_is_gap(const struct cub_rows *rows, int y)
{
    return y >= 0 && y < rows->height && span_is_empty(rows->lines[y]);
}

static inline struct cub_cursor cub_rows_cursor(const struct cub_rows *rows, int y)
{
    return (struct cub_cursor){.rest = rows->lines[y]};
}

static inline bool cub_rows_next(const struct cub_rows *rows, struct cub_cursor *cursor)
{
    while (!span_is_empty(cursor->rest)) {
        const char *at = cursor->rest.at++;
        if (*at == '\t') {
            cursor->column += rows->tab_width - cursor->column % rows->tab_width;
        } else if (*at == ' ') {
            cursor->column++;
        } else if (!char_continues(*at) || cursor->column == 0 || !(at[-1] & 0x80)) {
            cursor->at = at;
            cursor->x = cursor->column++ >> rows->spaced;
            return true;
        }
    }
    return false;
}
