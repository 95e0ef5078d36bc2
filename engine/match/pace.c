#include "engine/match/pace.h"

enum { BILLION = 1000000000 };

void pace_start(struct pace *pace, int64_t now)
{
    pace->then = now;
}

int pace_advance(struct pace *pace, int64_t now)
{
    int64_t passed = pace->remainder + (now - pace->then) * TICKS_PER_SECOND;
    int64_t ticks = passed / BILLION;
    *pace = (struct pace){now, passed % BILLION};
    return ticks < PACE_TICKS_MAX ? (int)ticks : PACE_TICKS_MAX;
}

fixed pace_fraction(const struct pace *pace)
{
    return (fixed)(pace->remainder * FIXED_ONE / BILLION);
}

int64_t pace_next(const struct pace *pace)
{
    return pace->then + (BILLION - pace->remainder + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
