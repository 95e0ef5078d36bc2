// What a command does to the player who gave it. Ticks and prediction both come through here.
#include "engine/games/raycaster/campaign/play.h"

enum { LEAN_REACH = FIXED_ONE / 3 }; // so only what is met nearly head on

_Static_assert(TRAIL_SMOOTHING_TICKS <= (int)HERO_TRAIL_TICKS, "the trail covers what is drawn");

static void draw_weapon(struct hero *hero, const struct weapon_def *weapon, struct feats *feats)
{
    if (weapon != hero->kit.weapon) {
        hero->kit.weapon = weapon;
        hero->swap = SWAP_COMMANDS;
        hero->reload = 0;
        feats->swapped = true;
    }
}

// A tap on X changes weapon. While it is held, the D-pad and A work the inventory and the map.
static void rummage(const struct game *game, struct hero *hero, int held, int pressed,
                    struct feats *feats)
{
    const struct content *content = content_of(game);
    if (!(held & BUTTON_X)) {
        if (hero->pack_held > 0 && !hero->in_pack && !(held & BUTTON_START)) {
            draw_weapon(hero, kit_next_weapon(content, &hero->kit, 1), feats);
        }
        hero->pack_held = 0;
        hero->in_pack = false;
        return;
    }
    hero->pack_held = int_min(hero->pack_held + 1, PACK_COMMANDS);
    // In the thick of a fight, other buttons are bound to be pressed during a tap.
    bool is_chord =
        pressed & (BUTTONS_DPAD | BUTTON_A) && !(hero->body.buttons & (BUTTONS_DPAD | BUTTON_A));
    hero->in_pack |= hero->pack_held == PACK_COMMANDS || is_chord;
    if (!hero->in_pack) {
        return;
    }
    if (pressed & (BUTTON_LEFT | BUTTON_RIGHT)) {
        hero->item = kit_next_item(content, &hero->kit, hero->item, pressed & BUTTON_LEFT ? -1 : 1);
    }
    if (pressed & BUTTON_DOWN) {
        draw_weapon(hero, kit_next_weapon(content, &hero->kit, -1), feats);
    }
    hero->body.shows_map ^= !!(pressed & BUTTON_UP);
    feats->uses_item = pressed & BUTTON_A;
}

static void move(const struct game *game, struct hero *hero, struct command command, fixed part,
                 struct feats *feats)
{
    if (hero->in_pack) {
        command.buttons &= ~BUTTONS_DPAD;
    }
    struct pose *pose = &hero->body.pose;
    struct point from = pose->at;
    pose->heading +=
        rules_turn(&command, player_turn_rate(&hero->body, &command, &hero->turning), part);
    feats->stride = rules_stride(&command, pose->heading, part);
    pose->at = crowd_move(game, NULL, from, feats->stride);
    if (pose->at.x != from.x || pose->at.y != from.y) {
        hero->paces = (hero->paces + 1) % PACES_PER_CYCLE;
    }

    bool pushes = command.buttons & BUTTON_UP || command.stick_y < -STICK_MAX / 2;
    bool stopped = pose->at.x != from.x + feats->stride.x || pose->at.y != from.y + feats->stride.y;
    bool leans = pushes && stopped && mechanisms_reach(game, *pose, LEAN_REACH).found;
    hero->leaning = leans ? int_min(hero->leaning + 1, LEAN_COMMANDS + 1) : 0;
    feats->works = hero->leaning == LEAN_COMMANDS;
}

static void pull_trigger(const struct game *game, struct hero *hero, int pressed,
                         struct feats *feats)
{
    const struct weapon_def *weapon = hero->kit.weapon;
    if (!weapon || hero->holds_fire || hero->reload > 0 || hero->swap > 0) {
        return;
    }
    if (kit_ammo(&hero->kit, weapon) == 0) {
        draw_weapon(hero, kit_safe_weapon(content_of(game), &hero->kit), feats);
        feats->clicked = feats->swapped || pressed & BUTTON_A;
        return;
    }
    if (weapon->ammo) {
        hero->kit.stock[weapon->ammo->id.index]--;
    }
    hero->reload = weapon->reload;
    hero->cues.shots++;
    feats->fired = weapon;
}

static void act(const struct game *game, struct hero *hero, const struct command *command,
                int pressed, fixed part, struct feats *feats)
{
    hero->reload = int_max(hero->reload - (hero->overdrive > 0 ? 2 : 1), 0);
    hero->swap -= hero->swap > 0;
    hero->overdrive -= hero->overdrive > 0;
    hero->body.shows_map ^= !!(pressed & BUTTON_SELECT);
    if (pressed & BUTTONS_NUMBER) {
        int slot = 1 + __builtin_ctz((unsigned)pressed / BUTTON_1);
        draw_weapon(hero, kit_weapon_in_slot(content_of(game), &hero->kit, slot), feats);
    }
    rummage(game, hero, command->buttons, pressed, feats);
    move(game, hero, *command, part, feats);
    if (pressed & BUTTON_A) {
        feats->works |=
            !feats->uses_item && mechanisms_reach(game, hero->body.pose, ARM_REACH).found;
        hero->holds_fire = feats->uses_item || feats->works;
    }
    if (command->buttons & BUTTON_A) {
        pull_trigger(game, hero, pressed, feats);
    }
}

struct feats hero_obey(const struct game *game, struct hero *hero, const struct command *command,
                       fixed part)
{
    struct feats feats = {0};
    if (game->campaign->phase == PHASE_PLAYING && hero->kit.health > 0) {
        act(game, hero, command, command->buttons & ~hero->body.buttons, part, &feats);
    } else {
        hero->holds_fire = true;
    }
    hero->holds_fire &= !!(command->buttons & BUTTON_A);
    hero->body.buttons = command->buttons;
    return feats;
}

struct hero campaign_predict(const struct game *game, const struct game_view *view)
{
    struct hero hero = game->campaign->heroes[view->player];
    for (int i = 0; i < view->unconfirmed_count; i++) {
        hero_obey(game, &hero, &view->unconfirmed[i], FIXED_ONE);
    }
    // With nothing forming, as for a bot, held buttons must not seem to have been let go.
    if (view->fraction > 0 || view->forming.buttons || view->forming.turn) {
        hero_obey(game, &hero, &view->forming, view->fraction);
    }
    return hero;
}

struct point campaign_hero_at(const struct campaign *campaign, int player, int lag)
{
    const struct hero *hero = &campaign->heroes[player];
    return trail_seen_at(hero->trail, HERO_TRAIL_TICKS, campaign->clock, hero->body.pose.at,
                         (struct moment){0, lag});
}
