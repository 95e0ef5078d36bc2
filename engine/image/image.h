// A picture in memory.
#pragma once

#include <stdint.h>

struct image {
    int width, height;
    uint32_t *pixels; // 0xAARRGGBB, not premultiplied; rows from the top, with no padding
};
