// Finds the card and the connector to draw on.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <xf86drmMode.h>

#include "hal/diagnosis.h"

struct drm_output {
    int fd; // of the card: non-blocking, and the caller's to close
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    int quarter_turns;
    bool prefers_rgb565;
    bool is_stopgap; // it cannot sense a display, and was taken for want of one that can
    char name[64];
};

// Tries every card, since their numbers change between boots and some have no outputs, and adds a
// line for each connector. `device` is NULL, a node or a connector's name. Returns 0, or -ENODEV
// after adding a problem.
int drm_output_find(struct drm_output *output, const char *device, struct diagnosis *diagnosis);

// For a stopgap: probes its card, and says whether a display has been plugged in.
bool drm_output_is_outranked(const struct drm_output *output);
