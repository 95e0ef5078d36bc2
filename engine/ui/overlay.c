#include "engine/ui/overlay.h"

#include <stddef.h>

#include "engine/ui/font.h"

void overlay_clear(struct overlay *overlay)
{
    overlay->count = 0;
    overlay->glyph_count = 0;
}

static void add(struct overlay *overlay, struct overlay_item item)
{
    if (overlay->count < OVERLAY_ITEMS_MAX && !rect_is_empty(item.area)) {
        overlay->items[overlay->count++] = item;
    }
}

void overlay_fill(struct overlay *overlay, struct rect area, uint32_t colour)
{
    add(overlay, (struct overlay_item){.kind = OVERLAY_FILL, .area = area, .colour = colour});
}

void overlay_image(struct overlay *overlay, const struct image *image, int x, int y, int zoom,
                   struct rect clip)
{
    struct rect whole = {x, y, image->width * zoom, image->height * zoom};
    add(overlay, (struct overlay_item){.kind = OVERLAY_IMAGE,
                                       .area = rect_overlap(whole, clip),
                                       .zoom = zoom,
                                       .image = image,
                                       .origin_x = x,
                                       .origin_y = y});
}

void overlay_light_last(struct overlay *overlay, int light)
{
    if (overlay->count > 0) {
        overlay->items[overlay->count - 1].shade = 255 - light;
    }
}

int overlay_text(struct overlay *overlay, const char *text, int x, int y, int zoom, uint32_t colour)
{
    int first = overlay->glyph_count;
    int width = 0;
    while (*text && overlay->glyph_count < OVERLAY_TEXT_MAX) {
        uint32_t glyph = font_next_glyph(&text);
        overlay->glyphs[overlay->glyph_count++] = glyph;
        width += font_advance(glyph) * zoom;
    }
    add(overlay, (struct overlay_item){.kind = OVERLAY_TEXT,
                                       .area = {x, y, width, FONT_HEIGHT * zoom},
                                       .colour = colour,
                                       .zoom = zoom,
                                       .first_glyph = first});
    return width;
}

static uint32_t *pixel_at(const struct block *block, int x, int y)
{
    return block->pixels + (ptrdiff_t)(y - block->area.y) * block->stride + (x - block->area.x);
}

// Red and blue share one multiplication. The weight runs from 0 to 256, so that both ends are
// exact.
static inline uint32_t blend(uint32_t under, uint32_t colour)
{
    uint32_t weight = (colour >> 24) + (colour >> 31);
    uint32_t red_blue = (under & 0xff00ff) * (256 - weight) + (colour & 0xff00ff) * weight;
    uint32_t green = (under & 0xff00) * (256 - weight) + (colour & 0xff00) * weight;
    return ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

static inline void blend_run(uint32_t *pixels, int count, uint32_t colour)
{
    if (colour >> 24 == 0xff) {
        for (int i = 0; i < count; i++) {
            pixels[i] = colour & 0xffffff;
        }
    } else if (colour >> 24) {
        // In fours, which the compiler makes one vector.
        for (; count >= 4; count -= 4, pixels += 4) {
            for (int i = 0; i < 4; i++) {
                pixels[i] = blend(pixels[i], colour);
            }
        }
        for (int i = 0; i < count; i++) {
            pixels[i] = blend(pixels[i], colour);
        }
    }
}

static inline void paint_fill(const struct block *block, struct rect area, uint32_t colour)
{
    uint32_t *row = pixel_at(block, area.x, area.y);
    for (int y = 0; y < area.height; y++, row += block->stride) {
        blend_run(row, area.width, colour);
    }
}

// A place along one side of something magnified: which of its pixels, and how much of it is left.
struct magnified {
    int index, left;
};

static struct magnified magnified_at(int offset, int zoom)
{
    int index = offset / zoom;
    return (struct magnified){index, (index + 1) * zoom - offset};
}

static inline void paint_image_row(uint32_t *to, int count, const uint32_t *from, int first_run,
                                   int zoom, int shade)
{
    for (int x = 0, run = first_run; x < count; x += run, run = zoom, from++) {
        if (*from >> 24) {
            uint32_t colour = *from;
            if (shade && !pixel_glows(colour)) {
                colour = (colour & IMAGE_OPAQUE) | blend(colour, (uint32_t)shade << 24);
            }
            blend_run(to + x, zoom == 1 ? 1 : int_min(run, count - x), colour);
        }
    }
}

static void paint_image(const struct block *block, struct rect area,
                        const struct overlay_item *item)
{
    struct magnified first = magnified_at(area.x - item->origin_x, item->zoom);
    struct magnified row = magnified_at(area.y - item->origin_y, item->zoom);
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *from =
            item->image->pixels + (ptrdiff_t)row.index * item->image->width + first.index;
        uint32_t *to = pixel_at(block, area.x, y);
        if (item->zoom == 1) {
            paint_image_row(to, area.width, from, 1, 1, item->shade);
        } else {
            paint_image_row(to, area.width, from, first.left, item->zoom, item->shade);
        }
        if (--row.left == 0) {
            row = (struct magnified){row.index + 1, item->zoom};
        }
    }
}

// `dot` is the magnified pixel that bit 0 stands for.
static void paint_ink(const struct block *block, struct rect area, struct rect dot, unsigned ink,
                      uint32_t colour)
{
    while (ink) {
        int start = __builtin_ctz(ink);
        int length = __builtin_ctz(~(ink >> start));
        struct rect run = {dot.x + start * dot.width, dot.y, length * dot.width, dot.height};
        run = rect_overlap(run, area);
        if (!rect_is_empty(run)) {
            paint_fill(block, run, colour);
        }
        ink &= ~0U << (start + length);
    }
}

static void paint_text(const struct block *block, struct rect area, const struct overlay_item *item,
                       const uint32_t *glyphs)
{
    int zoom = item->zoom;
    int first_row = (area.y - item->area.y) / zoom;
    int last_row = (area.y + area.height - 1 - item->area.y) / zoom;
    for (int x = item->area.x; x < area.x + area.width; glyphs++) {
        int next = x + font_advance(*glyphs) * zoom;
        for (int row = first_row; next > area.x && row <= last_row; row++) {
            struct rect dot = {x, item->area.y + row * zoom, zoom, zoom};
            paint_ink(block, area, dot, font_row(*glyphs, row), item->colour);
        }
        x = next;
    }
}

void overlay_paint(const struct overlay *overlay, const struct block *block)
{
    const int top = block->area.y, bottom = top + block->area.height;
    for (const struct overlay_item *item = overlay->items; item < overlay->items + overlay->count;
         item++) {
        // Blocks are mostly low and wide, so this alone rules out nearly every item.
        if (item->area.y >= bottom || item->area.y + item->area.height <= top) {
            continue;
        }
        struct rect area = rect_overlap(item->area, block->area);
        if (rect_is_empty(area)) {
            continue;
        }
        switch (item->kind) {
        case OVERLAY_FILL:
            paint_fill(block, area, item->colour);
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
