// Walks a scene in the superset as a player would, to see whether it can be finished.
#include <stdio.h>

#include "engine/world/design_reader.h"

_Static_assert(ITEM_KINDS_MAX <= 64, "a set of items is a uint64_t");

// The bits of `marks`.
enum {
    REACHED = 1 << 0,
    TOUCHED = 1 << 1, // beside a place that is reached
    FILLED = 1 << 2   // a pushed wall has come to rest here
};

struct route {
    const struct design_reader *reader;
    const struct grid *grid;
    enum difficulty difficulty;
    int next, count; // of the queue

    uint64_t items, fired;
    int things_left[DESIGN_TAGS_MAX + 1]; // before each tag fires
    int bosses_left;
    bool at_exit;
};

static bool has(uint64_t set, int member)
{
    return set >> member & 1;
}

static uint64_t set_of(const struct item_def *item)
{
    return item ? UINT64_C(1) << item->id.index : 0;
}

static int place_of_thing(const struct route *route, const struct thing *thing)
{
    return fixed_floor(thing->pose.at.y) * route->grid->stride + fixed_floor(thing->pose.at.x);
}

static int place_of_fixture(const struct route *route, const struct fixture *fixture)
{
    return fixture->y * route->grid->stride + fixture->x;
}

// The struct of that kind, if one stands here at this difficulty.
static const void *thing_at(const struct route *route, int place, enum content_kind kind)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    bool present = meaning->thing && meaning->least <= route->difficulty;
    return present && meaning->thing->kind == kind ? meaning->thing : NULL;
}

static bool is_boss(const struct route *route, int place)
{
    const struct enemy_def *enemy = thing_at(route, place, CONTENT_ENEMY);
    return enemy && enemy->boss;
}

// The item that lies here, or all that the enemy here leaves, phase by phase.
static uint64_t items_at(const struct route *route, int place)
{
    uint64_t items = set_of(thing_at(route, place, CONTENT_ITEM));
    for (const struct enemy_def *enemy = thing_at(route, place, CONTENT_ENEMY); enemy;
         enemy = enemy->becomes) {
        items |= set_of(enemy->drop);
    }
    return items;
}

static enum wall_use use_at(const struct route *route, int place)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    return meaning->kind == MEANS_WALL && meaning->wall ? meaning->wall->use : WALL_PLAIN;
}

static bool can_enter(const struct route *route, int place)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    if (route->grid->cells[place] == CELL_FLOOR) {
        const struct prop_def *prop = thing_at(route, place, CONTENT_PROP);
        return !(route->reader->marks[place] & FILLED) && !(prop && prop->solid && !prop->health);
    }
    if (meaning->tag && has(route->fired, meaning->tag)) {
        return true;
    }
    return use_at(route, place) == WALL_DOOR &&
           (!meaning->wall->key || has(route->items, meaning->wall->key->id.index));
}

static void enter(struct route *route, int place)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    route->reader->marks[place] |= REACHED;
    route->reader->queue[route->count++] = place;
    if (meaning->thing && meaning->least > route->difficulty) {
        return;
    }
    route->items |= items_at(route, place);
    route->bosses_left -= is_boss(route, place);
    if (!meaning->thing || --route->things_left[meaning->opens] == 0) {
        route->fired |= UINT64_C(1) << meaning->opens;
    }
}

static bool push(const struct route *route, int place, int step)
{
    int rest = place;
    for (int i = 0; i < DESIGN_PUSH_CELLS; i++, rest += step) {
        const struct prop_def *prop = thing_at(route, rest + step, CONTENT_PROP);
        if (route->grid->cells[rest + step] != CELL_FLOOR ||
            route->reader->marks[rest + step] & FILLED || (prop && prop->solid)) {
            break;
        }
    }
    route->reader->marks[rest] |= rest != place ? FILLED : 0;
    return rest != place;
}

static void touch(struct route *route, int place, int step)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    route->reader->marks[place] |= TOUCHED;
    if (can_enter(route, place) || (meaning->secret && push(route, place, step))) {
        enter(route, place);
    } else if (use_at(route, place) == WALL_SWITCH) {
        route->fired |= UINT64_C(1) << meaning->opens;
    } else if (use_at(route, place) == WALL_EXIT) {
        route->at_exit = true;
    }
}

static bool is_waiting(const struct route *route, int place)
{
    return (route->reader->marks[place] & (TOUCHED | REACHED)) == TOUCHED;
}

// Each place is entered once. The fixtures are looked over again only after one has opened.
static struct route walk(const struct design_reader *reader, enum difficulty difficulty)
{
    const struct design *design = reader->design;
    const struct grid *grid = &reader->level->grid;
    struct route route = {.reader = reader, .grid = grid, .difficulty = difficulty};
    memset(reader->marks + first_place(grid), 0, (size_t)place_count(grid));
    for (int i = 0; i < design->thing_count; i++) {
        route.things_left[design->things[i].opens] += design->things[i].least <= difficulty;
        route.bosses_left += is_boss(&route, place_of_thing(&route, &design->things[i]));
    }
    for (enter(&route, reader->start); route.next < route.count;) {
        int place = reader->queue[route.next++];
        for (int way = 0; way < 4; way++) {
            int step = place_step(grid, way);
            if (!(reader->marks[place + step] & REACHED)) {
                touch(&route, place + step, step);
            }
        }
        for (int i = 0; route.next == route.count && i < design->fixture_count; i++) {
            int shut = place_of_fixture(&route, &design->fixtures[i]);
            if (is_waiting(&route, shut) && can_enter(&route, shut)) {
                enter(&route, shut);
            }
        }
    }
    return route;
}

