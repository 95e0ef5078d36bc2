// The rays of a frame, and the distance of the floor at each row.
#include "engine/render/frame.h"

static void set_size(struct frame *frame, int width, int height)
{
    frame->width = width;
    frame->height = height;
    frame->rows = (height + 1) / 2;
    frame->first_reach = 1 - height % 2;
    for (int row = 0; row < frame->rows + TILE; row++) {
        int reach = frame->first_reach + 2 * row;
        // The middle row of an odd height lies on the horizon, and is all wall.
        frame->floor_pitch[row] = reach ? PITCH_FAR / reach : INT32_MAX;
    }
}

void camera_aim(struct frame *frame, struct pose eye, int width, int height)
{
    if (width != frame->width || height != frame->height) {
        set_size(frame, width, height);
    }
    struct camera *camera = &frame->camera;
    camera->at = eye.at;
    camera->heading = eye.heading;
    camera->facing = angle_direction(eye.heading);
    camera->focal = int_min(4 * height, 3 * width);
    camera->bits = 29 - int_log2(camera->focal / 2 + width + (2 << STRETCH_BITS));

    int32_t ahead = camera->focal << (camera->bits - 1);
    int32_t right_x = unit_scale(1 << camera->bits, -camera->facing.y);
    int32_t right_y = unit_scale(1 << camera->bits, camera->facing.x);
    camera->ray_x = unit_scale(ahead, camera->facing.x) + (1 - width) * right_x;
    camera->ray_y = unit_scale(ahead, camera->facing.y) + (1 - width) * right_y;
    camera->step_x = 2 * right_x;
    camera->step_y = 2 * right_y;
}
