// What a player is in every mode.
#pragma once

#include <stdbool.h>

#include "engine/maths/fixed.h"

enum { TURN_RAMP_COMMANDS = 10, PACES_PER_CYCLE = 32 };

struct move {
    int16_t x, y; // as in a point
};

struct player {
    struct pose pose;
    uint16_t buttons; // of the last command, to tell a press from a hold
    bool shows_map;
};
