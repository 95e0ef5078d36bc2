// The loops that touch pixels. kernel_all.h is their one source; each
// kernel_*.c supplies a few vector operations and compiles them. Private to engine/render.
#pragma once

#include <stddef.h>

#include "engine/render/frame.h"

// Blocks are composed in scratch memory, small enough for the 16 KB cache of an ARM1176. A block is
// long in the direction of the buffer's rows, so that it is stored in long runs.
enum {
    UPRIGHT_WIDTH = 160,
    UPRIGHT_ROWS = TILE,
    SIDEWAYS_WIDTH = 64,
    SIDEWAYS_ROWS = 32,
    SCRATCH_STRIDE = UPRIGHT_WIDTH + RUN // not a power of two, so rows fall in different cache sets
};

_Static_assert(UPRIGHT_WIDTH / TILE < 32, "masks have a bit for each tile of a block");

// Fraction bits of a texel's position within one tile: eight texels then fit 16-bit lanes.
enum { WINDOW_BITS = 13, WINDOW_FRACTION = (1 << WINDOW_BITS) - 1 };

// The same of the step down a wall within one tile: it then fits a signed 16-bit lane.
enum { SAMPLE_BITS = 14 };

// Kernels read up to two whole tiles of rows at a time, so a block has a margin above and below.
enum { SCRATCH_MARGIN = 2 * TILE };

struct scratch {
    _Alignas(64) uint32_t rows[2 * SIDEWAYS_ROWS + 2 * SCRATCH_MARGIN][SCRATCH_STRIDE];
};

// The two pixels of one column and row. Rows run upwards from `up` and downwards from `down`.
struct mirror {
    uint32_t *up, *down;
};

static inline struct mirror mirror_at(struct mirror origin, ptrdiff_t x, int row, ptrdiff_t stride)
{
    return (struct mirror){origin.up + x - row * stride, origin.down + x + row * stride};
}

// A "slice" is a sector that is one tile high.
struct kernel_table {
    // The first fills in a stretch's columns, and may spoil a few after it. The second follows the
    // last stretch, and fills in all that is per TILE and per RUN.
    void (*fill_columns)(struct frame *frame, const struct stretch *stretch);
    void (*finish_columns)(struct frame *frame);

    // Paints everything in a sector of whole tiles, into scratch memory. `needless` has a bit for
    // each column of tiles that may be left out.
    void (*paint)(const struct frame *frame, struct rect sector, struct mirror to,
                  uint32_t needless);

    // Paints all but sprites, without reading. The sector is whole tiles wide and one high. NULL in
    // a kernel that would store it by columns.
    void (*paint_bare)(const struct frame *frame, struct rect sector, struct mirror to,
                       ptrdiff_t stride);

    // Paints floor and ceiling alone, without reading. The sector is whole tiles wide and at most
    // one high.
    void (*paint_planes)(const struct frame *frame, struct rect sector, struct mirror to,
                         ptrdiff_t stride);

    // Turns, scales, converts and stores a block of scratch memory.
    void (*store)(const struct canvas *canvas, const struct block *block);

    // Stores one colour over part of the picture.
    void (*fill)(const struct canvas *canvas, struct rect area, uint32_t colour);
};

extern const struct kernel_table kernel_portable, kernel_neon, kernel_avx2;

static inline const struct kernel_table *kernel_for(const struct canvas *canvas)
{
#if defined(__x86_64__)
    return canvas->kernel == KERNEL_AVX2 ? &kernel_avx2 : &kernel_portable;
#elif defined(__ARM_NEON)
    return canvas->kernel == KERNEL_NEON ? &kernel_neon : &kernel_portable;
#else
    (void)canvas;
    return &kernel_portable;
#endif
}

// RGB565, which is also stored and copied as words.
typedef uint16_t __attribute__((may_alias)) packed_pixel;

struct __attribute__((may_alias)) word_pair {
    _Alignas(8) uint32_t first;
    uint32_t second;
};

#define KERNEL_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
// Stops the compiler from making a loop a call to memcpy, which stores some bytes twice.
#define KEEP_LOOP __asm__("")

KERNEL_INLINE uint16_t pack_pixel(uint32_t pixel)
{
    return (uint16_t)((pixel >> 8 & 0xf800) | (pixel >> 5 & 0x07e0) | (pixel >> 3 & 0x001f));
}
