// Repeatable random numbers for property tests: Marsaglia's xorshift32.
#pragma once

#include <stdint.h>

// The state must not be 0.
static inline uint32_t seeded_next(uint32_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

static inline int seeded_below(uint32_t *state, int limit)
{
    return (int)(seeded_next(state) % (uint32_t)limit);
}
