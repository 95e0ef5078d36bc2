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
