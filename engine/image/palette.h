// What XPM and XPM42 share: a line of sizes, then colours named by codes of a fixed length, then
// rows of those codes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/image/image.h"
#include "engine/text/span.h"

enum { PALETTE_COLOURS_MAX = 1 << 20 };

struct palette_sizes {
    struct image_header image;
    int code_length;
};

struct palette {
    const char *text; // every code lies in it
    size_t code_length;
    int slot_bits;
    struct palette_slot *slots;
};

// Takes `width height colours code-length` off the front of the line. All must be positive.
bool palette_take_sizes(struct span *line, struct palette_sizes *sizes);

// The next two return NULL, or what is wrong. `text` is under 4 GiB and outlives the palette.
const char *palette_create(struct palette *palette, const struct palette_sizes *sizes,
                           const char *text);
// At most `sizes->image.colours` times. A code that is given again takes the later colour.
const char *palette_add(const struct palette *palette, const char *code, uint32_t colour);
void palette_free(struct palette *palette);

// A code that has no colour gives black, and so does what a short row lacks.
void palette_decode_row(const struct palette *palette, struct span codes, uint32_t *pixels,
                        int width);
