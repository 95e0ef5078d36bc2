// The kernels for ARM with NEON, 32-bit or 64-bit. kernel_portable.c says what each operation does.
// A vector is two registers: eight lanes halve the scalar work for each pixel.
#include "engine/render/kernel.h"

#ifdef __ARM_NEON

#include <arm_neon.h>

enum { LANES = 8, SAMPLE_ROWS = 4 };

typedef struct {
    uint32x4_t low, high;
} vec;
typedef vec picker; // the index of each byte

KERNEL_INLINE vec vec_splat(uint32_t value)
{
    return (vec){vdupq_n_u32(value), vdupq_n_u32(value)};
}

KERNEL_INLINE vec vec_load(const void *from)
{
    return (vec){vld1q_u32(from), vld1q_u32((const uint32_t *)from + 4)};
}

KERNEL_INLINE void vec_store(uint32_t *to, vec value)
{
    vst1q_u32(to, value.low);
    vst1q_u32(to + 4, value.high);
}

KERNEL_INLINE void expect_store(const void *line)
{
    (void)line;
}

KERNEL_INLINE void store_four_addresses(const uint32_t **to, const uint32_t *base, uint32x4_t bytes)
{
#ifdef __aarch64__
    vst1q_u64((uint64_t *)to, vaddw_u32(vdupq_n_u64((uintptr_t)base), vget_low_u32(bytes)));
    vst1q_u64((uint64_t *)to + 2, vaddw_high_u32(vdupq_n_u64((uintptr_t)base), bytes));
#else
    vst1q_u32((uint32_t *)to, bytes + (uintptr_t)base);
#endif
}

KERNEL_INLINE void vec_store_addresses(const uint32_t **to, const uint32_t *base, vec bytes)
{
    store_four_addresses(to, base, bytes.low);
    store_four_addresses(to + 4, base, bytes.high);
}

KERNEL_INLINE vec vec_add(vec a, vec b)
{
    return (vec){a.low + b.low, a.high + b.high};
}

KERNEL_INLINE vec vec_subtract(vec a, vec b)
{
    return (vec){a.low - b.low, a.high - b.high};
}

KERNEL_INLINE vec vec_multiply(vec a, vec b)
{
    return (vec){a.low * b.low, a.high * b.high};
}

KERNEL_INLINE vec vec_ramp(uint32_t start, uint32_t step)
{
    return vec_add(vec_splat(start),
                   vec_multiply(vec_splat(step), (vec){{0, 1, 2, 3}, {4, 5, 6, 7}}));
}

KERNEL_INLINE vec vec_minimum(vec a, vec b)
{
    return (vec){vminq_u32(a.low, b.low), vminq_u32(a.high, b.high)};
}

KERNEL_INLINE vec vec_and(vec a, vec b)
{
    return (vec){a.low & b.low, a.high & b.high};
}

KERNEL_INLINE vec vec_or(vec a, vec b)
{
    return (vec){a.low | b.low, a.high | b.high};
}

KERNEL_INLINE vec vec_shift_left(vec value, int bits)
{
    return (vec){value.low << bits, value.high << bits};
}

KERNEL_INLINE vec vec_shift_right(vec value, int bits)
{
    return (vec){value.low >> bits, value.high >> bits};
}

KERNEL_INLINE vec vec_choose(vec sign, vec if_negative, vec otherwise)
{
    return (vec){
        vbslq_u32((uint32x4_t)((int32x4_t)sign.low < 0), if_negative.low, otherwise.low),
        vbslq_u32((uint32x4_t)((int32x4_t)sign.high < 0), if_negative.high, otherwise.high)};
}

KERNEL_INLINE vec vec_choose_less(vec a, vec b, vec if_less, vec otherwise)
{
    return (vec){
        vbslq_u32(vcltq_s32((int32x4_t)a.low, (int32x4_t)b.low), if_less.low, otherwise.low),
        vbslq_u32(vcltq_s32((int32x4_t)a.high, (int32x4_t)b.high), if_less.high, otherwise.high)};
}

KERNEL_INLINE bool vec_is_surely(vec a, vec b)
{
    (void)a, (void)b;
    return false;
}

