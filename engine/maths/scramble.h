// Chance with no state: the same number always gives the same bits.
#pragma once

#include <stdint.h>

// One to one, and each bit of the result depends on every bit given. It is MurmurHash3's finaliser.
static inline uint32_t scramble(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * UINT32_C(0x85ebca6b);
    bits = (bits ^ bits >> 13) * UINT32_C(0xc2b2ae35);
    return bits ^ bits >> 16;
}

// The `index`th number of the series that a seed stands for.
static inline uint32_t scramble_pair(uint32_t seed, uint32_t index)
{
    const uint32_t golden = UINT32_C(0x9e3779b1); // 2^32 over the golden ratio, and odd
    return scramble(seed + (index + 1) * golden);
}
