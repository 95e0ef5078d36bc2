// A dumb buffer, mapped and registered as a framebuffer.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "hal/display.h"

struct drm_buffer {
    uint32_t handle, framebuffer;
    void *pixels;
    size_t size;
    int pitch; // the driver's choice: Rockchip, for one, rounds rows up to 64 bytes
};

// Returns 0 or -errno.
int drm_buffer_create(struct drm_buffer *buffer, int fd, int width, int height,
                      enum display_format format);

// Accepts a zeroed buffer, and leaves it so.
void drm_buffer_destroy(struct drm_buffer *buffer, int fd);
