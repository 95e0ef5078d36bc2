// Who is in a deathmatch, and where they appear.
#include <limits.h>
#include <string.h>

#include "engine/games/raycaster/raycaster.h"

enum {
    DRONE_BITS = ((1 << DRONES) - 1) << PLAYERS_MAX,
    BEST_MERIT = 24, // steps in sight of a fighter; half as many will do out of sight
    LONG_WALK_STEPS = 48,
    LOOK_AHEAD = 12 * FIXED_ONE
};

void deathmatch_announce(struct deathmatch *match, enum news_kind kind, int who, int what)
{
    memmove(match->news + 1, match->news, sizeof match->news - sizeof *match->news);
    match->news[0] = (struct news){kind, who, what, NEWS_TICKS};
}

// At most BEST_MERIT. Lower for a spot that is near another fighter, the more so if that one could
// see it, and for one in a vast level that is a long walk from everybody.
static int merit(const struct game *game, const struct spot *spot, int who)
{
    const struct deathmatch *match = &game->state.match;
    struct sight sight = shot_sight(game, (struct moment){0});
    int safety = BEST_MERIT, nearest = PATH_NODES_MAX;
    for (int other = 0; other < FIGHTERS_MAX; other++) {
        struct point at = match->fighters[other].body.pose.at;
        int node = path_node_at(&game->arena->map, at);
        if (other == who || !is_fighting(match, other) || node == PATH_NONE) {
            continue;
        }
        int steps = spot->field.steps[node];
        nearest = int_min(nearest, steps);
        if (steps < safety) {
            safety = sight_is_clear(&sight, spot->at, at) ? steps : int_min(safety, 2 * steps);
        }
    }
    return safety - int_max(nearest - LONG_WALK_STEPS, 0) / 4;
}

static angle most_open_way(const struct game *game, struct point at)
{
    struct sight sight = shot_sight(game, (struct moment){0});
    angle best = 0;
    fixed longest = 0;
    for (angle eighth = 0; eighth < 8; eighth++) {
        angle heading = eighth * (ANGLE_QUARTER / 2);
        fixed reach = sight_reach(&sight, at, angle_direction(heading), LOOK_AHEAD);
        if (reach > longest) {
            longest = reach;
            best = heading;
        }
    }
    return best;
}

void deathmatch_place(struct game *game, int who, struct pose pose)
{
    struct deathmatch *match = &game->state.match;
    struct fighter *fighter = &match->fighters[who];
    *fighter = (struct fighter){.body = {pose, fighter->body.buttons, fighter->body.shows_map},
                                .hush = fighter->hush,
                                .shot.victim = NOBODY,
                                .alive = true,
                                .health = HEALTH_MAX,
                                .frags = fighter->frags,
                                .deaths = fighter->deaths,
                                .attacker = NOBODY,
                                .since_shot = LONG_AGO,
                                .since_hurt = LONG_AGO,
                                .since_pickup = LONG_AGO};
    match->known |= (uint16_t)(1U << who);
}

void deathmatch_spawn(struct game *game, int who)
{
    const struct arena *arena = game->arena;
    uint32_t first = rules_random(game, game->state.match.clock, who) >> 8;
    struct point best = arena->spots[0].at;
    int highest = INT_MIN;
    for (int i = 0; i < arena->spot_count && highest < BEST_MERIT; i++) {
        const struct spot *spot = &arena->spots[(first + i) % arena->spot_count];
        int earned = spot->pickup == PICKUP_NONE ? merit(game, spot, who) : INT_MIN;
        if (earned > highest) {
            highest = earned;
            best = spot->at;
        }
    }
    deathmatch_place(game, who, (struct pose){best, most_open_way(game, best)});
}

static uint32_t call_drones(struct deathmatch *match, uint16_t present)
{
    if (present & (present - 1)) {
        match->drones_wait = DRONES_RETURN_TICKS;
    } else if (match->drones_wait > 0) {
        match->drones_wait--;
    }
    return match->drones_wait == 0 ? DRONE_BITS : 0;
}

// One who has dropped out is kept just as they were, and comes back so.
void deathmatch_seat(struct game *game, const struct tick *tick)
{
    struct deathmatch *match = &game->state.match;
    bool first_tick = match->clock == 1;
    uint32_t before = match->in_play, now = tick->present | call_drones(match, tick->present);
    uint32_t fresh = (tick->present & (~match->known | (first_tick ? 0 : tick->arrived))) |
                     (now & ~before & DRONE_BITS);
    bool practice_ends = before & ~now & DRONE_BITS && fresh && match->winner == NOBODY;
    game->state.present = tick->present;
    match->in_play = now & ~fresh;
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        struct fighter *fighter = &match->fighters[who];
        if (practice_ends) {
            fighter->frags = fighter->deaths = 0;
        }
        if (fresh >> who & 1) {
            *fighter = (struct fighter){0};
            deathmatch_spawn(game, who);
            match->in_play |= 1U << who;
        }
        if (who < PLAYERS_MAX && !first_tick && ((before ^ now) | fresh) >> who & 1) {
            deathmatch_announce(match, is_in_play(match, who) ? NEWS_JOINED : NEWS_LEFT, who, 0);
        }
    }
}
