// Where a frame goes, and what helps to draw it.
#pragma once

#include <stdbool.h>

#include "engine/maths/integer.h"
#include "engine/ui/overlay.h"

enum { CANVAS_SIDE_MAX = 4096, CANVAS_SCALE_MAX = 16 };

enum pixel_format { PIXEL_XRGB8888, PIXEL_RGB565 }; // X may be left with any value

// How far the picture is turned clockwise on its way into the buffer.
enum rotation { ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 };

// Every kernel gives the same bytes. One that the build or the processor lacks means the portable.
enum kernel { KERNEL_PORTABLE, KERNEL_NEON, KERNEL_AVX2 };

// Threads that the core lends.
struct workers {
    void *context;
    // Calls `job` once for each index below `count`, and returns when all are done.
    void (*run)(void *context, int count, void (*job)(void *argument, int index), void *argument);
};

// The buffer may be uncached: it is never read, and each pixel is stored once, in runs of a row.
struct canvas {
    void *pixels;      // aligned to one pixel
    int width, height; // of the buffer, in its own pixels
    int pitch;         // bytes from one row to the next
    enum pixel_format format;
    enum rotation rotation;
    int scale; // buffer pixels to a picture pixel, 1 to CANVAS_SCALE_MAX

    enum kernel kernel;
    const struct workers *workers; // NULL draws on the calling thread
    const struct overlay *overlay; // the core's menus and messages, over all else; may be NULL
};

static inline int canvas_pixel_size(const struct canvas *canvas)
{
    return canvas->format == PIXEL_RGB565 ? 2 : 4;
}

static inline bool canvas_is_sideways(const struct canvas *canvas)
{
    return canvas->rotation == ROTATION_90 || canvas->rotation == ROTATION_270;
}

// A Pi Zero has no divider, and this is asked for each block.
static inline int canvas_unscaled(const struct canvas *canvas, int pixels)
{
    return canvas->scale > 1 ? int_divide_up(pixels, canvas->scale) : pixels;
}

// The size of the picture as the player sees it: at most CANVAS_SIDE_MAX. Where the scale does not
// divide the buffer, the picture's last row and column in it are cut short.
static inline int canvas_picture_width(const struct canvas *canvas)
{
    return canvas_unscaled(canvas, canvas_is_sideways(canvas) ? canvas->height : canvas->width);
}

static inline int canvas_picture_height(const struct canvas *canvas)
{
    return canvas_unscaled(canvas, canvas_is_sideways(canvas) ? canvas->width : canvas->height);
}
