// Hands the level and the state to the renderer.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"

_Static_assert(LEVEL_IMAGE_SIDE_MAX <= 1 << TEXTURE_BITS_MAX,
               "the renderer takes any level's images");

bool looks_make(struct looks *looks, const struct level *level)
{
    static const enum level_image sources[FACE_COUNT] = {
        [FACE_NORTH] = LEVEL_NORTH, [FACE_SOUTH] = LEVEL_SOUTH, [FACE_WEST] = LEVEL_WEST,
        [FACE_EAST] = LEVEL_EAST,   [FACE_DOOR] = LEVEL_DOOR,
    };
    const struct image *images = level->images;
    for (int face = 0; face < FACE_COUNT; face++) {
        const struct image *image = &images[sources[face]];
        if (image->pixels && !wall_texture_make(&looks->faces[face], image)) {
            return false;
        }
    }
    if (level->sprite_count > 0) {
        looks->sprites = calloc(level->sprite_count, sizeof *looks->sprites);
        if (!looks->sprites ||
            !sprite_texture_make(&looks->sprite_texture, &images[LEVEL_SPRITE], false)) {
            return false;
        }
    }
    for (int i = 0; i < level->sprite_count; i++) {
        looks->sprites[i] = (struct sprite){level->sprites[i], &looks->sprite_texture, 0};
    }
    looks->renderer = renderer_new(level->sprite_count);
    return looks->renderer &&
           plane_texture_make(&looks->planes, &images[LEVEL_CEILING], &images[LEVEL_FLOOR]);
}

void looks_free(struct looks *looks)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        wall_texture_free(&looks->faces[face]);
    }
    plane_texture_free(&looks->planes);
    sprite_texture_free(&looks->sprite_texture);
    free(looks->sprites);
    renderer_free(looks->renderer);
}

static struct pose predict(const struct game *game, const struct game_view *view)
{
    struct pose pose = game->state.players[view->player].pose;
    for (int i = 0; i < view->unconfirmed_count; i++) {
        pose = rules_move(game, pose, &view->unconfirmed[i], FIXED_ONE);
    }
    return rules_move(game, pose, &view->forming, view->fraction);
}

void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    const struct doors *doors = &game->state.doors;
    struct open_door open_doors[DOORS_ACTIVE_MAX];
    for (int i = 0; i < doors->count; i++) {
        const struct door *door = &doors->active[i];
        open_doors[i] = (struct open_door){door->x, door->y, door_gap(door, view->fraction)};
    }

    struct pose eye = predict(game, view);
    overlay_clear(&looks->overlay);
    if (!view->bare && game->state.players[view->player].shows_map) {
        minimap_draw(game, eye, canvas_picture_width(canvas), canvas_picture_height(canvas));
    }
    struct scenery scenery = {.grid = &game->level.grid,
                              .faces = looks->faces,
                              .planes = &looks->planes,
                              .doors = open_doors,
                              .door_count = doors->count,
                              .sprites = looks->sprites,
                              .sprite_count = game->level.sprite_count,
                              .overlay = &looks->overlay};
    renderer_draw(looks->renderer, &scenery, eye, canvas);
}
