// Sound as signed 16-bit samples.
#pragma once

#include "engine/maths/integer.h"

static inline int16_t sample_saturate(int32_t value)
{
    return (int16_t)int_clamp(value, INT16_MIN, INT16_MAX);
}
