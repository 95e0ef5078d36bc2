#include "engine/render/texture.h"

#include <stdlib.h>

#include "engine/maths/fixed.h"
#include "engine/maths/integer.h"

#define RGB_MASK UINT32_C(0x00ffffff)
#define CLEAR_TEXEL UINT32_C(0x80000000)

// Levels use the two roundings by turns, so that distant walls grow no darker.
static uint32_t mean_rounded_down(uint32_t a, uint32_t b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

static uint32_t mean_rounded_up(uint32_t a, uint32_t b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

static uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return mean_rounded_down(mean_rounded_up(a, b), mean_rounded_up(c, d));
}

// The pixel at (x, y) of the image stretched to 2^width_bits by 2^height_bits.
static uint32_t stretched(const struct image *image, int x, int y, int width_bits, int height_bits)
{
    return image->pixels[(y * image->height >> height_bits) * image->width +
                         (x * image->width >> width_bits)];
}

static int square_bits(const struct image *image)
{
    return int_clamp(int_log2(int_max(image->width, image->height)), 0, TEXTURE_BITS_MAX);
}

// `direction` is 1 for the lower halves and -1 for the upper.
static void make_half(const struct wall_texture *texture, uint32_t *texels,
                      const struct image *image, int direction)
{
    const int width = image->width, height = 1 << (texture->height_bits - 1);
    uint32_t *tallest = texels + 2 * width * height;
    for (int x = 0; x < width; x++) {
        for (int i = 0; i < height; i++) {
            int y = direction > 0 ? height + i : height - 1 - i;
            tallest[(width + x) * height + i] =
                stretched(image, x, y, texture->width_bits, texture->height_bits) & RGB_MASK;
        }
    }
    for (int column = width - 1; column > 0; column--) {
        const uint32_t *pair = tallest + 2 * column * height;
        for (int i = 0; i < height; i++) {
            tallest[column * height + i] = mean_rounded_up(pair[i], pair[height + i]);
        }
    }
    for (int i = 2 * width * height - 1; i >= 2 * width; i--) {
        texels[i] = mean_rounded_down(texels[2 * i], texels[2 * i + 1]);
    }
}

bool wall_texture_make(struct wall_texture *texture, const struct image *image)
{
    enum { MARGIN = (1 << TEXTURE_BITS_MAX) + 16 };
    *texture = (struct wall_texture){.width_bits = int_log2(image->width),
                                     .height_bits = int_max(int_log2(image->height), 1)};
    int half = wall_texture_half(texture);
    texture->texels = calloc(2 * (size_t)half + MARGIN, sizeof *texture->texels);
    if (!texture->texels) {
        return false;
    }
    make_half(texture, texture->texels, image, 1);
    make_half(texture, texture->texels + half, image, -1);
    return true;
}

void wall_texture_free(struct wall_texture *texture)
{
    free(texture->texels);
    *texture = (struct wall_texture){0};
}

static void halve_planes(struct plane_texel *to, const struct plane_texel *from, int side)
{
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const struct plane_texel *a = from + 4 * y * side + 2 * x, *b = a + 2 * side;
            *to++ = (struct plane_texel){
                mean_of_four(a[0].ceiling, a[1].ceiling, b[0].ceiling, b[1].ceiling),
                mean_of_four(a[0].floor, a[1].floor, b[0].floor, b[1].floor)};
        }
    }
}

bool plane_texture_make(struct plane_texture *texture, const struct image *ceiling,
                        const struct image *floor)
{
    int bits = int_max(square_bits(ceiling), square_bits(floor)), side = 1 << bits;
    struct plane_texel *next = calloc((size_t)side * side * 4 / 3 + 4, sizeof *next);
    *texture = (struct plane_texture){.bits = bits};
    if (!next) {
        return false;
    }
    for (int level = 0; level <= bits; level++) {
        texture->levels[level] = next;
        next += int_max(1 << 2 * level, 4);
    }
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            texture->levels[bits][y * side + x] =
                (struct plane_texel){stretched(ceiling, x, y, bits, bits) & RGB_MASK,
                                     stretched(floor, x, y, bits, bits) & RGB_MASK};
        }
    }
    for (int level = bits - 1; level >= 0; level--) {
        halve_planes(texture->levels[level], texture->levels[level + 1], 1 << level);
    }
    for (int i = 1; i < 4; i++) {
        texture->levels[0][i] = texture->levels[0][0];
    }
    return true;
}

