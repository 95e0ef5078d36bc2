#include "engine/render/still.h"

#include "engine/render/kernel.h"

static void paint_background(const void *context, const struct block *block)
{
    const uint32_t background = *(const uint32_t *)context & 0xffffff;
    for (int y = 0; y < block->area.height; y++) {
        for (int x = 0; x < block->area.width; x++) {
            block->pixels[y * block->stride + x] = background;
        }
    }
}

static void draw_block(const struct canvas *canvas, struct rect area, still_painter *paint,
                       const void *context)
{
    struct scratch scratch;
    struct block block = {area, scratch.rows[SCRATCH_MARGIN], SCRATCH_STRIDE};
    paint(context, &block);
    if (canvas->overlay) {
        overlay_paint(canvas->overlay, &block);
    }
    kernel_for(canvas)->store(canvas, &block);
}

void still_paint(const struct canvas *canvas, still_painter *paint, const void *context)
{
    const struct rect picture = {0, 0, canvas_picture_width(canvas), canvas_picture_height(canvas)};
    const int width = canvas_is_sideways(canvas) ? SIDEWAYS_WIDTH : UPRIGHT_WIDTH;
    const int height = canvas_is_sideways(canvas) ? SIDEWAYS_ROWS : UPRIGHT_ROWS;
    for (int y = 0; y < picture.height; y += height) {
        for (int x = 0; x < picture.width; x += width) {
            draw_block(canvas, rect_overlap((struct rect){x, y, width, height}, picture), paint,
                       context);
        }
    }
}

void still_draw(const struct canvas *canvas, uint32_t background)
{
    still_paint(canvas, paint_background, &background);
}
