// Sound as signed 16-bit samples.
#pragma once

#include <stdint.h>

static inline int16_t sample_saturate(int32_t value)
{
    return (int16_t)(value == (int16_t)value ? value : value >> 31 ^ INT16_MAX);
}
