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
    TILE = 8,                 // columns and rows that a kernel paints at a time
    STRETCH_BITS = 5,         // cast.c looks up to 2^this columns past the picture
    RUN = 16,                 // columns that fill one cache line
    STEP_BITS = 22,           // fraction bits of a position down a wall's column, in texels
    SPRITE_BITS = 20,         // the same across a sprite, which needs a sign
    PITCH_FAR = INT32_MAX - 1 // at this a wall is half a pixel high; anything farther has it too
};

// Rays are in half pixels, with `bits` fraction bits: as many as leave them below 2^30.
struct camera {
    struct point at;
    struct direction facing;
    int focal; // quarter pixels spanned by one cell at distance 1
    int bits;
    int32_t ray_x, ray_y;   // through column 0
    int32_t step_x, step_y; // from one column's ray to the next
};

// Both run from the horizon outwards.
struct wall_column {
    const uint32_t *above, *below;
};

// Positions are within a cell, with 32 fraction bits, so they wrap from one cell to the next.
struct plane_row {
    const struct plane_texel *texels;
    int bits;
    uint32_t x, y; // at column 0
    uint32_t step_x, step_y;
};

struct seen_sprite {
    const uint32_t *texels;
    int32_t pitch;
    int bits;
    bool tinted;
    uint32_t tint;
    int from, to;         // columns
    uint32_t start, step; // texel across at column 0, and per column; SPRITE_BITS
};

enum { ROWS_MAX = CANVAS_SIDE_MAX / 2 + TILE };

struct frame {
    int width, height;
    int rows;        // from the horizon to the edge
    int first_reach; // half pixels from the horizon to the middle of row 0: 0 or 1
    struct camera camera;

    // Per column, filled up to a whole RUN.
    int32_t wall_pitch[CANVAS_SIDE_MAX];
    uint32_t wall_step[CANVAS_SIDE_MAX]; // texels per half pixel; STEP_BITS
    struct wall_column wall_columns[CANVAS_SIDE_MAX];

    // Per TILE columns.
    int32_t nearest_wall[CANVAS_SIDE_MAX / TILE], farthest_wall[CANVAS_SIDE_MAX / TILE];
    // Per RUN columns: of walls and sprites together.
    int32_t nearest[CANVAS_SIDE_MAX / RUN];

    // Per row, filled up to a whole TILE. Whatever has a smaller pitch than the floor covers it.
    int32_t floor_pitch[ROWS_MAX];
    struct plane_row plane_rows[ROWS_MAX];
    bool plain_planes; // then `plain` has their colours, and `plane_rows` is not set
    struct plane_texel plain;

    struct seen_sprite *sprites; // farthest first
    int sprite_count;
};

// The stages, in order.
void camera_aim(struct frame *frame, struct pose eye, int width, int height);
void cast_walls(struct frame *frame, const struct scenery *scenery);
void planes_project(struct frame *frame, const struct plane_texture *texture);
void sprites_project(struct frame *frame, const struct sprite *sprites, int count);
void compose_frame(const struct frame *frame, const struct overlay *overlay,
                   const struct canvas *canvas);
