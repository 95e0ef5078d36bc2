// The kernels in plain C, with vectors of one lane. This file is also the definition of each vector
// operation: the others must give the same result in every lane.
#include "engine/render/kernel.h"

enum { LANES = 1 };

typedef uint32_t vec;
typedef vec lanes;  // a vector, kept wherever its lanes are quickest to get one by one
typedef int picker; // which texel of a window of LANES each lane takes

KERNEL_INLINE vec vec_splat(uint32_t value)
{
    return value;
}

// start, start + step, ...
KERNEL_INLINE vec vec_ramp(uint32_t start, uint32_t step)
{
    (void)step;
    return start;
}

KERNEL_INLINE vec vec_load(const void *from)
{
    return *(const uint32_t *)from;
}

KERNEL_INLINE void vec_store(uint32_t *to, vec value)
{
    *to = value;
}

KERNEL_INLINE void lanes_set(lanes *to, vec value)
{
    *to = value;
}

KERNEL_INLINE uint32_t lanes_get(const lanes *from, int lane)
{
    return from[lane];
}

KERNEL_INLINE vec vec_add(vec a, vec b)
{
    return a + b;
}

KERNEL_INLINE vec vec_subtract(vec a, vec b)
{
    return a - b;
}

KERNEL_INLINE vec vec_multiply(vec a, vec b)
{
    return a * b;
}

KERNEL_INLINE vec vec_and(vec a, vec b)
{
    return a & b;
}

KERNEL_INLINE vec vec_or(vec a, vec b)
{
    return a | b;
}

KERNEL_INLINE vec vec_shift_left(vec value, int bits)
{
    return value << bits;
}

KERNEL_INLINE vec vec_shift_right(vec value, int bits)
{
    return value >> bits;
}

KERNEL_INLINE vec vec_choose(vec sign, vec if_negative, vec otherwise)
{
    return sign >> 31 ? if_negative : otherwise;
}

KERNEL_INLINE bool vec_all_negative(vec value)
{
    return value >> 31;
}

// From positions in a window, with `bits` fraction bits. One past the window picks any value.
KERNEL_INLINE picker vec_picker(vec positions, int bits)
{
    return (picker)(positions >> bits);
}

KERNEL_INLINE vec vec_pick(const uint32_t *window, picker picks)
{
    return window[picks];
}

KERNEL_INLINE void vec_gather(const struct plane_texel *texels, vec indices, vec *ceiling,
                              vec *floor)
{
    struct plane_texel texel = texels[indices];
    *ceiling = texel.ceiling;
    *floor = texel.floor;
}

KERNEL_INLINE vec vec_reverse(vec value)
{
    return value;
}

KERNEL_INLINE void vec_transpose(const vec square[LANES])
{
    (void)square;
}

// Four pixels as one object, which a compiler for 32-bit ARM moves with one instruction.
struct quad {
    uint32_t pixels[4];
};

KERNEL_INLINE void tile_row_copy(uint32_t *to, const uint32_t *from)
{
    ((struct quad *)to)[0] = ((const struct quad *)from)[0];
    ((struct quad *)to)[1] = ((const struct quad *)from)[1];
}

KERNEL_INLINE void tile_row_fill(uint32_t *to, uint32_t word)
{
    UNROLLED for (int i = 0; i < TILE; i++)
    {
        to[i] = word;
    }
}

// RUN pixels to RGB565.
KERNEL_INLINE void run_pack(uint16_t *to, const uint32_t *from)
{
    UNROLLED for (int i = 0; i < RUN; i++)
    {
        to[i] = pack_pixel(from[i]);
    }
}

#include "engine/render/kernel_paint.h"
#include "engine/render/kernel_store.h"

const struct kernel_table kernel_portable = {paint, paint_planes, store, fill};
