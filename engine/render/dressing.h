// Gives each cell of a grid its own textures and light. All of it may change between frames: a
// texture is animated by pointing its entry elsewhere.
//
// A pixel of a wall, a plane or a sprite glows if its red, green or blue is 255: no darkness dims
// it.
#pragma once

#include "engine/maths/fixed.h"
#include "engine/maths/rect.h"
#include "engine/render/texture.h"
#include "engine/world/grid.h"

enum { LIGHT_FULL = 255 };

struct cell_look {
    _Alignas(8) uint8_t corners[4]; // light: north-west, north-east, south-west, south-east
    uint16_t planes;                // an index into the dressing's `planes`
    uint16_t wall;                  // and into its `walls`, for a wall or a door
};

// A cell's ceiling and floor. All the textures of one dressing have the same `bits`.
struct plane_look {
    const struct plane_texture *texture;
    bool open; // the sky shows in place of the ceiling
};

// A wall on its way from one cell to the next. The one or two cells that it covers are CELL_PUSHED.
struct pushed_wall {
    struct point corner; // north-west
    int wall;
};

struct dressing {
    const struct cell_look *cells; // laid out as the grid's are, ring and all: this is cell (0, 0)
    const struct wall_texture *const *walls;
    const struct plane_look *planes;
    // Goes twice round the horizon, with its foot on it. Its width is a power of two. It is not
    // lit. May be NULL if no cell is open.
    const struct image *sky;

    int fade;  // 256ths of its light that a cell loses for each cell of distance, down to a quarter
    int flash; // light added at the eye, as by a shot; none of it is left eight cells away

    const struct pushed_wall *pushed;
    int pushed_count;
};

// Zeroed looks for every cell of the grid; the result is cell (0, 0). NULL if memory runs out.
struct cell_look *cell_looks_new(const struct grid *grid);
// Accepts NULL.
void cell_looks_free(struct cell_look *cells, const struct grid *grid);

// Sets the corners of the cells in `area`, from a light for each cell, which is laid out as the
// grid's cells are. Walls get the planes of the floor beside them, as the renderer needs. After a
// change to one cell's light or kind, `area` must be the three by three around it.
void cell_looks_blend(struct cell_look *cells, const struct grid *grid, const uint8_t *lights,
                      struct rect area);
