// Draws a first-person view of a grid. docs/architecture.md explains how.
#pragma once

#include "engine/maths/fixed.h"
#include "engine/render/canvas.h"
#include "engine/render/clearings.h"
#include "engine/render/dressing.h"
#include "engine/render/texture.h"
#include "engine/world/grid.h"

// The first four are named for the way one looks to see them.
enum face { FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, FACE_DOOR, FACE_COUNT };

// A door that is not shut. It slides east or south.
struct open_door {
    int x, y;
    fixed gap; // FIXED_ONE when it is fully open
};

// One cell wide and high, standing on the floor and always facing the eye.
struct sprite {
    struct point at;
    const struct sprite_texture *texture;
    uint32_t tint; // 0xRRGGBB, for a texture that was made tinted
    uint8_t glow;  // in dressed scenery it is at least this bright, however dark its cell
};

struct scenery {
    const struct grid *grid;
    struct clearings clearings;       // may be none
    const struct dressing *dressing;  // if NULL, the next two serve every cell, with no light
    const struct wall_texture *faces; // FACE_COUNT of them
    const struct plane_texture *planes;
    const struct open_door *doors;
    int door_count;
    const struct sprite *sprites;
    int sprite_count;
    const struct overlay *overlay; // the game's own, under the canvas's; may be NULL
};

struct renderer;

// Takes all the memory that any frame of up to `sprites_max` sprites needs. NULL if there is none.
struct renderer *renderer_new(int sprites_max);
void renderer_free(struct renderer *renderer);

// `eye` must be inside the grid.
void renderer_draw(struct renderer *renderer, const struct scenery *scenery, struct pose eye,
                   const struct canvas *canvas);
