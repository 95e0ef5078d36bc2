// What the renderer works out about a frame before it paints any pixel. Private to engine/render.
//
// The eye is half a cell high, so every picture's shapes are symmetric about the horizon. A "row"
// here counts outwards from the horizon and stands for two rows of pixels, one above and one below.
//
// Distance is measured as "pitch": the cells spanned by half a pixel at that distance, with 32
// fraction bits. Half pixels, because they make the centre of every pixel a whole number. Pitch is
// proportional to depth, and saves a multiplication wherever a texel is chosen.
#pragma once

#include "engine/render/renderer.h"

enum {
    TILE = 8,         // columns and rows that a kernel paints at a time
    STRETCH_BITS = 5, // cast.c looks up to 2^this columns past the picture
    RUN = 16,         // columns that fill one cache line
    STEP_BITS = 22,   // fraction bits of a position down a wall's column, in texels
    U_BITS = FIXED_BITS + STRETCH_BITS, // the same along a face, in cells
    SPRITE_BITS = 20,                   // the same across a sprite, in texels, which needs a sign
    PLACE_BITS = 20,                    // the same of a place on the floor, in cells
    PLACE_BIAS = 1 << (31 - PLACE_BITS),
    PITCH_FAR = INT32_MAX - 1 // at this a wall is half a pixel high; anything farther has it too
};

// Rays are in half pixels, with `bits` fraction bits: as many as leave them below 2^30.
struct camera {
    struct point at;
    angle heading;
    struct direction facing;
    int focal; // quarter pixels spanned by one cell at distance 1
    int bits;
    int32_t ray_x, ray_y;   // through column 0
    int32_t step_x, step_y; // from one column's ray to the next
};

// Columns of one face, over which perspective is as good as linear.
struct stretch {
    int x, count;
    int32_t pitch, pitch_step;
    uint32_t u, u_step;            // from the texture's left edge; U_BITS
    int32_t light, light_step;     // with a dressing; STRETCH_BITS
    const uint32_t *above, *below; // the two halves of one level of the texture
    int width_bits, height_bits;
};

// Positions are within a cell, with 32 fraction bits, so they wrap from one cell to the next.
struct plane_row {
    int level;     // of the texture
    uint32_t x, y; // at column 0
    uint32_t step_x, step_y;
};

struct seen_sprite {
    const struct sprite_level *level;
    int32_t pitch;
    uint8_t bits, light;
    bool tinted;
    uint32_t tint;
    int from, to;         // columns
    uint32_t start, step; // texel across at column 0, and per column; SPRITE_BITS
};

enum { ROWS_MAX = CANVAS_SIDE_MAX / 2 + TILE, COLUMNS_MAX = CANVAS_SIDE_MAX + RUN };

struct cell_table {
    const struct cell_look *first;
    uint32_t stride, origin, last; // `origin` is the index of place (0, 0), and `last` the highest
};

// Which cells each row of a dressed floor crosses, and how its distance changes their light. By
// field, so that a kernel can take a vector of rows.
struct floor_cells {
    // From PLACE_BIAS cells north-west of the eye's, so as never to be negative; PLACE_BITS.
    uint32_t x[ROWS_MAX], y[ROWS_MAX], step_x[ROWS_MAX], step_y[ROWS_MAX];
    uint32_t scale[ROWS_MAX], boost[ROWS_MAX]; // as in a `struct falloff`
    struct cell_table table;
};

// Which texels of the sky each column shows: the same in every row.
struct sky_view {
    uint16_t firsts[COLUMNS_MAX / TILE]; // of each tile
    uint32_t picks[COLUMNS_MAX];         // counted from that
    uint32_t rise;                       // texels per half pixel upwards; FIXED_BITS
};

enum { PANELS_MAX = 6 };

// The overlays, and what they cover.
struct coverage {
    const struct overlay *overlays[2];
    int count;
    struct rect panels[PANELS_MAX]; // their large opaque parts
    int panel_count;
    // For each band of TILE rows, a bit for each RUN columns that they touch.
    uint32_t touched[ROWS_MAX / TILE][CANVAS_SIDE_MAX / RUN / 32];
};

struct frame {
    int width, height;
    int rows;        // from the horizon to the edge
    int first_reach; // half pixels from the horizon to the middle of row 0: 0 or 1
    struct camera camera;
    const struct dressing *dressing; // NULL if nothing is lit

    const struct kernel_table *kernel;

    // Per column, filled up to a whole RUN.
    int32_t wall_pitch[COLUMNS_MAX];
    uint32_t wall_step[COLUMNS_MAX];   // texels per half pixel; STEP_BITS
    uint32_t wall_dimmer[COLUMNS_MAX]; // with a dressing: the light, in the kernel's own form
    const uint32_t *wall_above[COLUMNS_MAX], *wall_below[COLUMNS_MAX]; // from the horizon outwards

    // Per TILE columns.
    int32_t nearest_wall[CANVAS_SIDE_MAX / TILE], farthest_wall[CANVAS_SIDE_MAX / TILE];
    // Per RUN columns: of walls and sprites together, and of sprites alone.
    int32_t nearest[CANVAS_SIDE_MAX / RUN], nearest_sprite[CANVAS_SIDE_MAX / RUN];

    // Per row, filled up to a whole TILE. Whatever has a smaller pitch than the floor covers it.
    int32_t floor_pitch[ROWS_MAX];
    struct plane_row plane_rows[ROWS_MAX];
    const struct plane_texture *planes; // without a dressing
    struct floor_cells floor_cells;     // with one
    struct sky_view sky;
    bool plain_planes; // then `plain` has their colours, and `plane_rows` is not set
    struct plane_texel plain;

    struct coverage coverage;

    struct seen_sprite *sprites; // farthest first, with room for as many again
    int sprite_count;
};

// A "sector" is a rectangle of columns and of rows from the horizon. These are its two parts of the
// picture.
static inline struct rect upper_half(const struct frame *frame, struct rect sector)
{
    return (struct rect){sector.x, frame->rows - sector.y - sector.height, sector.width,
                         sector.height};
}

static inline struct rect lower_half(const struct frame *frame, struct rect sector)
{
    return (struct rect){sector.x, frame->height - frame->rows + sector.y, sector.width,
                         sector.height};
}

static inline int whole_tiles(int pixels)
{
    return (pixels + TILE - 1) & -TILE;
}

// The stages, in order.
void camera_aim(struct frame *frame, struct pose eye, int width, int height);
void cast_walls(struct frame *frame, const struct scenery *scenery);
void planes_project(struct frame *frame, const struct scenery *scenery);
void sprites_project(struct frame *frame, const struct scenery *scenery);
void coverage_find(struct frame *frame, const struct overlay *lower, const struct overlay *upper);
void compose_frame(const struct frame *frame, const struct canvas *canvas);