KERNEL_INLINE bool vec_all_negative(vec value)
{
    uint32x4_t both = value.low & value.high;
    uint32x2_t pair = vget_low_u32(both) & vget_high_u32(both);
    return (pair[0] & pair[1]) >> 31;
}

KERNEL_INLINE picker vec_picker(uint32_t start, uint32_t step)
{
    uint16x8_t positions = (uint16x8_t){0, 1, 2, 3, 4, 5, 6, 7} * (uint16_t)step + (uint16_t)start;
    uint16x8_t pairs = vmulq_u16(positions >> WINDOW_BITS, vdupq_n_u16(0x0404));
    uint16x8x2_t bytes = vzipq_u16(pairs, pairs);
    return vec_add((vec){(uint32x4_t)bytes.val[0], (uint32x4_t)bytes.val[1]},
                   vec_splat(0x03020100));
}

#ifndef __aarch64__
KERNEL_INLINE uint8x8_t look_up_two(uint8x16_t low, uint8x16_t high, uint8x8_t bytes)
{
    return vtbl4_u8(
        (uint8x8x4_t){{vget_low_u8(low), vget_high_u8(low), vget_low_u8(high), vget_high_u8(high)}},
        bytes);
}
#endif

KERNEL_INLINE uint32x4_t look_up(const uint32_t *window, uint32x4_t bytes)
{
#ifdef __aarch64__
    return (uint32x4_t)vqtbl2q_u8(vld1q_u8_x2((const uint8_t *)window), (uint8x16_t)bytes);
#else
    uint8x16_t low = (uint8x16_t)vld1q_u32(window), high = (uint8x16_t)vld1q_u32(window + 4);
    return (uint32x4_t)vcombine_u8(look_up_two(low, high, vget_low_u8((uint8x16_t)bytes)),
                                   look_up_two(low, high, vget_high_u8((uint8x16_t)bytes)));
#endif
}

KERNEL_INLINE vec vec_pick(const uint32_t *window, picker picks)
{
    return (vec){look_up(window, picks.low), look_up(window, picks.high)};
}

KERNEL_INLINE void tile_pick(uint32_t *to, const uint32_t *window, const uint32_t *picks)
{
    vec firsts = vec_multiply(vec_load(picks), vec_splat(0x04040404));
    vec_store(to, vec_pick(window, vec_add(firsts, vec_splat(0x03020100))));
}

// Four texels of each of four columns make one table, so that a look-up gives a row at once.
struct sampler {
    uint32_t firsts[LANES]; // in bytes
    uint32x4_t low[SAMPLE_ROWS], high[SAMPLE_ROWS];
};

// Makes gcc load two neighbours with one instruction.
#define TOGETHER(a, b) __asm__("" : "+r"(a), "+r"(b))

// The top byte of each lane, less its two lowest bits, is where its texel is in the table.
KERNEL_INLINE uint32x4_t spell_out(uint32x4_t places)
{
#ifdef __aarch64__
    uint8x16_t tops = vqtbl1q_u8(
        (uint8x16_t)places, (uint8x16_t){3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15});
    return vbslq_u32(vdupq_n_u32(0x03030303), vdupq_n_u32(0x03020100), (uint32x4_t)tops);
#else
    return (places >> 26 & 7) * 0x04040404 + 0x03020100; // a table has only two columns
#endif
}

KERNEL_INLINE void sampler_set(struct sampler *sampler, vec positions, vec steps)
{
    const uint32x4_t columns = {0, 1 << 28, 2 << 28, 3 << 28};
    // Through memory, which the empty `asm` insists on: pairs load faster than lanes move.
    uint32_t firsts[LANES];
    vec_store(firsts, vec_shift_left(vec_shift_right(positions, STEP_BITS), 2));
    __asm__("" : "+m"(firsts));
    UNROLLED for (int i = 0; i < LANES; i += 2)
    {
        uint32_t even = firsts[i], odd = firsts[i + 1];
        TOGETHER(even, odd);
        sampler->firsts[i] = even;
        sampler->firsts[i + 1] = odd;
    }
    steps = vec_shift_left(steps, 26 - STEP_BITS);
    const uint32x4_t fraction = vdupq_n_u32((1 << 26) - 1);
    vec places = vec_shift_left(positions, 26 - STEP_BITS);
    places =
        (vec){vbslq_u32(fraction, places.low, columns), vbslq_u32(fraction, places.high, columns)};
    sampler->low[0] = sampler->high[0] = spell_out(columns);
    UNROLLED for (int i = 1; i < SAMPLE_ROWS; i++)
    {
        places = vec_add(places, steps);
        sampler->low[i] = spell_out(places.low);
        sampler->high[i] = spell_out(places.high);
    }
}

