// The kernels for x86-64 with AVX2. kernel_portable.c says what each operation does.
// The `_ps` instructions here only move bits: AVX2 has no integer forms of them.
#include "engine/render/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi2")
#endif

enum { LANES = 8, SAMPLE_ROWS = 8 };

typedef __m256i vec;
typedef __m256i picker;
typedef struct {
    _Alignas(vec) uint32_t each[LANES];
} lanes;

KERNEL_INLINE vec vec_splat(uint32_t value)
{
    return _mm256_set1_epi32((int)value);
}

KERNEL_INLINE vec vec_load(const void *from)
{
    return _mm256_loadu_si256(from);
}

KERNEL_INLINE void vec_store(uint32_t *to, vec value)
{
    _mm256_storeu_si256((void *)to, value);
}

// The processor ignores this for uncached memory.
KERNEL_INLINE void expect_store(const void *line)
{
    _mm_prefetch(line, _MM_HINT_T1);
}

// Through memory, which the empty `asm` insists on: loads are cheaper than shuffles.
KERNEL_INLINE void lanes_set(lanes *to, vec value)
{
    vec_store(to->each, value);
    __asm__("" : "+m"(*to));
}

KERNEL_INLINE void vec_store_addresses(const uint32_t **to, const uint32_t *base, vec bytes)
{
    vec bases = _mm256_set1_epi64x((intptr_t)base);
    vec low = _mm256_cvtepu32_epi64(_mm256_castsi256_si128(bytes));
    vec high = _mm256_cvtepu32_epi64(_mm256_extracti128_si256(bytes, 1));
    _mm256_storeu_si256((void *)to, _mm256_add_epi64(bases, low));
    _mm256_storeu_si256((void *)(to + 4), _mm256_add_epi64(bases, high));
}

KERNEL_INLINE vec vec_add(vec a, vec b)
{
    return _mm256_add_epi32(a, b);
}

KERNEL_INLINE vec vec_subtract(vec a, vec b)
{
    return _mm256_sub_epi32(a, b);
}

KERNEL_INLINE vec vec_multiply(vec a, vec b)
{
    return _mm256_mullo_epi32(a, b);
}

KERNEL_INLINE vec vec_ramp(uint32_t start, uint32_t step)
{
    return vec_add(vec_splat(start),
                   vec_multiply(vec_splat(step), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)));
}

KERNEL_INLINE vec vec_minimum(vec a, vec b)
{
    return _mm256_min_epu32(a, b);
}

KERNEL_INLINE vec vec_and(vec a, vec b)
{
    return _mm256_and_si256(a, b);
}

KERNEL_INLINE vec vec_or(vec a, vec b)
{
    return _mm256_or_si256(a, b);
}

// On Intel, one count in a register costs a shuffle more than a count for each lane.
KERNEL_INLINE vec vec_shift_left(vec value, int bits)
{
    return __builtin_constant_p(bits) ? _mm256_slli_epi32(value, bits)
                                      : _mm256_sllv_epi32(value, vec_splat(bits));
}

KERNEL_INLINE vec vec_shift_right(vec value, int bits)
{
    return __builtin_constant_p(bits) ? _mm256_srli_epi32(value, bits)
                                      : _mm256_srlv_epi32(value, vec_splat(bits));
}

KERNEL_INLINE vec vec_choose(vec sign, vec if_negative, vec otherwise)
{
    return (vec)_mm256_blendv_ps((__m256)otherwise, (__m256)if_negative, (__m256)sign);
}

KERNEL_INLINE vec vec_choose_less(vec a, vec b, vec if_less, vec otherwise)
{
    return vec_choose(vec_subtract(a, b), if_less, otherwise);
}

KERNEL_INLINE bool vec_is_surely(vec a, vec b)
{
    (void)a, (void)b;
    return false;
}

KERNEL_INLINE bool vec_all_negative(vec value)
{
    return _mm256_movemask_ps((__m256)value) == 0xff;
}

KERNEL_INLINE picker vec_picker(uint32_t start, uint32_t step)
{
    return vec_shift_right(vec_ramp(start, step), WINDOW_BITS);
}

KERNEL_INLINE vec vec_pick(const uint32_t *window, picker picks)
{
    return _mm256_permutevar8x32_epi32(vec_load(window), picks);
}

KERNEL_INLINE void tile_pick(uint32_t *to, const uint32_t *window, const uint32_t *picks)
{
    vec_store(to, vec_pick(window, vec_load(picks)));
}

KERNEL_INLINE vec load_two_pairs(const void *one, const void *other)
{
    return _mm256_blend_epi32(_mm256_broadcastq_epi64(_mm_loadl_epi64(one)),
                              _mm256_broadcastq_epi64(_mm_loadl_epi64(other)), 0xcc);
}

