// Gives each room its look, its cover and its lamps, and puts in the start and the prizes.
#include "engine/games/raycaster/campaign/generator/draft.h"

enum pattern {
    PATTERN_COLUMNS,
    PATTERN_TOWER,
    PATTERN_AISLES,
    PATTERN_POOLS,
    PATTERN_MOAT,
    PATTERN_CLUTTER
};

// Only where there is floor all round it, so it cuts off no cell from another, nor makes anybody
// wade. `area` is taken from the room's centre.
static bool stand(struct draft *draft, const struct room *room, struct rect area, char mark)
{
    area.x += room->centre.x;
    area.y += room->centre.y;
    struct rect round_it = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    bool clear = draft_is_all(draft, round_it, MARK_FLOOR);
    if (clear) {
        draft_fill(draft, area, mark);
    }
    return clear;
}

// And its mirror images in the other three quarters.
static void stand_four(struct draft *draft, const struct room *room, struct rect area, char mark)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        struct rect image = area;
        image.x = quarter & 1 ? 1 - area.x - area.width : area.x;
        image.y = quarter & 2 ? 1 - area.y - area.height : area.y;
        stand(draft, room, image, mark);
    }
}

static void scatter(struct draft *draft, const struct room *room, int count, int side, char mark)
{
    for (int tries = 0; tries < 40 && count > 0; tries++) {
        int x = draft_roll(draft, -room->reach[0], room->reach[0]);
        int y = draft_roll(draft, -room->reach[1], room->reach[1]);
        count -= stand(draft, room, (struct rect){x, y, side, side}, mark);
    }
}

static void add_cover(struct draft *draft, const struct room *room)
{
    int x = room->reach[0] / 2, y = room->reach[1] / 2;
    char pool = draft->theme->pool ? MARK_POOL : MARK_BLOCK;
    switch (draft_roll(draft, PATTERN_COLUMNS, PATTERN_CLUTTER)) {
    case PATTERN_COLUMNS:
        stand_four(draft, room, (struct rect){x, y, 1, 1}, MARK_ACCENT);
        break;
    case PATTERN_TOWER:
        stand(draft, room, (struct rect){-1, -1, 3, 3}, MARK_ACCENT);
        stand_four(draft, room, (struct rect){3, y, 1, 1}, MARK_PROP);
        break;
    case PATTERN_AISLES:
        stand_four(draft, room, (struct rect){1, 1, room->reach[0] - 2, 1}, MARK_BLOCK);
        stand_four(draft, room, (struct rect){1, 4, 2, 1}, MARK_BLOCK);
        break;
    case PATTERN_POOLS:
        stand_four(draft, room, (struct rect){1, 1, 2, 2}, pool);
        break;
    case PATTERN_MOAT:
        if (stand(draft, room, (struct rect){-2, -1, 5, 3}, pool)) {
            draft_put(draft, room->centre, MARK_ACCENT);
        }
        break;
    default:
        scatter(draft, room, 2, 2, MARK_BLOCK);
    }
    scatter(draft, room, 2, 1, MARK_PROP);
    scatter(draft, room, draft_roll(draft, 0, 2), 1, MARK_BARREL);
}

static void flank(struct draft *draft, const struct room *room, int way)
{
    draft_put(draft, place_along(room_wall(room, way), way + 1, 1), MARK_ACCENT);
    draft_put(draft, place_along(room_wall(room, way), way + 1, -1), MARK_ACCENT);
}

// Lamps mark the ways out; the other walls get something to tell the room by.
static void dress_sides(struct draft *draft, const struct room *room, bool roofed)
{
    for (int way = 0; way < WAYS; way++) {
        struct place inside = place_along(room_wall(room, way), way, -1);
        if (room->sides[way] == SIDE_FREE) {
            flank(draft, room, way);
        } else if (roofed && draft_at(draft, inside) == MARK_FLOOR) {
            draft_put(draft, inside, MARK_LAMP);
        }
    }
}

static void add_prize(struct draft *draft, const struct room *room)
{
    int way = way_back(room->entry), prize = draft->prizes[room->stage];
    struct place wall = room_wall(room, way);
    if (prize == PRIZE_EXIT) {
        draft_put(draft, wall, MARK_EXIT);
    } else if (prize == PRIZE_SWITCH) {
        draft_put(draft, wall, PRIZE_MARKS[prize]);
    } else {
        draft_put(draft, wall, MARK_ACCENT);
        draft_put(draft, place_along(wall, way, -1), PRIZE_MARKS[prize]);
    }
}

// Facing a way out.
static void add_start(struct draft *draft, struct room *room)
{
    int way = 0;
    while (room->sides[way] != SIDE_OPEN) {
        way++;
    }
    draft_put(draft, place_along(room->centre, way, -2), START_MARKS[way]);
    room->entry = way_back(way);
    flank(draft, room, way);
}

void draft_furnish(struct draft *draft)
{
    for (int i = 0; i < draft->room_count; i++) {
        struct room *room = &draft->rooms[i];
        int look = draft_roll(draft, LOOK_BRIGHT, draft->theme->sky ? LOOK_OPEN : LOOK_DIM);
        if (i == 0) {
            add_start(draft, room);
        } else {
            add_cover(draft, room);
        }
        dress_sides(draft, room, look != LOOK_OPEN);
        // Beside a wall, where no cover stands.
        struct place marker = {room->centre.x + 1, room->centre.y - room->reach[1]};
        draft_put(draft, marker, LOOK_MARKS[look]);
        if (room->has_prize) {
            add_prize(draft, room);
        }
    }
}
