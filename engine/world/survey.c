#include "engine/world/survey.h"

#include <stdlib.h>

// A flood fill that works on runs of a row. The ring makes it safe to treat the grid as one long
// row: a run that wraps from one end of the ring to the other is outside at both.
struct flood {
    uint8_t *cells; // the ring's first
    int count, stride;
    uint8_t kind, mark; // what the wall and open bits must be, and the bit to set
    int *pending;       // the first cell of each marked run whose neighbours are still to be seen
    int pending_count;
};

static uint8_t *ring_start(const struct grid *grid)
{
    return survey_cell(grid, -1, -1);
}

bool survey_create_grid(struct grid *grid, int width, int height)
{
    int stride = width + 2;
    uint8_t *cells = calloc((size_t)height + 2, (size_t)stride);
    if (cells) {
        *grid = (struct grid){width, height, stride, cells + stride + 1};
    }
    return cells != NULL;
}

void survey_free_grid(struct grid *grid)
{
    if (grid->cells) {
        free(ring_start(grid));
    }
    *grid = (struct grid){0};
}

static bool is_unmarked(const struct flood *flood, int cell)
{
    return cell >= 0 && cell < flood->count &&
           (flood->cells[cell] & (SURVEY_WALL | SURVEY_OPEN | flood->mark)) == flood->kind;
}

static void mark_run(struct flood *flood, int cell)
{
    while (is_unmarked(flood, cell - 1)) {
        cell--;
    }
    flood->pending[flood->pending_count++] = cell;
    for (; is_unmarked(flood, cell); cell++) {
        flood->cells[cell] |= flood->mark;
    }
}

static void fill(struct flood *flood, int start, uint8_t kind, uint8_t mark)
{
    flood->kind = kind;
    flood->mark = mark;
    mark_run(flood, start);
    while (flood->pending_count > 0) {
        int cell = flood->pending[--flood->pending_count];
        for (; cell < flood->count && flood->cells[cell] & mark; cell++) {
            if (is_unmarked(flood, cell - flood->stride)) {
                mark_run(flood, cell - flood->stride);
            }
            if (is_unmarked(flood, cell + flood->stride)) {
                mark_run(flood, cell + flood->stride);
            }
        }
    }
}

// The first cell from `cell` on that has a bit of `bits` and borders on the outside, or NULL.
static uint8_t *next_at_edge(const struct grid *grid, uint8_t *cell, unsigned bits)
{
    for (const uint8_t *end = survey_cell(grid, -1, grid->height); cell < end; cell++) {
        if (*cell & bits && survey_beside(grid, cell) & SURVEY_OUTSIDE) {
            return cell;
        }
    }
    return NULL;
}

bool survey_walk(const struct grid *grid, const uint8_t *start)
{
    struct flood flood = {.cells = ring_start(grid),
                          .count = (grid->height + 2) * grid->stride,
                          .stride = grid->stride};
    // Each run is pending once, and at least one other cell parts it from the next.
    flood.pending = malloc(((size_t)flood.count / 2 + 1) * sizeof *flood.pending);
    if (!flood.pending) {
        return false;
    }
    fill(&flood, 0, SURVEY_SPACE, SURVEY_OUTSIDE);
    for (uint8_t *cell = grid->cells; (cell = next_at_edge(grid, cell, SURVEY_GUESS)) != NULL;) {
        *cell = SURVEY_WALL;
    }
    if (start) {
        fill(&flood, (int)(start - flood.cells), SURVEY_OPEN, SURVEY_REACHED);
    }
    free(flood.pending);
    return true;
}

bool survey_is_closed(const struct grid *grid)
{
    return !next_at_edge(grid, grid->cells, SURVEY_REACHED);
}

// How well a neighbour serves as a door's frame. Another door counts a little, so that a pair side
// by side stands in one line.
static int frame_score(enum cell neighbour)
{
    return neighbour == CELL_FLOOR ? 0 : neighbour == CELL_WALL || neighbour == CELL_VOID ? 2 : 1;
}

static enum cell finished(uint8_t bits)
{
    if (bits & SURVEY_OPEN) {
        return bits & SURVEY_DOOR ? CELL_DOOR_SOUTH : CELL_FLOOR;
    }
    return bits & SURVEY_WALL ? CELL_WALL : CELL_VOID;
}

void survey_finish(const struct grid *grid)
{
    int stride = grid->stride;
    const uint8_t *last = survey_cell(grid, grid->width, grid->height);
    for (uint8_t *cell = ring_start(grid); cell <= last; cell++) {
        *cell = finished(*cell);
    }
    for (uint8_t *cell = grid->cells; cell < last; cell++) {
        if (*cell == CELL_DOOR_SOUTH && frame_score(cell[-stride]) + frame_score(cell[stride]) >
                                            frame_score(cell[-1]) + frame_score(cell[1])) {
            *cell = CELL_DOOR_EAST;
        }
    }
}
