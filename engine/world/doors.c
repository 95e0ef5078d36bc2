#include "engine/world/doors.h"

#include "engine/maths/integer.h"
#include "engine/world/walk.h"

// A walker may start through a little early: the panel is gone by the time that they reach it.
enum { PASSABLE_FROM = DOOR_SLIDE_TICKS * 2 / 3 };

static int find(const struct doors *doors, int x, int y)
{
    int i = 0;
    while (i < doors->count && (doors->active[i].x != x || doors->active[i].y != y)) {
        i++;
    }
    return i;
}

void doors_use(struct doors *doors, int x, int y)
{
    int i = find(doors, x, y);
    if (i == DOORS_ACTIVE_MAX) {
        return;
    }
    if (i == doors->count) {
        doors->active[doors->count++] = (struct door){.x = x, .y = y};
    }
    struct door *door = &doors->active[i];
    door->hold = door->hold > 0 && door->slid == DOOR_SLIDE_TICKS ? 0 : DOOR_HOLD_TICKS;
}

static bool is_occupied(const struct door *door, const struct point *walkers, int walker_count)
{
    for (int i = 0; i < walker_count; i++) {
        if (walk_touches_cell(walkers[i], door->x, door->y)) {
            return true;
        }
    }
    return false;
}

static int next_slid(const struct door *door)
{
    return int_clamp(door->slid + (door->hold > 0 ? 1 : -1), 0, DOOR_SLIDE_TICKS);
}

void doors_step(struct doors *doors, const struct point *walkers, int walker_count)
{
    int kept = 0;
    for (int i = 0; i < doors->count; i++) {
        struct door door = doors->active[i];
        if (is_occupied(&door, walkers, walker_count)) {
            door.hold = int_max(door.hold, DOOR_SLIDE_TICKS);
        }
        door.slid = next_slid(&door);
        door.hold -= door.hold > 0;
        if (door.slid > 0) {
            doors->active[kept++] = door;
        }
    }
    doors->count = kept;
}

bool doors_let_through(const struct doors *doors, int x, int y)
{
    int i = find(doors, x, y);
    return i < doors->count && doors->active[i].slid >= PASSABLE_FROM;
}

fixed door_gap(const struct door *door, fixed fraction)
{
    return (fixed_from_int(door->slid) + (next_slid(door) - door->slid) * fraction) /
           DOOR_SLIDE_TICKS;
}
