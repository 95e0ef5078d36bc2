// Where each row of floor and ceiling lies in their texture.
#include "engine/render/light.h"

// A pixel of floor is much longer than it is wide. A level fit for its length would blur, and one
// fit for its width would shimmer, so this takes the geometric mean.
static int choose_bits(const struct frame *frame, int row)
{
    uint32_t pitch = frame->floor_pitch[row];
    uint64_t area = ((uint64_t)pitch * pitch >> 22) * ((uint64_t)pitch * frame->camera.focal >> 22);
    return (__builtin_clzll(area | 1) - 13) / 2;
}

static int64_t travel(const struct camera *camera, int32_t pitch, int32_t ray)
{
    return (int64_t)pitch * ray >> camera->bits;
}

// Where a row begins, from the corner of the eye's cell, and its step; 32 fraction bits.
struct row_path {
    int64_t x, y, step_x, step_y;
};

static struct row_path trace_row(const struct camera *camera, int32_t pitch)
{
    return (struct row_path){
        ((uint32_t)camera->at.x << FIXED_BITS) + travel(camera, pitch, camera->ray_x),
        ((uint32_t)camera->at.y << FIXED_BITS) + travel(camera, pitch, camera->ray_y),
        travel(camera, pitch, camera->step_x), travel(camera, pitch, camera->step_y)};
}

static void place_row(struct frame *frame, int row, struct row_path path)
{
    enum { DROP = 32 - PLACE_BITS, HALF = (1 << DROP) / 2 };
    struct floor_cells *cells = &frame->floor_cells;
    cells->x[row] = (uint32_t)(path.x >> DROP) + (1U << 31);
    cells->y[row] = (uint32_t)(path.y >> DROP) + (1U << 31);
    cells->step_x[row] = (uint32_t)((path.step_x + HALF) >> DROP);
    cells->step_y[row] = (uint32_t)((path.step_y + HALF) >> DROP);
    struct falloff falloff = falloff_at(frame, frame->floor_pitch[row]);
    cells->scale[row] = falloff.scale;
    cells->boost[row] = falloff.boost;
}

static void place_cells(struct frame *frame, const struct grid *grid)
{
    struct cell_table *cells = &frame->floor_cells.table;
    cells->first = frame->dressing->cells - grid->stride - 1;
    cells->stride = grid->stride;
    cells->last = grid->stride * (grid->height + 2) - 1;
    cells->origin = (fixed_floor(frame->camera.at.y) + 1 - PLACE_BIAS) * grid->stride +
                    fixed_floor(frame->camera.at.x) + 1 - PLACE_BIAS;
}

// The sky is laid flat across the view, at the scale that makes it turn with the view's middle.
// Where that would skip texels it is magnified, as the kernels need.
static void aim_sky(struct frame *frame, const struct image *sky)
{
    enum { FOUR_BY_PI = 1335088 }; // SPRITE_BITS
    uint32_t step = (uint32_t)sky->width * (FOUR_BY_PI >> 1) / frame->camera.focal << 1;
    step = step < 1 << SPRITE_BITS ? step : 1 << SPRITE_BITS;
    uint32_t middle =
        (uint32_t)((uint64_t)frame->camera.heading * sky->width >> (31 - SPRITE_BITS));
    frame->sky.rise = ((uint32_t)sky->height << (FIXED_BITS - 1)) / frame->rows;
    uint32_t position = middle - frame->width / 2 * step;
    for (int x = 0; x < frame->width; x += TILE, position += TILE * step) {
        frame->sky.firsts[x / TILE] = (uint16_t)(position >> SPRITE_BITS & (sky->width - 1));
        for (int i = 0; i < TILE; i++) {
            frame->sky.picks[x + i] = (position % (1 << SPRITE_BITS) + i * step) >> SPRITE_BITS;
        }
    }
}

void planes_project(struct frame *frame, const struct scenery *scenery)
{
    const struct dressing *dressing = frame->dressing;
    const struct plane_texture *texture = dressing ? dressing->planes[0].texture : scenery->planes;
    frame->planes = texture;
    frame->plain_planes = !dressing && texture->bits == 0;
    frame->plain = texture->levels[0][0];
    if (dressing) {
        place_cells(frame, scenery->grid);
    }
    if (dressing && dressing->sky) {
        aim_sky(frame, dressing->sky);
    }
    for (int row = 0; !frame->plain_planes && row < frame->rows + TILE; row++) {
        const struct row_path path = trace_row(&frame->camera, frame->floor_pitch[row]);
        frame->plane_rows[row] =
            (struct plane_row){.level = int_clamp(choose_bits(frame, row), 0, texture->bits),
                               .x = (uint32_t)path.x,
                               .y = (uint32_t)path.y,
                               .step_x = (uint32_t)path.step_x,
                               .step_y = (uint32_t)path.step_y};
        if (dressing) {
            place_row(frame, row, path);
        }
    }
}
