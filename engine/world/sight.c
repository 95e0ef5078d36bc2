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

static fixed to_edge(fixed from, fixed to)
{
    fixed within = from & (FIXED_ONE - 1);
    return to < from ? within : FIXED_ONE - within;
}

struct sight_line sight_line_between(struct point from, struct point to)
{
    int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    return (struct sight_line){.x = fixed_floor(from.x),
                               .y = fixed_floor(from.y),
                               .last_x = fixed_floor(to.x),
                               .last_y = fixed_floor(to.y),
                               .step_x = to.x < from.x ? -1 : 1,
                               .step_y = to.y < from.y ? -1 : 1,
                               .error =
                                   to_edge(from.x, to.x) * down - to_edge(from.y, to.y) * across,
                               .per_x = down * FIXED_ONE,
                               .per_y = across * FIXED_ONE};
}

// Where a point lies from the middle of a door's cell: through the panel (x) and along it (y).
static struct point from_panel(const struct grid *grid, int x, int y, struct point at)
{
    fixed east = at.x - fixed_from_int(x), south = at.y - fixed_from_int(y);
    return grid_cell(grid, x, y) == CELL_DOOR_EAST ? (struct point){east - FIXED_HALF, south}
                                                   : (struct point){south - FIXED_HALF, east};
}

static bool panel_parts(const struct sight *sight, int x, int y, struct point from, struct point to)
{
    struct point a = from_panel(sight->grid, x, y, from), b = from_panel(sight->grid, x, y, to);
    if ((a.x < 0) == (b.x < 0)) {
        return false;
    }
    // Both sides of each comparison are multiplied by `through`.
    int64_t through = abs(b.x - a.x), along = (int64_t)a.y * abs(b.x) + (int64_t)b.y * abs(a.x);
    return along >= doors_gap_at(sight->doors, x, y, sight->moment) * through &&
           along < FIXED_ONE * through;
}

bool sight_is_clear(const struct sight *sight, struct point from, struct point to)
{
    struct sight_line line = sight_line_between(from, to);
    do {
        enum cell cell = grid_cell(sight->grid, line.x, line.y);
        if (cell != CELL_FLOOR &&
            (!cell_is_door(cell) || panel_parts(sight, line.x, line.y, from, to))) {
            return false;
        }
    } while (sight_line_advance(&line));
    return true;
}
