// Arithmetic on whole pixels, for making textures. Private to engine/render.
#pragma once

#include "engine/maths/integer.h"
#include "engine/render/texture.h"

#define RGB_MASK UINT32_C(0x00ffffff)

// Levels use the two roundings by turns, so that distant walls grow no darker.
static inline uint32_t mean_rounded_down(uint32_t a, uint32_t b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

static inline uint32_t mean_rounded_up(uint32_t a, uint32_t b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

static inline uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return mean_rounded_down(mean_rounded_up(a, b), mean_rounded_up(c, d));
}

// The pixel at (x, y) of the image stretched to 2^width_bits by 2^height_bits.
static inline uint32_t stretched(const struct image *image, int x, int y, int width_bits,
                                 int height_bits)
{
    return image->pixels[(y * image->height >> height_bits) * image->width +
                         (x * image->width >> width_bits)];
}

static inline int square_bits(const struct image *image)
{
    return int_clamp(int_log2(int_max(image->width, image->height)), 0, TEXTURE_BITS_MAX);
}
