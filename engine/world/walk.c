#include "engine/world/walk.h"

#include "engine/maths/integer.h"

// The first and last cell that a walker covers along one axis.
static int first_cell(fixed centre)
{
    return fixed_floor(centre - WALK_RADIUS);
}

static int last_cell(fixed centre)
{
    return fixed_floor(centre + WALK_RADIUS - 1);
}

bool walk_touches_cell(struct point walker, int x, int y)
{
    return x >= first_cell(walker.x) && x <= last_cell(walker.x) && y >= first_cell(walker.y) &&
           y <= last_cell(walker.y);
}

static bool blocks(const struct grid *grid, const struct doors *doors, int x, int y)
{
    enum cell cell = grid_cell(grid, x, y);
    return cell_is_door(cell) ? !doors_let_through(doors, x, y) : cell != CELL_FLOOR;
}

// Moves along x, or else along y. `aside` is the position on the other axis.
static fixed slide(const struct grid *grid, const struct doors *doors, bool along_x, fixed from,
                   fixed by, fixed aside)
{
    int leading = by > 0 ? last_cell(from + by) : first_cell(from + by);
    if (leading == fixed_floor(from)) {
        return from + by;
    }
    for (int side = first_cell(aside); side <= last_cell(aside); side++) {
        if (blocks(grid, doors, along_x ? leading : side, along_x ? side : leading)) {
            // A walker who was placed too near a wall stays put rather than being thrown back.
            return by > 0 ? int_max(from, fixed_from_int(leading) - WALK_RADIUS)
                          : int_min(from, fixed_from_int(leading + 1) + WALK_RADIUS);
        }
    }
    return from + by;
}

struct point walk_move(const struct grid *grid, const struct doors *doors, struct point from,
                       struct point by)
{
    fixed x = slide(grid, doors, true, from.x, by.x, from.y);
    return (struct point){x, slide(grid, doors, false, from.y, by.y, x)};
}

bool walk_can_stand(const struct grid *grid, struct point at)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    if (!grid_has(grid, x, y)) {
        return false;
    }
    return grid_cell(grid, x, y) == CELL_FLOOR || cell_is_door(grid_cell(grid, x, y));
}
