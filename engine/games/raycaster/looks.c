// Hands the level and the state to the renderer, and passes each mode on to its own files.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/looks/campaign_looks.h"
#include "engine/games/raycaster/raycaster.h"

enum {
    HEARD_TICKS_MAX = TICKS_PER_SECOND / 2,
    HAND_LIGHT_LEAST = 72 // the weapon never quite vanishes in the dark
};

_Static_assert(LEVEL_IMAGE_SIDE_MAX <= 1 << TEXTURE_BITS_MAX,
               "the renderer takes any level's images");

static bool make_plain_scene(struct looks *looks, const struct level *level)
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
    clearings_make(&looks->clearings, &level->grid);
    for (int i = 0; i < level->sprite_count; i++) {
        looks_add(looks,
                  (struct sprite){.at = level->sprites[i], .texture = &looks->sprite_texture});
    }
    return (level->sprite_count == 0 ||
            sprite_texture_make(&looks->sprite_texture, &images[LEVEL_SPRITE], false)) &&
           plane_texture_make(&looks->planes, &images[LEVEL_CEILING], &images[LEVEL_FLOOR]);
}

static int count_sprites(const struct game *game)
{
    const struct level *level = &game->level;
    if (game->campaign) {
        return CAMPAIGN_SPRITES_MAX;
    }
    return (level->design ? level->design->thing_count : level->sprite_count) +
           (game->mode == MODE_DEATHMATCH ? DEATHMATCH_SPRITES_MAX : PLAYERS_MAX);
}

bool looks_new(struct game *game, const struct game_setup *setup)
{
    struct looks *looks = &game->looks;
    struct art_loader loader = {.art = &looks->art,
                                .outgoing = setup->outgoing ? &setup->outgoing->looks.art : NULL,
                                .setup = setup};
    looks->sprites_max = count_sprites(game);
    looks->sprites = calloc(looks->sprites_max, sizeof *looks->sprites);
    looks->renderer = renderer_new(looks->sprites_max);
    if (!art_needs(&loader, looks->sprites && looks->renderer)) {
        return false;
    }
    if (game->level.design) {
        looks->decor = decor_new(&game->level, &loader);
    } else {
        art_needs(&loader, make_plain_scene(looks, &game->level));
    }
    if (game->campaign) {
        looks->campaign = campaign_looks_new(game, &loader);
    } else if (game->mode != MODE_DEATHMATCH) {
        art_needs(&loader, walkers_make_texture(&looks->walker_texture));
    } else if (!setup->unseen) {
        deathmatch_load_art(looks, &loader);
    }
    return art_finish(&loader);
}

void looks_free(struct game *game)
{
    struct looks *looks = &game->looks;
    campaign_looks_free(looks->campaign);
    decor_free(looks->decor);
    art_free(&looks->art);
    for (int face = 0; face < FACE_COUNT; face++) {
        wall_texture_free(&looks->faces[face]);
    }
    clearings_free(&looks->clearings);
    plane_texture_free(&looks->planes);
    sprite_texture_free(&looks->sprite_texture);
    sprite_texture_free(&looks->walker_texture);
    free(looks->sprites);
    renderer_free(looks->renderer);
}

void looks_show_doors(struct game *game, struct moment moment)
{
    for (int i = 0; i < game->state.doors.count; i++) {
        const struct door *door = &game->state.doors.active[i];
        game->looks.doors[i] = (struct open_door){door->x, door->y, door_gap_at(door, moment)};
    }
}

void looks_flash(struct looks *looks, int light)
{
    if (looks->decor) {
        looks->decor->dressing.flash = int_max(looks->decor->dressing.flash, light);
    }
}

int looks_light_in_hand(const struct looks *looks, struct point at)
{
    if (!looks->decor) {
        return LIGHT_FULL;
    }
    int light = decor_light_at(looks->decor, at) + 2 * looks->decor->dressing.flash;
    return int_clamp(light, HAND_LIGHT_LEAST, LIGHT_FULL);
}

void looks_render(struct game *game, struct pose eye, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    struct scenery scenery = {.grid = &game->level.grid,
                              .clearings = looks->clearings,
                              .dressing = looks->decor ? &looks->decor->dressing : NULL,
                              .faces = looks->faces,
                              .planes = &looks->planes,
                              .doors = looks->doors,
                              .door_count = game->state.doors.count,
                              .sprites = looks->sprites,
                              .sprite_count = looks->sprite_count,
                              .overlay = &looks->overlay};
    renderer_draw(looks->renderer, &scenery, eye, canvas);
}

static void draw_walk(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    const struct doors *doors = &game->state.doors;
    for (int i = 0; i < doors->count; i++) {
        const struct door *door = &doors->active[i];
        game->looks.doors[i] = (struct open_door){door->x, door->y, door_gap(door, view->fraction)};
    }
    struct pose eye = rules_predict(game, view);
    if (!view->bare && game->state.players[view->player].shows_map) {
        minimap_draw(game, eye, canvas, 0);
    }
    walkers_add_sprites(game, view->player);
    looks_render(game, eye, canvas);
}

// Outside the campaign, a level's items and enemies are left out.
static void add_props(struct game *game)
{
    const struct design *design = game->level.design;
    for (const struct thing *thing = design->things; thing < design->things + design->thing_count;
         thing++) {
        if (thing->what->kind == CONTENT_PROP) {
            const struct prop_def *prop = content_prop(design->content, thing->what->index);
            looks_add(&game->looks, (struct sprite){.at = thing->pose.at,
                                                    .texture = decor_prop(game->looks.decor, prop,
                                                                          game->state.tick)});
        }
    }
}

void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    looks->sprite_count = game->level.sprite_count;
    overlay_clear(&looks->overlay);
    if (looks->decor) {
        decor_animate(looks->decor, game->state.tick);
    }
    if (game->campaign) {
        campaign_draw(game, view, canvas);
        return;
    }
    if (looks->decor) {
        add_props(game);
    }
    (game->mode == MODE_DEATHMATCH ? deathmatch_draw : draw_walk)(game, view, canvas);
}

int looks_listen(struct game *game, const struct game_view *view,
                 struct sound_request requests[SOUND_REQUESTS_MAX])
{
    // After a load or a long stall, what has been missed is too old to be worth hearing.
    uint32_t missed = game->state.tick - game->looks.heard_tick;
    struct ear ear = {.ticks = missed <= HEARD_TICKS_MAX ? (int)missed : 0, .requests = requests};
    game->looks.heard_tick = game->state.tick;
    if (game->campaign) {
        campaign_listen(game, view, &ear);
    } else if (game->mode == MODE_DEATHMATCH) {
        deathmatch_listen(game, view, &ear);
    } else if (game->level.design) {
        ear.pose = rules_predict(game, view);
        ear_music(&ear, game->level.design->music);
        ear_hear_doors(&ear, &game->state.doors);
    }
    return ear.count;
}
