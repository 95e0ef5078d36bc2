// Paints an overlay's items into a block.
#include <stddef.h>

#include "engine/ui/font.h"
#include "engine/ui/overlay.h"

static uint32_t *pixel_at(const struct block *block, int x, int y)
{
    return block->pixels + (ptrdiff_t)(y - block->area.y) * block->stride + (x - block->area.x);
}

// A colour, ready to be laid over others. Red and blue share one multiplication. The weights run
// from 0 to 256, so that both ends are exact.
struct wash {
    uint32_t red_blue, green;
    uint32_t kept; // of what is under it
};

static inline struct wash wash_of(uint32_t colour)
{
    uint32_t weight = (colour >> 24) + (colour >> 31);
    return (struct wash){(colour & 0xff00ff) * weight, (colour & 0xff00) * weight, 256 - weight};
}

static inline uint32_t blend(uint32_t under, struct wash wash)
{
    uint32_t red_blue = (under & 0xff00ff) * wash.kept + wash.red_blue;
    uint32_t green = (under & 0xff00) * wash.kept + wash.green;
    return (red_blue >> 8 & 0xff00ff) | (green & 0xff0000) >> 8;
}

// Both go in fours, which the compiler makes one vector.
static inline void set_run(uint32_t *pixels, int count, uint32_t colour)
{
    for (; count >= 4; count -= 4, pixels += 4) {
        pixels[0] = pixels[1] = pixels[2] = pixels[3] = colour;
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = colour;
    }
}

static inline void blend_run(uint32_t *pixels, int count, struct wash wash)
{
    for (; count >= 4; count -= 4, pixels += 4) {
        _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++)
        {
            pixels[i] = blend(pixels[i], wash);
        }
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = blend(pixels[i], wash);
    }
}

static inline void paint_fill(uint32_t *row, ptrdiff_t stride, int width, int height,
                              uint32_t colour)
{
    if (colour >= IMAGE_OPAQUE) {
        for (int y = 0; y < height; y++, row += stride) {
            set_run(row, width, colour - IMAGE_OPAQUE);
        }
    } else if (colour >> 24) {
        for (int y = 0; y < height; y++, row += stride) {
            blend_run(row, width, wash_of(colour));
        }
    }
}

// A place along one side of something magnified: which of its pixels, and how much of it is left.
struct magnified {
    int index, left;
};

static struct magnified magnified_at(int offset, int zoom)
{
    int index = zoom == 1 ? offset : offset / zoom;
    return (struct magnified){index, (index + 1) * zoom - offset};
}

static inline uint32_t shaded(uint32_t colour, uint32_t kept)
{
    return pixel_glows(colour)
               ? colour
               : (colour & IMAGE_OPAQUE) | blend(colour, (struct wash){.kept = kept});
}

static inline void paint_image_row(uint32_t *to, int count, const uint32_t *from, bool shade,
                                   uint32_t kept)
{
    uint32_t last = 0, last_shown = 0; // pixel art has runs of one colour, which are shaded once
    for (const uint32_t *end = from + count; from < end; from++, to++) {
        const uint32_t colour = *from;
        if (colour >= IMAGE_OPAQUE) {
            if (!shade || colour != last) {
                last = colour;
                last_shown = (shade ? shaded(colour, kept) : colour) & ~IMAGE_OPAQUE;
            }
            *to = last_shown;
        } else if (colour > ~IMAGE_OPAQUE) {
            *to = blend(*to, wash_of(shade ? shaded(colour, kept) : colour));
        }
    }
}

