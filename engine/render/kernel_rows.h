// Copies, fills, converts and magnifies one row of pixels. Part of kernel_all.h.
#pragma once

KERNEL_INLINE void copy_row(uint32_t *to, const uint32_t *from, int count)
{
    for (const uint32_t *end = to + (count & -RUN); to < end; to += RUN, from += RUN) {
        run_copy(to, from);
        KEEP_LOOP;
    }
    if (count & TILE) {
        UNROLLED for (int i = 0; i < TILE; i += LANES, to += LANES, from += LANES)
        {
            vec_store(to, vec_load(from));
        }
    }
    for (int i = 0; i < (count & (TILE - 1)); i++) {
        to[i] = from[i];
        KEEP_LOOP;
    }
}

KERNEL_INLINE void fill_row(uint32_t *to, uint32_t word, int count)
{
    const vec words = vec_splat(word);
    const uint32_t *end = to + (count & -RUN);
    for (const uint32_t *long_end = to + (count & -4 * RUN); to < long_end; to += 4 * RUN) {
        UNROLLED for (int i = 0; i < 4 * RUN; i += RUN)
        {
            run_fill(to + i, words);
        }
        KEEP_LOOP;
    }
    for (; to < end; to += RUN) {
        run_fill(to, words);
        KEEP_LOOP;
    }
    for (int i = 0; i < (count & (RUN - 1)); i++) {
        to[i] = word;
        KEEP_LOOP;
    }
}

KERNEL_INLINE void pack_row(packed_pixel *to, const uint32_t *from, int count)
{
    for (const packed_pixel *end = to + (count & -RUN); to < end; to += RUN, from += RUN) {
        run_pack(to, from);
    }
    for (int i = 0; i < (count & (RUN - 1)); i++) {
        to[i] = pack_pixel(from[i]);
    }
}

KERNEL_INLINE void fill_packed_row(packed_pixel *to, uint16_t pixel, int count)
{
    if ((uintptr_t)to % 4) {
        *to++ = pixel;
        count--;
    }
    fill_row((uint32_t *)to, pixel * 0x10001u, count >> 1);
    if (count & 1) {
        to[count - 1] = pixel;
    }
}

KERNEL_INLINE void repeat_pixels(uint32_t *to, const uint32_t *from, int count, int scale)
{
    for (const uint32_t *end = to + count; to < end; to += scale) {
        const uint32_t pixel = *from++;
        UNROLLED for (int i = 0; i < scale; i++)
        {
            to[i] = pixel;
        }
    }
}

// `step` is 1 / `scale`, rounded up; WINDOW_BITS.
KERNEL_INLINE void pick_pixels(uint32_t *to, const uint32_t *from, int count, int scale, int step)
{
    // Every `scale` vectors, the pattern of picks comes round again.
    for (int x = 0; x < scale * LANES; x += LANES) {
        const picker picks = vec_picker(x * step & WINDOW_FRACTION, step);
        const uint32_t *window = from + (x * step >> WINDOW_BITS);
        for (uint32_t *at = to + x; at < to + count; at += scale * LANES, window += LANES) {
            vec_store(at, vec_pick(window, picks));
        }
    }
}

// Makes `count` pixels, and may spoil a few after them. It also reads up to a tile past its row.
KERNEL_INLINE void magnify_row(uint32_t *to, const uint32_t *from, int count, int scale, int step)
{
    if (LANES == 1 && scale == 2) {
        repeat_pixels(to, from, count, 2);
    } else if (LANES == 1 && scale == 3) {
        repeat_pixels(to, from, count, 3);
    } else if (LANES == 1 && scale == 4) {
        repeat_pixels(to, from, count, 4);
    } else if (LANES == 1) {
        repeat_pixels(to, from, count, scale);
    } else {
        pick_pixels(to, from, count, scale, step);
    }
}
