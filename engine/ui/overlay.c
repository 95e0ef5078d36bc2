#include "engine/ui/overlay.h"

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
