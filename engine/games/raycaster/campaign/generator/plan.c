// Decides where the rooms are, how they join, and what locks them.

#include "engine/games/raycaster/campaign/generator/draft.h"

enum { ROOMS_AT_FIRST = 7, REACH_MIN = 3, REACH_MAX = PLOT_SIDE / 2 - 2 };

// Keeps the room's walls off the lines between plots, which are left for passages.
static int place_in_plot(struct draft *draft, int plot, int reach)
{
    int slack = REACH_MAX - reach;
    return DRAFT_MARGIN + plot * PLOT_SIDE + PLOT_SIDE / 2 + draft_roll(draft, -slack, slack);
}

static struct room *add_room(struct draft *draft, struct place plot, int stage, bool small)
{
    struct room *room = &draft->rooms[draft->room_count++];
    *room = (struct room){.plot = plot, .stage = stage};
    for (int axis = 0; axis < 2; axis++) {
        room->reach[axis] = small ? REACH_MIN : draft_roll(draft, REACH_MIN + 1, REACH_MAX);
    }
    room->centre.x = place_in_plot(draft, plot.x, room->reach[0]);
    room->centre.y = place_in_plot(draft, plot.y, room->reach[1]);
    return room;
}

// Adds a room to the last stage, on any side of `from` that has an empty plot, or returns NULL.
static struct room *branch(struct draft *draft, struct room *from, enum side side)
{
    int first = draft_roll(draft, 0, WAYS - 1);
    for (int i = 0; i < WAYS; i++) {
        int way = (first + i) % WAYS;
        struct place plot = place_along(from->plot, way, 1);
        if (plot.x >= 0 && plot.y >= 0 && plot.x < PLOTS_ACROSS && plot.y < PLOTS_ACROSS &&
            from->sides[way] == SIDE_FREE && !room_beside(draft, from, way)) {
            struct room *room = add_room(draft, plot, draft->stage_count - 1, false);
            room->entry = way_back(way);
            room->sides[room->entry] = SIDE_OPEN;
            from->sides[way] = side;
            return room;
        }
    }
    return NULL;
}

// Grows from the newest room that has space, so that the prize lies far from the stage's entrance.
static void grow_stage(struct draft *draft, int first, int end)
{
    for (int from = first; from >= first && draft->room_count < end;) {
        from = branch(draft, &draft->rooms[from], SIDE_OPEN) ? draft->room_count - 1 : from - 1;
    }
    struct room *last = &draft->rooms[draft->room_count - 1];
    last->has_prize = true;
    last->sides[way_back(last->entry)] = SIDE_TAKEN;
}

// The lock goes as early as it can in the stage before, so that it is seen before its key.
static bool begin_stage(struct draft *draft, int before)
{
    draft->stage_count++;
    for (int i = 0, count = draft->room_count; i < count; i++) {
        if (branch(draft, &draft->rooms[(before + i) % count], SIDE_LOCK)) {
            return true;
        }
    }
    draft->stage_count--;
    return false;
}

// Between two stages the way is a gate, which the later one's prize opens: it skips no lock.
static void add_loops(struct draft *draft, struct room *room)
{
    for (int way = 0; way < WAYS; way++) {
        struct room *other = room_beside(draft, room, way);
        if (!other || other->stage > room->stage || room->sides[way] != SIDE_FREE ||
            other->sides[way_back(way)] != SIDE_FREE) {
            continue;
        }
        bool same = other->stage == room->stage;
        if (same ? draft_one_in(draft, 2) : draft->prizes[room->stage] != PRIZE_EXIT) {
            room->sides[way] = same ? SIDE_OPEN : SIDE_SHORTCUT;
            other->sides[way_back(way)] = SIDE_OPEN;
        }
    }
}

void draft_plan(struct draft *draft)
{
    int rooms = int_min(ROOMS_AT_FIRST + (draft->depth + 1) / 2, ROOMS_MAX);
    int stages = int_min(2 + (draft->depth + 2) / 4, STAGES_MAX);
    struct place plot;
    plot.x = draft_roll(draft, 0, PLOTS_ACROSS - 1);
    plot.y = draft_roll(draft, 1, PLOTS_ACROSS - 2);
    add_room(draft, plot, 0, true);
    draft->stage_count = 1;

    int prize = draft_roll(draft, 0, PRIZE_KINDS - 1);
    for (int first = 0, stage = 0; stage < draft->stage_count; stage++) {
        grow_stage(draft, first, 1 + (rooms - 1) * (stage + 1) / stages);
        int next = draft->room_count;
        bool more = stage + 1 < stages && begin_stage(draft, first);
        draft->prizes[stage] = more ? (prize + stage) % PRIZE_KINDS : PRIZE_EXIT;
        first = next;
    }
    for (int i = draft->room_count - 1; i >= 0; i--) {
        add_loops(draft, &draft->rooms[i]);
    }
}
