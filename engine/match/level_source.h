// How a game gets a level from the core. The game knows the format; the core knows the files.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "engine/image/image.h"

enum { LEVEL_TEXT_SIZE_MAX = 20 << 20, FINDING_TEXT_SIZE = 200 };

// Something wrong with a level.
struct finding {
    bool refusal;                 // otherwise a warning, and the level still plays
    const char *cause;            // a short, constant word such as "open-map"
    size_t offset;                // of the byte in the level's text that is at fault
    char text[FINDING_TEXT_SIZE]; // may hold any bytes of the level: clean it before showing it
};

enum image_status { IMAGE_OK, IMAGE_MISSING, IMAGE_BAD, IMAGE_TOO_LARGE };

struct level_source {
    const char *text; // need not end in a NUL
    size_t size;      // at most LEVEL_TEXT_SIZE_MAX
    bool strict;      // every warning is a refusal

    void *context;
    void (*report)(void *context, const struct finding *finding);

    // Both find the image that the level calls `name`, and explain a failure in `why`, which holds
    // FINDING_TEXT_SIZE bytes. `measure_image` sets the size from the header alone; `read_image`
    // fills the pixels that the caller then allocated.
    enum image_status (*measure_image)(void *context, const char *name, struct image *image,
                                       char *why);
    enum image_status (*read_image)(void *context, const char *name, const struct image *image,
                                    char *why);
};