// Each of `twos` has the pairs of two lanes, in both its halves.
KERNEL_INLINE void split_pairs(const vec twos[LANES / 2], vec *first, vec *second)
{
    __m256 a = (__m256)_mm256_blend_epi32(twos[0], twos[2], 0xf0);
    __m256 b = (__m256)_mm256_blend_epi32(twos[1], twos[3], 0xf0);
    *first = (vec)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *second = (vec)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

// Plain loads are faster than vpgatherdq. Two indices come in each, since loads are what limits it.
KERNEL_INLINE void vec_gather(const void *pairs, vec indices, vec *first, vec *second)
{
    const struct word_pair *each = pairs;
    lanes at;
    lanes_set(&at, indices);
    vec twos[LANES / 2];
    UNROLLED for (int i = 0; i < LANES / 2; i++)
    {
        uint64_t both;
        __builtin_memcpy(&both, at.each + 2 * i, sizeof both);
        __asm__("" : "+r"(both));
        twos[i] = load_two_pairs(each + (uint32_t)both, each + (both >> 32));
    }
    split_pairs(twos, first, second);
}

KERNEL_INLINE vec vec_dimmer(vec light)
{
    return vec_or(vec_shift_left(light, 8), vec_shift_left(light, 24));
}

// One product of two bytes is right but for the fraction that the upper leaves in the lower.
KERNEL_INLINE vec vec_lit(vec texels, vec dimmer)
{
    vec fractions = vec_and(_mm256_maddubs_epi16(texels, dimmer), vec_splat(0xff00ff));
    return _mm256_min_epi32(texels, vec_subtract(_mm256_mulhi_epu16(texels, dimmer), fractions));
}

KERNEL_INLINE vec vec_reverse(vec value)
{
    return _mm256_permutevar8x32_epi32(value, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

// Transposes the four by four in each half.
KERNEL_INLINE void transpose_halves(const vec from[4], vec to[4])
{
    vec a = _mm256_unpacklo_epi32(from[0], from[1]), b = _mm256_unpacklo_epi32(from[2], from[3]);
    vec c = _mm256_unpackhi_epi32(from[0], from[1]), d = _mm256_unpackhi_epi32(from[2], from[3]);
    to[0] = _mm256_unpacklo_epi64(a, b);
    to[1] = _mm256_unpackhi_epi64(a, b);
    to[2] = _mm256_unpacklo_epi64(c, d);
    to[3] = _mm256_unpackhi_epi64(c, d);
}

KERNEL_INLINE void vec_transpose(vec square[LANES])
{
    vec left[4], right[4];
    transpose_halves(square, left);
    transpose_halves(square + 4, right);
    UNROLLED for (int i = 0; i < 4; i++)
    {
        square[i] = _mm256_inserti128_si256(left[i], _mm256_castsi256_si128(right[i]), 1);
        square[i + 4] = _mm256_permute2x128_si256(left[i], right[i], 0x31);
    }
}

struct sampler {
    lanes firsts;
    lanes ramps; // the fraction and the step, in two halves
};

KERNEL_INLINE void sampler_set(struct sampler *sampler, vec positions, vec steps)
{
    lanes_set(&sampler->firsts, vec_shift_right(positions, STEP_BITS));
    vec fractions = vec_shift_right(vec_shift_left(positions, 32 - STEP_BITS), 32 - SAMPLE_BITS);
    lanes_set(&sampler->ramps,
              vec_or(fractions, vec_shift_left(steps, 16 - STEP_BITS + SAMPLE_BITS)));
}

KERNEL_INLINE void vec_sample(const struct sampler *sampler, const uint32_t *const columns[LANES],
                              vec rows[SAMPLE_ROWS])
{
    UNROLLED for (int i = 0; i < LANES; i++)
    {
        const vec ones_and_rows = _mm256_setr_epi16(1, 0, 1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, 1, 7);
        vec picks = vec_shift_right(
            _mm256_madd_epi16(vec_splat(sampler->ramps.each[i]), ones_and_rows), SAMPLE_BITS);
        rows[i] = vec_pick(columns[i] + sampler->firsts.each[i], picks);
    }
    vec_transpose(rows);
}

// Each column's first texel, and the one after it. The other kernels gain nothing by this.
#define VEC_SAMPLES_PAIRS
KERNEL_INLINE void vec_sample_pair(const struct sampler *sampler,
                                   const uint32_t *const columns[LANES], vec *first, vec *second)
{
    const uint32_t *at = sampler->firsts.each;
    vec twos[LANES / 2];
    UNROLLED for (int i = 0; i < LANES; i += 2)
    {
        twos[i / 2] = load_two_pairs(columns[i] + at[i], columns[i + 1] + at[i + 1]);
    }
    split_pairs(twos, first, second);
}

KERNEL_INLINE void run_fill(uint32_t *to, vec pixels)
{
    vec_store(to, pixels);
    vec_store(to + LANES, pixels);
}

KERNEL_INLINE void run_copy(uint32_t *to, const uint32_t *from)
{
    vec_store(to, vec_load(from));
    vec_store(to + LANES, vec_load(from + LANES));
}

// One multiply-add puts red and blue in their places, five bits too high, where green already is.
KERNEL_INLINE vec pack_too_high(vec pixels)
{
    vec red_blue =
        _mm256_madd_epi16(vec_and(pixels, vec_splat(0xf800f8)), vec_splat(0x2000 << 16 | 4));
    return vec_or(red_blue, vec_and(pixels, vec_splat(0xfc00)));
}

KERNEL_INLINE vec vec_pack_pair(vec first, vec second)
{
    return vec_or(vec_shift_right(pack_too_high(first), 5),
                  vec_shift_left(pack_too_high(second), 11));
}

KERNEL_INLINE void run_pack(packed_pixel *to, const uint32_t *from)
{
    vec packed = _mm256_packus_epi32(vec_shift_right(pack_too_high(vec_load(from)), 5),
                                     vec_shift_right(pack_too_high(vec_load(from + LANES)), 5));
    _mm256_storeu_si256((void *)to, _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)));
}

#include "engine/render/kernel_all.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

const struct kernel_table kernel_avx2 = KERNEL_TABLE;

#endif
