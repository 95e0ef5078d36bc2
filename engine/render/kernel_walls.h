// Paints walls, and the planes round them. Part of kernel_all.h.
#pragma once

#include "engine/render/kernel_planes.h"

// What the scenery is. Each gets its own copy of the loops.
enum style { PLAIN_PLANES, TEXTURED_PLANES, DRESSED };

// A tile is taken in parts of this many rows, each of which is all wall, all plane, or an edge.
enum { PART = SAMPLE_ROWS == TILE / 2 ? SAMPLE_ROWS : TILE };

// Where one half of a part goes.
struct half {
    uint32_t *to;
    ptrdiff_t stride;
    const uint32_t *behind; // the plane, in scratch memory
    int behind_stride;
    uint32_t colour; // of a plain one
};

KERNEL_INLINE vec plane_behind(const struct half *half, int x, int row, enum style style)
{
    return style == PLAIN_PLANES ? vec_splat(half->colour)
                                 : vec_load(half->behind + row * half->behind_stride + x);
}

// LANES columns of wall, from a part's first row on.
struct wall_columns {
    const uint32_t *const *texels[2]; // above the horizon and below
    vec positions, steps;             // in texels, and for each row; STEP_BITS
    vec pitches, dimmer;
    const int32_t *floor_pitches;
    int x; // within the part
    enum style style;
    bool edge; // the wall then goes only where it is nearer than the floor
};

KERNEL_INLINE vec light_wall(const struct wall_columns *wall, vec texels)
{
    return wall->style == DRESSED ? vec_lit(texels, wall->dimmer) : texels;
}

// Returns the place of the row after it.
KERNEL_INLINE uint32_t *put_wall_row(const struct wall_columns *wall, const struct half *half,
                                     uint32_t *to, int row, vec pixels)
{
    if (SAMPLE_ROWS == (int)TILE) {
        __asm__("" : "+r"(to)); // or gcc keeps each row's offset, in registers that it lacks
    }
    vec_store(to, wall->edge
                      ? vec_choose_less(wall->pitches, vec_splat(wall->floor_pitches[row]), pixels,
                                        plane_behind(half, wall->x, row, wall->style))
                      : pixels);
    return to + half->stride;
}

KERNEL_INLINE void paint_sampled(const struct wall_columns *wall, const struct half halves[2])
{
    vec rows[2][SAMPLE_ROWS], positions = wall->positions, last = positions;
    UNROLLED for (int j = 0; j < PART; j += SAMPLE_ROWS)
    {
        // A magnified texel is worth lighting only once.
        const vec texel = vec_shift_right(positions, STEP_BITS);
        const bool again = wall->style == DRESSED && j > 0 && vec_is_surely(texel, last);
        last = texel;
        struct sampler sampler;
        sampler_set(&sampler, positions, wall->steps);
        UNROLLED for (int side = 0; side < 2; side++)
        {
            if (!again) {
                vec_sample(&sampler, wall->texels[side], rows[side]);
            }
            uint32_t *to = halves[side].to + j * halves[side].stride + wall->x;
            UNROLLED for (int k = 0; k < SAMPLE_ROWS; k++)
            {
                rows[side][k] = again ? rows[side][k] : light_wall(wall, rows[side][k]);
                to = put_wall_row(wall, &halves[side], to, j + k, rows[side][k]);
            }
        }
        positions = vec_add(positions, vec_multiply(wall->steps, vec_splat(SAMPLE_ROWS)));
    }
}

#ifdef VEC_SAMPLES_PAIRS

// Whether any `span` rows show at most two texels of each column.
KERNEL_INLINE bool shows_pairs(const struct wall_columns *wall, int span)
{
    return vec_all_negative(vec_subtract(wall->steps, vec_splat((1 << STEP_BITS) / (span - 1))));
}

// Lights only those two, and chooses between them.
KERNEL_INLINE void paint_pairs(const struct wall_columns *wall, const struct half halves[2],
                               int span)
{
    const vec step = vec_shift_left(wall->steps, 31 - STEP_BITS);
    uint32_t *to[] = {halves[0].to + wall->x, halves[1].to + wall->x};
    UNROLLED for (int j = 0; j < PART; j += span)
    {
        const vec positions = vec_add(wall->positions, vec_multiply(wall->steps, vec_splat(j)));
        struct sampler sampler;
        sampler_set(&sampler, positions, wall->steps);
        vec first[2], second[2];
        UNROLLED for (int side = 0; side < 2; side++)
        {
            vec_sample_pair(&sampler, wall->texels[side], &first[side], &second[side]);
            first[side] = light_wall(wall, first[side]);
            second[side] = light_wall(wall, second[side]);
        }
        // Its sign comes with the second texel.
        vec fraction = vec_shift_right(vec_shift_left(positions, 32 - STEP_BITS), 1);
        UNROLLED for (int k = 0; k < span; k++, fraction = vec_add(fraction, step))
        {
            UNROLLED for (int side = 0; side < 2; side++)
            {
                to[side] =
                    put_wall_row(wall, &halves[side], to[side], j + k,
                                 k ? vec_choose(fraction, second[side], first[side]) : first[side]);
            }
        }
    }
}

