// A bot that hunts and fights. It has no memory: each command follows from the state alone, so a
// drone needs nothing saved. It can be beaten because it sees late, turns slowly and aims loosely.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"
#include "engine/games/raycaster/steer.h"

enum {
    REACTION_TICKS = 12,
    SIGHT_RANGE = 12 * FIXED_ONE,
    HEARING_RANGE = 2 * FIXED_ONE, // within this, it knows of those behind it
    GRUDGE_TICKS = 2 * TICKS_PER_SECOND,
    AIM_ERROR_DEGREES = 15,
    FIRE_WITHIN = 8 * DEGREE,
    TOO_NEAR = 2 * FIXED_ONE,
    TOO_FAR = 5 * FIXED_ONE,
    DETOUR_STEPS = 6, // for a pickup that it does not badly need
    // How long it keeps to one error of aim, burst or pause, way of dodging and quarry.
    AIM_TICKS = 24,
    BURST_TICKS = 35,
    DODGE_TICKS = 50,
    QUARRY_TICKS = 12 * TICKS_PER_SECOND
};

struct bot {
    const struct game *game;
    const struct deathmatch *match;
    int who;
    struct fighter self;
};

// From 0 to `count` - 1. It changes every `ticks`, at a different time for each bot.
static int whim(const struct bot *bot, int ticks, int count)
{
    uint32_t spell = (bot->match->clock + 37 * bot->who) / ticks;
    return (int)(rules_random(bot->game, spell, bot->who + FIGHTERS_MAX * ticks) % count);
}

// Returns the distance to the nearest enemy that it has noticed, or SIGHT_RANGE.
static fixed find_enemy(const struct bot *bot, struct point *enemy)
{
    struct pose pose = bot->self.body.pose;
    struct direction facing = angle_direction(pose.heading);
    struct sight sight = shot_sight(bot->game, (struct moment){0});
    fixed nearest = SIGHT_RANGE;
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (who == bot->who || !is_fighting(bot->match, who)) {
            continue;
        }
        struct point at = fighter_seen_at(bot->match, who, (struct moment){REACTION_TICKS, 0});
        struct point seen = point_relative(pose.at, facing, at);
        fixed distance = rough_distance(pose.at, at);
        bool noticed = seen.x > abs(seen.y) / 2 || distance < HEARING_RANGE ||
                       (who == bot->self.attacker && bot->self.since_hurt < GRUDGE_TICKS);
        if (noticed && distance < nearest && sight_is_clear(&sight, pose.at, at)) {
            nearest = distance;
            *enemy = at;
        }
    }
    return nearest;
}

static const struct spot *find_pickup(const struct bot *bot, int node)
{
    const struct arena *arena = bot->game->arena;
    const struct spot *best = NULL;
    for (int i = 0; i < arena->spot_count; i++) {
        const struct spot *spot = &arena->spots[i];
        bool needed = spot->pickup == PICKUP_REPAIR && bot->self.health <= HEALTH_MAX / 2;
        if (bot->match->pickup_wait[i] == 0 && fighter_wants(&bot->self, spot->pickup) &&
            (needed || spot->field.steps[node] <= DETOUR_STEPS) &&
            (!best || spot->field.steps[node] < best->field.steps[node])) {
            best = spot;
        }
    }
    return best;
}

// The node of somebody to hunt, or else of somewhere to go.
static int find_quarry(const struct bot *bot)
{
    const struct arena *arena = bot->game->arena;
    int nodes[FIGHTERS_MAX], count = 0;
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (who != bot->who && is_in_play(bot->match, who)) {
            nodes[count] = path_node_at(&arena->map, bot->match->fighters[who].body.pose.at);
            count += nodes[count] != PATH_NONE;
        }
    }
    return count ? nodes[whim(bot, QUARRY_TICKS, count)]
                 : whim(bot, QUARRY_TICKS, arena->map.count);
}

static void fight(const struct bot *bot, struct point enemy, fixed distance,
                  struct command *command)
{
    int error = whim(bot, AIM_TICKS, 2 * AIM_ERROR_DEGREES + 1) - AIM_ERROR_DEGREES;
    angle aim = angle_towards(bot->self.body.pose.at, enemy) + (angle)(error * DEGREE);
    angle heading = steer_turn(command, bot->self.body.pose.heading, aim);
    if (steer_error(heading, aim) < FIRE_WITHIN && whim(bot, BURST_TICKS, 4) > 0) {
        command->buttons = BUTTON_A;
    }
    command->stick_x = (int8_t)((whim(bot, DODGE_TICKS, 3) - 1) * STICK_MAX * 2 / 3);
    command->stick_y = distance > TOO_FAR    ? -STICK_MAX * 2 / 3
                       : distance < TOO_NEAR ? STICK_MAX / 2
                                             : 0;
}

static void travel(const struct bot *bot, int node, struct command *command)
{
    const struct arena *arena = bot->game->arena;
    const struct spot *pickup = find_pickup(bot, node);
    int next;
    if (pickup) {
        next = path_next(&arena->map, &pickup->field, node);
    } else {
        int quarry = find_quarry(bot);
        next = path_next_via(&arena->map, &arena_nearest_spot(arena, quarry)->field, node, quarry);
    }
    steer_towards(command, bot->self.body.pose, path_centre(&arena->map, next));
}

void deathmatch_bot(struct game *game, const struct game_view *view, struct command *command)
{
    struct bot bot = {game, &game->state.match, view->player, fighter_predict(game, view)};
    command_hold_only(command, 0);
    if (!bot.self.alive || bot.match->winner != NOBODY) {
        return;
    }
    struct point enemy = {0};
    fixed distance = find_enemy(&bot, &enemy);
    int node = path_node_at(&game->arena->map, bot.self.body.pose.at);
    if (distance < SIGHT_RANGE) {
        fight(&bot, enemy, distance, command);
    } else if (node != PATH_NONE) {
        travel(&bot, node, command);
    } else { // a fight took it beyond the mapped part of a vast level
        bot_wander(game, bot.who, bot.self.body.pose, command);
    }
}
