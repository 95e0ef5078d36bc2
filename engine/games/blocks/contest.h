// The whole state: who sits at the two wells, and how their rounds begin, pause and end.
//
// A command changes only its sender's seat, and warns the other. Whatever concerns both is settled
// at the end of a tick, and reaches a command only if its sender had seen that tick. A unit can
// therefore play its own commands ahead on a copy, and be right.
#pragma once

#include <stddef.h>

#include "engine/games/blocks/bot.h"

enum mode { MODE_SOLO, MODE_MACHINE, MODE_VERSUS };
enum phase { PHASE_SETUP, PHASE_PLAY, PHASE_RESULT };

enum { SEATS = 2, NO_SEAT = -1 };
enum { NOBODY = -1, MACHINE = -2 }; // in a seat, in place of a slot

// In ticks.
enum {
    RESULT_GUARD = TICKS_PER_SECOND,    // fingers that are still playing must not skip the result
    ABSENCE_MAX = 2 * TICKS_PER_SECOND, // for a player to come back from a dropout
    PHASE_AGE_MAX = 60 * TICKS_PER_SECOND
};

enum { WINS_MAX = 99 };

// The rows of the set-up screen. The first seat has them all, as far as the mode has.
enum option { OPTION_LEVEL, OPTION_HOLE, OPTION_MACHINE_LEVEL };

enum wish { WISH_NONE, WISH_PLAY, WISH_SETUP };

struct seat {
    int player; // a slot, NOBODY or MACHINE
    int absence;
    int level, cursor, wish, wins;
    struct pad pad; // Start is held while they are in the menus
    struct well well;
};

struct contest {
    int mode;
    uint32_t seed, round;
    uint32_t tick; // the number of the last one
    int phase, phase_age;
    int random_hole;
    int winner; // of the last round: a seat, or NO_SEAT
    // A bit for each recent tick that ended in a pause. The last is at `beat`, which goes round.
    uint8_t pauses[(AGE_MAX + 1) / 8];
    int beat;
    struct seat seats[SEATS]; // the first is the host's
};

void contest_start(struct contest *contest, enum mode mode, uint64_t seed);
// `memory` is the machine's.
void contest_step(struct contest *contest, const struct tick *tick, struct bot_memory *memory);
// Plays a command of the player in a seat.
void contest_command(struct contest *contest, int index, const struct command *command);

int contest_seat_of(const struct contest *contest, int player);
struct terms contest_terms(const struct contest *contest);
int contest_option_count(const struct contest *contest, int seat);
// Whether there was a pause, `lag` ticks before the last.
bool contest_was_paused(const struct contest *contest, int lag);

static inline int contest_seat_count(const struct contest *contest)
{
    return contest->mode == MODE_SOLO ? 1 : SEATS;
}

static inline bool seat_is_in_menus(const struct seat *seat)
{
    return seat->pad.held & BUTTON_START;
}

static inline bool seat_is_deserted(const struct seat *seat)
{
    return seat->player == NOBODY || seat->absence == ABSENCE_MAX;
}

// As `save`, `load` and `hash` of engine/match/game.h.
size_t contest_save(const struct contest *contest, uint8_t *bytes, size_t capacity);
bool contest_load(struct contest *contest, const uint8_t *bytes, size_t size);
uint64_t contest_hash(const struct contest *contest);
