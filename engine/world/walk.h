// Moves a walker through the grid. A walker is a square that does not turn.
#pragma once

#include <stdlib.h>

#include "engine/world/doors.h"
#include "engine/world/grid.h"

enum { WALK_RADIUS = FIXED_ONE / 4 };

static inline struct point cell_centre(int x, int y)
{
    return (struct point){fixed_from_int(x) + FIXED_HALF, fixed_from_int(y) + FIXED_HALF};
}

// Along both axes.
static inline bool point_is_within(struct point a, struct point b, fixed reach)
{
    return abs(a.x - b.x) < reach && abs(a.y - b.y) < reach;
}

// Goes as far as it can each way, and so slides along walls. Each part of `by` must be less than
// WALK_RADIUS.
struct point walk_move(const struct grid *grid, const struct doors *doors, struct point from,
                       struct point by);

bool walk_touches_cell(struct point walker, int x, int y);

// Whether the point is in a cell of floor or in a doorway.
bool walk_can_stand(const struct grid *grid, struct point at);
