// Turns a deathmatch into sprites, as one player sees it.
#include "engine/games/raycaster/art.h"
#include "engine/games/raycaster/hud.h"

enum {
    MUZZLE_TICKS = 4,
    MUZZLE_AHEAD = FIXED_ONE * 32 / 100,
    MUZZLE_RIGHT = FIXED_ONE * 20 / 100,
    BOLT_TICKS = 5,
    SPARK_TICKS = 4, // these three for each frame
    WRECK_TICKS = 6,
    PICKUP_TICKS = 9,
    FLINCH_TICKS = 5,
    STILL_TICKS = 6,
    TOO_CLOSE = FIXED_ONE / 3 // what is nearer would fill the screen
};

struct cast {
    const struct hud *hud;
    struct moment moment;
    struct sprite *sprites;
    int count;
};

static void add(struct cast *cast, int frame, struct point at, uint32_t tint)
{
    cast->sprites[cast->count++] = (struct sprite){
        .at = at, .texture = &cast->hud->game->art->sprites[frame], .tint = tint & 0xffffff};
}

static void add_effect(struct cast *cast, int frame, struct point at, uint32_t tint)
{
    struct pose eye = cast->hud->self.body.pose;
    if (point_relative(eye.at, angle_direction(eye.heading), at).x > TOO_CLOSE) {
        add(cast, frame, at, tint);
    }
}

static void add_sparks(struct cast *cast, struct shot shot, int age, uint32_t tint)
{
    if (age < SPARK_FRAMES * SPARK_TICKS) {
        add_effect(cast, SPRITE_SPARKS + age / SPARK_TICKS, shot.to, tint);
    }
}

static void add_shot(struct cast *cast, const struct fighter *fighter, struct point at,
                     uint32_t tint)
{
    struct direction facing = angle_direction(fighter->body.pose.heading);
    struct point muzzle = point_ahead(point_ahead(at, facing, MUZZLE_AHEAD),
                                      (struct direction){-facing.y, facing.x}, MUZZLE_RIGHT);
    int age = fighter->since_shot;
    if (age < MUZZLE_TICKS) {
        add_effect(cast, SPRITE_MUZZLE, muzzle, tint);
    }
    if (age < BOLT_TICKS) {
        struct point to = fighter->shot.to;
        add_effect(cast, SPRITE_BOLT,
                   (struct point){muzzle.x + (to.x - muzzle.x) / (BOLT_TICKS + 1) * (age + 1),
                                  muzzle.y + (to.y - muzzle.y) / (BOLT_TICKS + 1) * (age + 1)},
                   tint);
    }
    if (fighter->shot.victim != cast->hud->view->player) {
        add_sparks(cast, fighter->shot, age, tint);
    }
}

static int body_frame(const struct cast *cast, int who, struct point at)
{
    const struct deathmatch *match = cast->hud->match;
    const struct fighter *fighter = &match->fighters[who];
    if (!fighter->alive) {
        return SPRITE_WRECK + int_min(fighter->since_change / WRECK_TICKS, WRECK_FRAMES - 1);
    }
    angle turned = fighter->body.pose.heading - angle_towards(at, cast->hud->self.body.pose.at);
    int view = (int)((turned + ANGLE_QUARTER / 4) / (ANGLE_QUARTER / 2));
    struct point before = fighter_seen_at(match, who, (struct moment){STILL_TICKS, 0});
    int phase = fighter->paces * 2 * FIGHTER_STRIDES / PACES_PER_CYCLE;
    if (phase % 2 || (before.x == at.x && before.y == at.y)) {
        return SPRITE_STANDING + view;
    }
    return SPRITE_WALKING + phase / 2 * FIGHTER_VIEWS + view;
}

// It flinches at the viewer's own shot at once, and not again when the tick confirms the hit.
static bool flinches(const struct hud *hud, int who)
{
    const struct fighter *fighter = &hud->match->fighters[who];
    return (hud->self.shot.victim == who && RELOAD_COMMANDS - hud->self.reload < FLINCH_TICKS) ||
           (fighter->since_hurt < FLINCH_TICKS && fighter->attacker != hud->view->player);
}

static void add_everything(struct cast *cast)
{
    const struct hud *hud = cast->hud;
    const struct deathmatch *match = hud->match;
    const struct arena *arena = hud->game->arena;
    for (int i = 0; i < arena->spot_count; i++) {
        enum pickup pickup = arena->spots[i].pickup;
        int frame = (int)(match->clock / PICKUP_TICKS % PICKUP_FRAMES);
        if (pickup != PICKUP_NONE && match->pickup_wait[i] == 0) {
            add(cast, SPRITE_PICKUPS + (pickup - 1) * PICKUP_FRAMES + frame, arena->spots[i].at, 0);
        }
    }
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        uint32_t colour = hud_colour(hud, who);
        if (who == hud->view->player) {
            add_sparks(cast, hud->self.shot, RELOAD_COMMANDS - hud->self.reload, colour);
        } else if (is_in_play(match, who)) {
            struct point at = fighter_seen_at(match, who, cast->moment);
            add(cast, body_frame(cast, who, at), at, flinches(hud, who) ? 0xffffff : colour);
            add_shot(cast, &match->fighters[who], at, colour);
        }
    }
}

void deathmatch_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    struct hud hud = {game, &game->state.match, view, fighter_predict(game, view),
                      sheet_begin(&looks->overlay, width, height)};
    struct command forming = view->forming;
    forming.seen_tick = game->state.tick;
    forming.seen_lag = view->lag;
    fighter_obey(game, view->player, &hud.self, &forming, view->fraction);

    struct cast cast = {&hud, {0, view->lag}, looks->sprites + game->level.sprite_count, 0};
    add_everything(&cast);
    for (int i = 0; i < game->state.doors.count; i++) {
        const struct door *door = &game->state.doors.active[i];
        looks->doors[i] = (struct open_door){door->x, door->y, door_gap_at(door, cast.moment)};
    }

    overlay_clear(&looks->overlay);
    if (!view->bare && is_in_play(hud.match, view->player)) {
        if (hud.self.alive) {
            hud_draw_hand(&hud, width, height);
        }
        if (hud.self.body.shows_map) {
            minimap_draw(game, hud.self.body.pose, canvas,
                         (HUD_MARGIN + HUD_BAR_HEIGHT) * hud.sheet.zoom);
        }
        hud_draw(&hud);
    }
    looks_render(game, hud.self.body.pose, cast.count, canvas);
}
