// Rectangles of pixels.
#pragma once

#include <stdbool.h>

#include "engine/maths/integer.h"

struct rect {
    int x, y, width, height;
};

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (struct rect){x, y, int_min(a.x + a.width, b.x + b.width) - x,
                         int_min(a.y + a.height, b.y + b.height) - y};
}
