// Paints sprites over a slice of scratch memory. Part of kernel_all.h.
#pragma once

#include <limits.h>

KERNEL_INLINE vec add_tint(vec texels, uint32_t tint)
{
    vec amount = vec_and(vec_shift_right(texels, 24), vec_splat(0x3f));
    vec red_blue =
        vec_and(vec_multiply(amount, vec_splat(tint & 0xff00ff)), vec_splat(0xff00ff << 6));
    vec green = vec_and(vec_multiply(amount, vec_splat(tint & 0x00ff00)), vec_splat(0x00ff00 << 6));
    return vec_add(vec_and(texels, vec_splat(0xffffff)),
                   vec_shift_right(vec_or(red_blue, green), 6));
}

// A row of texels, and the rows of pixels that show it, from `top` to `bottom`.
struct sprite_line {
    const uint32_t *texels;
    uint32_t *top, *bottom; // at the slice's first column
};

// The rows of texels that the slice shows, above the horizon or `below` it. Adds them to the first
// `count` lines, and returns how many there then are.
KERNEL_INLINE int find_sprite_lines(const struct frame *frame, const struct seen_sprite *sprite,
                                    int first_row, struct mirror to, bool below,
                                    struct sprite_line lines[2 * TILE], int count)
{
    const struct sprite_level level = *sprite->level;
    const int flip = below ? 0 : (1 << sprite->bits) - 1;
    uint32_t down =
        (UINT32_C(1) << 31) + (frame->first_reach + 2 * first_row) * (uint32_t)sprite->pitch;
    unsigned last = UINT_MAX;
    for (int i = 0; i < TILE && sprite->pitch < frame->floor_pitch[first_row + i];
         i++, down += 2 * (uint32_t)sprite->pitch) {
        const unsigned y = ((int)(down >> 1 >> (31 - sprite->bits)) ^ flip) - level.top;
        uint32_t *pixels = below ? to.down + i * SCRATCH_STRIDE : to.up - i * SCRATCH_STRIDE;
        if (y >= (unsigned)level.height) {
            continue;
        }
        if (y != last) {
            lines[count++] = (struct sprite_line){level.texels + y * level.width, pixels, pixels};
        } else if (below) {
            lines[count - 1].bottom = pixels;
        } else {
            lines[count - 1].top = pixels;
        }
        last = y;
    }
    return count;
}

KERNEL_INLINE vec colour_sprite(vec texels, uint32_t tint, vec dimmer, bool tinted, bool lit)
{
    const vec colours = tinted ? add_tint(texels, tint) : texels;
    _Static_assert(SPRITE_GLOWS << 1 == UINT32_C(1) << 31, "vec_lit() takes the top bit");
    const vec glows = vec_and(vec_shift_left(texels, 1), vec_splat(SPRITE_GLOWS << 1));
    return lit ? vec_lit(vec_or(colours, glows), dimmer) : colours;
}

KERNEL_INLINE void paint_sprite(const struct frame *frame, const struct seen_sprite *sprite,
                                struct rect slice, struct mirror to, bool tinted, bool lit)
{
    struct sprite_line lines[2 * TILE];
    const int above = find_sprite_lines(frame, sprite, slice.y, to, false, lines, 0);
    const struct sprite_line *last =
        lines + find_sprite_lines(frame, sprite, slice.y, to, true, lines, above);
    const int end = last > lines ? int_min(sprite->to, slice.x + slice.width) : 0;
    const vec pitch = vec_splat(sprite->pitch + 1), dimmer = vec_dimmer(vec_splat(sprite->light));
    const vec rightmost = vec_splat((sprite->level->width << WINDOW_BITS) - 1);
    const uint32_t tint = sprite->tint;
    const int32_t step = (int32_t)(sprite->step >> (SPRITE_BITS - WINDOW_BITS));
    for (int x = int_max(sprite->from & -LANES, slice.x); x < end; x += LANES) {
        // Rounded once a tile, so that it is the same for any number of lanes.
        int32_t position = (int32_t)(sprite->start + (x & -TILE) * sprite->step);
        position = (position >> (SPRITE_BITS - WINDOW_BITS)) + (x & (TILE - 1)) * step;
        const vec across = vec_ramp(position, step);
        const vec hidden = vec_or(vec_subtract(vec_load(frame->wall_pitch + x), pitch),
                                  vec_or(across, vec_subtract(rightmost, across)));
        if (vec_all_negative(hidden)) {
            continue;
        }
        picker picks = vec_picker(position & WINDOW_FRACTION, step);
        const int first = position >> WINDOW_BITS;
        for (const struct sprite_line *line = lines; line < last; line++) {
            vec texels = vec_pick(line->texels + first, picks);
            if (vec_is_surely(vec_shift_right(texels, 31), vec_splat(1))) {
                continue;
            }
            const vec colours = colour_sprite(texels, tint, dimmer, tinted, lit);
            const vec unseen = vec_or(texels, hidden);
            const uint32_t *bottom = line->bottom + x - slice.x;
            uint32_t *pixels = line->top + x - slice.x;
            do {
                vec_store(pixels,
                          LANES == 1 ? colours : vec_choose(unseen, vec_load(pixels), colours));
                pixels += SCRATCH_STRIDE;
            } while (pixels <= bottom);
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
