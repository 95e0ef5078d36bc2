// Ticks arrive in bunches, and must be shown evenly. This clock runs just far enough behind them
// that the latest of the last second would have been in time, and changes speed gently.
#pragma once

#include <stdint.h>

#include "engine/maths/fixed.h"

// All but `then` are in ticks.
struct playout {
    int64_t then;  // in nanoseconds
    fixed lag;     // how far the picture is behind the last tick played: less than one
    fixed least;   // the least that was in hand during this window
    fixed window;  // how much of it has passed
    fixed surplus; // still to be made up, or if negative, to be lost
};

void playout_start(struct playout *playout, int64_t now);

// Returns how many of the `waiting` ticks to play now.
int playout_advance(struct playout *playout, int64_t now, int waiting);
