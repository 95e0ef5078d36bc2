// Fills a level with its enemies, items and props, and keeps track of which cell each is in.
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

static struct enemy new_enemy(const struct enemy_def *def, struct pose pose)
{
    return (struct enemy){
        .state = ENEMY_ASLEEP, .def = def, .pose = pose, .health = def->health, .aim = pose.at};
}

// One that is absent at this difficulty keeps its place in the array.
static void add_thing(struct campaign *campaign, const struct thing *thing)
{
    bool is_here = campaign->difficulty >= thing->least;
    if (thing->what->kind == CONTENT_ENEMY) {
        struct enemy *enemy = &campaign->enemies[campaign->enemy_count++];
        *enemy = new_enemy((const struct enemy_def *)thing->what, thing->pose);
        enemy->state = is_here ? ENEMY_ASLEEP : ENEMY_ABSENT;
        enemy->deaf = thing->deaf;
        enemy->opens = thing->opens;
        campaign->tally.kills.total += is_here;
        return;
    }
    struct object *object = &campaign->objects[campaign->object_count++];
    *object = (struct object){.what = thing->what,
                              .at = thing->pose.at,
                              .gone = is_here ? 0 : EVERYBODY,
                              .opens = thing->opens};
    const struct item_def *item = object_item(object);
    campaign->tally.treasure.total += is_here && item && item->use == ITEM_TREASURE;
}

void population_reset(struct game *game)
{
    struct campaign *campaign = game->campaign;
    const struct design *design = game->level.design;
    campaign->enemy_count = campaign->object_count = campaign->projectile_count = 0;
    campaign->keys = campaign->tags = 0;
    campaign->tally = (struct tally){0};
    game->state.doors.count = 0;
    memset(campaign->mechanisms, 0, sizeof campaign->mechanisms);
    memset(campaign->seen, 0, sizeof campaign->seen);
    for (int i = 0; i < design->thing_count; i++) {
        add_thing(campaign, &design->things[i]);
    }
    campaign->work->placed_objects = campaign->object_count;
    for (int i = 0; i < design->fixture_count; i++) {
        campaign->tally.secrets.total += design->fixtures[i].secret;
    }
}

static void index_object(struct campaign *campaign, int index)
{
    struct object *object = &campaign->objects[index];
    struct site *site = site_at(campaign, object->at);
    const struct prop_def *prop = object_prop(object);
    object->next = site->object;
    site->object = (int16_t)index;
    site->blocked |= prop && prop->solid && !object->gone;
    if (prop && (prop->health > 0 || object->fuse)) {
        campaign->work->breakables[campaign->work->breakable_count++] = (int16_t)index;
        campaign->work->fuses += object->fuse > 0;
    }
}

bool population_index(struct game *game)
{
    struct campaign *campaign = game->campaign;
    const struct grid *grid = &game->level.grid;
    struct site *end = campaign_site(campaign, grid->width, grid->height) + 1;
    for (struct site *site = campaign_site(campaign, -1, -1); site < end; site++) {
        *site = (struct site){NONE, NONE, false};
    }
    campaign->work->breakable_count = campaign->work->fuses = 0;
    for (int i = 0; i < campaign->object_count; i++) {
        index_object(campaign, i);
    }
    bool fits = mechanisms_lay(game);
    campaign->boss = NONE;
    for (int i = 0; i < campaign->enemy_count; i++) {
        const struct enemy *enemy = &campaign->enemies[i];
        if (enemy_stands(enemy)) {
            fits &= site_at(campaign, enemy->pose.at)->enemy == NONE;
            site_at(campaign, enemy->pose.at)->enemy = (int16_t)i;
            campaign->boss = enemy->def->boss && enemy->stirred ? i : campaign->boss;
        }
    }
    return fits;
}

bool population_add_enemy(struct game *game, const struct enemy_def *def, struct pose pose)
{
    struct campaign *campaign = game->campaign;
    int x = fixed_floor(pose.at.x), y = fixed_floor(pose.at.y);
    struct site *site = campaign_site(campaign, x, y);
    if (campaign->enemy_count == ENEMIES_MAX || grid_cell(&game->level.grid, x, y) != CELL_FLOOR ||
        site->blocked || site->enemy != NONE) {
        return false;
    }
    site->enemy = (int16_t)campaign->enemy_count++;
    campaign->enemies[site->enemy] = new_enemy(def, pose);
    campaign->tally.kills.total += campaign->tally.kills.total < TALLY_MAX;
    enemy_wake(game, &campaign->enemies[site->enemy]);
    events_effect(campaign, pose.at, EFFECT_ZAP, "sounds/respawn.wav");
    return true;
}

void population_add_item(struct game *game, const struct item_def *item, struct point at)
{
    struct campaign *campaign = game->campaign;
    if (!item || campaign->object_count == OBJECTS_MAX) {
        return;
    }
    campaign->objects[campaign->object_count] = (struct object){.what = &item->id, .at = at};
    index_object(campaign, campaign->object_count++);
    struct share *treasure = &campaign->tally.treasure;
    treasure->total += item->use == ITEM_TREASURE && treasure->total < TALLY_MAX;
}

void population_release(struct game *game, int tag)
{
    const struct campaign *campaign = game->campaign;
    bool is_held = tag == 0;
    for (int i = 0; !is_held && i < campaign->enemy_count; i++) {
        is_held = campaign->enemies[i].opens == tag && enemy_stands(&campaign->enemies[i]);
    }
    for (int i = 0; !is_held && i < campaign->object_count; i++) {
        is_held = campaign->objects[i].opens == tag && !campaign->objects[i].gone;
    }
    if (!is_held) {
        mechanisms_fire(game, tag);
    }
}
