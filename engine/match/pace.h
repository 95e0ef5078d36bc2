// Turns time into ticks, sixty a second whatever the frame rate.
#pragma once

#include <stdint.h>

#include "engine/match/command.h"
#include "engine/maths/fixed.h"

// Time beyond this in one frame is a stall and is dropped: the player could not see or steer.
enum { PACE_TICKS_MAX = TICKS_PER_SECOND / 4 };

struct pace {
    int64_t then;      // in nanoseconds, from any origin
    int64_t remainder; // billionths of a tick
};

// Also after a pause, so that none of it is played.
void pace_start(struct pace *pace, int64_t now);

// The ticks that have fallen due since the last call.
int pace_advance(struct pace *pace, int64_t now);

// How much of the next tick had passed at the last call.
fixed pace_fraction(const struct pace *pace);

// When the next tick falls due.
int64_t pace_next(const struct pace *pace);