// Choosing costs about what sampling does, so it pays only for the lighting that it saves.
KERNEL_INLINE void paint_columns(const struct wall_columns *wall, const struct half halves[2])
{
    const bool may_pay = wall->style == DRESSED && !wall->edge;
    if (may_pay && shows_pairs(wall, PART)) {
        paint_pairs(wall, halves, PART);
    } else if (may_pay && shows_pairs(wall, PART / 2)) {
        paint_pairs(wall, halves, PART / 2);
    } else {
        paint_sampled(wall, halves);
    }
}

#else
#define paint_columns paint_sampled
#endif

// LANES columns from `x`, which are the part's from `i`.
KERNEL_INLINE void paint_wall_columns(const struct frame *frame, size_t x, int i, int row,
                                      uint32_t reach, const struct half halves[2], enum style style,
                                      bool edge)
{
    const vec per_half_pixel = vec_load(frame->wall_step + x);
    struct wall_columns wall = {.texels = {frame->wall_above + x, frame->wall_below + x},
                                .positions = vec_multiply(per_half_pixel, vec_splat(reach)),
                                .steps = vec_and(vec_shift_left(per_half_pixel, 1),
                                                 vec_splat(-(1U << (STEP_BITS - SAMPLE_BITS)))),
                                .pitches = vec_load(frame->wall_pitch + x),
                                .dimmer = vec_load(frame->wall_dimmer + x),
                                .floor_pitches = frame->floor_pitch + row,
                                .x = i,
                                .style = style,
                                .edge = edge};
    // As if it had stepped from the tile's first row, like the other kernels.
    if (PART < (int)TILE) {
        wall.positions =
            vec_add(wall.positions, vec_multiply(wall.steps, vec_splat(row & (TILE - 1))));
    }
    paint_columns(&wall, halves);
}

KERNEL_INLINE void paint_open_part(const struct half halves[2], enum style style)
{
    UNROLLED for (int j = 0; j < 2 * PART; j++)
    {
        const struct half *half = &halves[j / PART];
        UNROLLED for (int i = 0; i < TILE; i += LANES)
        {
            vec_store(half->to + j % PART * half->stride + i,
                      plane_behind(half, i, j % PART, style));
        }
    }
}

// One row of parts, with `behind` and `to` at its first.
KERNEL_INLINE void paint_parts(const struct frame *frame, size_t x, size_t end, int row,
                               struct mirror behind, struct mirror to, ptrdiff_t stride,
                               enum style style)
{
    const int32_t inner = frame->floor_pitch[row], outer = frame->floor_pitch[row + PART - 1];
    const uint32_t reach = frame->first_reach + 2 * (row & -TILE);
    const int32_t *nearest = frame->nearest_wall + x / TILE,
                  *farthest = frame->farthest_wall + x / TILE;
    struct half halves[] = {{to.up, -stride, behind.up, -SCRATCH_STRIDE, frame->plain.ceiling},
                            {to.down, stride, behind.down, SCRATCH_STRIDE, frame->plain.floor}};
    for (; x < end; x += TILE, nearest++, farthest++) {
        if (*farthest < outer) {
            for (int i = 0; i < TILE; i += LANES) {
                paint_wall_columns(frame, x + i, i, row, reach, halves, style, false);
            }
        } else if (*nearest < inner) {
            for (int i = 0; i < TILE; i += LANES) {
                paint_wall_columns(frame, x + i, i, row, reach, halves, style, true);
            }
        } else if (style == PLAIN_PLANES || to.up != behind.up) {
            paint_open_part(halves, style);
        }
        UNROLLED for (int side = 0; side < 2; side++)
        {
            halves[side].to += TILE;
            halves[side].behind += TILE;
        }
    }
}

KERNEL_INLINE void paint_walls(const struct frame *frame, struct rect slice, struct mirror behind,
                               struct mirror to, ptrdiff_t stride, enum style style)
{
    for (int row = 0; row < TILE; row += PART) {
        paint_parts(frame, slice.x, slice.x + slice.width, slice.y + row,
                    mirror_at(behind, 0, row, SCRATCH_STRIDE), mirror_at(to, 0, row, stride),
                    stride, style);
    }
}

static void paint_planes_behind_walls(const struct frame *frame, struct rect slice,
                                      struct mirror to)
{
    const int32_t outer = frame->floor_pitch[slice.y + TILE - 1];
    const int32_t *farthest = frame->farthest_wall + slice.x / TILE;
    const int tiles = slice.width / TILE;
    for (int tile = 0; tile < tiles; tile++) {
        int first = tile;
        while (tile < tiles && farthest[tile] >= outer) {
            tile++;
        }
        if (tile > first) {
            paint_planes(
                frame, (struct rect){slice.x + first * TILE, slice.y, (tile - first) * TILE, TILE},
                mirror_at(to, first * TILE, 0, SCRATCH_STRIDE), SCRATCH_STRIDE);
        }
    }
}

// Textured planes pass through `behind`, which is scratch memory and may be `to` itself.
static void paint_scenery(const struct frame *frame, struct rect slice, struct mirror behind,
                          struct mirror to, ptrdiff_t stride)
{
    if (LANES == 1) { // it paints into scratch memory alone, and needs the registers
        to = behind;
        stride = SCRATCH_STRIDE;
    }
    if (frame->plain_planes) {
        paint_walls(frame, slice, to, to, stride, PLAIN_PLANES);
        return;
    }
    paint_planes_behind_walls(frame, slice, behind);
    if (frame->dressing) {
        paint_walls(frame, slice, behind, to, stride, DRESSED);
    } else {
        paint_walls(frame, slice, behind, to, stride, TEXTURED_PLANES);
    }
}
