// Paints walls, planes and sprites. Included once by each kernel_*.c, after its vector operations.
//
// Mip levels are chosen to step at most one texel a pixel, so LANES pixels in a line come from
// LANES neighbouring texels: one load and one shuffle, where a gather would be many loads.
#pragma once

KERNEL_INLINE void paint_plane_row(const struct plane_row *row, int x, int count, uint32_t *up,
                                   uint32_t *down)
{
    const struct plane_texel *texels = row->texels;
    const int bits = row->bits;
    vec across = vec_ramp(row->x + x * row->step_x, row->step_x);
    vec along = vec_ramp(row->y + x * row->step_y, row->step_y);
    const vec step_across = vec_splat(row->step_x * LANES);
    const vec step_along = vec_splat(row->step_y * LANES);
    for (const uint32_t *end = up + count; up < end; up += TILE, down += TILE) {
        UNROLLED for (int i = 0; i < TILE; i += LANES)
        {
            vec ceiling, floor;
            vec_gather(texels,
                       vec_or(vec_shift_left(vec_shift_right(along, 32 - bits), bits),
                              vec_shift_right(across, 32 - bits)),
                       &ceiling, &floor);
            vec_store(up + i, ceiling);
            vec_store(down + i, floor);
            across = vec_add(across, step_across);
            along = vec_add(along, step_along);
        }
    }
}

static void paint_planes(const struct frame *frame, struct rect sector, struct mirror to,
                         ptrdiff_t stride)
{
    for (int i = 0; i < sector.height; i++) {
        paint_plane_row(&frame->plane_rows[sector.y + i], sector.x, sector.width,
                        to.up - i * stride, to.down + i * stride);
    }
}

// Stores columns as rows. At an `edge`, the wall goes only where it is nearer than the floor.
KERNEL_INLINE void put_wall_rows(const struct frame *frame, size_t x, int row, vec pixels[LANES],
                                 uint32_t *to, int stride, bool edge)
{
    vec_transpose(pixels);
    const vec pitches = vec_load(frame->wall_pitch + x);
    UNROLLED for (int i = 0; i < LANES; i++, to += stride)
    {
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
                                   bool edge)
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
            put_wall_rows(frame, x + i, row + j, above, at.up, -SCRATCH_STRIDE, edge);
            put_wall_rows(frame, x + i, row + j, below, at.down, SCRATCH_STRIDE, edge);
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

static void paint_walls(const struct frame *frame, struct rect slice, struct mirror to)
{
    const int32_t inner = frame->floor_pitch[slice.y];
    const int32_t outer = frame->floor_pitch[slice.y + TILE - 1];
    for (size_t x = slice.x; x < (size_t)slice.x + slice.width; x += TILE) {
        if (frame->farthest_wall[x / TILE] < outer) {
            paint_wall_tile(frame, x, slice.y, to, false);
        } else {
            if (frame->plain_planes) {
                paint_plain_tile(frame->plain, to);
            }
            if (frame->nearest_wall[x / TILE] < inner) {
                paint_wall_tile(frame, x, slice.y, to, true);
            }
        }
        to = mirror_at(to, TILE, 0);
    }
}

KERNEL_INLINE vec add_tint(vec texels, uint32_t tint)
{
    vec amount = vec_shift_right(texels, 24);
    vec red_blue =
        vec_and(vec_multiply(amount, vec_splat(tint & 0xff00ff)), vec_splat(0xff00ff << 7));
    vec green = vec_and(vec_multiply(amount, vec_splat(tint & 0x00ff00)), vec_splat(0x00ff00 << 7));
    return vec_add(vec_and(texels, vec_splat(0xffffff)),
                   vec_shift_right(vec_or(red_blue, green), 7));
}

KERNEL_INLINE void put_sprite_pixels(uint32_t *to, vec texels, vec hidden, bool tinted,
                                     uint32_t tint)
{
    vec_store(to, vec_choose(vec_or(texels, hidden), vec_load(to),
                             tinted ? add_tint(texels, tint) : texels));
}

KERNEL_INLINE void paint_sprite(const struct frame *frame, const struct seen_sprite *sprite,
                                struct rect slice, struct mirror to, bool tinted)
{
    const int side = 1 << sprite->bits, stride = side + SPRITE_MARGIN;
    const uint32_t *above[TILE], *below[TILE];
    int rows = 0;
    for (; rows < TILE && sprite->pitch < frame->floor_pitch[slice.y + rows]; rows++) {
        uint32_t reach = frame->first_reach + 2 * (slice.y + rows);
        int y = (int)(((UINT32_C(1) << 31) + reach * sprite->pitch) >> 1 >> (31 - sprite->bits));
        below[rows] = sprite->texels + y * stride;
        above[rows] = sprite->texels + (side - 1 - y) * stride;
    }

    const int end = int_min(sprite->to, slice.x + slice.width);
    const vec pitch = vec_splat(sprite->pitch + 1);
    const uint32_t tint = sprite->tint;
    const int32_t step = (int32_t)(sprite->step >> (SPRITE_BITS - WINDOW_BITS));
    for (int x = int_max(sprite->from & -LANES, slice.x); x < end; x += LANES) {
        vec hidden = vec_subtract(vec_load(frame->wall_pitch + x), pitch);
        if (vec_all_negative(hidden)) {
            continue;
        }
        // Rounded once a tile, so that it is the same for any number of lanes.
        int32_t position = (int32_t)(sprite->start + (x & -TILE) * sprite->step);
        position = (position >> (SPRITE_BITS - WINDOW_BITS)) + (x & (TILE - 1)) * step;
        picker picks = vec_picker(position & WINDOW_FRACTION, step);
        int first = position >> WINDOW_BITS;
        for (int row = 0; row < rows; row++) {
            struct mirror at = mirror_at(to, x - slice.x, row);
            put_sprite_pixels(at.up, vec_pick(above[row] + first, picks), hidden, tinted, tint);
            put_sprite_pixels(at.down, vec_pick(below[row] + first, picks), hidden, tinted, tint);
        }
    }
}

static void paint_sprites(const struct frame *frame, struct rect slice, struct mirror to)
{
    // The nearer a sprite, the more rows it reaches, so those that reach this slice come last.
    int first = frame->sprite_count;
    while (first > 0 && frame->sprites[first - 1].pitch < frame->floor_pitch[slice.y]) {
        first--;
    }
    for (int i = first; i < frame->sprite_count; i++) {
        const struct seen_sprite *sprite = &frame->sprites[i];
        if (sprite->from >= slice.x + slice.width || sprite->to <= slice.x) {
            continue;
        }
        if (sprite->tinted) {
            paint_sprite(frame, sprite, slice, to, true);
        } else {
            paint_sprite(frame, sprite, slice, to, false);
        }
    }
}

static void paint(const struct frame *frame, struct rect sector, struct mirror to)
{
    for (int row = 0; row < sector.height; row += TILE) {
        struct rect slice = {sector.x, sector.y + row, sector.width, TILE};
        if (!frame->plain_planes) {
            paint_planes_behind_walls(frame, slice, mirror_at(to, 0, row));
        }
        paint_walls(frame, slice, mirror_at(to, 0, row));
        paint_sprites(frame, slice, mirror_at(to, 0, row));
    }
}
