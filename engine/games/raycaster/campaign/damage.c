// What blows and blasts do. Whatever a blast sets off goes off in a later tick, so chains ripple,
// and no tick has to follow one to its end.
#include "engine/games/raycaster/campaign/play.h"

enum { FLINCH_TICKS = 2 * BEAT_TICKS, SHIELD_DEGREES = 60, BLAST_CORE = FIXED_HALF };

struct blow damage_of(const struct attack *attack, struct point from, int player)
{
    return (struct blow){from, attack->damage, attack->stun, attack->pierces, player, NULL};
}

void damage_hero(struct game *game, int player, struct blow blow)
{
    struct campaign *campaign = game->campaign;
    struct hero *hero = &campaign->heroes[player];
    if (blow.damage == 0 || hero->immortal || !hero_stands(game, player)) {
        return;
    }
    int damage = int_max(blow.damage * phases_hardship(campaign)->damage / 100, 1);
    int absorbed = blow.pierces ? 0 : int_min(damage / 2, hero->kit.armour);
    hero->kit.armour -= absorbed;
    hero->kit.health = int_max(hero->kit.health - (damage - absorbed), 0);
    if (hero->cues.hurt_at != campaign->clock || hero->kit.health == 0) {
        events_sound(campaign, hero->body.pose.at,
                     hero->kit.health ? "sounds/hurt.wav" : "sounds/die.wav");
    }
    hero->cues.hurt_at = campaign->clock;
    hero->cues.hurt_from = blow.from;
    if (hero->kit.health == 0) {
        hero->deaths += hero->deaths < TALLY_MAX;
        hero->body.shows_map = hero->in_pack = false;
    }
}

void damage_wreck(struct game *game, struct enemy *enemy, int player)
{
    struct campaign *campaign = game->campaign;
    share_find(&campaign->tally.kills);
    if (player != NONE) {
        campaign->heroes[player].kills += campaign->heroes[player].kills < TALLY_MAX;
    }
    site_at(campaign, enemy->pose.at)->enemy = NONE;
    enemy->health = 0;
    enemy->stirred = true;
    enemy_enter(campaign, enemy, ENEMY_WRECKED, enemy->def->attack.way == ATTACK_EXPLODE);
    if (campaign->boss == enemy - campaign->enemies) {
        campaign->boss = NONE;
    }
    while (enemy->def->becomes) {
        enemy->def = enemy->def->becomes;
    }
    population_add_item(game, enemy->def->drop, enemy->pose.at);
    population_release(game, enemy->opens);
}

static void defeat(struct game *game, struct enemy *enemy, int player)
{
    struct campaign *campaign = game->campaign;
    const struct enemy_def *def = enemy->def;
    phases_add_score(campaign, def->score);
    if (def->becomes) {
        population_add_item(game, def->drop, enemy->pose.at);
        enemy->def = def->becomes;
        enemy->health = enemy->def->health;
        enemy->summoned = 0;
        enemy_enter(campaign, enemy, ENEMY_STUNNED, beats_in(TICKS_PER_SECOND));
        events_effect(campaign, enemy->pose.at, EFFECT_BLAST, enemy->def->sounds[ENEMY_WAKE]);
    } else {
        events_sound(campaign, enemy->pose.at, def->sounds[ENEMY_DIE]);
        damage_wreck(game, enemy, player);
    }
}

static bool is_shielded(const struct enemy *enemy, struct blow blow)
{
    return enemy->def->shield > 0 && !blow.pierces && enemy->state != ENEMY_STUNNED &&
           is_facing(enemy->pose.heading, angle_towards(enemy->pose.at, blow.from),
                     angle_from_degrees(SHIELD_DEGREES));
}

void damage_enemy(struct game *game, struct enemy *enemy, struct blow blow)
{
    struct campaign *campaign = game->campaign;
    if (blow.damage == 0 && blow.stun == 0) {
        return;
    }
    bool shielded = is_shielded(enemy, blow), is_new = enemy->hurt_at != campaign->clock;
    int damage = shielded ? blow.damage * (100 - enemy->def->shield) / 100 : blow.damage;
    if (enemy->def->boss) { // each player beyond the first counts for half
        damage = int_divide_up(2 * damage, int_max(int_count_bits(game->state.present), 1) + 1);
    } else if (enemy->state == ENEMY_ASLEEP) {
        damage *= 2;
    }
    if (blow.player != NONE) {
        campaign->heroes[blow.player].cues.hit_at = campaign->clock;
    }
    enemy_wake(game, enemy);
    enemy->health -= damage;
    if (enemy->health <= 0) {
        defeat(game, enemy, blow.player);
        return;
    }
    if (is_new) {
        events_sound(campaign, enemy->pose.at,
                     shielded ? "sounds/shield.wav" : enemy->def->sounds[ENEMY_HURT]);
    }
    if (!shielded) {
        // One throw a tick, however many pellets strike.
        uint32_t luck = rules_random(game, campaign->clock, (int)(enemy - campaign->enemies)) >> 16;
        bool flinches = (int)(luck * 100 >> 16) < enemy->def->flinch;
        enemy->hurt_at = campaign->clock;
        enemy_stun(campaign, enemy, int_max(blow.stun, flinches ? FLINCH_TICKS : 0));
    }
}

