#include "hal/late_start.h"

#include <stdbool.h>

#include "hal/clock.h"

// A missed vblank is worse than a millisecond of lag. So both estimates rise at once and fall
// slowly: the cost by half in three seconds, and the notice in three minutes.
enum { COST_FRAMES = 256, NOTICE_FRAMES = 16384 };
enum { MARGIN_NS = 2 * NS_PER_MS };

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

void late_start_submitted(struct late_start *late, int64_t now)
{
    // After a stall, or a menu at rest, frames begin as early as they can for a while.
    int64_t cost = now - late->start < late->period ? now - late->start : late->period;
    late->cost = larger(cost, late->cost - late->cost / COST_FRAMES);
    late->spare = late->target - now;
}

void late_start_shown(struct late_start *late, int64_t vblank, int64_t period)
{
    bool missed = late->target && vblank - late->target > period / 2;
    late->notice = larger(missed ? late->spare : 0, late->notice - late->notice / NOTICE_FRAMES);
    int64_t lead = late->cost + late->cost / 4 + late->notice + MARGIN_NS;
    late->period = period;
    late->target = vblank + period;
    late->start = larger(vblank, late->target - lead);
}
