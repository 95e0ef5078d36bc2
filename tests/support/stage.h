// Scenery for tests, with textures whose colours say which texel of which surface they are.
#pragma once

#include "engine/render/renderer.h"

// A texel's blue is its surface (a face, or one of these), its red grows to the right and its green
// downwards. The sprite is clear in its top left quarter.
enum { STAGE_FLOOR = FACE_COUNT, STAGE_CEILING, STAGE_SPRITE };
enum { STAGE_SPRITES_MAX = 256 };
enum { STAGE_OTHER_PLANES = 0x40, STAGE_SKY = 0x80 }; // more blues
enum { STAGE_PLANES_USUAL, STAGE_PLANES_OTHER, STAGE_PLANES_OPEN, STAGE_PLANES_COUNT };

struct stage {
    struct grid grid;
    struct wall_texture faces[FACE_COUNT];
    struct plane_texture planes;
    struct sprite_texture sprite_texture;
    struct sprite sprites[STAGE_SPRITES_MAX];
    struct scenery scenery;
    struct renderer *renderer;

    // What stage_dress() adds.
    struct dressing dressing;
    struct cell_look *looks;
    uint8_t *lights; // cell (0, 0)
    const struct wall_texture *walls[FACE_COUNT];
    struct plane_texture other_planes;
    struct plane_look plane_looks[STAGE_PLANES_COUNT];
    struct image sky;
};

// `cells` is rows of `width`: '#' a wall, '|' and '-' doors, '*' a sprite, anything else floor.
// Textures are `side` texels square; with `plain`, floor and ceiling are one texel.
struct stage *stage_new(const char *cells, int width, int side, bool plain);

// A walled room with about `percent` of its cells taken. Cell (1, 1) is always floor.
struct stage *stage_new_random(uint64_t *seed, int width, int percent, int side, bool plain);

// Gives every cell the first wall, the usual planes and full light. After a change to `looks` or
// `lights`, call stage_blend().
void stage_dress(struct stage *stage);
void stage_blend(struct stage *stage);
void stage_dress_randomly(struct stage *stage, uint64_t *seed);

void stage_free(struct stage *stage);

struct pose stage_pose(double x, double y, double degrees);
struct pose stage_random_pose(const struct stage *stage, uint64_t *seed);

// Draws upright in XRGB8888 with the portable kernel. The caller frees the pixels.
uint32_t *stage_draw(const struct stage *stage, struct pose eye, int width, int height);
