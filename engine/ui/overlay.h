// A list of flat things to draw over a picture. The renderer paints it into each small block just
// before that block is stored, so no pixel of the screen is read or stored twice.
#pragma once

#include <stdint.h>

#include "engine/image/image.h"
#include "engine/maths/rect.h"

enum { OVERLAY_ITEMS_MAX = 256, OVERLAY_TEXT_MAX = 4096 };

enum overlay_kind { OVERLAY_FILL, OVERLAY_IMAGE, OVERLAY_TEXT };

struct overlay_item {
    enum overlay_kind kind;
    struct rect area; // in picture pixels; nothing is painted outside it
    uint32_t colour;  // 0xAARRGGBB
    int zoom;
    const struct image *image;
    int origin_x, origin_y; // where the image's corner lies
    int first_glyph;
    int shade; // 256ths of an image's light that it loses
};

// Later items cover earlier ones. An item that the list has no room for is left out.
struct overlay {
    int count, glyph_count;
    struct overlay_item items[OVERLAY_ITEMS_MAX];
    uint32_t glyphs[OVERLAY_TEXT_MAX];
};

// Part of a picture, in cached memory.
struct block {
    struct rect area; // which part, in picture pixels
    uint32_t *pixels; // its top left pixel, 0xXXRRGGBB
    int stride;       // pixels from one row to the next
};

void overlay_clear(struct overlay *overlay);
void overlay_fill(struct overlay *overlay, struct rect area, uint32_t colour);

// The part of an image, magnified and with its corner at (x, y), that lies inside `clip`. The image
// must last until the frame is drawn.
void overlay_image(struct overlay *overlay, const struct image *image, int x, int y, int zoom,
                   struct rect clip);

// Darkens the image that was added last, to `light` out of 255. What glows (dressing.h) is spared.
void overlay_light_last(struct overlay *overlay, int light);

// One line of UTF-8, which is copied. Returns its width in pixels.
int overlay_text(struct overlay *overlay, const char *text, int x, int y, int zoom,
                 uint32_t colour);

void overlay_paint(const struct overlay *overlay, const struct block *block);
