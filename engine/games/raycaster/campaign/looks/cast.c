// Turns all that stands, lies or flies in the level into sprites.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"
#include "engine/match/player_colour.h"

// How bright each is at the least, so that darkness hides nothing that matters.
enum { ITEM_GLOW = 190, ENEMY_GLOW = 150, BLAST_LIGHT = 150, BLAST_LIGHTS_CELLS = 8 };

enum { TOO_CLOSE = FIXED_ONE * 3 / 4 }; // for a partner or a shot, which would hide everything

// The first five are for each frame.
enum {
    ITEM_TICKS = 9,
    WALK_TICKS = 8,
    WRECK_TICKS = 5,
    EFFECT_TICKS = 4,
    FLIGHT_TICKS = 4,
    EFFECT_TICKS_MAX = FILM_COLUMNS_MAX * EFFECT_TICKS,
    HURT_TICKS = 7,
    ECHO_TICKS = 3
};

// In texels of a sprite that is one cell away, of which 64 fill the picture's height.
enum { EFFECT_SIDE_MOST = 40, EFFECTS_AREA = 1800 };

struct cast {
    const struct viewer *viewer;
    struct looks *looks;
    struct direction facing;
    int lag;         // the view's, or none while the world stands still
    int effect_room; // what is left of EFFECTS_AREA
};

// Errs outwards, by enough for what is in the middle of a leg. In whole cells, which costs little.
static bool may_be_seen(const struct cast *cast, struct point at)
{
    int x = fixed_floor(at.x - cast->viewer->eye.at.x),
        y = fixed_floor(at.y - cast->viewer->eye.at.y);
    return x * (cast->facing.x >> 20) + y * (cast->facing.y >> 20) > -(3 << 10);
}

static void add_objects(const struct cast *cast)
{
    const struct viewer *viewer = cast->viewer;
    const struct campaign *campaign = viewer->campaign;
    uint32_t item_step = campaign->clock / ITEM_TICKS;
    for (const struct object *object = campaign->objects;
         object < campaign->objects + campaign->object_count; object++) {
        if (!object_is_there(object, viewer->view->player) || !may_be_seen(cast, object->at)) {
            continue;
        }
        struct sprite sprite = {.at = object->at};
        if (object->what->kind == CONTENT_PROP) {
            const struct prop_def *prop =
                content_prop(viewer->design->content, object->what->index);
            sprite.texture = decor_prop(cast->looks->decor, prop, campaign->clock);
            sprite.glow = object->fuse ? LIGHT_FULL : 0;
        } else if (viewer->looks->items[object->what->index]) {
            sprite.texture =
                &film_loop(viewer->looks->items[object->what->index], item_step)->sprite;
            sprite.glow = ITEM_GLOW;
        }
        looks_add(cast->looks, sprite);
    }
}

static fixed depth_of(const struct cast *cast, struct point at)
{
    return point_relative(cast->viewer->eye.at, cast->facing, at).x;
}

static void add_glowing(const struct cast *cast, const union film_frame *frame, struct point at)
{
    looks_add(cast->looks,
              (struct sprite){.at = at, .texture = &frame->sprite, .glow = LIGHT_FULL});
}

// It comes a little towards the eye, so that the wall or the machine that it is on does not hide
// it. But effects must not blind the player, or hold up the frame: one that would be very large is
// moved back along its line of sight, and those that there is no more room for are left out.
static void add_effect(struct cast *cast, const union film_frame *frame, struct point at)
{
    enum { PULL = FIXED_ONE / 5, DEPTH_BITS = 4, DEPTH_MOST = 64 << DEPTH_BITS };
    const struct sprite_level *level = &frame->sprite.levels[frame->sprite.bits];
    int depth = int_min((depth_of(cast, at) - PULL) >> (FIXED_BITS - DEPTH_BITS), DEPTH_MOST);
    if (depth <= 0) {
        return;
    }
    at = point_ahead(at, cast->facing, -PULL);
    int least = (int_max(level->width, level->height) << DEPTH_BITS) / EFFECT_SIDE_MOST;
    if (depth < least) {
        struct point eye = cast->viewer->eye.at;
        at = (struct point){eye.x + (at.x - eye.x) / depth * least,
                            eye.y + (at.y - eye.y) / depth * least};
        depth = least;
    }
    int area = (level->width * level->height << 2 * DEPTH_BITS) / (depth * depth);
    if (area <= cast->effect_room) {
        cast->effect_room -= area;
        add_glowing(cast, frame, at);
    }
}

