// Where the bot goes: a search outwards from its own cell, which ends at the first thing that it
// wants. Going there makes that thing nearer still, so it keeps to a goal without remembering it.
#include <string.h>

#include "engine/games/raycaster/campaign/bot_parts.h"
#include "engine/maths/integer.h"

enum {
    SEARCH_CELLS_MAX = 4096,
    DETOUR_STEPS = 12, // for supplies that it does not badly need, or a machine out of sight
    CUT_STEPS = 4      // how far ahead it looks for a straight line
};

struct step {
    uint8_t x, y;
    uint16_t before, distance;
};

struct search {
    const struct bot *bot;
    bool desperate; // it will wade, and push secret walls
    int count;
    struct step steps[SEARCH_CELLS_MAX];
    uint8_t met[DESIGN_SIDE_MAX * DESIGN_SIDE_MAX / 8];
};

enum footing bot_footing(const struct bot *bot, int x, int y)
{
    const struct level *level = &bot->game->level;
    if (!campaign_is_passable(bot->game, x, y)) {
        return FOOTING_NONE;
    }
    if (cell_is_door(grid_cell(&level->grid, x, y))) {
        return FOOTING_DOOR;
    }
    int floor = design_cell(level->design, &level->grid, x, y)->floor;
    return content_plane(bot->content, floor)->damage > 0 ? FOOTING_HARMFUL : FOOTING_SAFE;
}

static bool wants_object(const struct bot *bot, const struct object *object, int distance)
{
    const struct item_def *item = object_item(object);
    if (!item || !object_is_there(object, bot->player)) {
        return false;
    }
    bool needed = item->use == ITEM_KEY || item->use == ITEM_WEAPON ||
                  (item->use == ITEM_HEALTH && bot->self.kit.health <= LOW_HEALTH);
    return (object->opens && !object->gone) ||
           ((needed || distance <= DETOUR_STEPS) && kit_wants(&bot->self.kit, item));
}

static bool opens_something(const struct bot *bot, const struct fixture *fixture)
{
    return fixture && fixture->opens && !(bot->campaign->tags >> fixture->opens & 1);
}

static bool wants_wall(const struct search *search, int x, int y)
{
    const struct bot *bot = search->bot;
    const struct level *level = &bot->game->level;
    const struct fixture *fixture = design_fixture(level->design, &level->grid, x, y);
    if (!fixture || bot->campaign->mechanisms[fixture - level->design->fixtures].used) {
        return false;
    }
    if (design_wall(level->design, &level->grid, x, y)->use == WALL_EXIT) {
        return !campaign_boss_stands(bot->campaign);
    }
    return fixture->secret ? search->desperate : opens_something(bot, fixture);
}

static bool wants_floor(const struct bot *bot, struct step step)
{
    const struct campaign *campaign = bot->campaign;
    const struct level *level = &bot->game->level;
    const struct site *site = campaign_site(campaign, step.x, step.y);
    for (int i = site->object; i != NONE; i = campaign->objects[i].next) {
        if (wants_object(bot, &campaign->objects[i], step.distance)) {
            return true;
        }
    }
    if (site->enemy != NONE) {
        const struct enemy *enemy = &campaign->enemies[site->enemy];
        if (step.distance <= DETOUR_STEPS || enemy->opens || enemy->def->boss) {
            return true;
        }
    }
    return opens_something(bot, design_fixture(level->design, &level->grid, step.x, step.y));
}

// Returns whether it was the first time.
static bool meet(struct search *search, int x, int y)
{
    int cell = y * search->bot->campaign->width + x;
    bool first = !(search->met[cell / 8] >> cell % 8 & 1);
    search->met[cell / 8] |= (uint8_t)(1 << cell % 8);
    return first;
}

static bool is_safe_between(const struct bot *bot, struct step a, struct step b)
{
    for (int y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++) {
        for (int x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++) {
            if (bot_footing(bot, x, y) != FOOTING_SAFE) {
                return false;
            }
        }
    }
    return true;
}

static struct route route_to(const struct search *search, int goal)
{
    struct step step = search->steps[goal];
    while (step.distance > CUT_STEPS ||
           (step.distance > 1 && !is_safe_between(search->bot, search->steps[0], step))) {
        step = search->steps[step.before];
    }
    bool is_door = bot_footing(search->bot, step.x, step.y) == FOOTING_DOOR;
    return (struct route){cell_centre(step.x, step.y), is_door};
}

// Adds the cells beside one to the search. Stops at a wall that is to be worked, and gives it.
static bool spread(struct search *search, int from, struct point *wall)
{
    static const int8_t ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const struct bot *bot = search->bot;
    const struct grid *grid = &bot->game->level.grid;
    struct step step = search->steps[from];
    for (int way = 0; way < COUNT_OF(ways) && search->count < SEARCH_CELLS_MAX; way++) {
        int x = step.x + ways[way][0], y = step.y + ways[way][1];
        if (grid_cell(grid, x, y) == CELL_VOID || !meet(search, x, y)) {
            continue;
        }
        enum footing footing = bot_footing(bot, x, y);
        if (footing == FOOTING_NONE) {
            if (wants_wall(search, x, y)) {
                *wall = cell_centre(x, y);
                return true;
            }
        } else if (footing != FOOTING_HARMFUL || search->desperate) {
            search->steps[search->count++] =
                (struct step){(uint8_t)x, (uint8_t)y, (uint16_t)from, step.distance + 1};
        }
    }
    return false;
}

static bool look_round(struct search *search, struct route *route)
{
    const struct grid *grid = &search->bot->game->level.grid;
    struct point at = search->bot->self.body.pose.at;
    memset(search->met, 0, (size_t)int_divide_up(grid->width * grid->height, 8));
    search->steps[0] = (struct step){(uint8_t)fixed_floor(at.x), (uint8_t)fixed_floor(at.y), 0, 0};
    search->count = 1;
    meet(search, search->steps[0].x, search->steps[0].y);
    for (int i = 0; i < search->count; i++) {
        bool wall = spread(search, i, &route->to);
        if (wall && i == 0) {
            route->works = true;
            return true;
        }
        if (wall || wants_floor(search->bot, search->steps[i])) {
            *route = route_to(search, i);
            return true;
        }
    }
    return false;
}

bool bot_find_route(const struct bot *bot, struct route *route)
{
    struct search search;
    search.bot = bot;
    search.desperate = false;
    if (look_round(&search, route)) {
        return true;
    }
    search.desperate = true;
    return look_round(&search, route);
}
