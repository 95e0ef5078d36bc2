// Where each row of floor and ceiling lies in their texture.
#include "engine/render/frame.h"

// A pixel of floor is much longer than it is wide. A level fit for its length would blur, and one
// fit for its width would shimmer, so this takes the geometric mean.
static int choose_bits(const struct frame *frame, int row)
{
    uint32_t pitch = frame->floor_pitch[row];
    uint64_t area = ((uint64_t)pitch * pitch >> 22) * ((uint64_t)pitch * frame->camera.focal >> 22);
    return (__builtin_clzll(area | 1) - 13) / 2;
}

static uint32_t travel(const struct camera *camera, int32_t pitch, int32_t ray)
{
    return (uint32_t)((int64_t)pitch * ray >> camera->bits);
}

void planes_project(struct frame *frame, const struct plane_texture *texture)
{
    const struct camera *camera = &frame->camera;
    frame->plain_planes = texture->bits == 0;
    frame->plain = texture->levels[0][0];
    for (int row = 0; !frame->plain_planes && row < frame->rows + TILE; row++) {
        int32_t pitch = frame->floor_pitch[row];
        int bits = int_clamp(choose_bits(frame, row), 0, texture->bits);
        frame->plane_rows[row] = (struct plane_row){
            .texels = texture->levels[bits],
            .bits = int_max(bits, 1),
            .x = ((uint32_t)camera->at.x << FIXED_BITS) + travel(camera, pitch, camera->ray_x),
            .y = ((uint32_t)camera->at.y << FIXED_BITS) + travel(camera, pitch, camera->ray_y),
            .step_x = travel(camera, pitch, camera->step_x),
            .step_y = travel(camera, pitch, camera->step_y)};
    }
}
