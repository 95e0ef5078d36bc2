// The kernels in plain C, with vectors of one lane. This file is also the definition of each vector
// operation: the others must give the same result in every lane.
#include "engine/render/kernel.h"

// An ARM1176 has no vectors, but a few instructions that gcc does not use by itself.
#if defined(__arm__) && !defined(__thumb__) && __ARM_ARCH >= 6
#define ARM_MODE
#endif

enum { LANES = 1, SAMPLE_ROWS = 1 };

typedef uint32_t vec;
typedef int picker; // which texel of a window of LANES each lane takes

// Four words, which 32-bit ARM loads or stores with one instruction. Both move the pointer on.
struct quad {
    uint32_t a, b, c, d;
};

KERNEL_INLINE struct quad quad_take(const uint32_t **from)
{
#ifdef ARM_MODE
    register uint32_t a __asm__("r4"), b __asm__("r5"), c __asm__("r6"), d __asm__("r7");
    __asm__ volatile("ldmia %4!, {r4-r7}"
                     : "=r"(a), "=r"(b), "=r"(c), "=r"(d), "+r"(*from)
                     :
                     : "memory");
    return (struct quad){a, b, c, d};
#else
    const uint32_t *words = *from;
    *from += 4;
    return (struct quad){words[0], words[1], words[2], words[3]};
#endif
}

KERNEL_INLINE void quad_put(uint32_t **to, struct quad quad)
{
#ifdef ARM_MODE
    register uint32_t a __asm__("r4") = quad.a, b __asm__("r5") = quad.b;
    register uint32_t c __asm__("r6") = quad.c, d __asm__("r7") = quad.d;
    __asm__ volatile("stmia %0!, {r4-r7}" : "+r"(*to) : "r"(a), "r"(b), "r"(c), "r"(d) : "memory");
#else
    uint32_t *words = *to;
    *to += 4;
    words[0] = quad.a, words[1] = quad.b, words[2] = quad.c, words[3] = quad.d;
#endif
}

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

// A hint for a buffer that is cached, as a window's is. It is no use on a board.
KERNEL_INLINE void expect_store(const void *line)
{
    (void)line;
}

// `base`, plus so many bytes.
KERNEL_INLINE void vec_store_addresses(const uint32_t **to, const uint32_t *base, vec bytes)
{
    *to = (const uint32_t *)((const char *)base + bytes);
}

KERNEL_INLINE vec vec_add(vec a, vec b)
{
    vec sum = a + b;
    // Or an unrolled loop keeps every multiple of `b`, in registers that 32-bit ARM does not have.
    __asm__("" : "+r"(sum));
    return sum;
}

KERNEL_INLINE vec vec_subtract(vec a, vec b)
{
    return a - b;
}

KERNEL_INLINE vec vec_multiply(vec a, vec b)
{
    return a * b;
}

