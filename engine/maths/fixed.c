#include "engine/maths/fixed.h"

#include "engine/maths/integer.h"

// sin(x * pi / 2) for x from 0 to 1, by its Taylor series in 32 fraction bits.
static unit quarter_sine(uint32_t part)
{
    static const int64_t odd_terms[] = {-3,        244,       -15457,      689090,
                                        -20107981, 342277223, -2774394673, 6746518852};
    if (part == ANGLE_QUARTER) {
        return UNIT_ONE;
    }
    int64_t square = (int64_t)part * part >> UNIT_BITS;
    int64_t sum = 0;
    for (int i = 0; i < COUNT_OF(odd_terms); i++) {
        sum = odd_terms[i] + (sum * square >> UNIT_BITS);
    }
    return int_min((unit)(sum * part >> 32), UNIT_ONE);
}

static unit sine(angle heading)
{
    uint32_t part = heading % ANGLE_QUARTER;
    unit size = quarter_sine(heading & ANGLE_QUARTER ? ANGLE_QUARTER - part : part);
    return heading >= 2 * ANGLE_QUARTER ? -size : size;
}

struct direction angle_direction(angle heading)
{
    return (struct direction){sine(heading + ANGLE_QUARTER), sine(heading)};
}