KERNEL_INLINE uint8x16_t load_window(const uint32_t *column, uint32_t first)
{
    return vld1q_u8((const uint8_t *)column + first);
}

#ifdef __aarch64__

// With the intrinsic, gcc 12 loads the table elsewhere and then moves it into a row of registers.
KERNEL_INLINE void look_up_rows(const uint32_t *const columns[4], const uint32_t firsts[4],
                                const uint32x4_t bytes[SAMPLE_ROWS], uint32x4_t rows[SAMPLE_ROWS])
{
    const uint32_t *from[] = {columns[0], columns[1], columns[2], columns[3]};
    TOGETHER(from[0], from[1]);
    TOGETHER(from[2], from[3]);
    register uint8x16_t a __asm__("v28") = load_window(from[0], firsts[0]);
    register uint8x16_t b __asm__("v29") = load_window(from[1], firsts[1]);
    register uint8x16_t c __asm__("v30") = load_window(from[2], firsts[2]);
    register uint8x16_t d __asm__("v31") = load_window(from[3], firsts[3]);
    UNROLLED for (int i = 0; i < SAMPLE_ROWS; i++)
    {
        __asm__("tbl %0.16b, {v28.16b-v31.16b}, %1.16b"
                : "=w"(rows[i])
                : "w"(bytes[i]), "w"(a), "w"(b), "w"(c), "w"(d));
    }
}

#else

KERNEL_INLINE void look_up_rows(const uint32_t *const columns[4], const uint32_t firsts[4],
                                const uint32x4_t bytes[SAMPLE_ROWS], uint32x4_t rows[SAMPLE_ROWS])
{
    uint8x16_t a = load_window(columns[0], firsts[0]), b = load_window(columns[1], firsts[1]);
    uint8x16_t c = load_window(columns[2], firsts[2]), d = load_window(columns[3], firsts[3]);
    UNROLLED for (int i = 0; i < SAMPLE_ROWS; i++)
    {
        rows[i] = (uint32x4_t)vcombine_u8(look_up_two(a, b, vget_low_u8((uint8x16_t)bytes[i])),
                                          look_up_two(c, d, vget_high_u8((uint8x16_t)bytes[i])));
    }
}

#endif

KERNEL_INLINE void vec_sample(const struct sampler *sampler, const uint32_t *const columns[LANES],
                              vec rows[SAMPLE_ROWS])
{
    uint32x4_t low[SAMPLE_ROWS], high[SAMPLE_ROWS];
    look_up_rows(columns, sampler->firsts, sampler->low, low);
    look_up_rows(columns + 4, sampler->firsts + 4, sampler->high, high);
    UNROLLED for (int i = 0; i < SAMPLE_ROWS; i++)
    {
        rows[i] = (vec){low[i], high[i]};
    }
}

KERNEL_INLINE uint32x4x2_t gather_four(const struct word_pair *pairs, uint32x4_t at)
{
    return vuzpq_u32(vcombine_u32(vld1_u32(&pairs[at[0]].first), vld1_u32(&pairs[at[1]].first)),
                     vcombine_u32(vld1_u32(&pairs[at[2]].first), vld1_u32(&pairs[at[3]].first)));
}

KERNEL_INLINE void vec_gather(const void *pairs, vec indices, vec *first, vec *second)
{
    uint32x4x2_t low = gather_four(pairs, indices.low), high = gather_four(pairs, indices.high);
    *first = (vec){low.val[0], high.val[0]};
    *second = (vec){low.val[1], high.val[1]};
}

