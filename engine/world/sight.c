#include "engine/world/sight.h"

#include <stdlib.h>

// Farther than any line goes, and yet safe to add to.
#define NEVER (INT64_MAX / 4)

// A line's progress along one axis.
struct axis {
    int cell, step;
    int64_t next, between; // the distance to the next cell, and from one to another
};

// How far a line goes while it moves by `offset` along an axis. Negative if that lies behind.
static int64_t distance_for(fixed offset, component speed)
{
    return speed ? (int64_t)offset * UNIT_ONE / speed : NEVER;
}

static struct axis axis_from(fixed at, component speed)
{
    fixed within = at & (FIXED_ONE - 1);
    return (struct axis){fixed_floor(at), speed < 0 ? -1 : 1,
                         distance_for(speed < 0 ? within : FIXED_ONE - within, abs(speed)),
                         distance_for(FIXED_ONE, abs(speed))};
}

// The panel crosses the middle of its cell, and slides east or south.
static int64_t distance_to_panel(const struct sight *sight, struct point from, struct direction way,
                                 int x, int y)
{
    bool east = grid_cell(sight->grid, x, y) == CELL_DOOR_EAST;
    struct point to = {fixed_from_int(x) - from.x, fixed_from_int(y) - from.y};
    int64_t distance = distance_for((east ? to.x : to.y) + FIXED_HALF, east ? way.x : way.y);
    if (distance <= 0 || distance > INT32_MAX) {
        return NEVER;
    }
    int64_t along =
        (int64_t)unit_scale((fixed)distance, east ? way.y : way.x) - (east ? to.y : to.x);
    bool met = along >= doors_gap_at(sight->doors, x, y, sight->moment) && along < FIXED_ONE;
    return met ? distance : NEVER;
}

fixed sight_reach(const struct sight *sight, struct point from, struct direction way, fixed limit)
{
    struct axis x = axis_from(from.x, way.x), y = axis_from(from.y, way.y);
    for (int64_t gone = 0; gone < limit;) {
        enum cell cell = grid_cell(sight->grid, x.cell, y.cell);
        if (cell_is_door(cell)) {
            int64_t panel = distance_to_panel(sight, from, way, x.cell, y.cell);
            if (panel < limit) {
                return (fixed)panel;
            }
        } else if (cell != CELL_FLOOR) {
            return (fixed)gone;
        }
        struct axis *nearer = x.next < y.next ? &x : &y;
        gone = nearer->next;
        nearer->next += nearer->between;
        nearer->cell += nearer->step;
    }
    return limit;
}

bool sight_is_clear(const struct sight *sight, struct point from, struct point to)
{
    struct direction way = angle_direction(angle_towards(from, to));
    fixed distance = point_relative(from, way, to).x;
    return sight_reach(sight, from, way, distance) == distance;
}
