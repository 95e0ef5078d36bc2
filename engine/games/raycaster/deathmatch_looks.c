// Turns a deathmatch into sprites, as one player sees it.
#include "engine/games/raycaster/hud.h"

enum {
    MUZZLE_TICKS = 4,
    MUZZLE_AHEAD = FIXED_ONE * 32 / 100,
    MUZZLE_RIGHT = FIXED_ONE * 20 / 100,
    BOLT_TICKS = 5,
    SPARK_TICKS = 4, // these two for each frame
    PICKUP_TICKS = 9,
    FLINCH_TICKS = 5,
    STILL_TICKS = 6,
    FLASH_LIGHT = 64,
    TOO_CLOSE = FIXED_ONE / 3 // what is nearer would fill the screen
};

enum { SIDE = 128, PICKUP_FRAMES = 4 };

// The frames of the film of shots.
enum { SPARK_FRAMES = 3, FRAME_MUZZLE = SPARK_FRAMES, FRAME_BOLT, SHOT_FRAMES };

void deathmatch_load_art(struct looks *looks, struct art_loader *loader)
{
    struct deathmatch_looks *films = &looks->deathmatch;
    looks->figure = figure_load(loader, FILM_TINTED_SPRITES);
    films->shots = art_load(loader, "art/deathmatch/shots.png",
                            (struct film_shape){FILM_TINTED_SPRITES, SIDE, SIDE, SHOT_FRAMES, 1});
    films->pickups =
        art_load(loader, "art/deathmatch/pickups.png",
                 (struct film_shape){FILM_SPRITES, SIDE, SIDE, PICKUP_FRAMES, PICKUP_COUNT - 1});
    films->hand = art_load(loader, "art/deathmatch/hand.png",
                           (struct film_shape){FILM_CUTOUTS, SIDE, SIDE, HAND_COUNT, 1});
}

struct cast {
    const struct hud *hud;
    struct moment moment;
    struct looks *looks;
};

static void add(struct cast *cast, const struct sprite_texture *texture, struct point at,
                uint32_t tint)
{
    looks_add(cast->looks, (struct sprite){at, texture, tint & 0xffffff, FIGURE_GLOW});
}

static void add_effect(struct cast *cast, int frame, struct point at, uint32_t tint)
{
    const struct sprite_texture *texture = &cast->looks->deathmatch.shots->frames[frame].sprite;
    struct pose eye = cast->hud->self.body.pose;
    if (point_relative(eye.at, angle_direction(eye.heading), at).x > TOO_CLOSE) {
        looks_add(cast->looks, (struct sprite){at, texture, tint & 0xffffff, LIGHT_FULL});
    }
}

static void add_sparks(struct cast *cast, struct shot shot, int age, uint32_t tint)
{
    if (age < SPARK_FRAMES * SPARK_TICKS) {
        add_effect(cast, age / SPARK_TICKS, shot.to, tint);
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
        add_effect(cast, FRAME_MUZZLE, muzzle, tint);
    }
    if (age < BOLT_TICKS) {
        struct point to = fighter->shot.to;
        add_effect(cast, FRAME_BOLT,
                   (struct point){muzzle.x + (to.x - muzzle.x) / (BOLT_TICKS + 1) * (age + 1),
                                  muzzle.y + (to.y - muzzle.y) / (BOLT_TICKS + 1) * (age + 1)},
                   tint);
    }
    if (fighter->shot.victim != cast->hud->view->player) {
        add_sparks(cast, fighter->shot, age, tint);
    }
}

static const struct sprite_texture *body(const struct cast *cast, int who, struct point at)
{
    const struct figure *figure = &cast->hud->game->looks.figure;
    const struct deathmatch *match = cast->hud->match;
    const struct fighter *fighter = &match->fighters[who];
    if (!fighter->alive) {
        return figure_wrecked(figure, fighter->since_change);
    }
    int view =
        figure_view((struct pose){at, fighter->body.pose.heading}, cast->hud->self.body.pose.at);
    struct point before = fighter_seen_at(match, who, (struct moment){STILL_TICKS, 0});
    return figure_walking(figure, view, fighter->paces * 256 / PACES_PER_CYCLE,
                          before.x != at.x || before.y != at.y);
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
    const struct film *pickups = hud->game->looks.deathmatch.pickups;
    for (int i = 0; i < arena->spot_count; i++) {
        enum pickup pickup = arena->spots[i].pickup;
        int frame = (int)(match->clock / PICKUP_TICKS % PICKUP_FRAMES);
        if (pickup != PICKUP_NONE && match->pickup_wait[i] == 0) {
            add(cast, &pickups->frames[(pickup - 1) * PICKUP_FRAMES + frame].sprite,
                arena->spots[i].at, 0);
        }
    }
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        uint32_t colour = hud_colour(hud, who);
        if (who == hud->view->player) {
            add_sparks(cast, hud->self.shot, RELOAD_COMMANDS - hud->self.reload, colour);
        } else if (is_in_play(match, who)) {
            struct point at = fighter_seen_at(match, who, cast->moment);
            add(cast, body(cast, who, at), at, flinches(hud, who) ? 0xffffff : colour);
            add_shot(cast, &match->fighters[who], at, colour);
        }
    }
}

struct fighter deathmatch_predict_frame(const struct game *game, const struct game_view *view)
{
    struct fighter self = fighter_predict(game, view);
    struct command forming = view->forming;
    forming.seen_tick = game->state.tick;
    forming.seen_lag = view->lag;
    fighter_obey(game, view->player, &self, &forming, view->fraction);
    return self;
}

void deathmatch_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct looks *looks = &game->looks;
    int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    struct hud hud = {game, &game->state.match, view, deathmatch_predict_frame(game, view),
                      sheet_begin(&looks->overlay, width, height)};

    struct cast cast = {&hud, {0, view->lag}, looks};
    add_everything(&cast);
    looks_show_doors(game, cast.moment);
    looks_flash(looks, hud_flash(&hud.self) >= 0 ? FLASH_LIGHT : 0);
    if (!view->bare && is_in_play(hud.match, view->player)) {
        if (hud.self.alive) {
            hud_draw_hand(&hud, canvas);
        }
        if (hud.self.body.shows_map) {
            minimap_draw(game, hud.self.body.pose, canvas,
                         (HUD_MARGIN + HUD_BAR_HEIGHT) * hud.sheet.zoom);
        }
        hud_draw(&hud);
    }
    looks_render(game, hud.self.body.pose, canvas);
}
