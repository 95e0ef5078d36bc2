// Hands the level and the state to the renderer.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"

enum { HEARD_TICKS_MAX = TICKS_PER_SECOND / 2 };

_Static_assert(LEVEL_IMAGE_SIDE_MAX <= 1 << TEXTURE_BITS_MAX,
               "the renderer takes any level's images");

static bool make_scene(struct looks *looks, const struct level *level, int extra_sprites)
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

bool looks_new(struct game *game, const struct game_setup *setup)
{
    struct looks *looks = &game->looks;
    struct art_loader loader = {.art = &looks->art,
                                .outgoing = setup->outgoing ? &setup->outgoing->looks.art : NULL,
                                .setup = setup};
    bool fights = game->mode == MODE_DEATHMATCH;
    if (!make_scene(looks, &game->level, fights ? DEATHMATCH_SPRITES_MAX : PLAYERS_MAX)) {
        art_run_out_of_memory(&loader);
    }
    if (fights && !setup->unseen) {
        deathmatch_load_art(looks, &loader);
    }
    return !loader.failed;
}

void looks_free(struct game *game)
{
    struct looks *looks = &game->looks;
    art_free(&looks->art);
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

static void draw_walk(struct game *game, const struct game_view *view, const struct canvas *canvas)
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

void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    (game->mode == MODE_DEATHMATCH ? deathmatch_draw : draw_walk)(game, view, canvas);
}

int looks_listen(struct game *game, const struct game_view *view,
                 struct sound_request requests[SOUND_REQUESTS_MAX])
{
    // After a load or a long stall, what has been missed is too old to be worth hearing.
    uint32_t missed = game->state.tick - game->looks.heard_tick;
    struct ear ear = {.ticks = missed <= HEARD_TICKS_MAX ? (int)missed : 0, .requests = requests};
    game->looks.heard_tick = game->state.tick;
    if (game->mode == MODE_DEATHMATCH) {
        deathmatch_listen(game, view, &ear);
        ear_hear_doors(&ear, &game->state.doors);
    }
    return ear.count;
}
