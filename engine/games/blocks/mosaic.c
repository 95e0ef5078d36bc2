#include "engine/games/blocks/mosaic.h"

#include <string.h>

void mosaic_clear(struct mosaic *mosaic)
{
    mosaic->grid_count = mosaic->tile_count = 0;
}

struct tile_grid *mosaic_add(struct mosaic *mosaic, int x, int y, int side, int columns, int rows,
                             struct rect clip)
{
    struct tile_grid *grid = &mosaic->grids[mosaic->grid_count++];
    struct rect area = rect_overlap((struct rect){x, y, columns * side, rows * side}, clip);
    *grid = (struct tile_grid){area, x, y, side, columns, rows, mosaic->tiles + mosaic->tile_count};
    memset(grid->tiles, 0, columns * rows * sizeof *grid->tiles);
    mosaic->tile_count += columns * rows;
    return grid;
}

void tile_grid_copy(struct tile_grid *grid, struct tiles *tiles, enum look look,
                    const char *const *drawing)
{
    const int right = grid->columns - 1, bottom = grid->rows - 1;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x++) {
            char digit = drawing[y][x];
            int joins = (drawing[y ? y - 1 : bottom][x] == digit ? JOIN_UP : 0) |
                        (drawing[y < bottom ? y + 1 : 0][x] == digit ? JOIN_DOWN : 0) |
                        (drawing[y][x ? x - 1 : right] == digit ? JOIN_LEFT : 0) |
                        (drawing[y][x < right ? x + 1 : 0] == digit ? JOIN_RIGHT : 0);
            if (digit != ' ') {
                grid->tiles[y * grid->columns + x] = tiles_get(tiles, look + digit - '0', joins);
            }
        }
    }
}

void tile_grid_put(struct tile_grid *grid, struct tiles *tiles, struct piece piece, int look)
{
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (spots[i].x >= 0 && spots[i].x < grid->columns && spots[i].y >= 0 &&
            spots[i].y < grid->rows) {
            grid->tiles[spots[i].y * grid->columns + spots[i].x] =
                tiles_get(tiles, look, piece_cell(piece.kind, spots, i) & JOINS);
        }
    }
}

// Rows are a few pixels long, too short for a call of memcpy() to pay.
static inline void copy_pixels(uint32_t *to, int to_stride, const uint32_t *from, int from_stride,
                               int width, int height)
{
    struct five {
        uint32_t pixels[5];
    };
    for (; width >= 5; width -= 5, to += 5, from += 5) {
        for (int y = 0; y < height; y++) {
            *(struct five *)(to + y * to_stride) = *(const struct five *)(from + y * from_stride);
        }
    }
    for (; width > 0; width--, to++, from++) {
        for (int y = 0; y < height; y++) {
            to[y * to_stride] = from[y * from_stride];
        }
    }
}

// A place along one side of a grid: which tile, and how far into it.
struct place {
    int index, offset;
};

static struct place place_at(unsigned pixels, unsigned side, unsigned count)
{
    unsigned index = pixels / side;
    return (struct place){(int)(index < count ? index : index % count),
                          (int)(pixels - index * side)};
}

static struct place next_place(struct place place, int count)
{
    return (struct place){place.index + 1 == count ? 0 : place.index + 1, 0};
}

void tile_grid_paint(const struct tile_grid *grid, struct rect area, const struct block *block)
{
    area = rect_overlap(area, block->area);
    if (rect_is_empty(area)) {
        return;
    }
    const int side = grid->side, stride = block->stride;
    const struct place first = place_at(area.x - grid->x, side, grid->columns);
    struct place row = place_at(area.y - grid->y, side, grid->rows);
    uint32_t *to = block->pixels + (area.y - block->area.y) * stride + area.x - block->area.x;
    for (int y = 0, height; y < area.height; y += height, row = next_place(row, grid->rows)) {
        height = int_min(side - row.offset, area.height - y);
        const uint32_t *const *tiles = grid->tiles + row.index * grid->columns;
        struct place at = first;
        for (int x = 0, width; x < area.width; x += width, at = next_place(at, grid->columns)) {
            width = int_min(side - at.offset, area.width - x);
            if (tiles[at.index]) {
                copy_pixels(to + y * stride + x, stride,
                            tiles[at.index] + row.offset * side + at.offset, side, width, height);
            }
        }
    }
}

void mosaic_paint(const struct mosaic *mosaic, const struct block *block)
{
    const int top = block->area.y, bottom = top + block->area.height;
    for (const struct tile_grid *grid = mosaic->grids; grid < mosaic->grids + mosaic->grid_count;
         grid++) {
        if (grid->area.y < bottom && grid->area.y + grid->area.height > top) {
            tile_grid_paint(grid, grid->area, block);
        }
    }
}
