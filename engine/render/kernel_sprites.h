// Paints sprites over a slice of scratch memory. Part of kernel_all.h.
#pragma once

KERNEL_INLINE vec add_tint(vec texels, uint32_t tint)
{
    vec amount = vec_and(vec_shift_right(texels, 24), vec_splat(0x3f));
    vec red_blue =
        vec_and(vec_multiply(amount, vec_splat(tint & 0xff00ff)), vec_splat(0xff00ff << 6));
    vec green = vec_and(vec_multiply(amount, vec_splat(tint & 0x00ff00)), vec_splat(0x00ff00 << 6));
    return vec_add(vec_and(texels, vec_splat(0xffffff)),
                   vec_shift_right(vec_or(red_blue, green), 6));
}

struct sprite_line {
    const uint32_t *texels;
    uint32_t *to; // at the slice's first column
};

// The rows of the slice, above and below, in which some of the sprite lies. Returns how many.
KERNEL_INLINE int find_sprite_lines(const struct frame *frame, const struct seen_sprite *sprite,
                                    int first_row, struct mirror to,
                                    struct sprite_line lines[2 * TILE])
{
    const struct sprite_level level = *sprite->level;
    const int stride = level.width + SPRITE_MARGIN, last = (1 << sprite->bits) - 1;
    int count = 0;
    for (int i = 0; i < TILE && sprite->pitch < frame->floor_pitch[first_row + i]; i++) {
        uint32_t reach = frame->first_reach + 2 * (first_row + i);
        int y = (int)(((UINT32_C(1) << 31) + reach * sprite->pitch) >> 1 >> (31 - sprite->bits));
        unsigned above = last - y - level.top, below = y - level.top;
        if (above < (unsigned)level.height) {
            lines[count++] = (struct sprite_line){level.texels + above * stride,
                                                  mirror_at(to, 0, i, SCRATCH_STRIDE).up};
        }
        if (below < (unsigned)level.height) {
            lines[count++] = (struct sprite_line){level.texels + below * stride,
                                                  mirror_at(to, 0, i, SCRATCH_STRIDE).down};
        }
    }
    return count;
}

KERNEL_INLINE void paint_sprite(const struct frame *frame, const struct seen_sprite *sprite,
                                struct rect slice, struct mirror to, bool tinted, bool lit)
{
    struct sprite_line lines[2 * TILE];
    const struct sprite_line *last = lines + find_sprite_lines(frame, sprite, slice.y, to, lines);
    const int end = last > lines ? int_min(sprite->to, slice.x + slice.width) : 0;
    const vec pitch = vec_splat(sprite->pitch + 1), dimmer = vec_dimmer(vec_splat(sprite->light));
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
        const int first = position >> WINDOW_BITS;
        for (const struct sprite_line *line = lines; line < last; line++) {
            vec texels = vec_pick(line->texels + first, picks);
            vec colours = tinted ? add_tint(texels, tint) : texels;
            if (lit) {
                colours = vec_choose(vec_shift_left(texels, 1), colours, vec_dim(colours, dimmer));
            }
            uint32_t *pixels = line->to + x - slice.x;
            vec_store(pixels, vec_choose(vec_or(texels, hidden), vec_load(pixels), colours));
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
            paint_sprite(frame, sprite, slice, to, true, frame->dressing);
        } else if (frame->dressing) {
            paint_sprite(frame, sprite, slice, to, false, true);
        } else {
            paint_sprite(frame, sprite, slice, to, false, false);
        }
    }
}