// What would have let the walk go on.
struct wants {
    uint64_t items, tags;
    char lead[48]; // of every message
};

#define REFUSE(route, wants, place, format, ...)                         \
    findings_add((route)->reader->findings, REFUSAL, CAUSE_OUT_OF_REACH, \
                 text_at((route)->reader, place), "%s: " format, (wants)->lead, __VA_ARGS__)

static void report_lock(const struct route *route, struct wants *wants, int place)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    const struct item_def *key = use_at(route, place) == WALL_DOOR ? meaning->wall->key : NULL;
    if (key && !has(wants->items, key->id.index)) {
        wants->items |= set_of(key);
        REFUSE(route, wants, place, "this door needs %s, and none is within reach", key->id.name);
    } else if (meaning->tag && !has(wants->tags, meaning->tag)) {
        wants->tags |= UINT64_C(1) << meaning->tag;
        REFUSE(route, wants, place, "this stays shut, since the tag %s cannot be fired",
               route->reader->tags[meaning->tag]);
    }
}

static void report_if_wanted(const struct route *route, const struct wants *wants, int place)
{
    const struct meaning *meaning = meaning_at(route->reader, place);
    bool is_wall = meaning->kind == MEANS_WALL;
    if (route->reader->marks[place] & (is_wall ? TOUCHED : REACHED) ||
        meaning->least > route->difficulty) {
        return;
    }
    if (use_at(route, place) == WALL_EXIT && !route->at_exit) {
        REFUSE(route, wants, place, "this %s is out of reach", "exit");
    } else if (is_boss(route, place) || items_at(route, place) & wants->items) {
        REFUSE(route, wants, place, "this %s is out of reach", meaning->thing->name);
    } else if (meaning->opens && has(wants->tags, meaning->opens)) {
        REFUSE(route, wants, place, "this opens %s, and is out of reach",
               route->reader->tags[meaning->opens]);
    }
}

static void report_failure(const struct route *route, bool on_all)
{
    static const char *const names[DIFFICULTY_COUNT] = {" on easy", " on normal", " on hard"};
    const struct design *design = route->reader->design;
    struct wants wants = {0};
    snprintf(wants.lead, sizeof wants.lead, "the level cannot be finished%s",
             on_all ? "" : names[route->difficulty]);
    for (int i = 0; i < design->fixture_count; i++) {
        int place = place_of_fixture(route, &design->fixtures[i]);
        if (is_waiting(route, place)) {
            report_lock(route, &wants, place);
        }
    }
    for (int place = 0; place < route->grid->height * route->grid->stride; place++) {
        report_if_wanted(route, &wants, place);
    }
}

static void warn_of_leftovers(const struct route *route)
{
    const struct design_reader *reader = route->reader;
    for (int place = 0; place < route->grid->height * route->grid->stride; place++) {
        const struct meaning *meaning = meaning_at(reader, place);
        if (reader->marks[place] & REACHED) {
            continue;
        }
        if (meaning->secret) {
            findings_add(reader->findings, WARNING, CAUSE_OUT_OF_REACH, text_at(reader, place),
                         reader->marks[place] & TOUCHED ? "this secret wall has no room to slide"
                                                        : "this secret wall is out of reach");
        } else if (thing_at(route, place, CONTENT_ITEM)) {
            findings_add(reader->findings, WARNING, CAUSE_OUT_OF_REACH, text_at(reader, place),
                         "this %s is out of reach", meaning->thing->name);
        }
    }
}

static bool has_exit(const struct design_reader *reader)
{
    const struct design *design = reader->design;
    for (int i = 0; i < design->fixture_count; i++) {
        const struct fixture *fixture = &design->fixtures[i];
        if (design_wall(design, &reader->level->grid, fixture->x, fixture->y)->use == WALL_EXIT) {
            return true;
        }
    }
    return false;
}

void design_route_check(struct design_reader *reader)
{
    if (reader->needs_no_exit) {
        return;
    }
    if (!has_exit(reader)) {
        findings_add(reader->findings, REFUSAL, CAUSE_OUT_OF_REACH, reader->map_key.at,
                     "the grid has no exit: add one, as with CELL X exit, or a line EXIT none");
        return;
    }
    struct route route;
    enum difficulty failed = DIFFICULTY_EASY;
    int failures = 0;
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        route = walk(reader, difficulty);
        if (!route.at_exit || route.bosses_left > 0) {
            failed = difficulty;
            failures++;
        }
    }
    if (failures == 0) {
        warn_of_leftovers(&route);
    } else {
        route = walk(reader, failed);
        report_failure(&route, failures == DIFFICULTY_COUNT);
    }
}