void damage_prop(struct game *game, struct object *object, int damage)
{
    const struct prop_def *prop = object_prop(object);
    if (!prop || prop->health == 0 || object->gone || object->fuse) {
        return;
    }
    object->damage = (int16_t)int_min(object->damage + damage, INT16_MAX);
    if (object->damage >= prop->health) {
        object->fuse = FUSE_TICKS;
        game->campaign->work->fuses++;
    }
}

// The blow as it is felt at a place: in full near the middle, and not at all behind a wall.
static struct blow felt_at(const struct game *game, struct blow blow, fixed radius, struct point at)
{
    struct sight sight = shot_sight(game, (struct moment){0});
    if (!is_nearer_than(blow.from, at, radius) || !sight_is_clear(&sight, blow.from, at)) {
        return (struct blow){0};
    }
    fixed distance = int_square_root((uint32_t)(distance_squared(blow.from, at) >> 16)) << 8;
    if (distance > BLAST_CORE) {
        blow.damage = blow.damage * (radius - distance) / (radius - BLAST_CORE);
    }
    return blow;
}

static void blast_site(struct game *game, struct blow blow, fixed radius, const struct site *site)
{
    struct campaign *campaign = game->campaign;
    if (site->enemy != NONE && &campaign->enemies[site->enemy].def->id != blow.source) {
        struct enemy *enemy = &campaign->enemies[site->enemy];
        blow.pierces = true;
        damage_enemy(game, enemy, felt_at(game, blow, radius, enemy_now_at(campaign, enemy)));
    }
    for (int i = site->object; i != NONE; i = campaign->objects[i].next) {
        struct object *object = &campaign->objects[i];
        if (object_prop(object) && object_prop(object)->health > 0) {
            damage_prop(game, object, felt_at(game, blow, radius, object->at).damage);
        }
    }
}

void damage_blast(struct game *game, struct blow blow, fixed radius)
{
    struct campaign *campaign = game->campaign;
    const struct grid *grid = &game->level.grid;
    events_effect(campaign, blow.from, EFFECT_BLAST, "sounds/blast.wav");
    int x = fixed_floor(blow.from.x), y = fixed_floor(blow.from.y), cells = fixed_floor(radius) + 1;
    for (int row = int_max(y - cells, 0); row <= int_min(y + cells, grid->height - 1); row++) {
        for (int i = int_max(x - cells, 0); i <= int_min(x + cells, grid->width - 1); i++) {
            blast_site(game, blow, radius, campaign_site(campaign, i, row));
        }
    }
    // A player's own blast hurts them by a third, and their partners not at all.
    blow.damage /= blow.player == NONE ? 1 : 3;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (hero_stands(game, i) && (blow.player == NONE || blow.player == i)) {
            damage_hero(game, i, felt_at(game, blow, radius, campaign->heroes[i].body.pose.at));
        }
    }
}

static void shatter(struct game *game, struct object *object)
{
    const struct prop_def *prop = object_prop(object);
    object->gone = EVERYBODY;
    site_at(game->campaign, object->at)->blocked = false;
    game->campaign->work->scent_is_stale = true;
    game->campaign->work->fuses--;
    events_effect(game->campaign, object->at, EFFECT_SMOKE, NULL);
    if (prop->blast_damage > 0) {
        damage_blast(game, (struct blow){object->at, prop->blast_damage, .player = NONE},
                     prop->blast_radius);
    }
}

void damage_burn_fuses(struct game *game)
{
    const struct campaign_work *work = game->campaign->work;
    for (int i = 0; work->fuses > 0 && i < work->breakable_count; i++) {
        struct object *object = &game->campaign->objects[work->breakables[i]];
        if (object->fuse && --object->fuse == 0) {
            shatter(game, object);
        }
    }
}