KERNEL_INLINE vec vec_dimmer(vec light)
{
    return vec_multiply(light, vec_splat(0x010101));
}

KERNEL_INLINE uint32x4_t light_four(uint8x16_t texels, uint8x16_t dimmer)
{
    uint16x8_t low = vmull_u8(vget_low_u8(texels), vget_low_u8(dimmer));
    uint16x8_t high = vmull_u8(vget_high_u8(texels), vget_high_u8(dimmer));
    int32x4_t dimmed = (int32x4_t)vuzpq_u8((uint8x16_t)low, (uint8x16_t)high).val[1];
    return (uint32x4_t)vminq_s32((int32x4_t)texels, dimmed);
}

KERNEL_INLINE vec vec_lit(vec texels, vec dimmer)
{
    return (vec){light_four((uint8x16_t)texels.low, (uint8x16_t)dimmer.low),
                 light_four((uint8x16_t)texels.high, (uint8x16_t)dimmer.high)};
}

KERNEL_INLINE vec vec_reverse(vec value)
{
    uint32x4_t low = vrev64q_u32(value.high), high = vrev64q_u32(value.low);
    return (vec){vextq_u32(low, low, 2), vextq_u32(high, high, 2)};
}

KERNEL_INLINE void transpose_four(uint32x4_t a, uint32x4_t b, uint32x4_t c, uint32x4_t d,
                                  uint32x4_t rows[4])
{
    uint32x4x2_t even = vzipq_u32(a, c), odd = vzipq_u32(b, d);
    uint32x4x2_t top = vzipq_u32(even.val[0], odd.val[0]);
    uint32x4x2_t bottom = vzipq_u32(even.val[1], odd.val[1]);
    rows[0] = top.val[0];
    rows[1] = top.val[1];
    rows[2] = bottom.val[0];
    rows[3] = bottom.val[1];
}

KERNEL_INLINE void vec_transpose(vec square[LANES])
{
    uint32x4_t left[LANES], right[LANES];
    transpose_four(square[0].low, square[1].low, square[2].low, square[3].low, left);
    transpose_four(square[0].high, square[1].high, square[2].high, square[3].high, left + 4);
    transpose_four(square[4].low, square[5].low, square[6].low, square[7].low, right);
    transpose_four(square[4].high, square[5].high, square[6].high, square[7].high, right + 4);
    UNROLLED for (int i = 0; i < LANES; i++)
    {
        square[i] = (vec){left[i], right[i]};
    }
}

KERNEL_INLINE void run_fill(uint32_t *to, vec pixels)
{
    vec_store(to, pixels);
    vec_store(to + LANES, pixels);
}

KERNEL_INLINE void run_copy(uint32_t *to, const uint32_t *from)
{
    vec left = vec_load(from), right = vec_load(from + LANES);
    vec_store(to, left);
    vec_store(to + LANES, right);
}

KERNEL_INLINE uint32x4_t pack_four_pairs(uint32x4_t first, uint32x4_t second)
{
    uint16x8x2_t halves = vtrnq_u16((uint16x8_t)first, (uint16x8_t)second);
    uint16x8_t green_blue = halves.val[0], red = vshlq_n_u16(halves.val[1], 8);
    return (uint32x4_t)vsriq_n_u16(vsriq_n_u16(red, green_blue, 5), vshlq_n_u16(green_blue, 8), 11);
}

KERNEL_INLINE vec vec_pack_pair(vec first, vec second)
{
    return (vec){pack_four_pairs(first.low, second.low), pack_four_pairs(first.high, second.high)};
}

KERNEL_INLINE void run_pack(packed_pixel *to, const uint32_t *from)
{
    uint8x16x4_t channels = vld4q_u8((const uint8_t *)from);
    uint8x16_t blue = channels.val[0], green = channels.val[1], red = channels.val[2];
    uint8x16x2_t bytes = {{vsriq_n_u8(vshlq_n_u8(green, 3), blue, 3), vsriq_n_u8(red, green, 5)}};
    vst2q_u8((uint8_t *)to, bytes);
}

#include "engine/render/kernel_all.h"

const struct kernel_table kernel_neon = KERNEL_TABLE;

#endif
