// Dresses a level of the superset for the renderer, in any mode: textures, light, sky and props.
#pragma once

#include "engine/games/raycaster/art.h"
#include "engine/render/dressing.h"
#include "engine/world/level.h"

enum { CELL_PIXELS = 64 };
// Each floor under each ceiling, in each frame, takes 43 KB. docs/cub.md states this limit.
enum { DECOR_PLANES_MAX = 128 };

// Any number of frames in a row, each a cell wide and high.
#define CELL_FILM(use) ((struct film_shape){(use), CELL_PIXELS, CELL_PIXELS, 0, 1})

struct plane_pair {
    uint16_t floor, ceiling; // as in a design_cell
    int first, count;        // its frames, among the decor's `plane_frames`
    int frame_ticks;
};

struct decor {
    const struct level *level;
    struct dressing dressing;

    // With every lamp lit, and with those that flicker out. The second is NULL if none does.
    struct cell_look *cells[2];
    uint8_t *dressed_for; // the grid as it was when they were last brought up to date

    // By the definition's index, and NULL for those that the level lacks.
    const struct film **wall_films, **prop_films;
    const struct wall_texture **walls; // see decor_wall()

    int pair_count, plane_frame_count;
    struct plane_pair pairs[DECOR_PLANES_MAX];
    struct plane_look planes[DECOR_PLANES_MAX];
    struct plane_texture plane_frames[DECOR_PLANES_MAX];
};

// The level must outlast it. The result is of no use, but to be freed, if the loader has failed.
struct decor *decor_new(const struct level *level, struct art_loader *loader);
// Accepts NULL.
void decor_free(struct decor *decor);

// Sets the dressing as it is at this tick, with the level's own fade and no flash or pushed wall.
void decor_animate(struct decor *decor, uint32_t tick);
// After walls have come or gone.
void decor_follow_grid(struct decor *decor);

// The dressing's index for a wall. `on` picks the second frame of a switch or an exit.
static inline int decor_wall(const struct wall_def *wall, bool on)
{
    return 2 * wall->id.index + on;
}

void decor_set_wall(struct decor *decor, int x, int y, int wall);

// NULL for a prop that the level does not have.
const struct sprite_texture *decor_prop(const struct decor *decor, const struct prop_def *prop,
                                        uint32_t tick);
// 0 to LIGHT_FULL, in this frame. The point must be inside the grid.
int decor_light_at(const struct decor *decor, struct point at);

// decor_planes.c

// Gathers the pairs that the level can show, and makes their textures.
void decor_load_planes(struct decor *decor, struct art_loader *loader);
// The index of a cell's pair, or `pair_count` if it has none.
int decor_find_pair(const struct decor *decor, const struct design_cell *cell);
