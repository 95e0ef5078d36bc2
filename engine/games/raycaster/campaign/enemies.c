// What each enemy does in its beat.
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

enum {
    VIEW_DEGREES = 100,              // to each side, for a sleeper
    FELT_WITHIN = 3 * FIXED_ONE / 2, // it notices anybody so near, whichever way it faces
    BOSS_STUN_SHARE = 4,
    WAKING_BEATS = 2 // and up to three more, so that a roomful does not fire as one
};

// How far into its leg an enemy is: 0 in the tick that began it.
static int ticks_into_leg(const struct campaign *campaign, int enemy)
{
    return (int)((campaign->clock - (uint32_t)enemy) % BEAT_TICKS);
}

_Static_assert(MOMENT_TICKS_MAX + BEAT_TICKS <= ENEMY_LEGS * BEAT_TICKS, "legs cover every moment");

struct point campaign_enemy_at(const struct campaign *campaign, int enemy, struct moment moment)
{
    enum { WHOLE = 256 * BEAT_TICKS };
    const struct leg *leg = campaign->enemies[enemy].legs;
    int back =
        (BEAT_TICKS - 1 - ticks_into_leg(campaign, enemy) + moment.ticks_ago) * 256 + moment.lag;
    int x = 0, y = 0;
    for (; back > 0; back -= WHOLE, leg++) {
        x += leg->x * int_min(back, WHOLE);
        y += leg->y * int_min(back, WHOLE);
    }
    struct point end = campaign->enemies[enemy].pose.at;
    return (struct point){end.x - x / (WHOLE / LEG_UNIT), end.y - y / (WHOLE / LEG_UNIT)};
}

struct point enemy_now_at(const struct campaign *campaign, const struct enemy *enemy)
{
    return campaign_enemy_at(campaign, (int)(enemy - campaign->enemies), (struct moment){0});
}

void enemy_enter(struct campaign *campaign, struct enemy *enemy, enum enemy_state state, int beats)
{
    enemy->state = state;
    enemy->wait = beats;
    enemy->changed_at = campaign->clock;
}

void enemy_wake(struct game *game, struct enemy *enemy)
{
    struct campaign *campaign = game->campaign;
    if (enemy->state != ENEMY_ASLEEP) {
        return;
    }
    int index = (int)(enemy - campaign->enemies);
    uint32_t luck = rules_random(game, campaign->clock, index);
    enemy_enter(campaign, enemy, ENEMY_CHASING, WAKING_BEATS + (int)(luck & 3));
    enemy->stirred = true;
    enemy->leftward = luck >> 31;
    enemy->lost = 0;
    campaign->boss = enemy->def->boss ? index : campaign->boss;
    events_sound(campaign, enemy->pose.at, enemy->def->sounds[ENEMY_WAKE]);
}

void enemy_stun(struct campaign *campaign, struct enemy *enemy, int ticks)
{
    int beats = enemy->def->boss ? beats_in(ticks) / BOSS_STUN_SHARE : beats_in(ticks);
    if (beats > (enemy->state == ENEMY_STUNNED ? enemy->wait : 0)) {
        enemy_enter(campaign, enemy, ENEMY_STUNNED, beats);
    }
}

// So that one who is sniped at comes for the sniper.
static fixed sight_range(const struct enemy *enemy)
{
    return enemy->def->sight * (enemy->state == ENEMY_ASLEEP ? 1 : 2);
}

// The nearest who stands within its sight's range, or NONE.
static int nearest_hero(const struct game *game, const struct enemy *enemy)
{
    int nearest = NONE;
    int64_t least = (int64_t)sight_range(enemy) * sight_range(enemy);
    for (unsigned left = game->state.present; left; left &= left - 1) {
        int player = __builtin_ctz(left);
        const struct hero *hero = &game->campaign->heroes[player];
        int64_t distance = distance_squared(enemy->pose.at, hero->body.pose.at);
        if (distance < least && hero->kit.health > 0) {
            least = distance;
            nearest = player;
        }
    }
    return nearest;
}

