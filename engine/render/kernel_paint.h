// Paints walls, planes and sprites. Included once by each kernel_*.c, after its vector operations.
//
// Mip levels are chosen to step at most one texel a pixel, so LANES pixels in a line come from
// LANES neighbouring texels: one load and one shuffle, where a gather would be many loads.
#pragma once

#include "engine/render/kernel_planes.h"

// Stores columns as rows. At an `edge`, the wall goes only where it is nearer than the floor.
KERNEL_INLINE void put_wall_rows(const struct frame *frame, size_t x, int row, vec pixels[LANES],
                                 uint32_t *to, int stride, bool edge, bool lit)
{
    vec_transpose(pixels);
    const vec pitches = vec_load(frame->wall_pitch + x);
    const vec dimmer = vec_dimmer(vec_load(frame->wall_light + x));
    UNROLLED for (int i = 0; i < LANES; i++, to += stride)
    {
        pixels[i] = lit ? vec_lit(pixels[i], dimmer) : pixels[i];
        vec nearer = vec_subtract(pitches, vec_splat(frame->floor_pitch[row + i]));
        vec_store(to, edge ? vec_choose(nearer, pixels[i], vec_load(to)) : pixels[i]);
    }
}

KERNEL_INLINE struct mirror mirror_at(struct mirror origin, int x, int row)
{
    return (struct mirror){origin.up + x - row * SCRATCH_STRIDE,
                           origin.down + x + row * SCRATCH_STRIDE};
}

// Each vector holds part of one column at first.
KERNEL_INLINE void paint_wall_tile(const struct frame *frame, size_t x, int row, struct mirror to,
                                   bool edge, bool lit)
{
    const vec reach = vec_splat(frame->first_reach + 2 * row);
    for (int i = 0; i < TILE; i += LANES) {
        const struct wall_column *columns = frame->wall_columns + x + i;
        const vec per_half_pixel = vec_load(frame->wall_step + x + i);
        const vec per_pixel = vec_shift_right(per_half_pixel, STEP_BITS - WINDOW_BITS - 1);
        vec positions =
            vec_shift_right(vec_multiply(per_half_pixel, reach), STEP_BITS - WINDOW_BITS);

        UNROLLED for (int j = 0; j < TILE; j += LANES)
        {
            lanes firsts, fractions, steps;
            lanes_set(&firsts, vec_shift_right(positions, WINDOW_BITS));
            lanes_set(&fractions, vec_and(positions, vec_splat(WINDOW_FRACTION)));
            lanes_set(&steps, per_pixel);
            vec above[LANES], below[LANES];
            UNROLLED for (int k = 0; k < LANES; k++)
            {
                picker picks = vec_picker(lanes_get(&fractions, k), lanes_get(&steps, k));
                above[k] = vec_pick(columns[k].above + lanes_get(&firsts, k), picks);
                below[k] = vec_pick(columns[k].below + lanes_get(&firsts, k), picks);
            }
            struct mirror at = mirror_at(to, i, j);
            put_wall_rows(frame, x + i, row + j, above, at.up, -SCRATCH_STRIDE, edge, lit);
            put_wall_rows(frame, x + i, row + j, below, at.down, SCRATCH_STRIDE, edge, lit);
            positions = vec_add(positions, vec_multiply(per_pixel, vec_splat(LANES)));
        }
    }
}

KERNEL_INLINE void paint_plain_tile(struct plane_texel colours, struct mirror to)
{
    UNROLLED for (int row = 0; row < TILE; row++)
    {
        UNROLLED for (int x = 0; x < TILE; x += LANES)
        {
            vec_store(mirror_at(to, x, row).up, vec_splat(colours.ceiling));
            vec_store(mirror_at(to, x, row).down, vec_splat(colours.floor));
        }
    }
}

#include "engine/render/kernel_sprites.h"

// The functions below paint one "slice": a sector one tile high, with `to` at its first column.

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
                mirror_at(to, first * TILE, 0), SCRATCH_STRIDE);
        }
    }
}

KERNEL_INLINE void paint_walls(const struct frame *frame, struct rect slice, struct mirror to,
                               bool lit)
{
    const int32_t inner = frame->floor_pitch[slice.y];
    const int32_t outer = frame->floor_pitch[slice.y + TILE - 1];
    for (size_t x = slice.x; x < (size_t)slice.x + slice.width; x += TILE) {
        if (frame->farthest_wall[x / TILE] < outer) {
            paint_wall_tile(frame, x, slice.y, to, false, lit);
        } else {
            if (!lit && frame->plain_planes) {
                paint_plain_tile(frame->plain, to);
            }
            if (frame->nearest_wall[x / TILE] < inner) {
                paint_wall_tile(frame, x, slice.y, to, true, lit);
            }
        }
        to = mirror_at(to, TILE, 0);
    }
}

static void paint(const struct frame *frame, struct rect sector, struct mirror to)
{
    for (int row = 0; row < sector.height; row += TILE) {
        struct rect slice = {sector.x, sector.y + row, sector.width, TILE};
        if (!frame->plain_planes) {
            paint_planes_behind_walls(frame, slice, mirror_at(to, 0, row));
        }
        if (frame->dressing) {
            paint_walls(frame, slice, mirror_at(to, 0, row), true);
        } else {
            paint_walls(frame, slice, mirror_at(to, 0, row), false);
        }
        paint_sprites(frame, slice, mirror_at(to, 0, row));
    }
}
