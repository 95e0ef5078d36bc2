// How a bot turns and walks, in any mode.
#pragma once

#include <stdlib.h>

#include "engine/match/command.h"
#include "engine/maths/fixed.h"
#include "engine/maths/integer.h"

enum { DEGREE = ANGLE_QUARTER / 90 };

// Sets the command's turn, no faster than a person would. Returns the heading after it.
angle steer_turn(struct command *command, angle heading, angle wanted);
// Sets the stick to go `way` at full speed while facing `heading`.
void steer_walk(struct command *command, angle heading, angle way);
// Turns that way, and sidesteps meanwhile, so as to keep to it round corners.
void steer_towards(struct command *command, struct pose pose, struct point to);

// From 0 to half a turn.
static inline uint32_t steer_error(angle heading, angle wanted)
{
    return wanted - heading < heading - wanted ? wanted - heading : heading - wanted;
}

// Within a twelfth, and with no root to take.
static inline fixed rough_distance(struct point a, struct point b)
{
    fixed x = abs(a.x - b.x), y = abs(a.y - b.y);
    return int_max(x, y) + int_min(x, y) / 8 * 3;
}
