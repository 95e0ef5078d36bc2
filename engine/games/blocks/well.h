// One player's game. It advances once for each command of theirs, and all times here count those.
// The other player reaches it through well_send() alone.
#pragma once

#include "engine/games/blocks/pad.h"
#include "engine/games/blocks/stack.h"

enum { START_LEVEL_MAX = 15, LEVEL_MAX = 20, LINES_PER_LEVEL = 10 };
enum { SCORE_MAX = 9999999, LINES_MAX = 9999, DEALT_MAX = 7000000, AGE_MAX = 255 };

enum {
    LOCK_DELAY = 30,      // a piece rests for so long before it locks
    LOCK_RESETS_MAX = 15, // moves that begin that wait again, until it gets lower than ever
    DROP_GUARD = 10,      // after it locks by itself, a drop was meant for it and not the next
    CLEAR_TIME = 18,
    COUNT_BEAT = 36, // each number of the countdown
    COUNT_TIME = 3 * COUNT_BEAT
};

enum { FALL_ROW = 4096 }; // units of `fall` to a row

// What is heard or shown for a moment.
enum event {
    EVENT_COUNT_BEAT,
    EVENT_MOVE,
    EVENT_TURN,
    EVENT_HOLD,
    EVENT_DROP,
    EVENT_LOCK,
    EVENT_CLEAR,
    EVENT_CLEAR_FOUR,
    EVENT_WARNING,
    EVENT_RISE,
    EVENT_LEVEL,
    EVENTS
};

// What both wells of a round share.
struct terms {
    uint32_t seed;
    int hole; // the column that sent lines leave open
};

struct well {
    struct stack stack;
    struct piece piece; // of no kind while lines clear, and after topping out
    int dealt;          // pieces taken from the bags
    int held;           // a kind
    int has_swapped;    // this piece came by a hold, and cannot go back
    int topped_out;

    int fall, resting, resets, lowest;
    int soft_drop; // Down was pressed for this piece, and not for the last
    int drop_guard;
    int early; // buttons pressed while lines cleared, for the next piece
    int countdown, clearing;

    int start_level, lines, score;
    int chain; // pieces in a row that cleared

    int waiting;                 // lines that were sent here and have not risen
    uint8_t waited[ROWS];        // for how many ticks each has; the oldest first
    int due;                     // those of them that rise before the next piece
    uint8_t counts[EVENTS];      // how often each has happened, going round
    uint8_t ages[EVENTS];        // and how long ago, up to AGE_MAX
    struct piece locked;         // the last one
    int dropped, cleared, risen; // rows, the last time that each happened
};

// The first piece is in view during the countdown.
void well_start(struct well *well, const struct terms *terms, int level);

// Plays one command, whose sender was showing the tick `lag` before the present one. Returns how
// many lines it sends.
int well_advance(struct well *well, const struct terms *terms, const struct pad *pad, int lag);

void well_send(struct well *well, int lines);
// Call it once a tick.
void well_age_warnings(struct well *well);

int well_level(const struct well *well);

// For well_steer.c, which moves the piece.
void well_note(struct well *well, enum event event);
void well_add_score(struct well *well, int points);
void well_hold(struct well *well, const struct terms *terms);
// Returns true if the piece is to lock.
bool well_steer(struct well *well, const struct terms *terms, const struct pad *pad);
