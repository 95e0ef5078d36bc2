// When to begin a frame so that it is ready just before its vblank. Input is read as a frame
// begins, so the later that is, the sooner a press is seen. Times are those of hal/clock.h.
#pragma once

#include <stdint.h>

// Zeroed at first.
struct late_start {
    int64_t start;  // of the next frame
    int64_t target; // the vblank that it is meant for; 0 if none is known
    int64_t period;
    int64_t cost;   // the worst of late, from `start` to submitting
    int64_t notice; // how long before a vblank the driver has been seen to need its frame
    int64_t spare;  // what the last frame had in hand
};

void late_start_submitted(struct late_start *late, int64_t now);
// The last frame appeared at `vblank`. Sets `start`, which is never before that.
void late_start_shown(struct late_start *late, int64_t vblank, int64_t period);
