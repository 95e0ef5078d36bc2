#include "engine/render/renderer.h"

#include <stdlib.h>

#include "engine/render/kernel.h"

struct renderer {
    struct frame frame;
    struct seen_sprite sprites[];
};

struct renderer *renderer_new(int sprites_max)
{
    struct renderer *renderer =
        calloc(1, sizeof *renderer + 2 * (size_t)sprites_max * sizeof *renderer->sprites);
    if (renderer) {
        renderer->frame.sprites = renderer->sprites;
    }
    return renderer;
}

void renderer_free(struct renderer *renderer)
{
    free(renderer);
}

void renderer_draw(struct renderer *renderer, const struct scenery *scenery, struct pose eye,
                   const struct canvas *canvas)
{
    struct frame *frame = &renderer->frame;
    frame->kernel = kernel_for(canvas);
    frame->dressing = scenery->dressing;
    camera_aim(frame, eye, canvas_picture_width(canvas), canvas_picture_height(canvas));
    cast_walls(frame, scenery);
    planes_project(frame, scenery);
    sprites_project(frame, scenery);
    coverage_find(frame, scenery->overlay, canvas->overlay);
    compose_frame(frame, canvas);
}
