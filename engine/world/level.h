// A .cub scene, checked: a plain cub3D one with its images decoded, or one in Warren's superset.
#pragma once

#include <stdbool.h>

#include "engine/image/image.h"
#include "engine/match/level_source.h"
#include "engine/maths/fixed.h"
#include "engine/world/design.h"
#include "engine/world/grid.h"

// With these limits any level loads and plays in 256 MB. docs/cub.md states them.
enum {
    LEVEL_CELLS_MAX = 4096 * 4096,
    LEVEL_SPRITES_MAX = 65536,
    LEVEL_IMAGE_PIXELS_MAX = 5 * IMAGE_SIDE_MAX * IMAGE_SIDE_MAX, // all files, as decoded
    LEVEL_IMAGE_SIDE_MAX = 1024,                                  // as kept
};

// The first four are named for the way one looks to see them.
enum level_image {
    LEVEL_NORTH,
    LEVEL_SOUTH,
    LEVEL_WEST,
    LEVEL_EAST,
    LEVEL_DOOR,
    LEVEL_FLOOR,
    LEVEL_CEILING,
    LEVEL_SPRITE,
    LEVEL_IMAGE_COUNT
};

struct level {
    struct grid grid;
    struct pose start;
    struct design *design; // NULL for a plain scene, which alone has the rest

    struct point *sprites; // the centres of their cells
    int sprite_count;
    int wished_width, wished_height; // from `R`; 0 without it

    // Each side is a power of two, at most LEVEL_IMAGE_SIDE_MAX. A plain colour is 1x1. Alpha has
    // a meaning in LEVEL_SPRITE alone. An image that no cell uses may have no pixels.
    struct image images[LEVEL_IMAGE_COUNT];
};

// Whether the first key is WARREN. It reads no further.
bool level_is_designed(const struct level_source *source);

// Reports every finding to the source. Returns false, with nothing to free, if it was refused.
// `files` gives the definitions that the superset needs; a plain scene never touches it.
bool level_load(struct level *level, const struct level_source *source,
                const struct game_files *files);

// Frees the images alone, for a caller that has made its own copies.
void level_free_images(struct level *level);
void level_free(struct level *level);
