// Stores pixels to the canvas: the only code that knows of format, rotation and scale. It never
// reads the canvas, and stores each pixel once. Part of kernel_all.h.
#pragma once

#include "engine/render/kernel_rows.h"

// Nearly always, and then the compiler can leave the ends of the rows out.
KERNEL_INLINE bool is_whole_runs(int width)
{
    return width > 0 && width % RUN == 0;
}

// Where part of the picture lies in the buffer, after rotation and scale.
KERNEL_INLINE struct rect place_in_buffer(const struct canvas *canvas, struct rect area)
{
    if (canvas->rotation == ROTATION_0 && canvas->scale == 1) {
        return area;
    }
    int from_right = canvas_picture_width(canvas) - area.x - area.width;
    int from_bottom = canvas_picture_height(canvas) - area.y - area.height;
    const enum rotation turn = canvas->rotation;
    struct rect at =
        turn == ROTATION_0     ? area
        : turn == ROTATION_90  ? (struct rect){from_bottom, area.x, area.height, area.width}
        : turn == ROTATION_180 ? (struct rect){from_right, from_bottom, area.width, area.height}
                               : (struct rect){area.y, from_right, area.height, area.width};
    const int scale = canvas->scale;
    if (scale == 1) {
        return at;
    }
    return rect_overlap(
        (struct rect){at.x * scale, at.y * scale, at.width * scale, at.height * scale},
        (struct rect){0, 0, canvas->width, canvas->height});
}

KERNEL_INLINE char *buffer_at(const struct canvas *canvas, int x, int y)
{
    return (char *)canvas->pixels + (ptrdiff_t)y * canvas->pitch + x * canvas_pixel_size(canvas);
}

static void fill(const struct canvas *canvas, struct rect area, uint32_t colour)
{
    const struct rect to = place_in_buffer(canvas, area);
    const int pitch = canvas->pitch;
    char *row = buffer_at(canvas, to.x, to.y);
    if (canvas->format == PIXEL_RGB565) {
        for (int y = 0; y < to.height; y++, row += pitch) {
            fill_packed_row((packed_pixel *)row, pack_pixel(colour), to.width);
        }
    } else if (to.width * 4 == pitch) {
        fill_row((uint32_t *)row, colour, to.width * to.height);
    } else if (is_whole_runs(to.width)) {
        for (int y = 0; y < to.height; y++, row += pitch) {
            fill_row((uint32_t *)row, colour, to.width & -RUN);
        }
    } else {
        for (int y = 0; y < to.height; y++, row += pitch) {
            fill_row((uint32_t *)row, colour, to.width);
        }
    }
}

// In RGB565, that is an even number of pixels from an even place.
KERNEL_INLINE bool is_whole_words(const struct canvas *canvas, struct rect to)
{
    const int bytes = to.width * canvas_pixel_size(canvas);
    return ((uintptr_t)buffer_at(canvas, to.x, to.y) | canvas->pitch | bytes) % 4 == 0;
}

// Whole words that are in the buffer's format already. A stride of 0 repeats one row.
KERNEL_INLINE void copy_rows(const struct canvas *canvas, struct rect to, const uint32_t *from,
                             int stride)
{
    const int pitch = canvas->pitch;
    const int words = canvas->format == PIXEL_RGB565 ? to.width / 2 : to.width;
    char *row = buffer_at(canvas, to.x, to.y);
    if (is_whole_runs(words)) {
        for (int y = 0; y < to.height; y++, row += pitch, from += stride) {
            copy_row((uint32_t *)row, from, words & -RUN);
        }
    } else {
        for (int y = 0; y < to.height; y++, row += pitch, from += stride) {
            copy_row((uint32_t *)row, from, words);
        }
    }
}

KERNEL_INLINE void store_rows(const struct canvas *canvas, struct rect to, const uint32_t *from,
                              int stride)
{
    if (canvas->format == PIXEL_XRGB8888) {
        copy_rows(canvas, to, from, stride);
        return;
    }
    const int pitch = canvas->pitch;
    char *row = buffer_at(canvas, to.x, to.y);
    for (int y = 0; y < to.height; y++, row += pitch, from += stride) {
        pack_row((packed_pixel *)row, from, to.width);
    }
}

// Each row is magnified and converted once, and then copied.
static void store_scaled(const struct canvas *canvas, struct rect to, const uint32_t *from,
                         int stride)
{
    _Alignas(64) uint32_t line[(UPRIGHT_WIDTH + 1) * CANVAS_SCALE_MAX];
    _Alignas(64) uint32_t packed[UPRIGHT_WIDTH * CANVAS_SCALE_MAX / 2];
    const int scale = canvas->scale, step = int_divide_up(1 << WINDOW_BITS, scale);
    const bool in_words = canvas->format == PIXEL_RGB565 && is_whole_words(canvas, to);
    for (int y = 0; y < to.height; y += scale, from += stride) {
        const struct rect rows = {to.x, to.y + y, to.width, int_min(scale, to.height - y)};
        magnify_row(line, from, to.width, scale, step);
        if (in_words) {
            pack_row((packed_pixel *)packed, line, to.width);
            copy_rows(canvas, rows, packed, 0);
        } else {
            store_rows(canvas, rows, line, 0);
        }
    }
}

KERNEL_INLINE void store_oriented(const struct canvas *canvas, struct rect to, const uint32_t *from,
                                  int stride)
{
    if (canvas->scale == 1) {
        store_rows(canvas, to, from, stride);
    } else {
        store_scaled(canvas, to, from, stride);
    }
}

