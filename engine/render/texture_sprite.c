// Makes a sprite's levels, each cropped to what is not clear.
#include <stdlib.h>

#include "engine/maths/rect.h"
#include "engine/render/texel.h"

#define ALPHA_ANY UINT32_C(0xff000000)
#define ALPHA_SEEN UINT32_C(0x80000000)

// A level at its full size. All outside `inked` is wholly clear.
struct layer {
    const uint32_t *pixels;
    struct rect inked;
};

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

// `area` is of `to`, the rest of which stays as it is.
static void halve(uint32_t *to, const uint32_t *from, int side, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *upper = from + 2 * (y * side + area.x), *lower = upper + side;
        uint32_t *next = to + y * side / 2 + area.x;
        for (const uint32_t *end = next + area.width; next < end; upper += 2, lower += 2) {
            *next++ = mean_by_alpha(upper[0], upper[1], lower[0], lower[1]);
        }
    }
}

// Most of a sprite is clear, so this takes long strides.
static int first_with(const uint32_t *row, int x, int end, uint32_t bits)
{
    while (x + 8 <= end && !((row[x] | row[x + 1] | row[x + 2] | row[x + 3] | row[x + 4] |
                              row[x + 5] | row[x + 6] | row[x + 7]) &
                             bits)) {
        x += 8;
    }
    while (x < end && !(row[x] & bits)) {
        x++;
    }
    return x;
}

// The bounds of the pixels in `area` that have any of `bits`.
static struct rect bounds(const uint32_t *pixels, int side, struct rect area, uint32_t bits)
{
    int left = side, right = 0, top = side, bottom = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *row = pixels + y * side;
        int end = area.x + area.width, first = first_with(row, area.x, end, bits);
        if (first < end) {
            for (int x = int_max(first, right); (x = first_with(row, x, end, bits)) < end;) {
                right = ++x;
            }
            left = int_min(left, first);
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    return bottom ? (struct rect){left, top, right - left, bottom - top} : (struct rect){0};
}

static struct rect halved(struct rect area)
{
    int x = area.x / 2, y = area.y / 2;
    return (struct rect){x, y, int_divide_up(area.x + area.width, 2) - x,
                         int_divide_up(area.y + area.height, 2) - y};
}

static uint32_t split_off_magenta(uint32_t pixel)
{
    int red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
    uint32_t amount = int_max(int_min(red, blue) - green, 0) / 4;
    return amount << 24 | ((pixel & RGB_MASK) - amount * 0x040004);
}

static uint32_t sprite_texel(uint32_t pixel, bool tinted)
{
    if (!(pixel & ALPHA_SEEN)) {
        return SPRITE_CLEAR;
    }
    return (tinted ? split_off_magenta(pixel) : pixel & RGB_MASK) |
           (pixel_glows(pixel) ? TEXEL_GLOWS : 0);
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
    }
    return to;
}

static bool needs_stretching(const struct image *image, int bits)
{
    return image->width != 1 << bits || image->height != 1 << bits;
}

// `spare` is clear, and has room for all that this must make.
static void make_pyramid(struct layer layers[], uint32_t *spare, const struct image *image,
                         int bits)
{
    const int side = 1 << bits;
    const uint32_t *pixels = image->pixels;
    if (needs_stretching(image, bits)) {
        pixels = spare;
        for (int i = 0; i < side * side; i++) {
            *spare++ = stretched(image, i & (side - 1), i >> bits, bits, bits);
        }
    }
    layers[bits] =
        (struct layer){pixels, bounds(pixels, side, (struct rect){0, 0, side, side}, ALPHA_ANY)};
    for (int level = bits - 1; level >= 0; level--) {
        layers[level] = (struct layer){spare, halved(layers[level + 1].inked)};
        halve(spare, layers[level + 1].pixels, 2 << level, layers[level].inked);
        spare += 1 << 2 * level;
    }
}

bool sprite_texture_make(struct sprite_texture *texture, const struct image *image, bool tinted)
{
    const int bits = square_bits(image);
    *texture = (struct sprite_texture){.bits = bits, .tinted = tinted};
    size_t thirds = needs_stretching(image, bits) ? 4 : 1;
    uint32_t *spare = calloc((thirds << 2 * bits) / 3 + 1, sizeof *spare);
    if (!spare) {
        return false;
    }
    struct layer whole[TEXTURE_BITS_MAX + 1];
    make_pyramid(whole, spare, image, bits);

    size_t count = 2 * SPRITE_MARGIN;
    for (int i = 0; i <= bits; i++) {
        struct rect seen = bounds(whole[i].pixels, 1 << i, whole[i].inked, ALPHA_SEEN);
        texture->levels[i] = (struct sprite_level){NULL, (int16_t)seen.x, (int16_t)seen.y,
                                                   (int16_t)seen.width, (int16_t)seen.height};
        count += (size_t)seen.width * seen.height;
    }
    texture->memory = malloc(count * sizeof *texture->memory);
    if (texture->memory) {
        uint32_t *next = add_margin(texture->memory);
        for (int i = 0; i <= bits; i++) {
            next = crop(&texture->levels[i], next, whole[i].pixels, 1 << i, tinted);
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
