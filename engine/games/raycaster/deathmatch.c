// One tick of a deathmatch.
#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

enum { DOOR_OPEN_TICKS = 3 * TICKS_PER_SECOND / 2, PICKUP_REACH = FIXED_HALF };

bool deathmatch_start(struct game *game)
{
    game->state.match = (struct deathmatch){.winner = NOBODY};
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        game->state.match.fighters[who].body.pose = game->level.start;
    }
    game->arena = arena_new(&game->level, rules_random(game, 0, NOBODY));
    return game->arena;
}

static void count_up(int *count, int limit)
{
    *count += *count < limit;
}

static void count_down(int *count)
{
    *count -= *count > 0;
}

static void pass_time(struct deathmatch *match)
{
    match->clock++;
    if (match->winner != NOBODY) {
        count_up(&match->since_won, FINAL_SCORES_TICKS);
    }
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        struct fighter *fighter = &match->fighters[who];
        fighter->trail[match->clock % TRAIL_TICKS] = (struct move){0};
        count_up(&fighter->since_change, LONG_AGO);
        count_up(&fighter->since_shot, LONG_AGO);
        count_up(&fighter->since_hurt, LONG_AGO);
        count_up(&fighter->since_pickup, LONG_AGO);
    }
    for (int i = 0; i < ARENA_SPOTS_MAX; i++) {
        count_down(&match->pickup_wait[i]);
    }
    for (int i = 0; i < NEWS_MAX; i++) {
        count_down(&match->news[i].ticks_left);
    }
}

static void slide_doors(struct state *state)
{
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (is_fighting(&state->match, who)) {
            doors_hold_near(&state->doors, state->match.fighters[who].body.pose.at);
        }
    }
    doors_step(&state->doors, NULL, 0);
}

static void open_door(struct game *game, int who, int x, int y)
{
    (void)who;
    doors_hold_open(&game->state.doors, x, y, DOOR_OPEN_TICKS);
}

static void hurt(struct deathmatch *match, int who, int attacker, int damage)
{
    struct fighter *victim = &match->fighters[who];
    if (victim->health == 0) {
        return;
    }
    int absorbed = int_min(damage, victim->shield);
    victim->shield -= absorbed;
    victim->health = int_max(victim->health - (damage - absorbed), 0);
    victim->attacker = attacker;
    victim->since_hurt = 0;
    if (victim->health == 0) {
        count_up(&victim->deaths, SCORE_MAX);
        count_up(&match->fighters[attacker].frags, SCORE_MAX);
        deathmatch_announce(match, NEWS_FRAG, attacker, who);
        if (match->fighters[attacker].frags >= FRAG_LIMIT) {
            match->winner = attacker;
        }
    }
}

static void obey(struct game *game, int who, const struct command *command)
{
    struct deathmatch *match = &game->state.match;
    struct fighter *fighter = &match->fighters[who];
    struct point from = fighter->body.pose.at;
    struct deeds deeds = fighter_obey(game, who, fighter, command, FIXED_ONE);
    struct point to = fighter->body.pose.at;
    trail_extend(&fighter->trail[match->clock % TRAIL_TICKS], from, to);
    rules_meet_doors(game, who, to, deeds.stride, open_door);
    if (deeds.said >= 0) {
        deathmatch_announce(match, NEWS_CHAT, who, deeds.said);
    }
    if (deeds.fired) {
        if (fighter->shot.victim != NOBODY) {
            hurt(match, fighter->shot.victim, who,
                 fighter->charges ? 2 * SHOT_DAMAGE : SHOT_DAMAGE);
        }
        count_down(&fighter->charges);
        fighter->since_shot = 0;
    }
}

static void collect(struct game *game, struct fighter *fighter)
{
    for (int i = 0; i < game->arena->spot_count; i++) {
        const struct spot *spot = &game->arena->spots[i];
        int *wait = &game->state.match.pickup_wait[i];
        if (*wait > 0 || !point_is_within(fighter->body.pose.at, spot->at, PICKUP_REACH) ||
            !fighter_wants(fighter, spot->pickup)) {
            continue;
        }
        if (spot->pickup == PICKUP_REPAIR) {
            fighter->health = int_min(fighter->health + REPAIR_HEALTH, HEALTH_MAX);
        } else if (spot->pickup == PICKUP_SHIELD) {
            fighter->shield = SHIELD_MAX;
        } else {
            fighter->charges = CHARGES_MAX;
        }
        fighter->pickup = spot->pickup;
        fighter->since_pickup = 0;
        *wait = PICKUP_RETURN_TICKS;
    }
}

static void watch_attacker(const struct deathmatch *match, struct fighter *wreck)
{
    if (wreck->attacker != NOBODY) {
        struct pose *pose = &wreck->body.pose;
        angle wanted = angle_towards(pose->at, match->fighters[wreck->attacker].body.pose.at);
        pose->heading += (angle)((int32_t)(wanted - pose->heading) / 8);
    }
}

static void settle(struct game *game, int who)
{
    struct deathmatch *match = &game->state.match;
    struct fighter *fighter = &match->fighters[who];
    if (fighter->alive && fighter->health > 0) {
        collect(game, fighter);
    } else if (fighter->alive) {
        fighter->alive = false;
        fighter->since_change = 0;
    } else if (fighter->since_change >= RESPAWN_TICKS && match->winner == NOBODY) {
        deathmatch_spawn(game, who);
    } else {
        watch_attacker(match, fighter);
    }
}

void deathmatch_step(struct game *game, const struct tick *tick)
{
    struct deathmatch *match = &game->state.match;
    game->state.tick = tick->number;
    pass_time(match);
    deathmatch_seat(game, tick);
    slide_doors(&game->state);
    for (int i = 0; i < tick->command_count; i++) {
        int who = tick->commands[i].player;
        if (who < PLAYERS_MAX && is_in_play(match, who)) {
            obey(game, who, &tick->commands[i]);
        }
    }
    for (int who = PLAYERS_MAX; who < FIGHTERS_MAX && is_in_play(match, who); who++) {
        struct command command = {.seen_tick = tick->number};
        deathmatch_bot(game, &(struct game_view){.player = who}, &command);
        obey(game, who, &command);
    }
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (is_in_play(match, who)) {
            settle(game, who);
        }
    }
}
