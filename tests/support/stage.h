// Scenery for tests, with textures whose colours say which texel of which surface they are.
#pragma once

#include "engine/render/renderer.h"

// A texel's blue is its surface (a face, or one of these), its red grows to the right and its green
// downwards. The sprite is clear in its top left quarter.
enum { STAGE_FLOOR = FACE_COUNT, STAGE_CEILING, STAGE_SPRITE };
enum { STAGE_SPRITES_MAX = 256 };

struct stage {
    struct grid grid;
    struct wall_texture faces[FACE_COUNT];
    struct plane_texture planes;
    struct sprite_texture sprite_texture;
    struct sprite sprites[STAGE_SPRITES_MAX];
    struct scenery scenery;
    struct renderer *renderer;
};

// `cells` is rows of `width`: '#' a wall, '|' and '-' doors, '*' a sprite, anything else floor.
// Textures are `side` texels square; with `plain`, floor and ceiling are one texel.
struct stage *stage_new(const char *cells, int width, int side, bool plain);

// A walled room with about `percent` of its cells taken. Cell (1, 1) is always floor.
struct stage *stage_new_random(uint64_t *seed, int width, int percent, int side, bool plain);
void stage_free(struct stage *stage);

struct pose stage_pose(double x, double y, double degrees);
struct pose stage_random_pose(const struct stage *stage, uint64_t *seed);

// Draws upright in XRGB8888 with the portable kernel. The caller frees the pixels.
uint32_t *stage_draw(const struct stage *stage, struct pose eye, int width, int height);
