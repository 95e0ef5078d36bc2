#include "engine/match/game_drawing.h"

#include "engine/ui/font.h"

static void paint_overlay(const void *overlay, const struct block *block)
{
    overlay_paint(overlay, block);
}

static void compose_picture(const struct canvas *canvas, uint32_t background,
                            game_composer *compose, const void *context)
{
    const int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    struct overlay overlay;
    overlay_clear(&overlay);
    overlay_fill(&overlay, (struct rect){0, 0, width, height}, background | IMAGE_OPAQUE);
    compose(context, &overlay, width, height);
    still_paint(canvas, paint_overlay, &overlay);
}

const struct game_drawing GAME_DRAWING = {.compose = compose_picture,
                                          .paint = still_paint,
                                          .fill = overlay_fill,
                                          .image = overlay_image,
                                          .text = overlay_text,
                                          .text_width = font_text_width};
