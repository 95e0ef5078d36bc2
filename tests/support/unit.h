// cmocka, after the headers that it needs, and seeded random numbers.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// From 0 to `limit` - 1.
static inline int random_below(uint64_t *seed, int limit)
{
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (int)((*seed >> 32) * (uint64_t)limit >> 32);
}