// Out of line, so that its loops have the registers.
__attribute__((noinline)) static void paint_image(const struct block *block, struct rect area,
                                                  const struct overlay_item *item)
{
    const int zoom = item->zoom, width = item->image->width;
    const uint32_t kept = 256 - item->shade;
    const struct magnified first = magnified_at(area.x - item->origin_x, zoom);
    struct magnified row = magnified_at(area.y - item->origin_y, zoom);
    const uint32_t *from = item->image->pixels + (ptrdiff_t)row.index * width + first.index;
    for (int y = 0; y < area.height; y += row.left, row.left = zoom, from += width) {
        uint32_t *to = pixel_at(block, area.x, area.y + y);
        if (zoom == 1 && item->shade) {
            paint_image_row(to, area.width, from, true, kept);
        } else if (zoom == 1) {
            paint_image_row(to, area.width, from, false, kept);
        }
        const uint32_t *pixel = from;
        for (int x = 0, run = first.left; zoom > 1 && x < area.width;
             x += run, run = zoom, pixel++) {
            if (*pixel >> 24) {
                paint_fill(to + x, block->stride, int_min(run, area.width - x),
                           int_min(row.left, area.height - y), shaded(*pixel, kept));
            }
        }
    }
}

// Bit 0 of `ink` is the magnified pixel at `x`. The line is `width` wide, from 0.
static inline void paint_ink(uint32_t *line, ptrdiff_t stride, int width, int height, int x,
                             unsigned ink, const struct overlay_item *item)
{
    const int zoom = item->zoom;
    for (; ink; ink >>= 1, x += zoom) {
        if (ink & 1) {
            int from = int_max(x, 0);
            paint_fill(line + from, stride, int_min(x + zoom, width) - from, height, item->colour);
        }
    }
}

static void paint_glyph(const struct block *block, struct rect area,
                        const struct overlay_item *item, uint32_t glyph, int x, bool plain)
{
    const uint32_t colour = item->colour - IMAGE_OPAQUE;
    struct magnified row = magnified_at(area.y - item->area.y, item->zoom);
    uint32_t *line = pixel_at(block, area.x, area.y);
    for (int y = 0; y < area.height; y += row.left, row.left = item->zoom, row.index++) {
        unsigned ink = font_row(glyph, row.index);
        if (plain) {
            for (uint32_t *to = line + y * block->stride + x; ink; ink >>= 1, to++) {
                if (ink & 1) {
                    *to = colour;
                }
            }
        } else {
            paint_ink(line + y * block->stride, block->stride, area.width,
                      int_min(row.left, area.height - y), x, ink, item);
        }
    }
}

static void paint_text(const struct block *block, struct rect area, const struct overlay_item *item,
                       const uint32_t *glyphs)
{
    const bool plain = item->zoom == 1 && item->colour >= IMAGE_OPAQUE;
    for (int x = item->area.x - area.x; x < area.width; glyphs++) {
        int next = x + font_advance(*glyphs) * item->zoom;
        if (next > 0) {
            paint_glyph(block, area, item, *glyphs, x, plain && x >= 0 && next <= area.width);
        }
        x = next;
    }
}

// Out of line, so that this loop, which most items never get past, has the registers.
__attribute__((noinline)) static const struct overlay_item *
next_within(const struct overlay_item *item, const struct overlay_item *end,
            const struct rect *area)
{
    const int left = area->x, right = left + area->width, top = area->y,
              bottom = top + area->height;
    while (item < end && (item->area.y >= bottom || item->area.y + item->area.height <= top ||
                          item->area.x >= right || item->area.x + item->area.width <= left)) {
        item++;
    }
    return item;
}

void overlay_paint(const struct overlay *overlay, const struct block *block)
{
    const struct overlay_item *item = overlay->items, *end = item + overlay->count;
    for (; (item = next_within(item, end, &block->area)) < end; item++) {
        struct rect area = rect_overlap(item->area, block->area);
        switch (item->kind) {
        case OVERLAY_FILL:
            paint_fill(pixel_at(block, area.x, area.y), block->stride, area.width, area.height,
                       item->colour);
            break;
        case OVERLAY_IMAGE:
            paint_image(block, area, item);
            break;
        case OVERLAY_TEXT:
            paint_text(block, area, item, overlay->glyphs + item->first_glyph);
            break;
        }
    }
}
