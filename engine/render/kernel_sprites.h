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
    // Only rows that are not clear are kept, so many a slice has none of them in this half.
    const int nearest = (int)(down >> 1 >> (31 - sprite->bits)) ^ flip;
    if (below ? nearest >= level.top + level.height : nearest < level.top) {
        return count;
    }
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
    const vec colours =
        tinted ? vec_or(add_tint(texels, tint), vec_and(texels, vec_splat(TEXEL_GLOWS))) : texels;
    return lit ? vec_lit(colours, dimmer) : colours;
}

// All the rows of the slice. Returns their end.
KERNEL_INLINE const struct sprite_line *find_all_lines(const struct frame *frame,
                                                       const struct seen_sprite *sprite,
                                                       int first_row, struct mirror to,
                                                       struct sprite_line lines[2 * TILE])
{
    const int above = find_sprite_lines(frame, sprite, first_row, to, false, lines, 0);
    return lines + find_sprite_lines(frame, sprite, first_row, to, true, lines, above);
}

KERNEL_INLINE int32_t sprite_step(const struct seen_sprite *sprite)
{
    return (int32_t)(sprite->step >> (SPRITE_BITS - WINDOW_BITS));
}

// In texels, with WINDOW_BITS. Rounded once a tile, so that it is the same for any number of lanes.
KERNEL_INLINE int32_t sprite_position(const struct seen_sprite *sprite, int x)
{
    int32_t at_tile = (int32_t)(sprite->start + (x & -TILE) * sprite->step);
    return (at_tile >> (SPRITE_BITS - WINDOW_BITS)) + (x & (TILE - 1)) * sprite_step(sprite);
}

// What is the same in every column of a sprite's slice.
struct sprite_brush {
    vec dimmer;
    const struct sprite_line *lines, *last;
    uint32_t tint;
    bool tinted, lit;
};

// LANES columns from the slice's `x`, and the same again `repeats` times in all.
KERNEL_INLINE void paint_sprite_columns(const struct sprite_brush *brush, ptrdiff_t x,
                                        int32_t position, int32_t step, vec hidden, int repeats)
{
    const picker picks = vec_picker(position & WINDOW_FRACTION, step);
    for (const struct sprite_line *line = brush->lines; line < brush->last; line++) {
        vec texels = vec_pick(line->texels + (position >> WINDOW_BITS), picks);
        if (vec_is_surely(vec_and(texels, vec_splat(SPRITE_CLEAR)), vec_splat(SPRITE_CLEAR))) {
            continue;
        }
        const vec colours =
            colour_sprite(texels, brush->tint, brush->dimmer, brush->tinted, brush->lit);
        _Static_assert(SPRITE_CLEAR << 1 == UINT32_C(1) << 31, "one shift makes it the sign");
        // One lane has been through both tests by now.
        const vec unseen = LANES == 1 ? vec_splat(0) : vec_or(vec_shift_left(texels, 1), hidden);
        const uint32_t *bottom = line->bottom + x;
        uint32_t *pixels = line->top + x;
        do {
            UNROLLED for (int i = 0; i < repeats; i++)
            {
                vec_store(pixels + i, vec_choose(unseen, vec_load(pixels), colours));
            }
            pixels += SCRATCH_STRIDE;
        } while (pixels <= bottom);
    }
}

// With one lane and nothing in the way, the columns that show one texel are painted together.
KERNEL_INLINE void paint_alike_columns(const struct sprite_brush *brush, ptrdiff_t x, ptrdiff_t end,
                                       int32_t position, int32_t step)
{
    const vec hidden = vec_splat(0);
    while (x < end) {
        const int32_t last = position | WINDOW_FRACTION, first = position;
        if ((position += step) > last || x + 1 == end) {
            paint_sprite_columns(brush, x, first, step, hidden, 1);
            x += 1;
        } else if ((position += step) > last || x + 2 == end) {
            paint_sprite_columns(brush, x, first, step, hidden, 2);
            x += 2;
        } else if ((position += step) > last || x + 3 == end) {
            paint_sprite_columns(brush, x, first, step, hidden, 3);
            x += 3;
        } else {
            paint_sprite_columns(brush, x, first, step, hidden, 4);
            position += step;
            x += 4;
        }
    }
}

// Out of line, so that on 32-bit ARM it has all the registers.
__attribute__((noinline)) static void paint_alike_lit(const struct sprite_brush *given, ptrdiff_t x,
                                                      ptrdiff_t end, int32_t position, int32_t step)
{
    const struct sprite_brush brush = {given->dimmer, given->lines, given->last, 0, false, true};
    paint_alike_columns(&brush, x, end, position, step);
}

// Columns `from` to `to` of the picture, which lie in the slice.
KERNEL_INLINE void paint_sprite(const struct frame *frame, const struct seen_sprite *sprite,
                                struct sprite_brush brush, int slice_x, int from, int to)
{
    const vec pitch = vec_splat(sprite->pitch + 1);
    const int32_t step = sprite_step(sprite), rightmost = (sprite->level->width << WINDOW_BITS) - 1;
    for (int x = from & -LANES; x < to;) {
        int end = int_min((x & -TILE) + TILE, to);
        int32_t position = sprite_position(sprite, x);
        if (LANES == 1 && frame->nearest_wall[(unsigned)x / TILE] > sprite->pitch &&
            position >= 0 && position + (end - x - 1) * step <= rightmost) {
            if (brush.lit && !brush.tinted) {
                const struct sprite_brush copy = brush;
                paint_alike_lit(&copy, x - slice_x, end - slice_x, position, step);
            } else {
                paint_alike_columns(&brush, x - slice_x, end - slice_x, position, step);
            }
            x = end;
        }
        for (; x < end; x += LANES, position += LANES * step) {
            const vec across = vec_ramp(position, step);
            const vec hidden = vec_or(vec_subtract(vec_load(frame->wall_pitch + x), pitch),
                                      vec_or(across, vec_subtract(vec_splat(rightmost), across)));
            if (!vec_all_negative(hidden)) {
                paint_sprite_columns(&brush, x - slice_x, position, step, hidden, 1);
            }
        }
    }
}

