// Fixed-point numbers and angles. Every helper gives the same bits on every architecture.
#pragma once

#include <stdint.h>

// 16.16: a position or a length, in cells.
typedef int32_t fixed;
// 2.30: one component of a direction. Sixteen fraction bits would drift over a long hall.
typedef int32_t component;
// 2^32 to the full turn, so that it wraps by itself: 0 is east and a quarter turn is south.
typedef uint32_t angle;

enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS, FIXED_HALF = FIXED_ONE / 2 };
enum { UNIT_BITS = 30, UNIT_ONE = 1 << UNIT_BITS };
#define ANGLE_QUARTER UINT32_C(0x40000000)

_Static_assert(-3 >> 1 == -2, "right shifts of negative values must round down");

// x grows east and y south.
struct point {
    fixed x, y;
};

struct pose {
    struct point at;
    angle heading;
};

struct direction {
    component x, y;
};

// Exact along the four axes, and within 2^-28 elsewhere.
struct direction angle_direction(angle heading);

// The heading from one point to another, within a twentieth of a degree.
angle angle_towards(struct point from, struct point to);

// The parts of the way to `to` that lie along `facing` (x) and to the right of it (y).
struct point point_relative(struct point from, struct direction facing, struct point to);
struct point point_ahead(struct point from, struct direction facing, fixed distance);

static inline int fixed_floor(fixed value)
{
    return value >> FIXED_BITS;
}

static inline fixed fixed_from_int(int value)
{
    return value * FIXED_ONE;
}

// value * factor, rounded to the nearest.
static inline int32_t unit_scale(int32_t value, component factor)
{
    return (int32_t)(((int64_t)value * factor + UNIT_ONE / 2) >> UNIT_BITS);
}