static bool can_see(const struct game *game, const struct enemy *enemy, int player)
{
    struct sight sight = shot_sight(game, (struct moment){0});
    struct point at = game->campaign->heroes[player].body.pose.at;
    return hero_stands(game, player) && is_nearer_than(enemy->pose.at, at, sight_range(enemy)) &&
           sight_is_clear(&sight, enemy->pose.at, at);
}

// Whom it sees, or NONE. It tries the nearest; they may be behind a wall, so it also tries one
// other, a different one in each beat.
static int look_round(const struct game *game, const struct enemy *enemy)
{
    int nearest = nearest_hero(game, enemy);
    if (nearest == NONE || can_see(game, enemy, nearest)) {
        return nearest;
    }
    unsigned others = game->state.present & ~(1U << nearest);
    if (!others) {
        return NONE;
    }
    if (enemy->state != ENEMY_ASLEEP && enemy->lost == 0 && enemy->target != nearest) {
        return can_see(game, enemy, enemy->target) ? enemy->target : NONE;
    }
    unsigned later = others & ~0U << game->campaign->clock / BEAT_TICKS % PLAYERS_MAX;
    int other = __builtin_ctz(later ? later : others);
    return can_see(game, enemy, other) ? other : NONE;
}

static void doze(struct game *game, struct enemy *enemy)
{
    int seen = look_round(game, enemy);
    if (seen == NONE) {
        return;
    }
    struct point at = game->campaign->heroes[seen].body.pose.at;
    if (is_nearer_than(enemy->pose.at, at, FELT_WITHIN) ||
        is_facing(enemy->pose.heading, angle_towards(enemy->pose.at, at),
                  angle_from_degrees(VIEW_DEGREES))) {
        enemy->target = seen;
        enemy_wake(game, enemy);
    }
}

static void take_aim(const struct game *game, struct enemy *enemy)
{
    enemy->aim = game->campaign->heroes[enemy->target].body.pose.at;
    enemy->lost = 0;
    enemy_turn(enemy, angle_towards(enemy->pose.at, enemy->aim));
}

bool enemy_watch(struct game *game, struct enemy *enemy)
{
    bool sees = can_see(game, enemy, enemy->target);
    if (sees) {
        take_aim(game, enemy);
    }
    return sees;
}

static void chase(struct game *game, struct enemy *enemy)
{
    int seen = look_round(game, enemy);
    enemy->wait -= enemy->wait > 0;
    enemy->lost += enemy->lost < LOST_BEATS;
    if (seen != NONE) {
        enemy->target = seen;
        take_aim(game, enemy);
    }
    if (seen == NONE || !enemy_try_attack(game, enemy)) {
        enemy_approach(game, enemy, seen != NONE);
    }
}

static void burst(struct game *game, struct enemy *enemy)
{
    enemy->wait = 0;
    damage_blast(game, damage_of(&enemy->def->attack, enemy->pose.at, NONE),
                 enemy->def->attack.blast);
}

static void act(struct game *game, struct enemy *enemy)
{
    switch (enemy->state) {
    case ENEMY_ASLEEP:
        doze(game, enemy);
        break;
    case ENEMY_CHASING:
        chase(game, enemy);
        break;
    case ENEMY_WINDING_UP:
        enemy_wind_up(game, enemy);
        break;
    case ENEMY_ATTACKING:
        enemy_attack(game, enemy);
        break;
    case ENEMY_STUNNED:
        if (--enemy->wait <= 0) {
            enemy_enter(game->campaign, enemy, ENEMY_CHASING, 0);
        }
        break;
    default:
        if (enemy->wait > 0) {
            burst(game, enemy);
        }
    }
}

void enemies_step(struct game *game)
{
    struct campaign *campaign = game->campaign;
    int first = (int)(campaign->clock % BEAT_TICKS);
    for (int i = first; i < campaign->enemy_count; i += BEAT_TICKS) {
        struct enemy *enemy = &campaign->enemies[i];
        if (enemy->stirred) {
            memmove(enemy->legs + 1, enemy->legs, sizeof enemy->legs - sizeof *enemy->legs);
            enemy->legs[0] = (struct leg){0, 0};
        }
        if (campaign_is_live(campaign)) {
            act(game, enemy);
        }
    }
}
