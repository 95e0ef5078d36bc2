// How enemies attack. Each winds up where it can be seen and heard, and takes its last aim a beat
// before it strikes, so whoever keeps moving sideways is missed.
#include "engine/games/raycaster/campaign/play.h"

enum { READY_DEGREES = 20, LUNGE_REACH = FIXED_ONE / 5 };

bool enemy_try_attack(struct game *game, struct enemy *enemy)
{
    const struct enemy_def *def = enemy->def;
    if (enemy->wait > 0 || !is_nearer_than(enemy->pose.at, enemy->aim, def->attack.range) ||
        !is_facing(enemy->pose.heading, angle_towards(enemy->pose.at, enemy->aim),
                   angle_from_degrees(READY_DEGREES))) {
        return false;
    }
    enemy_enter(game->campaign, enemy, ENEMY_WINDING_UP, beats_in(def->wind_up));
    if (def->attack.way == ATTACK_EXPLODE) {
        events_sound(game->campaign, enemy->pose.at, def->sounds[ENEMY_ATTACK]);
    }
    return true;
}

static void shoot(struct game *game, const struct enemy *enemy, angle heading)
{
    const struct attack *attack = &enemy->def->attack;
    struct sight sight = shot_sight(game, (struct moment){0});
    struct point from = enemy->pose.at;
    struct direction way = angle_direction(heading);
    fixed reach = sight_reach(&sight, from, way, attack->range);
    int victim = NONE;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (hero_stands(game, i)) {
            struct point seen = point_relative(from, way, game->campaign->heroes[i].body.pose.at);
            if (seen.x > 0 && seen.x < reach && abs(seen.y) < HERO_RADIUS) {
                reach = seen.x;
                victim = i;
            }
        }
    }
    if (victim != NONE) {
        damage_hero(game, victim, damage_of(attack, from, NONE));
    } else {
        events_effect(game->campaign, point_ahead(from, way, reach - SPARKS_SHORT_BY),
                      attack->effect, "sounds/ricochet.wav");
    }
}

static void fire_volley(struct game *game, struct enemy *enemy)
{
    const struct attack *attack = &enemy->def->attack;
    events_sound(game->campaign, enemy->pose.at, enemy->def->sounds[ENEMY_ATTACK]);
    if (attack->way == ATTACK_PROJECTILE) {
        projectiles_launch(game, &enemy->def->id, NONE, enemy->pose);
    }
    for (int shot = 0; attack->way == ATTACK_HITSCAN && shot < attack->shots; shot++) {
        shoot(game, enemy, attack_heading(attack, enemy->pose.heading, shot));
    }
    if (attack->way == ATTACK_PROJECTILE || game->campaign->difficulty == DIFFICULTY_HARD) {
        enemy_watch(game, enemy);
    }
}

// Returns whether the leap goes on.
static bool leap(struct game *game, struct enemy *enemy)
{
    const struct enemy_def *def = enemy->def;
    struct sight sight = shot_sight(game, (struct moment){0});
    struct point at = enemy->pose.at, prey = game->campaign->heroes[enemy->target].body.pose.at;
    if (is_nearer_than(at, prey, def->radius + HERO_RADIUS + LUNGE_REACH) &&
        sight_is_clear(&sight, at, prey)) {
        damage_hero(game, enemy->target, damage_of(&def->attack, at, NONE));
        return false;
    }
    return enemy->wait > 0 && (enemy_go(game, enemy, enemy->pose.heading, def->attack.speed) ||
                               enemy_go(game, enemy, enemy->pose.heading, def->attack.speed / 3));
}

static void summon(struct game *game, struct enemy *enemy)
{
    static const struct point beside[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(beside); i++) {
        struct point way = beside[(enemy->summoned + i) % COUNT_OF(beside)];
        struct pose pose = {cell_centre(fixed_floor(enemy->pose.at.x) + way.x,
                                        fixed_floor(enemy->pose.at.y) + way.y),
                            enemy->pose.heading};
        if (population_add_enemy(game, enemy->def->summons, pose)) {
            enemy->summoned++;
            return;
        }
    }
}

static void rest(struct game *game, struct enemy *enemy)
{
    const struct enemy_def *def = enemy->def;
    struct campaign *campaign = game->campaign;
    int beats = beats_in(def->rest * phases_hardship(campaign)->rest / 100);
    int luck = (int)(rules_random(game, campaign->clock, (int)(enemy - campaign->enemies)) & 3);
    enemy_enter(campaign, enemy, ENEMY_CHASING, beats + luck);
    if (def->summons && enemy->summoned < def->summons_most) {
        summon(game, enemy);
    }
}

// In an attack, `wait` counts the volleys or legs that are left. A last beat holds the pose.
void enemy_attack(struct game *game, struct enemy *enemy)
{
    bool goes_on = enemy->wait > 0;
    if (enemy->def->attack.way == ATTACK_LUNGE) {
        goes_on = leap(game, enemy);
    } else if (goes_on) {
        fire_volley(game, enemy);
    }
    if (goes_on) {
        enemy->wait--;
    } else {
        rest(game, enemy);
    }
}

void enemy_wind_up(struct game *game, struct enemy *enemy)
{
    const struct attack *attack = &enemy->def->attack;
    if (--enemy->wait > 0) {
        if (enemy_watch(game, enemy) && attack->way == ATTACK_EXPLODE) {
            enemy_go(game, enemy, enemy->pose.heading, enemy->def->speed / 3);
        }
    } else if (attack->way == ATTACK_EXPLODE) {
        damage_wreck(game, enemy, NONE);
    } else {
        int beats = enemy->def->volleys;
        if (attack->way == ATTACK_LUNGE) {
            beats = int_divide_up(attack->range, attack->speed * BEAT_TICKS / TICKS_PER_SECOND);
            events_sound(game->campaign, enemy->pose.at, enemy->def->sounds[ENEMY_ATTACK]);
        }
        enemy_enter(game->campaign, enemy, ENEMY_ATTACKING, beats);
        enemy_attack(game, enemy);
    }
}
