// Digs the rooms that were planned, and the passages between them.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/generator/draft.h"

enum shape { SHAPE_CHAMFERED, SHAPE_ROUND, SHAPE_CROSS, SHAPE_BAYS, SHAPE_STEPPED, SHAPE_CAVE };

// How far a row's floor goes to one side of the room's middle column.
static int row_reach(struct draft *draft, const struct room *room, enum shape shape, int row,
                     int side)
{
    int wide = room->reach[0], deep = room->reach[1];
    int from_end = deep - abs(row);
    int round = int_square_root(wide * wide * ((deep + 1) * (deep + 1) - row * row)) / (deep + 1);
    switch (shape) {
    case SHAPE_CHAMFERED:
        return wide - int_max(2 - from_end, 0);
    case SHAPE_ROUND:
        return round + 1;
    case SHAPE_CROSS:
        return from_end < deep / 2 ? (wide + 1) / 2 : wide;
    case SHAPE_BAYS:
        return abs(row) % 3 == 2 || from_end == 0 ? wide - 1 : wide;
    case SHAPE_STEPPED:
        return row * side > 1 ? (wide + 1) / 2 - (from_end == 0) : wide;
    default:
        return round + draft_roll(draft, -1, 1);
    }
}

// Each row is one run through the middle column, so any shape is in one piece. The three middle
// rows and columns always reach the walls, where the doors are.
static void dig_room(struct draft *draft, const struct room *room)
{
    enum shape shape = draft_roll(draft, SHAPE_CHAMFERED, SHAPE_STEPPED);
    if (draft->theme->natural && !draft_one_in(draft, 4)) {
        shape = SHAPE_CAVE;
    }
    for (int row = -room->reach[1]; row <= room->reach[1]; row++) {
        int least = abs(row) <= 1 ? room->reach[0] : 1;
        int west = int_clamp(row_reach(draft, room, shape, row, -1), least, room->reach[0]);
        int east = int_clamp(row_reach(draft, room, shape, row, 1), least, room->reach[0]);
        struct rect run = {room->centre.x - west, room->centre.y + row, west + 1 + east, 1};
        draft_fill(draft, run, MARK_FLOOR);
    }
}

static void dig_line(struct draft *draft, struct place a, struct place b)
{
    struct rect line = {int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1,
                        abs(a.y - b.y) + 1};
    draft_fill(draft, line, MARK_FLOOR);
}

static char doorway(const struct draft *draft, const struct room *room, int way,
                    const struct room *other)
{
    switch (room->sides[way]) {
    case SIDE_LOCK:
        return LOCK_MARKS[draft->prizes[other->stage - 1]];
    case SIDE_SHORTCUT:
        return SHORTCUT_MARKS[draft->prizes[room->stage]];
    default:
        // One door is enough for a passage.
        return room < other && other->sides[way_back(way)] == SIDE_OPEN ? MARK_DOOR : MARK_EDGE;
    }
}

// To the east or the south. It bends on the line between the two plots.
static void dig_passage(struct draft *draft, const struct room *room, int way)
{
    const struct room *other = room_beside(draft, room, way);
    if (!other || room->sides[way] == SIDE_FREE || room->sides[way] == SIDE_TAKEN) {
        return;
    }
    struct place from = room_wall(room, way), to = room_wall(other, way_back(way));
    struct place bend = from, back = to;
    if (way == 0) {
        bend.x = back.x = DRAFT_MARGIN + other->plot.x * PLOT_SIDE;
    } else {
        bend.y = back.y = DRAFT_MARGIN + other->plot.y * PLOT_SIDE;
    }
    dig_line(draft, from, bend);
    dig_line(draft, bend, back);
    dig_line(draft, back, to);
    draft_put(draft, bend, MARK_LAMP);
    draft_put(draft, from, doorway(draft, room, way, other));
    draft_put(draft, to, doorway(draft, other, way_back(way), room));
}

void draft_dig(struct draft *draft)
{
    for (int i = 0; i < draft->room_count; i++) {
        dig_room(draft, &draft->rooms[i]);
        dig_passage(draft, &draft->rooms[i], 0);
        dig_passage(draft, &draft->rooms[i], 1);
    }
}
