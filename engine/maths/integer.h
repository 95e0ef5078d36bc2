// Small integer helpers.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

// For value >= 0 and divisor > 0.
static inline int int_divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

// The position of the highest set bit; value must not be 0.
static inline int int_log2(uint32_t value)
{
    return 31 - __builtin_clz(value);
}

// How many bits are set. The compiler's own calls a library where there is no instruction for it.
static inline int int_count_bits(uint32_t value)
{
    int count = 0;
    for (; value; value &= value - 1) {
        count++;
    }
    return count;
}

// Rounded down.
static inline int int_square_root(uint32_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = value ? 1u << int_log2(value) / 2 : 0; bit; bit >>= 1) {
        root |= (root | bit) * (root | bit) <= value ? bit : 0;
    }
    return (int)root;
}
