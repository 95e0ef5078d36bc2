// Time. Most boards have no real-time clock, so nothing may depend on the date.
#pragma once

#include <stdint.h>
#include <time.h>

enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000 };

// Nanoseconds since some moment in the past. Never goes back.
int64_t clock_now(void);

static inline struct timespec clock_timespec(int64_t nanoseconds)
{
    return (struct timespec){.tv_sec = nanoseconds / NS_PER_SECOND,
                             .tv_nsec = nanoseconds % NS_PER_SECOND};
}
