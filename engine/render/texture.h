// Images laid out for the kernels, each with all its mip levels.
//
// Every image given here has sides that are powers of two, at most 1 << TEXTURE_BITS_MAX. A `make`
// returns false if memory runs out. A `free` accepts a zeroed texture.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/image/image.h"

enum { TEXTURE_BITS_MAX = 10 };

// See dressing.h. A texel of a wall or a plane has nothing else in its top byte.
#define TEXEL_GLOWS UINT32_C(0x80000000)

// Stored by column, from the middle outwards, with the upper halves apart from the lower. Width and
// height shrink independently, so that a wall seen at a glancing angle loses its detail along the
// wall, where it would shimmer, and keeps it upwards.
struct wall_texture {
    uint32_t *texels;
    int width_bits, height_bits;
};

bool wall_texture_make(struct wall_texture *texture, const struct image *image);
void wall_texture_free(struct wall_texture *texture);

// The lower halves of one level: 2^width_bits columns of 2^(height_bits - 1) texels each. Any
// 1 << TEXTURE_BITS_MAX texels and a vector from the start of a column may be read.
static inline const uint32_t *wall_texture_level(const struct wall_texture *texture, int width_bits,
                                                 int height_bits)
{
    // Numbered like the nodes of a heap, both ways: the level 2^n wide starts at column 2^n.
    return texture->texels +
           (((2 << texture->width_bits) + (1 << width_bits)) << (height_bits - 1));
}

// From a lower half to its upper half.
static inline int wall_texture_half(const struct wall_texture *texture)
{
    return 2 << (texture->width_bits + texture->height_bits);
}

// The ceiling's texel and the floor's side by side: the eye is midway, so one look-up serves both.
struct plane_texel {
    _Alignas(8) uint32_t ceiling;
    uint32_t floor;
};

// Level n is 2^n texels square, by rows. Level 0 is stored 2 square, all alike.
struct plane_texture {
    struct plane_texel *levels[TEXTURE_BITS_MAX + 1];
    int bits; // 0 if both are plain colours
};

bool plane_texture_make(struct plane_texture *texture, const struct image *ceiling,
                        const struct image *floor);
void plane_texture_free(struct plane_texture *texture);

// One level of a sprite is 2^n texels square, of which only the part that is not clear is kept, by
// rows. Up to SPRITE_MARGIN texels before and after it may be read.
struct sprite_level {
    const uint32_t *texels;
    int16_t left, top, width, height;
};

// A sprite's texel may also have this. The rest of its top byte is how much of the tint to add, out
// of 64.
#define SPRITE_CLEAR UINT32_C(0x40000000)
enum { SPRITE_MARGIN = 12 };

struct sprite_texture {
    uint32_t *memory;
    struct sprite_level levels[TEXTURE_BITS_MAX + 1];
    int bits;
    bool tinted;
};

// With `tinted`, the magenta in each pixel becomes the tint of the sprite that shows it: one set of
// images then serves players of every colour.
bool sprite_texture_make(struct sprite_texture *texture, const struct image *image, bool tinted);
void sprite_texture_free(struct sprite_texture *texture);
