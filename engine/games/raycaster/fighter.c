// What a command does to the fighter that obeys it. Ticks and prediction both come through here.
#include "engine/games/raycaster/raycaster.h"

_Static_assert(MOMENT_TICKS_MAX + TRAIL_SMOOTHING_TICKS <= TRAIL_TICKS,
               "the trail covers every moment");

static struct point move(const struct game *game, struct fighter *fighter, struct command command,
                         fixed part)
{
    if (command.buttons & BUTTON_X) { // the D-pad is picking a line of chat
        command.buttons &= ~BUTTONS_DPAD;
    }
    int32_t rate = player_turn_rate(&fighter->body, &command, &fighter->turning);
    struct pose from = fighter->body.pose, to = rules_move(game, from, &command, rate, part);
    fighter->body.pose = to;
    if (to.at.x != from.at.x || to.at.y != from.at.y) {
        fighter->paces = (fighter->paces + 1) % PACES_PER_CYCLE;
    }
    return rules_stride(&command, to.heading, part);
}

// A frame shows a pose part of the way through a command, so both ends get their chance.
static struct shot fire(const struct game *game, int who, struct pose before, struct pose after,
                        const struct command *command)
{
    struct moment seen = shot_moment(game, command);
    struct shot early = shot_judge(game, who, before, seen);
    return early.victim != NOBODY ? early : shot_judge(game, who, after, seen);
}

struct deeds fighter_obey(const struct game *game, int who, struct fighter *fighter,
                          const struct command *command, fixed part)
{
    struct deeds deeds = {.said = -1};
    struct pose before = fighter->body.pose;
    if (fighter->alive) {
        deeds.stride = move(game, fighter, *command, part);
    }
    int pressed = command->buttons & ~fighter->body.buttons;
    fighter->body.buttons = command->buttons;
    fighter->body.shows_map ^= !!(pressed & BUTTON_SELECT);

    fighter->hush -= fighter->hush > 0;
    if (command->buttons & BUTTON_X && pressed & BUTTONS_DPAD && fighter->hush == 0) {
        deeds.said = int_log2(pressed & BUTTONS_DPAD);
        fighter->hush = HUSH_COMMANDS;
    }
    fighter->reload -= fighter->reload > 0;
    if (command->buttons & BUTTON_A && fighter->reload == 0 && fighter->alive &&
        game->state.match.winner == NOBODY) {
        deeds.fired = true;
        fighter->reload = RELOAD_COMMANDS;
        fighter->shot = fire(game, who, before, fighter->body.pose, command);
    }
    return deeds;
}

struct fighter fighter_predict(const struct game *game, const struct game_view *view)
{
    struct fighter fighter = game->state.match.fighters[view->player];
    for (int i = 0; i < view->unconfirmed_count; i++) {
        fighter_obey(game, view->player, &fighter, &view->unconfirmed[i], FIXED_ONE);
    }
    return fighter;
}

bool fighter_wants(const struct fighter *fighter, enum pickup pickup)
{
    return (pickup == PICKUP_REPAIR && fighter->health < HEALTH_MAX) ||
           (pickup == PICKUP_SHIELD && fighter->shield < SHIELD_MAX) ||
           (pickup == PICKUP_CHARGE && fighter->charges < CHARGES_MAX);
}

struct point fighter_seen_at(const struct deathmatch *match, int who, struct moment moment)
{
    const struct fighter *fighter = &match->fighters[who];
    return trail_seen_at(fighter->trail, TRAIL_TICKS, match->clock, fighter->body.pose.at, moment);
}