// For each tile of a slice, the first sprite that can show there. The scenery is before them all.
enum { SCENERY_SHOWS = -1, NOTHING_SHOWS = INT_MAX };

static bool hides_tile(const struct seen_sprite *sprite, const struct sprite_line *lines,
                       const struct sprite_line *last, int x)
{
    const int first = sprite_position(sprite, x) >> WINDOW_BITS,
              end = (sprite_position(sprite, x + TILE - 1) >> WINDOW_BITS) + 1;
    if (first < 0 || end > sprite->level->width) {
        return false;
    }
    for (; lines < last; lines++) {
        const uint32_t *texel = lines->texels + first, *stop = lines->texels + end;
        do {
            if (*texel & SPRITE_CLEAR) {
                return false;
            }
        } while (++texel < stop);
    }
    return true;
}

// Whether there is such a sprite, and a tile is few enough of its texels to be worth a search.
KERNEL_INLINE bool is_magnified(const struct frame *frame, int index)
{
    return index >= 0 && frame->sprites[index].step <= (1 << SPRITE_BITS) * 2 / 3;
}

// A near sprite may hide whole tiles, in which nothing behind it need be painted. Returns whether
// any is hidden.
__attribute__((noinline)) static bool
find_hidden_tiles(const struct frame *frame, struct rect slice, struct mirror to, int *shown)
{
    bool any = false;
    for (int i = frame->sprite_count - 1; is_magnified(frame, i); i--) {
        const struct seen_sprite *sprite = &frame->sprites[i];
        const int from = int_max(whole_tiles(sprite->from), slice.x);
        const int end = int_min(sprite->to & -TILE, slice.x + slice.width);
        struct sprite_line lines[2 * TILE];
        const bool reaches = from < end && sprite->pitch < frame->floor_pitch[slice.y + TILE - 1];
        const struct sprite_line *last =
            reaches ? find_all_lines(frame, sprite, slice.y, to, lines) : lines;
        ptrdiff_t covered = 0;
        for (const struct sprite_line *line = lines; line < last; line++) {
            covered += line->bottom - line->top + SCRATCH_STRIDE;
        }
        for (int x = from; covered == 2 * TILE * SCRATCH_STRIDE && x < end; x += TILE) {
            int *tile = &shown[(x - slice.x) / TILE];
            if (*tile == SCENERY_SHOWS && frame->nearest_wall[x / TILE] > sprite->pitch &&
                hides_tile(sprite, lines, last, x)) {
                *tile = i;
                any = true;
            }
        }
    }
    return any;
}

__attribute__((noinline)) static void paint_sprite_between(const struct frame *frame,
                                                           const struct seen_sprite *sprite,
                                                           const struct sprite_line *lines,
                                                           const struct sprite_line *last,
                                                           int slice_x, int from, int to)
{
    const vec dimmer = vec_dimmer(vec_splat(sprite->light));
    const bool lit = frame->dressing && sprite->light < LIGHT_FULL;
    if (sprite->tinted) {
        paint_sprite(frame, sprite,
                     (struct sprite_brush){dimmer, lines, last, sprite->tint, true, lit}, slice_x,
                     from, to);
    } else if (lit) {
        paint_sprite(frame, sprite, (struct sprite_brush){dimmer, lines, last, 0, false, true},
                     slice_x, from, to);
    } else {
        paint_sprite(frame, sprite, (struct sprite_brush){dimmer, lines, last, 0, false, false},
                     slice_x, from, to);
    }
}

// `shown` is NULL if no tile is hidden.
static void paint_sprites(const struct frame *frame, struct rect slice, struct mirror to,
                          const int *shown)
{
    // The nearer a sprite, the more rows it reaches, so those that reach this slice come last.
    int first = frame->sprite_count;
    while (first > 0 && frame->sprites[first - 1].pitch < frame->floor_pitch[slice.y]) {
        first--;
    }
    for (int i = first; i < frame->sprite_count; i++) {
        const struct seen_sprite *sprite = &frame->sprites[i];
        const int end = int_min(sprite->to, slice.x + slice.width);
        int x = int_max(sprite->from, slice.x);
        struct sprite_line lines[2 * TILE];
        const struct sprite_line *last =
            x < end ? find_all_lines(frame, sprite, slice.y, to, lines) : lines;
        while (last > lines && x < end) {
            int stop = shown ? x : end;
            while (stop < end && shown[(stop - slice.x) / TILE] <= i) {
                stop = (stop + TILE) & -TILE;
            }
            if (stop > x) {
                paint_sprite_between(frame, sprite, lines, last, slice.x, x, int_min(stop, end));
            }
            x = (stop + TILE) & -TILE;
        }
    }
}