static int enemy_row(const struct viewer *viewer, int index)
{
    const struct enemy *enemy = &viewer->campaign->enemies[index];
    switch (enemy->state) {
    case ENEMY_STUNNED:
        return ROW_HURT;
    case ENEMY_WINDING_UP:
        return ROW_WIND_UP;
    case ENEMY_ATTACKING: // its guns flash once a beat
        return enemy->def->attack.way == ATTACK_LUNGE ||
                       viewer_since(viewer, enemy->changed_at) % BEAT_TICKS < BEAT_TICKS * 2 / 3
                   ? ROW_ATTACK
                   : ROW_WIND_UP;
    default:
        break;
    }
    if (viewer_since(viewer, enemy->hurt_at) < HURT_TICKS) {
        return ROW_HURT;
    }
    bool moving = enemy->legs->x || enemy->legs->y;
    uint32_t steps = (viewer->campaign->clock + 5 * (uint32_t)index) / WALK_TICKS;
    return ROW_WALK + (moving ? (int)(steps % WALK_ROWS) : 0);
}

static void add_enemy(const struct cast *cast, int index)
{
    const struct viewer *viewer = cast->viewer;
    const struct enemy *enemy = &viewer->campaign->enemies[index];
    const struct film *sheet = viewer->looks->enemies[enemy->def->id.index];
    if (!sheet) { // only a snapshot that was tampered with has one that the level cannot
        return;
    }
    struct sprite sprite = {
        .at = campaign_enemy_at(viewer->campaign, index, (struct moment){0, cast->lag})};
    int frame;
    if (enemy->state == ENEMY_WRECKED) {
        int step = viewer_since(viewer, enemy->changed_at) / WRECK_TICKS;
        frame = ROW_WRECK * FIGURE_VIEWS + step;
        sprite.glow = (uint8_t)int_max(LIGHT_FULL - step * LIGHT_FULL / FIGURE_VIEWS, 0);
    } else {
        int row = enemy_row(viewer, index);
        frame = row * FIGURE_VIEWS +
                figure_view((struct pose){sprite.at, enemy->pose.heading}, viewer->eye.at);
        bool struck = viewer_since(viewer, enemy->hurt_at) < HURT_TICKS;
        sprite.glow = struck || row == ROW_ATTACK ? LIGHT_FULL : ENEMY_GLOW;
    }
    sprite.texture = &film_once(sheet, frame)->sprite;
    looks_add(cast->looks, sprite);
}

static void add_partner(struct cast *cast, int player)
{
    const struct hero *hero = &cast->viewer->campaign->heroes[player];
    const struct figure *figure = &cast->looks->figure;
    struct pose pose = {campaign_hero_at(cast->viewer->campaign, player, cast->lag),
                        hero->body.pose.heading};
    if (!figure->body ||
        depth_of(cast, pose.at) < TOO_CLOSE) { // partners start in one place, and do not block
        return;
    }
    struct sprite sprite = {.at = pose.at, .tint = player_colour(player), .glow = FIGURE_GLOW};
    if (hero->kit.health == 0) {
        sprite.texture = figure_wrecked(figure, hero->down_for);
    } else {
        bool moving = pose.at.x != hero->body.pose.at.x || pose.at.y != hero->body.pose.at.y;
        sprite.texture = figure_walking(figure, figure_view(pose, cast->viewer->eye.at),
                                        256 * hero->paces / PACES_PER_CYCLE, moving);
    }
    looks_add(cast->looks, sprite);
    if (hand_frame(hero) == WEAPON_FIRING) {
        struct point muzzle = point_ahead(pose.at, angle_direction(pose.heading), FIXED_HALF);
        add_effect(cast, cast->viewer->looks->effects[EFFECT_SPARK]->frames, muzzle);
    }
}

