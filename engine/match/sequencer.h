// Orders every player's commands into numbered ticks. It knows no game, no clock and no socket.
#pragma once

#include <stdbool.h>

#include "engine/match/tick_code.h"

// A player may be five seconds behind, and then catches up at twice the speed of play.
enum { SEQUENCER_BACKLOG_MAX = 5 * TICKS_PER_SECOND };

struct sequencer_queue {
    uint32_t next_sequence;
    int first, count;
    struct command commands[SEQUENCER_BACKLOG_MAX]; // a ring
};

// All zeroes is a match with nobody in it, before its first tick.
struct sequencer {
    uint32_t tick; // the number of the last one made
    uint16_t present, arrived;
    struct sequencer_queue queues[PLAYERS_MAX];
    struct command ordered[TICK_COMMANDS_MAX];
};

// Makes a player present from the next tick on.
void sequencer_seat(struct sequencer *sequencer, int player, bool arrives);
void sequencer_unseat(struct sequencer *sequencer, int player);

// Forgets a player's backlog, and says which command must come next.
void sequencer_expect(struct sequencer *sequencer, int player, uint32_t sequence);

// Returns false, and changes nothing, unless this is the next command of a player who is present
// and has room in their backlog. So a command that is sent twice is applied once.
bool sequencer_submit(struct sequencer *sequencer, const struct command *command);

// Never waits for a player. The tick's commands last until the next call.
struct tick sequencer_next_tick(struct sequencer *sequencer);
