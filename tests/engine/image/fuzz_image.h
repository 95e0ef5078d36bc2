// Takes bytes through every step that a texture goes through.
#pragma once

#include "engine/image/resample.h"
#include "engine/text/span.h"
#include "tests/support/fuzz.h"

static inline int fuzz_image(const uint8_t *data, size_t size,
                             bool (*measure)(struct span, struct image_header *),
                             const char *(*decode)(struct span, const struct image *))
{
    // Larger images reach no other code, and would slow the search.
    enum { SIDE_MAX = 100, KEPT_SIDE_MAX = 16 };
    struct span text = {(const char *)data, (const char *)data + size};
    struct image_header header;
    struct image image;
    if (!measure(text, &header) || header.width > SIDE_MAX || header.height > SIDE_MAX ||
        !image_create(&image, header.width, header.height)) {
        return 0;
    }
    if (!decode(text, &image)) {
        image_key_black(&image);
        resample_to_powers_of_two(&image, KEPT_SIDE_MAX);
    }
    image_free(&image);
    return 0;
}
