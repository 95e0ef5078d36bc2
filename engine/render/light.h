// How distance changes the light of a dressed cell. Private to engine/render.
#pragma once

#include "engine/render/frame.h"

enum { FLASH_REACH_BITS = 3 };

struct falloff {
    int scale; // out of 256
    int boost; // added afterwards
};

static inline struct falloff falloff_at(const struct frame *frame, int32_t pitch)
{
    enum { FARTHEST = 256 << 8 };
    int distance = int_min((pitch >> 12) * (frame->camera.focal >> 2) >> 11, FARTHEST); // 8.8
    int nearness = int_max((256 << FLASH_REACH_BITS) - distance, 0);
    return (struct falloff){int_max(256 - (frame->dressing->fade * distance >> 8), 64),
                            frame->dressing->flash * nearness >> (8 + FLASH_REACH_BITS)};
}

static inline int light_after(struct falloff falloff, int light)
{
    return int_min((light * falloff.scale >> 8) + falloff.boost, LIGHT_FULL);
}

// `part` is 0 to FIXED_ONE.
static inline int light_between(int from, int to, fixed part)
{
    return from + ((to - from) * part >> FIXED_BITS);
}
