// Hands the level and the state to the renderer.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"

_Static_assert(LEVEL_IMAGE_SIDE_MAX <= 1 << TEXTURE_BITS_MAX,
               "the renderer takes any level's images");

bool looks_make(struct looks *looks, const struct level *level, int extra_sprites)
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
    int sprites_max = level->sprite_count + extra_sprites;
    looks->sprites = calloc(int_max(sprites_max, 1), sizeof *looks->sprites);
    if (!looks->sprites ||
        (level->sprite_count > 0 &&
         !sprite_texture_make(&looks->sprite_texture, &images[LEVEL_SPRITE], false))) {
        return false;
    }
    for (int i = 0; i < level->sprite_count; i++) {
        looks->sprites[i] =
            (struct sprite){.at = level->sprites[i], .texture = &looks->sprite_texture};
    }
    looks->renderer = renderer_new(sprites_max);
    return looks->renderer && walkers_make_texture(&looks->walker_texture) &&
           plane_texture_make(&looks->planes, &images[LEVEL_CEILING], &images[LEVEL_FLOOR]);
}

void looks_free(struct looks *looks)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        wall_texture_free(&looks->faces[face]);
    }
    plane_texture_free(&looks->planes);
    sprite_texture_free(&looks->sprite_texture);
    sprite_texture_free(&looks->walker_texture);
    free(looks->sprites);
    renderer_free(looks->renderer);
}

void looks_render(struct game *game, struct pose eye, int extra_sprites,
                  const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    struct scenery scenery = {.grid = &game->level.grid,
                              .faces = looks->faces,
                              .planes = &looks->planes,
                              .doors = looks->doors,
                              .door_count = game->state.doors.count,
                              .sprites = looks->sprites,
                              .sprite_count = game->level.sprite_count + extra_sprites,
                              .overlay = &looks->overlay};
    renderer_draw(looks->renderer, &scenery, eye, canvas);
}

void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    const struct doors *doors = &game->state.doors;
    for (int i = 0; i < doors->count; i++) {
        const struct door *door = &doors->active[i];
        looks->doors[i] = (struct open_door){door->x, door->y, door_gap(door, view->fraction)};
    }

    struct pose eye = rules_predict(game, view);
    overlay_clear(&looks->overlay);
    if (!view->bare && game->state.players[view->player].shows_map) {
        minimap_draw(game, eye, canvas, 0);
    }
    looks_render(game, eye, walkers_add_sprites(game, view->player), canvas);
}
