// Every kernel. Included once by each kernel_*.c, after its vector operations.
//
// Mip levels are chosen to step at most one texel a pixel, so pixels in a line come from as many
// neighbouring texels: one load and one shuffle, where a gather would be many loads.
#pragma once

#include "engine/render/kernel_columns.h"
#include "engine/render/kernel_planes.h"
#include "engine/render/kernel_sprites.h"
#include "engine/render/kernel_store.h"
#include "engine/render/kernel_walls.h"

static void paint_slice(const struct frame *frame, struct rect slice, struct mirror to,
                        uint32_t needless)
{
    const int tiles = slice.width / TILE;
    int shown[UPRIGHT_WIDTH / TILE];
    bool any_hidden = needless;
    if (needless || is_magnified(frame, frame->sprite_count - 1)) {
        for (int tile = 0; tile < COUNT_OF(shown); tile++) {
            shown[tile] = needless >> tile & 1 ? NOTHING_SHOWS : SCENERY_SHOWS;
        }
        any_hidden |= find_hidden_tiles(frame, slice, to, shown);
    }
    if (!any_hidden) {
        paint_scenery(frame, slice, to, to, SCRATCH_STRIDE);
        paint_sprites(frame, slice, to, NULL);
        return;
    }
    for (int tile = 0; tile < tiles; tile++) {
        const int first = tile;
        while (tile < tiles && shown[tile] == SCENERY_SHOWS) {
            tile++;
        }
        if (tile > first) {
            struct mirror at = mirror_at(to, first * TILE, 0, SCRATCH_STRIDE);
            paint_scenery(
                frame, (struct rect){slice.x + first * TILE, slice.y, (tile - first) * TILE, TILE},
                at, at, SCRATCH_STRIDE);
        }
    }
    paint_sprites(frame, slice, to, shown);
}

static void paint(const struct frame *frame, struct rect sector, struct mirror to,
                  uint32_t needless)
{
    for (int row = 0; row < sector.height; row += TILE) {
        paint_slice(frame, (struct rect){sector.x, sector.y + row, sector.width, TILE},
                    mirror_at(to, 0, row, SCRATCH_STRIDE), needless);
    }
}

static void paint_bare(const struct frame *frame, struct rect sector, struct mirror to,
                       ptrdiff_t stride)
{
    _Alignas(64) uint32_t scratch[2 * TILE][SCRATCH_STRIDE];
    const int most = frame->plain_planes ? sector.width : UPRIGHT_WIDTH;
    for (int x = 0; x < sector.width; x += most) {
        struct rect slice = {sector.x + x, sector.y, int_min(most, sector.width - x), TILE};
        paint_scenery(frame, slice, (struct mirror){scratch[TILE - 1], scratch[TILE]},
                      mirror_at(to, x, 0, stride), stride);
    }
}

#define KERNEL_TABLE                                                                             \
    {                                                                                            \
        fill_columns, finish_columns, paint, LANES > 1 ? paint_bare : NULL, paint_planes, store, \
            fill                                                                                 \
    }
