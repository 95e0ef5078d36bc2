// Grids of tiles, copied straight into the renderer's blocks. As overlay items, the cells of two
// wells would cost several times as much.
#pragma once

#include "engine/games/blocks/tiles.h"

enum { MOSAIC_GRIDS_MAX = 24, MOSAIC_TILES_MAX = 1024 };

// The tiles repeat to the right of and below the corner, as far as `area` goes.
struct tile_grid {
    struct rect area; // in picture pixels
    int x, y;         // of the corner
    int side, columns, rows;
    const uint32_t **tiles; // row by row; NULL leaves what is under it
};

// Later grids cover earlier ones.
struct mosaic {
    int grid_count, tile_count;
    struct tile_grid grids[MOSAIC_GRIDS_MAX];
    const uint32_t *tiles[MOSAIC_TILES_MAX];
};

void mosaic_clear(struct mosaic *mosaic);

// Adds a grid of no tiles, once over and cut to `clip`, for the caller to fill. A frame's grids
// must keep within the limits above.
struct tile_grid *mosaic_add(struct mosaic *mosaic, int x, int y, int side, int columns, int rows,
                             struct rect clip);

// From a drawing: a string for each row, with a digit for a kind and a space for nothing. Like
// neighbours are joined, also round the edges.
void tile_grid_copy(struct tile_grid *grid, struct tiles *tiles, enum look look,
                    const char *const *drawing);

// Leaves out what is beyond the grid.
void tile_grid_put(struct tile_grid *grid, struct tiles *tiles, struct piece piece, int look);

void tile_grid_paint(const struct tile_grid *grid, struct rect area, const struct block *block);
void mosaic_paint(const struct mosaic *mosaic, const struct block *block);
