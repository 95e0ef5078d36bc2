// How a bot turns and walks, in any mode.
#pragma once

#include "engine/match/command.h"
#include "engine/maths/fixed.h"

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
