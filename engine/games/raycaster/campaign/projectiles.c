// Shots that take time to arrive. A player's pass through players, and an enemy's through enemies.
#include "engine/games/raycaster/campaign/play.h"

// Enemies never take the last places, so a player's ammunition is not spent on nothing.
enum { KEPT_FOR_PLAYERS = 16, PROJECTILE_RADIUS = FIXED_ONE / 16 };

const struct attack *projectile_attack(const struct projectile *projectile)
{
    const struct definition *source = projectile->source;
    return source->kind == CONTENT_WEAPON ? &((const struct weapon_def *)source)->attack
                                          : &((const struct enemy_def *)source)->attack;
}

void projectiles_launch(struct game *game, const struct definition *source, int player,
                        struct pose from)
{
    struct campaign *campaign = game->campaign;
    struct projectile projectile = {.at = from.at, .source = source, .player = player};
    const struct attack *attack = projectile_attack(&projectile);
    fixed stride = attack->speed / TICKS_PER_SECOND;
    projectile.ticks_left = attack->range / stride + 1;
    int room = PROJECTILES_MAX - (player == NONE ? KEPT_FOR_PLAYERS : 0);
    for (int shot = 0; shot < attack->shots && campaign->projectile_count < room; shot++) {
        struct direction way = angle_direction(attack_heading(attack, from.heading, shot));
        projectile.move = point_ahead((struct point){0, 0}, way, stride);
        campaign->projectiles[campaign->projectile_count++] = projectile;
    }
}

static bool meets_wall(const struct game *game, struct point from, struct point to)
{
    int x = fixed_floor(to.x), y = fixed_floor(to.y);
    if (x == fixed_floor(from.x) && y == fixed_floor(from.y) &&
        grid_cell(&game->level.grid, x, y) == CELL_FLOOR) {
        return false;
    }
    struct sight sight = shot_sight(game, (struct moment){0});
    return !sight_is_clear(&sight, from, to);
}

// The players who stand in or beside each column and row, both taken modulo BANDS. It spares a
// projectile from trying them all.
enum { BANDS = 32 };

struct bands {
    uint16_t columns[BANDS], rows[BANDS];
};

static unsigned band_of(fixed coordinate)
{
    return (unsigned)fixed_floor(coordinate) % BANDS;
}

static struct bands find_players(const struct game *game)
{
    struct bands bands = {0};
    for (int i = 0; i < PLAYERS_MAX; i++) {
        struct point at = game->campaign->heroes[i].body.pose.at;
        for (int side = -1; hero_stands(game, i) && side <= 1; side += 2) {
            bands.columns[band_of(at.x + side * HERO_RADIUS)] |= 1U << i;
            bands.rows[band_of(at.y + side * HERO_RADIUS)] |= 1U << i;
        }
    }
    return bands;
}

static bool strikes_hero(struct game *game, const struct bands *bands, struct point at,
                         struct blow blow)
{
    unsigned near = bands->columns[band_of(at.x)] & bands->rows[band_of(at.y)];
    for (; near; near &= near - 1) {
        int player = __builtin_ctz(near);
        if (point_is_within(at, game->campaign->heroes[player].body.pose.at, HERO_RADIUS)) {
            damage_hero(game, player, blow);
            return true;
        }
    }
    return false;
}

static bool strikes_enemy(struct game *game, struct point at, struct blow blow)
{
    struct campaign *campaign = game->campaign;
    for (int cell = 0; cell < 9; cell++) {
        int index = site_at(campaign, at)[(cell / 3 - 1) * campaign->stride + cell % 3 - 1].enemy;
        struct enemy *enemy = index == NONE ? NULL : &campaign->enemies[index];
        if (enemy && is_nearer_than(at, enemy_now_at(campaign, enemy),
                                    enemy->def->radius + PROJECTILE_RADIUS)) {
            damage_enemy(game, enemy, blow);
            return true;
        }
    }
    return false;
}

static bool strikes_prop(struct game *game, struct point at, int damage)
{
    struct campaign *campaign = game->campaign;
    for (int i = site_at(campaign, at)->object; i != NONE; i = campaign->objects[i].next) {
        struct object *object = &campaign->objects[i];
        if (object_prop(object) && object_prop(object)->health > 0 && !object->gone &&
            point_is_within(at, object->at, HERO_RADIUS)) {
            damage_prop(game, object, damage);
            return true;
        }
    }
    return false;
}

// Returns whether it flies on.
static bool fly(struct game *game, const struct bands *bands, struct projectile *projectile)
{
    const struct attack *attack = projectile_attack(projectile);
    struct point from = projectile->at, move = projectile->move;
    struct point to = {from.x + move.x, from.y + move.y};
    // It is felt from where it came, however deep it has got by now.
    struct point origin = {from.x - move.x * TICKS_PER_SECOND, from.y - move.y * TICKS_PER_SECOND};
    struct blow blow = damage_of(attack, origin, projectile->player);
    blow.damage = attack->blast ? 0 : blow.damage;

    if (--projectile->ticks_left > 0 && !meets_wall(game, from, to)) {
        projectile->at = to;
        bool strikes = projectile->player == NONE ? strikes_hero(game, bands, to, blow)
                                                  : strikes_enemy(game, to, blow);
        if (!strikes && !strikes_prop(game, to, blow.damage)) {
            return true;
        }
    }
    if (attack->blast) {
        blow = damage_of(attack, from, projectile->player);
        blow.source = projectile->source;
        damage_blast(game, blow, attack->blast);
    } else {
        events_effect(game->campaign, from, EFFECT_SPARK, "sounds/ricochet.wav");
    }
    return false;
}

void projectiles_step(struct game *game)
{
    struct campaign *campaign = game->campaign;
    if (campaign->projectile_count == 0) {
        return;
    }
    struct bands bands = find_players(game);
    for (int i = campaign->projectile_count - 1; i >= 0; i--) {
        if (!fly(game, &bands, &campaign->projectiles[i])) {
            campaign->projectiles[i] = campaign->projectiles[--campaign->projectile_count];
        }
    }
}
