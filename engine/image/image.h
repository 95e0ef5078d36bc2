// A picture in memory.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { IMAGE_SIDE_MAX = 4096 };
#define IMAGE_OPAQUE UINT32_C(0xFF000000)

struct image {
    int width, height;
    uint32_t *pixels; // 0xAARRGGBB, not premultiplied; rows from the top, with no padding
};

// What the start of an image's file tells.
struct image_header {
    int width, height;
    int colours; // of an XPM or XPM42; otherwise 0
};

static inline size_t image_area(const struct image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

// Whether no darkness dims the pixel: its red, green or blue is 255.
static inline bool pixel_glows(uint32_t pixel)
{
    return ((pixel & 0x7f7f7f) + 0x010101) & pixel & 0x808080;
}

// For sides of 1 to IMAGE_SIDE_MAX. The pixels are not set. Returns false when memory runs out.
bool image_create(struct image *image, int width, int height);
bool image_copy(struct image *copy, const struct image *original);
// Accepts a zeroed image, and leaves one.
void image_free(struct image *image);

// Makes pure black clear, unless some pixel is see-through already. MiniLibX has no alpha, so most
// sprites made for it stand on black.
void image_key_black(const struct image *image);
