// Ticks as bytes. Each says only how it differs from what went before, so that a player who holds
// a button costs one byte. docs/protocol.md gives the format.
#pragma once

#include "engine/match/command.h"
#include "engine/match/wire.h"

enum {
    TICK_COMMANDS_PER_PLAYER = 2,
    TICK_COMMANDS_MAX = PLAYERS_MAX * TICK_COMMANDS_PER_PLAYER,
    TICK_CODE_SIZE_MAX = 7 + 12 * TICK_COMMANDS_MAX
};

// What both ends remember of the ticks so far.
struct tick_history {
    uint32_t number;
    uint16_t present;
    struct command last[PLAYERS_MAX];
};

// `tick` must follow the history, with its commands in the order of their players.
void tick_encode(struct tick_history *history, const struct tick *tick, struct wire_writer *out);

// Returns false, and changes nothing in the history, unless `in` holds exactly one tick.
bool tick_decode(struct tick_history *history, struct wire_reader in, struct tick *tick,
                 struct command commands[TICK_COMMANDS_MAX]);
