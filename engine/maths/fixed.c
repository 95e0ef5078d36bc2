#include "engine/maths/fixed.h"

#include "engine/maths/integer.h"

// sin(x * pi / 2) for x from 0 to 1, by its Taylor series in 32 fraction bits.
static component quarter_sine(uint32_t part)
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
    return int_min((component)(sum * part >> 32), UNIT_ONE);
}

static component sine(angle heading)
{
    uint32_t part = heading % ANGLE_QUARTER;
    component size = quarter_sine(heading & ANGLE_QUARTER ? ANGLE_QUARTER - part : part);
    return heading >= 2 * ANGLE_QUARTER ? -size : size;
}

struct direction angle_direction(angle heading)
{
    return (struct direction){sine(heading + ANGLE_QUARTER), sine(heading)};
}

// CORDIC: turns the vector onto the x axis by ever smaller angles whose tangents are powers of two.
angle angle_towards(struct point from, struct point to)
{
    static const angle steps[] = {536870912, 316933406, 167458907, 85004756, 42667331, 21354465,
                                  10679838,  5340245,   2670163,   1335087,  667544,   333772};
    int64_t x = ((int64_t)to.x - from.x) * FIXED_ONE, y = ((int64_t)to.y - from.y) * FIXED_ONE;
    angle heading = 0;
    if (x < 0) {
        x = -x;
        y = -y;
        heading = 2 * ANGLE_QUARTER;
    }
    for (int i = 0; i < COUNT_OF(steps) && y != 0; i++) {
        int way = y > 0 ? 1 : -1;
        int64_t turned_x = x + way * (y >> i);
        y -= way * (x >> i);
        x = turned_x;
        heading += way * steps[i];
    }
    return heading;
}

struct point point_relative(struct point from, struct direction facing, struct point to)
{
    fixed x = to.x - from.x, y = to.y - from.y;
    return (struct point){unit_scale(x, facing.x) + unit_scale(y, facing.y),
                          unit_scale(y, facing.x) - unit_scale(x, facing.y)};
}

struct point point_ahead(struct point from, struct direction facing, fixed distance)
{
    return (struct point){from.x + unit_scale(distance, facing.x),
                          from.y + unit_scale(distance, facing.y)};
}
