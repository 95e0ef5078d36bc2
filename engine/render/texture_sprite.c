// Makes a sprite's levels, each cropped to what is not clear.
#include <stdlib.h>

#include "engine/render/texel.h"

enum { ALPHA_SEEN = 0x80 };

// Weighted by alpha, so that the colour of clear pixels does not show as a fringe.
static uint32_t mean_by_alpha(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    if ((a | b | c | d) >> 24 == 0) {
        return 0;
    }
    if ((a & b & c & d) >> 24 == 0xff) {
        return mean_of_four(a, b, c, d);
    }
    const uint32_t pixels[] = {a, b, c, d};
    uint32_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t weight = pixels[i] >> 24;
        alpha += weight;
        red += weight * (pixels[i] >> 16 & 0xff);
        green += weight * (pixels[i] >> 8 & 0xff);
        blue += weight * (pixels[i] & 0xff);
    }
    return (alpha + 2) / 4 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha;
}

static void halve(uint32_t *to, const uint32_t *from, int side)
{
    for (int y = 0; y < side; y += 2, from += side) {
        for (int x = 0; x < side; x += 2, from += 2) {
            *to++ = mean_by_alpha(from[0], from[1], from[side], from[side + 1]);
        }
    }
}

static struct sprite_level measure(const uint32_t *pixels, int side)
{
    int left = side, right = 0, top = side, bottom = 0;
    for (int y = 0; y < side; y++, pixels += side) {
        int first = 0, end = side;
        while (first < side && pixels[first] >> 24 < ALPHA_SEEN) {
            first++;
        }
        if (first < side) {
            while (pixels[end - 1] >> 24 < ALPHA_SEEN) {
                end--;
            }
            left = int_min(left, first);
            right = int_max(right, end);
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    return bottom == 0 ? (struct sprite_level){0}
                       : (struct sprite_level){NULL, (int16_t)left, (int16_t)top,
                                               (int16_t)(right - left), (int16_t)(bottom - top)};
}

static uint32_t split_off_magenta(uint32_t pixel)
{
    int red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
    uint32_t amount = int_max(int_min(red, blue) - green, 0) / 4;
    return amount << 24 | ((pixel & RGB_MASK) - amount * 0x040004);
}

static uint32_t sprite_texel(uint32_t pixel, bool tinted)
{
    if (pixel >> 24 < ALPHA_SEEN) {
        return SPRITE_CLEAR;
    }
    return (tinted ? split_off_magenta(pixel) : pixel & RGB_MASK) |
           (pixel_glows(pixel) ? SPRITE_GLOWS : 0);
}

static uint32_t *add_margin(uint32_t *to)
{
    for (int i = 0; i < SPRITE_MARGIN; i++) {
        *to++ = SPRITE_CLEAR;
    }
    return to;
}

// Returns where the next level may start.
static uint32_t *crop(struct sprite_level *level, uint32_t *to, const uint32_t *pixels, int side,
                      bool tinted)
{
    level->texels = to;
    for (int y = level->top; y < level->top + level->height; y++) {
        const uint32_t *row = pixels + y * side + level->left;
        for (int x = 0; x < level->width; x++) {
            *to++ = sprite_texel(row[x], tinted);
        }
        to = add_margin(to);
    }
    return to;
}

// Fills `levels` with every level at its full size. `spare` has room for all that it must make.
static void make_pyramid(const uint32_t *levels[], uint32_t *spare, const struct image *image,
                         int bits)
{
    const int side = 1 << bits;
    levels[bits] = image->pixels;
    if (image->width != side || image->height != side) {
        levels[bits] = spare;
        for (int i = 0; i < side * side; i++) {
            *spare++ = stretched(image, i & (side - 1), i >> bits, bits, bits);
        }
    }
    for (int level = bits - 1; level >= 0; level--) {
        halve(spare, levels[level + 1], 2 << level);
        levels[level] = spare;
        spare += 1 << 2 * level;
    }
}

bool sprite_texture_make(struct sprite_texture *texture, const struct image *image, bool tinted)
{
    const int bits = square_bits(image);
    *texture = (struct sprite_texture){.bits = bits, .tinted = tinted};
    uint32_t *spare = malloc(((size_t)4 << 2 * bits) / 3 * sizeof *spare);
    if (!spare) {
        return false;
    }
    const uint32_t *whole[TEXTURE_BITS_MAX + 1];
    make_pyramid(whole, spare, image, bits);

    size_t count = 2 * SPRITE_MARGIN; // the kernel loads a whole vector from the last texel
    for (int i = 0; i <= bits; i++) {
        texture->levels[i] = measure(whole[i], 1 << i);
        count += (size_t)(texture->levels[i].width + SPRITE_MARGIN) * texture->levels[i].height;
    }
    texture->memory = malloc(count * sizeof *texture->memory);
    if (texture->memory) {
        uint32_t *next = add_margin(texture->memory);
        for (int i = 0; i <= bits; i++) {
            next = crop(&texture->levels[i], next, whole[i], 1 << i, tinted);
        }
        add_margin(next);
    }
    free(spare);
    return texture->memory;
}

void sprite_texture_free(struct sprite_texture *texture)
{
    free(texture->memory);
    *texture = (struct sprite_texture){0};
}