// Makes the columns of `from` the rows of `to`, a whole tile of words at a time. If `packed`, a
// word is two pixels in RGB565.
KERNEL_INLINE void transpose(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
                             int from_stride, int width, int words, bool packed)
{
    const int word_stride = packed ? 2 * from_stride : from_stride;
    for (const uint32_t *end = from + width; from < end; from += LANES, to += LANES * to_stride) {
        const uint32_t *column = from;
        for (uint32_t *tile = to; tile < to + words; tile += TILE, column += TILE * word_stride) {
            UNROLLED for (int part = 0; part < TILE; part += LANES)
            {
                vec square[LANES];
                UNROLLED for (int i = 0; i < LANES; i++)
                {
                    const uint32_t *at = column + (part + i) * word_stride;
                    square[i] = packed ? vec_pack_pair(vec_load(at), vec_load(at + from_stride))
                                       : vec_load(at);
                }
                vec_transpose(square);
                uint32_t *row = tile + part;
                UNROLLED for (int i = 0; i < LANES; i++, row += to_stride)
                {
                    vec_store(row, square[i]);
                }
            }
        }
    }
}

// `to` has room for `whole` rows, of which a block that is turned left fills the last.
KERNEL_INLINE void turn_block(const struct block *block, enum rotation rotation, uint32_t *to,
                              ptrdiff_t stride, int whole, bool packed)
{
    const int width = block->area.width, height = block->area.height;
    const int words = packed ? height / 2 : height;
    if (rotation == ROTATION_90) {
        transpose(to, stride, block->pixels + (height - 1) * SCRATCH_STRIDE, -SCRATCH_STRIDE, width,
                  words, packed);
    } else {
        transpose(to + (whole - 1) * stride, -stride, block->pixels, SCRATCH_STRIDE, width, words,
                  packed);
    }
}

// A sideways block is a short run in each of many rows, which no processor sees coming. The next
// lies beside it, farther from the horizon.
KERNEL_INLINE void expect_next_block(const struct canvas *canvas, struct rect to)
{
    const int x = 2 * to.x < canvas->width - to.width ? to.x - to.width : to.x + to.width;
    if (x < 0 || x + to.width > canvas->width) {
        return;
    }
    for (int i = 0; i < to.width * canvas_pixel_size(canvas); i += 4 * RUN) {
        const char *line = buffer_at(canvas, x, to.y) + i;
        for (int y = 0; y < to.height; y++, line += canvas->pitch) {
            expect_store(line);
        }
    }
}

static void store_sideways(const struct canvas *canvas, struct rect to, const struct block *block)
{
    _Alignas(64) uint32_t turned[SIDEWAYS_WIDTH + 1][SIDEWAYS_ROWS];
    const int width = block->area.width, bytes = block->area.height * canvas_pixel_size(canvas);
    // Whether the turning leaves nothing to do but to store words, and whether it can do that too.
    const bool final = canvas->scale == 1 && is_whole_words(canvas, to);
    const bool direct = final && width % TILE == 0 && bytes % (4 * TILE) == 0;
    uint32_t *target = direct ? (uint32_t *)buffer_at(canvas, to.x, to.y) : turned[0];
    const ptrdiff_t stride = direct ? canvas->pitch / 4 : SIDEWAYS_ROWS;
    const int whole = direct ? width : SIDEWAYS_WIDTH;
    if (final && canvas->format == PIXEL_RGB565) {
        turn_block(block, canvas->rotation, target, stride, whole, true);
    } else {
        turn_block(block, canvas->rotation, target, stride, whole, false);
    }
    const int top = canvas->rotation == ROTATION_90 ? 0 : whole - width;
    if (!final) {
        store_oriented(canvas, to, turned[top], SIDEWAYS_ROWS);
    } else if (!direct) {
        copy_rows(canvas, to, turned[top], SIDEWAYS_ROWS);
    }
    expect_next_block(canvas, to);
}

static void store_upside_down(const struct canvas *canvas, struct rect to,
                              const struct block *block)
{
    _Alignas(64) uint32_t turned[UPRIGHT_ROWS + 1][UPRIGHT_WIDTH];
    const int width = block->area.width, whole = (width + RUN - 1) & -RUN;
    const bool direct = canvas->format == PIXEL_XRGB8888 && canvas->scale == 1 && width == whole;
    const ptrdiff_t stride = direct ? canvas->pitch / 4 : UPRIGHT_WIDTH;
    uint32_t *row = direct ? (uint32_t *)buffer_at(canvas, to.x, to.y) : turned[0];
    for (int y = block->area.height - 1; y >= 0; y--, row += stride) {
        const uint32_t *from = block->pixels + y * SCRATCH_STRIDE + whole;
        for (uint32_t *at = row; at < row + whole; at += RUN, from -= RUN) {
            UNROLLED for (int i = 0; i < RUN; i += LANES)
            {
                vec_store(at + i, vec_reverse(vec_load(from - LANES - i)));
            }
        }
    }
    if (!direct) {
        store_oriented(canvas, to, turned[0] + whole - width, UPRIGHT_WIDTH);
    }
}

static void store(const struct canvas *canvas, const struct block *block)
{
    struct rect to = place_in_buffer(canvas, block->area);
    if (canvas->rotation == ROTATION_0) {
        store_oriented(canvas, to, block->pixels, SCRATCH_STRIDE);
    } else if (canvas->rotation == ROTATION_180) {
        store_upside_down(canvas, to, block);
    } else {
        store_sideways(canvas, to, block);
    }
}