static void add_projectiles(const struct cast *cast)
{
    const struct campaign *campaign = cast->viewer->campaign;
    for (int i = 0; i < campaign->projectile_count; i++) {
        const struct projectile *shot = &campaign->projectiles[i];
        const struct film *film = cast->viewer->looks->effects[projectile_attack(shot)->effect];
        struct point at = {shot->at.x - shot->move.x * cast->lag / 256,
                           shot->at.y - shot->move.y * cast->lag / 256};
        if (film && depth_of(cast, at) > TOO_CLOSE) {
            add_glowing(cast, film_loop(film, (uint32_t)shot->ticks_left / FLIGHT_TICKS), at);
        }
    }
}

// The renderer's flash is at the eye, which serves for a blast that is near.
static void light_blast(const struct cast *cast, struct point at, int age, int ticks)
{
    struct point eye = cast->viewer->eye.at;
    int cells = fixed_floor(int_max(abs(at.x - eye.x), abs(at.y - eye.y)));
    if (cells < BLAST_LIGHTS_CELLS && age < ticks) {
        looks_flash(cast->looks, BLAST_LIGHT * (BLAST_LIGHTS_CELLS - cells) * (ticks - age) /
                                     (BLAST_LIGHTS_CELLS * ticks));
    }
}

static void play_effect(struct cast *cast, const struct film *film, struct point at, int age)
{
    if (age >= 0 && age < film->count * EFFECT_TICKS) {
        add_effect(cast, &film->frames[age / EFFECT_TICKS], at);
    }
}

// A sprite is a cell wide, and a blast is wider: more of them follow on each side.
static void add_blast(struct cast *cast, const struct film *film, struct point at, int age)
{
    struct direction right = {-cast->facing.y, cast->facing.x};
    play_effect(cast, film, at, age);
    play_effect(cast, film, point_ahead(at, right, FIXED_HALF), age - ECHO_TICKS);
    play_effect(cast, film, point_ahead(at, right, -FIXED_HALF), age - 2 * ECHO_TICKS);
    light_blast(cast, at, age, film->count * EFFECT_TICKS);
}

static void add_events(struct cast *cast)
{
    const struct events *events = &cast->viewer->campaign->events;
    for (uint32_t back = 1; back <= events->count && back <= EVENTS_KEPT; back++) {
        const struct event *event = events_get(events, events->count - back);
        const struct film *film = cast->viewer->looks->effects[event->effect];
        int age = viewer_since(cast->viewer, event->clock);
        if (age >= EFFECT_TICKS_MAX) {
            break;
        }
        if (event->effect == EFFECT_BLAST) {
            add_blast(cast, film, event->at, age);
        } else if (film) {
            play_effect(cast, film, event->at, age);
        }
    }
}

void cast_add_sprites(const struct viewer *viewer)
{
    const struct campaign *campaign = viewer->campaign;
    bool playing = campaign->phase == PHASE_PLAYING;
    struct cast cast = {viewer, &viewer->game->looks, angle_direction(viewer->eye.heading),
                        playing ? viewer->view->lag : 0, EFFECTS_AREA};
    add_objects(&cast);
    for (int i = 0; i < campaign->enemy_count; i++) {
        const struct enemy *enemy = &campaign->enemies[i];
        if (enemy->state != ENEMY_ABSENT && may_be_seen(&cast, enemy->pose.at)) {
            add_enemy(&cast, i);
        }
    }
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (viewer_has_partner(viewer, player)) {
            add_partner(&cast, player);
        }
    }
    if (playing) {
        add_projectiles(&cast);
        add_events(&cast);
    }
}
