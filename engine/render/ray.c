#include "engine/render/ray.h"

#include <stdlib.h>

fixed ray_door_gap(const struct scenery *scenery, int x, int y)
{
    for (int i = 0; i < scenery->door_count; i++) {
        if (scenery->doors[i].x == x && scenery->doors[i].y == y) {
            return scenery->doors[i].gap;
        }
    }
    return 0;
}

// The panel crosses the middle of its cell. `ahead` and `ray_ahead` are measured at right angles to
// it; `aside`, to the cell's edge, and `ray_aside` are measured along it.
static bool meets_panel(fixed ahead, fixed aside, fixed gap, int32_t ray_ahead, int32_t ray_aside)
{
    if ((int64_t)ahead * ray_ahead <= 0) {
        return false;
    }
    int64_t crossing = (int64_t)abs(ahead) * ray_aside;
    return crossing >= (int64_t)(aside + gap) * abs(ray_ahead) &&
           crossing <= (int64_t)(aside + FIXED_ONE) * abs(ray_ahead);
}

static bool stops_at_door(const struct camera *camera, const struct scenery *scenery, int32_t ray_x,
                          int32_t ray_y, struct hit *hit)
{
    int x, y;
    ray_locate(scenery->grid, hit->cell, &x, &y);
    fixed gap = ray_door_gap(scenery, x, y);
    if (gap == FIXED_ONE) {
        return false;
    }
    fixed to_x = fixed_from_int(x) - camera->at.x, to_y = fixed_from_int(y) - camera->at.y;
    hit->across_x = *hit->cell == CELL_DOOR_EAST;
    bool met = hit->across_x ? meets_panel(to_x + FIXED_HALF, to_y, gap, ray_x, ray_y)
                             : meets_panel(to_y + FIXED_HALF, to_x, gap, ray_y, ray_x);
    hit->by_door |= !met;
    return met;
}

const struct pushed_wall *ray_pushed_wall(const struct scenery *scenery, int x, int y)
{
    for (int i = 0; scenery->dressing && i < scenery->dressing->pushed_count; i++) {
        const struct pushed_wall *wall = &scenery->dressing->pushed[i];
        if (abs(wall->corner.x - fixed_from_int(x)) < FIXED_ONE &&
            abs(wall->corner.y - fixed_from_int(y)) < FIXED_ONE) {
            return wall;
        }
    }
    return NULL;
}

// The ray is inside the square where it is between both pairs of its sides.
static bool stops_at_pushed_wall(const struct camera *camera, const struct scenery *scenery,
                                 int32_t ray_x, int32_t ray_y, struct hit *hit)
{
    int x, y;
    ray_locate(scenery->grid, hit->cell, &x, &y);
    const struct pushed_wall *wall = ray_pushed_wall(scenery, x, y);
    if (!wall) {
        return false;
    }
    fixed to_x = wall->corner.x - camera->at.x, to_y = wall->corner.y - camera->at.y;
    int64_t near_x = ray_x < 0 ? -to_x - FIXED_ONE : to_x, far_x = near_x + FIXED_ONE;
    int64_t near_y = ray_y < 0 ? -to_y - FIXED_ONE : to_y, far_y = near_y + FIXED_ONE;
    int32_t speed_x = abs(ray_x), speed_y = abs(ray_y);
    hit->across_x = near_x * speed_y > near_y * speed_x;
    return far_x > 0 && far_y > 0 && near_x * speed_y <= far_y * speed_x &&
           near_y * speed_x <= far_x * speed_y;
}

static bool stops(const struct camera *camera, const struct scenery *scenery, int32_t ray_x,
                  int32_t ray_y, struct hit *hit)
{
    if (cell_is_door(*hit->cell)) {
        return stops_at_door(camera, scenery, ray_x, ray_y, hit);
    }
    return *hit->cell != CELL_PUSHED || stops_at_pushed_wall(camera, scenery, ray_x, ray_y, hit);
}

// A DDA with an error term in place of two distances: it needs no division, and is exact however
// far the ray goes. It never steps both ways at once, so it cannot slip between two corners.
struct hit ray_cast(const struct camera *camera, const struct scenery *scenery, int column)
{
    const struct grid *grid = scenery->grid;
    int32_t ray_x = camera->ray_x + column * camera->step_x;
    int32_t ray_y = camera->ray_y + column * camera->step_y;
    int32_t speed_x = abs(ray_x), speed_y = abs(ray_y);
    int next_x = ray_x < 0 ? -1 : 1, next_y = ray_y < 0 ? -grid->stride : grid->stride;

    fixed within_x = camera->at.x & (FIXED_ONE - 1), within_y = camera->at.y & (FIXED_ONE - 1);
    int64_t to_x = ray_x < 0 ? within_x : FIXED_ONE - within_x;
    int64_t to_y = ray_y < 0 ? within_y : FIXED_ONE - within_y;
    int32_t error = (int32_t)((to_x * speed_y - to_y * speed_x) >> FIXED_BITS);

    struct hit hit = {.cell = grid->cells + fixed_floor(camera->at.y) * grid->stride +
                              fixed_floor(camera->at.x)};
    while (*hit.cell == CELL_FLOOR || !stops(camera, scenery, ray_x, ray_y, &hit)) {
        const uint8_t *cell = hit.cell;
        int32_t across_x; // all ones or 0: which way a ray steps cannot be predicted
        do {
            across_x = error >> 31;
            cell += next_y + (across_x & (next_x - next_y));
            error += (across_x & (speed_x + speed_y)) - speed_x;
        } while (*cell == CELL_FLOOR);
        hit.cell = cell;
        hit.across_x = across_x;
    }
    return hit;
}
