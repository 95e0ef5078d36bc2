// Taking items, and using them.
#include "engine/games/raycaster/campaign/play.h"

enum { PICKUP_REACH = FIXED_ONE * 65 / 100, PULSE_RADIUS = 7 * FIXED_ONE };
enum { READING_TICKS = 4 * TICKS_PER_SECOND }; // for so long no item's name replaces a hint

static void pulse(struct game *game, struct point at, int ticks)
{
    struct campaign *campaign = game->campaign;
    struct sight sight = shot_sight(game, (struct moment){0});
    events_sound(campaign, at, "sounds/pulse.wav");
    for (int i = 0; i < campaign->enemy_count; i++) {
        struct enemy *enemy = &campaign->enemies[i];
        if (enemy_stands(enemy) && is_nearer_than(at, enemy->pose.at, PULSE_RADIUS) &&
            sight_is_clear(&sight, at, enemy->pose.at)) {
            enemy_wake(game, enemy);
            enemy_stun(campaign, enemy, ticks);
            events_effect(campaign, enemy->pose.at, EFFECT_ZAP, NULL);
        }
    }
}

static void take_effect(struct game *game, struct hero *hero, const struct item_def *item)
{
    struct campaign *campaign = game->campaign;
    if (item->use == ITEM_HEALTH || item->use == ITEM_ARMOUR) {
        kit_mend(&hero->kit, item);
    } else if (item->use == ITEM_PULSE) {
        pulse(game, hero->body.pose.at, item->amount * TICKS_PER_SECOND);
    } else if (item->use == ITEM_OVERDRIVE) {
        hero->overdrive =
            int_min(hero->overdrive + item->amount * TICKS_PER_SECOND, ACTOR_TICKS_MAX);
    } else if (item->use == ITEM_KEY) {
        campaign->keys |= UINT64_C(1) << item->id.index;
        campaign->work->scent_is_stale = true;
        events_progress(campaign);
    } else if (item->use == ITEM_TREASURE) {
        share_find(&campaign->tally.treasure);
    }
}

void pickups_give(struct game *game, int player, const struct item_def *item)
{
    struct campaign *campaign = game->campaign;
    struct hero *hero = &campaign->heroes[player];
    // One with a blast is not thrust into the hand of somebody who may be firing at close quarters.
    if (item->weapon && !kit_has_weapon(&hero->kit, item->weapon) &&
        (item->weapon->attack.blast == 0 || !(hero->body.buttons & BUTTON_A))) {
        hero->kit.weapon = item->weapon;
        hero->swap = SWAP_COMMANDS;
        hero->reload = 0;
    }
    kit_take(&hero->kit, item, phases_hardship(campaign)->ammo);
    if (!item->carried) {
        take_effect(game, hero, item);
    } else if (!hero->item) {
        hero->item = item;
    }
    phases_add_score(campaign, item->score);
    hero->cues.pickup = item;
    hero->cues.pickup_at = campaign->clock;
    bool is_reading =
        hero->cues.note_is_hint && campaign_since(campaign, hero->cues.note_at) < READING_TICKS;
    bool is_key = item->use == ITEM_KEY;
    events_tell(campaign, is_key ? NONE : player, item->sound,
                is_reading && !is_key ? NULL : item->title);
}

static void collect(struct game *game, int player, struct object *object)
{
    const struct hero *hero = &game->campaign->heroes[player];
    const struct item_def *item = object_item(object);
    // One that fires a tag is taken even if it is of no use, or the way on might stay shut.
    bool opens = object->opens && !object->gone;
    if (!item || !object_is_there(object, player) ||
        !point_is_within(hero->body.pose.at, object->at, PICKUP_REACH) ||
        !(opens || kit_wants(&hero->kit, item))) {
        return;
    }
    bool is_unique = item->use == ITEM_KEY || item->use == ITEM_TREASURE || item->score > 0;
    object->gone |= is_unique ? EVERYBODY : 1U << player;
    pickups_give(game, player, item);
    population_release(game, object->opens);
}

void pickups_collect(struct game *game, int player)
{
    struct campaign *campaign = game->campaign;
    struct point at = campaign->heroes[player].body.pose.at;
    const struct site *corner =
        site_at(campaign, (struct point){at.x - FIXED_HALF, at.y - FIXED_HALF});
    for (int cell = 0; cell < 4; cell++) {
        const struct site *site = corner + cell / 2 * campaign->stride + cell % 2;
        for (int i = site->object; i != NONE; i = campaign->objects[i].next) {
            collect(game, player, &campaign->objects[i]);
        }
    }
}

void pickups_use(struct game *game, int player)
{
    struct hero *hero = &game->campaign->heroes[player];
    const struct item_def *item = hero->item;
    if (!item || !kit_needs(&hero->kit, item)) {
        events_tell(game->campaign, player, "sounds/empty.wav",
                    item ? "No need for that yet" : "The pack is empty");
        return;
    }
    if (--hero->kit.stock[item->id.index] == 0) {
        hero->item = kit_next_item(content_of(game), &hero->kit, item, 1);
    }
    take_effect(game, hero, item);
    events_tell(game->campaign, player, "sounds/use-item.wav", NULL);
}
