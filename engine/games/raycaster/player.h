// What a player is in every mode.
#pragma once

#include <stdbool.h>

#include "engine/match/command.h"
#include "engine/maths/fixed.h"
#include "engine/world/doors.h"

enum { TURN_RAMP_COMMANDS = 10, PACES_PER_CYCLE = 32 };

struct move {
    int16_t x, y; // as in a point
};

struct player {
    struct pose pose;
    uint16_t buttons; // of the last command, to tell a press from a hold
    bool shows_map;
};

// How far the D-pad turns a player who aims, in this command. `turning` counts the commands for
// which it has turned them the same way, up to TURN_RAMP_COMMANDS.
int32_t player_turn_rate(const struct player *player, const struct command *command, int *turning);

// A trail is how far somebody went in each tick: a ring, by a clock. A network delivers two
// commands in one tick and none in the next, so others are drawn at the mean of a few ticks.
enum { TRAIL_SMOOTHING_TICKS = 4 };

void trail_extend(struct move *move, struct point from, struct point to);
// Where a screen that showed the moment drew one who is now `at`. `size` is a power of two.
struct point trail_seen_at(const struct move *trail, unsigned size, uint32_t clock, struct point at,
                           struct moment moment);
