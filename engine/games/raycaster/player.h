// What a player is in every mode.
#pragma once

#include <stdbool.h>

#include "engine/maths/fixed.h"

struct player {
    struct pose pose;
    uint16_t buttons; // of the last command, to tell a press from a hold
    bool shows_map;
};
