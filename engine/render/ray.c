#include "engine/render/ray.h"

#include <stddef.h>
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

enum passage { MEETS, GOES_AWAY, PASSES_GAP, PASSES_END };

// The panel crosses the middle of its cell. `ahead` and `ray_ahead` are measured at right angles to
// it; `aside`, to the cell's edge, and `ray_aside` are measured along it.
static enum passage pass_panel(fixed ahead, fixed aside, fixed gap, int32_t ray_ahead,
                               int32_t ray_aside)
{
    if ((int64_t)ahead * ray_ahead <= 0) {
        return GOES_AWAY;
    }
    int64_t crossing = (int64_t)abs(ahead) * ray_aside;
    return crossing < (int64_t)(aside + gap) * abs(ray_ahead)         ? PASSES_GAP
           : crossing > (int64_t)(aside + FIXED_ONE) * abs(ray_ahead) ? PASSES_END
                                                                      : MEETS;
}

static bool stops_at_door(const struct caster *caster, int32_t ray_x, int32_t ray_y,
                          struct hit *hit)
{
    int x, y;
    ray_locate(caster, hit->cell, &x, &y);
    fixed gap = ray_door_gap(caster->scenery, x, y);
    if (gap == FIXED_ONE) {
        return false;
    }
    fixed to_x = fixed_from_int(x) - caster->camera.at.x,
          to_y = fixed_from_int(y) - caster->camera.at.y;
    hit->across_x = *hit->cell == CELL_DOOR_EAST;
    enum passage passage = hit->across_x ? pass_panel(to_x + FIXED_HALF, to_y, gap, ray_x, ray_y)
                                         : pass_panel(to_y + FIXED_HALF, to_x, gap, ray_y, ray_x);
    if (passage != MEETS) {
        hit->doors = hit->doors * 0x9e3779b1 + ((uint32_t)y << 16 | (uint32_t)x << 2 | passage);
    }
    return passage == MEETS;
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
static bool stops_at_pushed_wall(const struct caster *caster, int32_t ray_x, int32_t ray_y,
                                 struct hit *hit)
{
    int x, y;
    ray_locate(caster, hit->cell, &x, &y);
    const struct pushed_wall *wall = ray_pushed_wall(caster->scenery, x, y);
    if (!wall) {
        return false;
    }
    fixed to_x = wall->corner.x - caster->camera.at.x, to_y = wall->corner.y - caster->camera.at.y;
    int64_t near_x = ray_x < 0 ? -to_x - FIXED_ONE : to_x, far_x = near_x + FIXED_ONE;
    int64_t near_y = ray_y < 0 ? -to_y - FIXED_ONE : to_y, far_y = near_y + FIXED_ONE;
    int32_t speed_x = abs(ray_x), speed_y = abs(ray_y);
    hit->across_x = near_x * speed_y > near_y * speed_x;
    return far_x > 0 && far_y > 0 && near_x * speed_y <= far_y * speed_x &&
           near_y * speed_x <= far_x * speed_y;
}

static bool stops_within(const struct caster *caster, int32_t ray_x, int32_t ray_y, struct hit *hit)
{
    return (*hit->cell == CELL_PUSHED ? stops_at_pushed_wall : stops_at_door)(caster, ray_x, ray_y,
                                                                              hit);
}

struct caster ray_caster(const struct camera *camera, const struct scenery *scenery)
{
    const struct grid *grid = scenery->grid;
    const uint8_t *start =
        grid->cells + fixed_floor(camera->at.y) * grid->stride + fixed_floor(camera->at.x);
    return (struct caster){scenery,      *camera,
                           start,        *start == CELL_FLOOR && !scenery->clearings.distances,
                           grid->stride, UINT32_MAX / grid->stride};
}

// A DDA with an error term in place of two distances: it needs no division, and is exact however
// far the ray goes. It never steps both ways at once, so it cannot slip between two corners.
struct ray {
    int32_t x, y;
    int32_t error;
    struct hit hit;
};

static inline struct ray aim(const struct caster *caster, int column)
{
    const struct camera *camera = &caster->camera;
    int32_t x = camera->ray_x + column * camera->step_x,
            y = camera->ray_y + column * camera->step_y;
    fixed within_x = camera->at.x & (FIXED_ONE - 1), within_y = camera->at.y & (FIXED_ONE - 1);
    fixed to_x = x < 0 ? within_x : FIXED_ONE - within_x,
          to_y = y < 0 ? within_y : FIXED_ONE - within_y;
    int32_t error = (int32_t)(((int64_t)to_x * abs(y) - (int64_t)to_y * abs(x)) >> FIXED_BITS);
    return (struct ray){x, y, error, {.cell = caster->start}};
}

// To the next cell that is not floor or, if `limit` is not 0, for at most so many steps.
static inline void fly(const struct caster *caster, struct ray *ray, int limit)
{
    const int32_t speed_x = abs(ray->x), speed_y = abs(ray->y);
    const ptrdiff_t next_x = ray->x < 0 ? -1 : 1,
                    next_y = ray->y < 0 ? -caster->stride : caster->stride;
    const uint8_t *cell = ray->hit.cell;
    int32_t error = ray->error;
    ptrdiff_t across_x; // all ones or 0: which way a ray steps cannot be predicted
    int steps = 0;
    do {
        across_x = error >> 31;
        cell += next_y + (across_x & (next_x - next_y));
        error += ((int32_t)across_x & (speed_x + speed_y)) - speed_x;
    } while (*cell == CELL_FLOOR && (limit == 0 || ++steps < limit));
    ray->error = error;
    ray->hit.cell = cell;
    ray->hit.across_x = across_x;
}

// The same as so many steps: each leaves the error at least -speed_x and less than speed_y.
static void leap(const struct caster *caster, struct ray *ray, int steps)
{
    const int64_t speed_x = abs(ray->x), speed_y = abs(ray->y), both = speed_x + speed_y;
    const int along_x = int_max((int)((steps * speed_x + speed_y - 1 - ray->error) / both), 0);
    const int along_y = steps - along_x;
    ray->error += (int32_t)(along_x * speed_y - along_y * speed_x);
    ray->hit.cell +=
        (ray->x < 0 ? -along_x : along_x) + (ray->y < 0 ? -along_y : along_y) * caster->stride;
}

static void fly_far(const struct caster *caster, struct ray *ray)
{
    enum { STEPS_BETWEEN_LOOKS = 4 << CLEARING_BITS };
    do {
        int x, y;
        ray_locate(caster, ray->hit.cell, &x, &y);
        int reach = clearings_reach(&caster->scenery->clearings, x, y);
        if (reach >= STEPS_BETWEEN_LOOKS / 2) {
            leap(caster, ray, reach);
        } else {
            fly(caster, ray, STEPS_BETWEEN_LOOKS);
        }
    } while (*ray->hit.cell == CELL_FLOOR);
}

static bool is_solid(const uint8_t *cell)
{
    return *cell == CELL_WALL || *cell == CELL_VOID;
}

// Out of line, so that the usual ray saves no registers for it.
__attribute__((noinline)) static struct hit fly_on(const struct caster *caster, struct ray ray)
{
    while (*ray.hit.cell == CELL_FLOOR ||
           (!is_solid(ray.hit.cell) && !stops_within(caster, ray.x, ray.y, &ray.hit))) {
        if (caster->scenery->clearings.distances) {
            fly_far(caster, &ray);
        } else {
            fly(caster, &ray, 0);
        }
    }
    return ray.hit;
}

struct hit ray_cast(const struct caster *caster, int column)
{
    struct ray ray = aim(caster, column);
    if (caster->starts_plainly) {
        fly(caster, &ray, 0);
    }
    return is_solid(ray.hit.cell) ? ray.hit : fly_on(caster, ray);
}