void plane_texture_free(struct plane_texture *texture)
{
    free(texture->levels[0]);
    *texture = (struct plane_texture){0};
}

// Weighted by alpha, so that the colour of clear pixels does not show as a fringe.
static uint32_t mean_by_alpha(const uint32_t pixels[4])
{
    uint32_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t weight = pixels[i] >> 24;
        alpha += weight;
        red += weight * (pixels[i] >> 16 & 0xff);
        green += weight * (pixels[i] >> 8 & 0xff);
        blue += weight * (pixels[i] & 0xff);
    }
    if (alpha == 0) {
        return 0;
    }
    return (alpha + 2) / 4 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha;
}

static void halve_in_place(uint32_t *pixels, int side)
{
    uint32_t *to = pixels;
    for (int y = 0; y < side; y += 2) {
        for (int x = 0; x + 1 < side; x += 2) {
            const uint32_t *a = pixels + y * side + x, *b = a + side;
            *to++ = mean_by_alpha((uint32_t[]){a[0], a[1], b[0], b[1]});
        }
    }
}

static uint32_t split_off_magenta(uint32_t pixel)
{
    int red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
    uint32_t amount = int_max(int_min(red, blue) - green, 0) / 2;
    return amount << 24 | ((pixel & RGB_MASK) - amount * 0x020002);
}

// Writes one level from `rows` on, and returns where the next may start.
static uint32_t *add_sprite_level(struct sprite_texture *texture, int level, uint32_t *rows,
                                  const uint32_t *pixels)
{
    int side = 1 << level, texel_width = FIXED_ONE >> level;
    texture->levels[level] = rows;
    for (int y = 0; y < side; y++, rows += side + SPRITE_MARGIN) {
        for (int x = 0; x < side; x++, pixels++) {
            if (*pixels >> 24 >= 0x80) {
                rows[x] = texture->tinted ? split_off_magenta(*pixels) : *pixels & RGB_MASK;
                texture->left = int_min(texture->left, x * texel_width - FIXED_HALF);
                texture->right = int_max(texture->right, (x + 1) * texel_width - FIXED_HALF);
            }
        }
    }
    return rows;
}

bool sprite_texture_make(struct sprite_texture *texture, const struct image *image, bool tinted)
{
    int bits = square_bits(image), side = 1 << bits;
    size_t count = SPRITE_MARGIN + (size_t)side * side * 4 / 3 + 2 * (size_t)side * SPRITE_MARGIN;
    uint32_t *pixels = calloc((size_t)side * side, sizeof *pixels);
    uint32_t *memory = malloc(count * sizeof *memory);
    if (!pixels || !memory) {
        free(pixels);
        free(memory);
        return false;
    }
    *texture = (struct sprite_texture){.memory = memory, .bits = bits, .tinted = tinted};
    for (size_t i = 0; i < count; i++) {
        texture->memory[i] = CLEAR_TEXEL;
    }
    for (int i = 0; i < side * side; i++) {
        pixels[i] = stretched(image, i & (side - 1), i >> bits, bits, bits);
    }
    uint32_t *rows = texture->memory + SPRITE_MARGIN;
    for (int level = bits; level >= 0; level--) {
        rows = add_sprite_level(texture, level, rows, pixels);
        halve_in_place(pixels, 1 << level);
    }
    free(pixels);
    return true;
}

void sprite_texture_free(struct sprite_texture *texture)
{
    free(texture->memory);
    *texture = (struct sprite_texture){0};
}
