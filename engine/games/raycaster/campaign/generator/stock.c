// Puts in the machines, the supplies to meet them with, and what is hidden behind walls.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/generator/draft.h"

enum { DOOR_CLEARANCE = 4, SECRETS_MAX = 3, VAULT_REACH = 1 };

static const struct machine {
    char mark, hard_mark; // the second is absent from easy games
    int threat;
    int depth; // the least at which it is met
} MACHINES[] = {
    {'d', 'f', 2, 0}, {'k', 'K', 2, 0}, {'s', 'Z', 4, 1}, {'p', 'P', 3, 2}, {'b', 'B', 7, 3}};

// A run gets each gun as it begins to need it, and again at each start after that.
static const struct gun {
    char mark, ammunition;
    int depth;
} GUNS[] = {{'w', 'e', 0}, {'z', 'c', 2}, {'x', 'g', 5}};

// On plain floor, at least `clearance` steps from the room's entry. A full room goes without.
static void drop(struct draft *draft, const struct room *room, char mark, int clearance)
{
    struct place entry = room_wall(room, room->entry);
    for (int tries = 0; tries < 60; tries++) {
        struct place place = room->centre;
        place.x += draft_roll(draft, -room->reach[0], room->reach[0]);
        place.y += draft_roll(draft, -room->reach[1], room->reach[1]);
        if (draft_at(draft, place) == MARK_FLOOR &&
            abs(place.x - entry.x) + abs(place.y - entry.y) > clearance) {
            draft_put(draft, place, mark);
            return;
        }
    }
}

static const struct machine *pick_machine(struct draft *draft)
{
    int known = COUNT_OF(MACHINES);
    while (MACHINES[known - 1].depth > draft->depth) {
        known--;
    }
    return &MACHINES[draft_roll(draft, 0, known - 1)];
}

static char pick_ammunition(struct draft *draft)
{
    const struct gun *gun = &GUNS[draft_roll(draft, 0, COUNT_OF(GUNS) - 1)];
    return (gun->depth <= draft->depth ? gun : GUNS)->ammunition;
}

// The threat grows with depth, and the supplies hardly do.
static void stock_room(struct draft *draft, const struct room *room)
{
    int budget = 4 + draft->depth + room->stage + (room->has_prize ? 3 : 0);
    for (int spent = 0, count = 0; spent < budget; count++) {
        const struct machine *machine = pick_machine(draft);
        drop(draft, room, (char)(count % 3 == 2 ? machine->hard_mark : machine->mark),
             DOOR_CLEARANCE + 1);
        spent += machine->threat;
    }
    drop(draft, room, pick_ammunition(draft), 0);
    drop(draft, room, room->has_prize || draft_one_in(draft, 4) ? 'H' : 'h', 0);
    drop(draft, room, "aah$"[draft_roll(draft, 0, 3)], 0);
}

// The guns lie on the way out, so that nobody misses them.
static void stock_start(struct draft *draft, const struct room *room)
{
    for (int i = 0; i < COUNT_OF(GUNS) && GUNS[i].depth <= draft->depth; i++) {
        draft_put(draft, place_along(room->centre, room->entry, -i), GUNS[i].mark);
    }
    drop(draft, room, 'H', DOOR_CLEARANCE);
}

// Digs a square behind the middle of a wall, if that touches nothing else. Returns whether it did.
static bool dig_behind(struct draft *draft, struct room *room, int way, char wall)
{
    struct place centre = place_along(room_wall(room, way), way, VAULT_REACH + 1);
    struct place beyond = place_along(centre, way, 1);
    if (room->sides[way] != SIDE_FREE ||
        !draft_is_all(draft, place_surroundings(beyond, VAULT_REACH + 1), MARK_ROCK)) {
        return false;
    }
    room->sides[way] = SIDE_TAKEN;
    draft_fill(draft, place_surroundings(centre, VAULT_REACH), MARK_FLOOR);
    draft_put(draft, room_wall(room, way), wall);
    return true;
}

// The two far corners, which a pushed wall leaves free.
static void fill_corners(struct draft *draft, const struct room *room, int way, char a, char b)
{
    struct place end = place_along(room_wall(room, way), way, 2 * VAULT_REACH + 1);
    draft_put(draft, place_along(end, way + 1, 1), a);
    draft_put(draft, place_along(end, way + 1, -1), b);
}

static void add_ambush(struct draft *draft, struct room *room)
{
    int prize = draft->prizes[room->stage];
    for (int way = 0; way < WAYS && prize != PRIZE_EXIT; way++) {
        if (dig_behind(draft, room, way, CLOSET_MARKS[prize])) {
            const struct machine *machine = pick_machine(draft);
            fill_corners(draft, room, way, machine->mark, MACHINES[0].hard_mark);
            return;
        }
    }
}

static bool add_secret(struct draft *draft, struct room *room)
{
    for (int way = 0; way < WAYS; way++) {
        if (dig_behind(draft, room, way, MARK_SECRET)) {
            fill_corners(draft, room, way, MARK_TREASURE, "Aijv"[draft_roll(draft, 0, 3)]);
            return true;
        }
    }
    return false;
}

void draft_stock(struct draft *draft)
{
    stock_start(draft, &draft->rooms[0]);
    for (int i = 1; i < draft->room_count; i++) {
        stock_room(draft, &draft->rooms[i]);
        if (draft->rooms[i].has_prize && draft->depth > 0) {
            add_ambush(draft, &draft->rooms[i]);
        }
    }
    int secrets = draft_roll(draft, 1, SECRETS_MAX);
    int first = draft_roll(draft, 0, draft->room_count - 1);
    for (int i = 0; i < draft->room_count && secrets > 0; i++) {
        secrets -= add_secret(draft, &draft->rooms[(first + i) % draft->room_count]);
    }
}
