// A level while it is being generated. Private to the generator.
//
// Rooms stand on a square of plots, and grow as a tree in stages. Each stage begins at a lock and
// ends with a prize: what opens the next lock, or at last the exit. So the level can be finished if
// each room can be crossed, and nothing is put in a room that a player could not walk right round.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/maths/rect.h"

enum {
    PLOTS_ACROSS = 4,
    PLOT_SIDE = 16,
    DRAFT_MARGIN = 4, // for what is hidden behind the outer walls
    DRAFT_SIDE = PLOTS_ACROSS * PLOT_SIDE + 2 * DRAFT_MARGIN + 1,
    ROOMS_MAX = 13,
    STAGES_MAX = 4,
    DEPTH_HARDEST = 16,
    WAYS = 4 // east, south, west and north
};

// Each is the character that the map shows.
enum mark {
    MARK_ROCK = 0, // not dug, and not yet a wall
    MARK_WALL = '#',
    MARK_FLOOR = '.',
    MARK_EDGE = ':',
    MARK_DOOR = 'D',
    MARK_ACCENT = '2',
    MARK_BLOCK = '3',
    MARK_SECRET = '?',
    MARK_EXIT = 'X',
    MARK_LAMP = '*',
    MARK_POOL = '~',
    MARK_PROP = 'm',
    MARK_BARREL = 'o',
    MARK_TREASURE = '$'
};

// The marks of each stage, and of each way.
#define LOCK_MARKS "RUYG"      // the last is a gate, for a stage whose prize is a switch
#define PRIZE_MARKS "ruyT"     // in the same order
#define SHORTCUT_MARKS "|/\\[" // gates that the prize opens
#define CLOSET_MARKS "%&{}"    // and walls that it takes away
#define START_MARKS "ESWN"
#define LOOK_MARKS "LMQ" // rooms that are bright, dim, and open to the sky

enum { PRIZE_SWITCH = 3, PRIZE_KINDS = 4, PRIZE_EXIT = PRIZE_KINDS };
enum { LOOK_BRIGHT, LOOK_DIM, LOOK_OPEN };

struct place {
    int x, y;
};

enum side { SIDE_FREE, SIDE_OPEN, SIDE_LOCK, SIDE_SHORTCUT, SIDE_TAKEN };

struct room {
    struct place plot, centre;
    int reach[2]; // from the centre to the last floor: across, and up or down
    int stage;
    int entry; // the side that leads back towards the start; at the start, the one behind
    enum side sides[WAYS];
    bool has_prize; // the side facing its entry is kept for that
};

struct theme {
    const char *title, *music;
    const char *wall, *accent, *block;
    const char *floor, *other_floor, *pool; // `pool` may be NULL
    const char *ceiling, *lamp, *sky;       // and so may `sky`
    const char *prop;
    int light;
    bool natural; // most of its rooms are caves
};

struct draft {
    uint32_t chance;
    int depth; // up to DEPTH_HARDEST
    const struct theme *theme;
    int room_count, stage_count;
    struct room rooms[ROOMS_MAX]; // the first is the start
    int prizes[STAGES_MAX];       // an index into PRIZE_MARKS, or PRIZE_EXIT
    char cells[DRAFT_SIDE][DRAFT_SIDE];
};

// draft.c

// From `low` to `high`. Never roll twice in one expression: compilers differ on which comes first.
int draft_roll(struct draft *draft, int low, int high);
bool draft_one_in(struct draft *draft, int count);

struct place place_along(struct place from, int way, int distance);
struct rect place_surroundings(struct place place, int reach);

// MARK_ROCK outside the draft.
char draft_at(const struct draft *draft, struct place place);
void draft_put(struct draft *draft, struct place place, char mark);
void draft_fill(struct draft *draft, struct rect area, char mark);
// False if any of it is outside the draft.
bool draft_is_all(const struct draft *draft, struct rect area, char mark);

// NULL if that plot is empty or does not exist.
struct room *room_beside(struct draft *draft, const struct room *room, int way);
// The middle of a side's wall.
struct place room_wall(const struct room *room, int way);

static inline int way_back(int way)
{
    return (way + WAYS / 2) % WAYS;
}

// The steps, in order, each in the file of its name.
void draft_plan(struct draft *draft);
void draft_dig(struct draft *draft);
void draft_furnish(struct draft *draft);
void draft_stock(struct draft *draft);