// Unsigned.
KERNEL_INLINE vec vec_minimum(vec a, vec b)
{
    return a < b ? a : b;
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

// Signed.
KERNEL_INLINE vec vec_choose_less(vec a, vec b, vec if_less, vec otherwise)
{
    return (int32_t)a < (int32_t)b ? if_less : otherwise;
}

// For leaving out work. With several lanes it seldom pays to ask, and the answer may always be no.
KERNEL_INLINE bool vec_is_surely(vec a, vec b)
{
    return a == b;
}

KERNEL_INLINE bool vec_all_negative(vec value)
{
    return value >> 31;
}

// Lane n picks texel (start + n * step) >> WINDOW_BITS of a window, or any value if that is past
// it.
KERNEL_INLINE picker vec_picker(uint32_t start, uint32_t step)
{
    return (picker)(vec_ramp(start, step) >> WINDOW_BITS);
}

KERNEL_INLINE vec vec_pick(const uint32_t *window, picker picks)
{
    return window[picks];
}

// TILE texels of a window of as many.
KERNEL_INLINE void tile_pick(uint32_t *to, const uint32_t *window, const uint32_t *picks)
{
    UNROLLED for (int i = 0; i < TILE; i += 4)
    {
        struct quad at = quad_take(&picks);
        quad_put(&to, (struct quad){window[at.a], window[at.b], window[at.c], window[at.d]});
    }
}

// Each lane has a column of texels, and a position in it and a step of at most one; STEP_BITS,
// of which the step uses only SAMPLE_BITS.
struct sampler {
    uint32_t texel;
};

KERNEL_INLINE void sampler_set(struct sampler *sampler, vec positions, vec steps)
{
    (void)steps;
    sampler->texel = positions >> STEP_BITS;
}

// Row n has each column's texel after n steps.
KERNEL_INLINE void vec_sample(const struct sampler *sampler, const uint32_t *const columns[LANES],
                              vec rows[SAMPLE_ROWS])
{
    rows[0] = columns[0][sampler->texel];
}

// From an array of things that are two words each.
KERNEL_INLINE void vec_gather(const void *pairs, vec indices, vec *first, vec *second)
{
    struct word_pair pair = ((const struct word_pair *)pairs)[indices];
    *first = pair.first;
    *second = pair.second;
}

// A light of 0 to 255, in the form that vec_lit() takes.
KERNEL_INLINE vec vec_dimmer(vec light)
{
    return light;
}

// Red, green and blue times the light, over 256. The top byte is 0, or TEXEL_GLOWS for a texel that
// stays as it is. As a signed number, the result is thus the lesser of the texel and its dimming.
KERNEL_INLINE vec vec_lit(vec texels, vec dimmer)
{
#ifdef ARM_MODE
    uint32_t red_blue, green;
    __asm__("ands %1, %0, %4\n andpl %2, %0, #0xff00\n"
            "mulpl %1, %3, %1\n mulpl %2, %3, %2\n"
            "uxtb16pl %1, %1, ror #8\n andpl %2, %2, #0xff0000\n"
            "orrpl %0, %1, %2, lsr #8"
            : "+r"(texels), "=&r"(red_blue), "=&r"(green)
            : "r"(dimmer), "r"(0x80ff00ff)
            : "cc");
    return texels;
#else
    vec red_blue = (texels & 0xff00ff) * dimmer, green = (texels & 0xff00) * dimmer;
    return vec_choose(texels, texels, (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00));
#endif
}

KERNEL_INLINE vec vec_reverse(vec value)
{
    return value;
}

KERNEL_INLINE void vec_transpose(const vec square[LANES])
{
    (void)square;
}

// As one object, which a compiler for 32-bit ARM moves four pixels to the instruction.
struct run {
    uint32_t pixels[RUN];
};

KERNEL_INLINE void run_copy(uint32_t *to, const uint32_t *from)
{
    *(struct run *)to = *(const struct run *)from;
}

KERNEL_INLINE void run_fill(uint32_t *to, vec pixels)
{
    UNROLLED for (int i = 0; i < RUN; i += 4)
    {
        quad_put(&to, (struct quad){pixels, pixels, pixels, pixels});
    }
}

// Two pixels in RGB565, with the first in the low half. Each mask serves both.
KERNEL_INLINE vec vec_pack_pair(vec first, vec second)
{
    uint32_t low = (first & 0xffff) | second << 16, high = first >> 16 | (second & 0xffff0000);
#ifdef ARM_MODE
    __asm__("pkhbt %0, %1, %2, lsl #16" : "=r"(low) : "r"(first), "r"(second));
    __asm__("pkhtb %0, %1, %2, asr #16" : "=r"(high) : "r"(second), "r"(first));
#endif
    return (high << 8 & 0xf800f800) | (low >> 5 & 0x07e007e0) | (low >> 3 & 0x001f001f);
}

KERNEL_INLINE void store_packed_pair(packed_pixel *to, uint32_t first, uint32_t second)
{
    const uint32_t pair = vec_pack_pair(first, second);
    __builtin_memcpy(to, &pair, sizeof pair);
}

// RUN pixels to RGB565.
KERNEL_INLINE void run_pack(packed_pixel *to, const uint32_t *from)
{
    UNROLLED for (int i = 0; i < RUN; i += 4)
    {
        struct quad pixels = quad_take(&from);
        store_packed_pair(to + i, pixels.a, pixels.b);
        store_packed_pair(to + i + 2, pixels.c, pixels.d);
    }
}

#include "engine/render/kernel_all.h"

const struct kernel_table kernel_portable = KERNEL_TABLE;
