#include "engine/render/still.h"

#include "engine/render/kernel.h"

static void draw_block(const struct canvas *canvas, struct rect area, uint32_t background)
{
    struct scratch scratch;
    struct block block = {area, scratch.rows[TILE], SCRATCH_STRIDE};
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            scratch.rows[TILE + y][x] = background;
        }
    }
    if (canvas->overlay) {
        overlay_paint(canvas->overlay, &block);
    }
    kernel_for(canvas)->store(canvas, &block);
}

void still_draw(const struct canvas *canvas, uint32_t background)
{
    const struct rect picture = {0, 0, canvas_picture_width(canvas), canvas_picture_height(canvas)};
    const int width = canvas_is_sideways(canvas) ? SIDEWAYS_WIDTH : UPRIGHT_WIDTH;
    const int height = canvas_is_sideways(canvas) ? SIDEWAYS_ROWS : UPRIGHT_ROWS;
    for (int y = 0; y < picture.height; y += height) {
        for (int x = 0; x < picture.width; x += width) {
            draw_block(canvas, rect_overlap((struct rect){x, y, width, height}, picture),
                       background & 0xffffff);
        }
    }
}
