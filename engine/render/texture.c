#include "engine/render/texture.h"

#include <stdlib.h>

#include "engine/render/texel.h"

// The top byte is averaged like the rest, so a texel glows if half of what it stands for does.
static uint32_t surface_texel(uint32_t pixel)
{
    return (pixel & RGB_MASK) | (pixel_glows(pixel) ? 0xff000000 : 0);
}

// Once every level is made, the top bit is all that is wanted of that byte.
static void settle_glow(uint32_t *texels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        texels[i] &= TEXEL_GLOWS | RGB_MASK;
    }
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
                surface_texel(stretched(image, x, y, texture->width_bits, texture->height_bits));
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
    settle_glow(texture->texels, 2 * (size_t)half);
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
                (struct plane_texel){surface_texel(stretched(ceiling, x, y, bits, bits)),
                                     surface_texel(stretched(floor, x, y, bits, bits))};
        }
    }
    for (int level = bits - 1; level >= 0; level--) {
        halve_planes(texture->levels[level], texture->levels[level + 1], 1 << level);
    }
    for (int i = 1; i < 4; i++) {
        texture->levels[0][i] = texture->levels[0][0];
    }
    settle_glow((uint32_t *)texture->levels[0], 2 * (size_t)(next - texture->levels[0]));
    return true;
}

void plane_texture_free(struct plane_texture *texture)
{
    free(texture->levels[0]);
    *texture = (struct plane_texture){0};
}
