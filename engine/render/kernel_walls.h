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

KERNEL_INLINE void sample_wall(const struct sampler *sampler, const uint32_t *const columns[LANES],
                               vec dimmer, enum style style, vec rows[SAMPLE_ROWS])
{
    vec_sample(sampler, columns, rows);
    UNROLLED for (int k = 0; k < SAMPLE_ROWS; k++)
    {
        rows[k] = style == DRESSED ? vec_lit(rows[k], dimmer) : rows[k];
    }
}

// At an `edge`, the wall goes only where it is nearer than the floor.
KERNEL_INLINE void put_wall_rows(const vec rows[SAMPLE_ROWS], const struct half *half, int x,
                                 int row, vec pitches, const int32_t *floor_pitches,
                                 enum style style, bool edge)
{
    uint32_t *to = half->to + row * half->stride + x;
    UNROLLED for (int k = 0; k < SAMPLE_ROWS; k++, row++, to += half->stride)
    {
        if (SAMPLE_ROWS ==
            (int)TILE) { // or gcc keeps each row's offset, in registers that it lacks
            __asm__("" : "+r"(to));
        }
        vec_store(to, edge ? vec_choose_less(pitches, vec_splat(floor_pitches[row]), rows[k],
                                             plane_behind(half, x, row, style))
                           : rows[k]);
    }
}

// LANES columns from `x`, which are the part's from `i`.
KERNEL_INLINE void paint_wall_columns(const struct frame *frame, size_t x, int i, int row,
                                      uint32_t reach, const struct half halves[2], enum style style,
                                      bool edge)
{
    const vec per_half_pixel = vec_load(frame->wall_step + x);
    const vec per_pixel =
        vec_and(vec_shift_left(per_half_pixel, 1), vec_splat(-(1U << (STEP_BITS - SAMPLE_BITS))));
    const vec pitches = vec_load(frame->wall_pitch + x), dimmer = vec_load(frame->wall_dimmer + x);
    vec positions = vec_multiply(per_half_pixel, vec_splat(reach));
    if (PART <
        (int)TILE) { // as if it had stepped from the tile's first row, like the other kernels
        positions = vec_add(positions, vec_multiply(per_pixel, vec_splat(row & (TILE - 1))));
    }
    vec rows[2][SAMPLE_ROWS], last = positions;
    UNROLLED for (int j = 0; j < PART; j += SAMPLE_ROWS)
    {
        // A magnified texel is worth lighting only once.
        const vec texel = vec_shift_right(positions, STEP_BITS);
        const bool again = style == DRESSED && j > 0 && vec_is_surely(texel, last);
        last = texel;
        struct sampler sampler;
        sampler_set(&sampler, positions, per_pixel);
        UNROLLED for (int side = 0; side < 2; side++)
        {
            if (!again) {
                sample_wall(&sampler, (side ? frame->wall_below : frame->wall_above) + x, dimmer,
                            style, rows[side]);
            }
            put_wall_rows(rows[side], &halves[side], i, j, pitches, frame->floor_pitch + row, style,
                          edge);
        }
        positions = vec_add(positions, vec_multiply(per_pixel, vec_splat(SAMPLE_ROWS)));
    }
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
