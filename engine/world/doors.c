#include "engine/world/doors.h"

#include <stddef.h>

#include "engine/maths/integer.h"
#include "engine/world/walk.h"

// A walker may start through a little early: the panel is gone by the time that they reach it.
enum { PASSABLE_FROM = DOOR_SLIDE_TICKS * 2 / 3 };
enum { NEAR = 5 * FIXED_ONE / 4 };

static int find(const struct doors *doors, int x, int y)
{
    int i = 0;
    while (i < doors->count && (doors->active[i].x != x || doors->active[i].y != y)) {
        i++;
    }
    return i;
}

// NULL if there is no room for another.
static struct door *activate(struct doors *doors, int x, int y)
{
    int i = find(doors, x, y);
    if (i == DOORS_ACTIVE_MAX) {
        return NULL;
    }
    if (i == doors->count) {
        doors->active[doors->count++] = (struct door){.x = x, .y = y};
    }
    return &doors->active[i];
}

void doors_use(struct doors *doors, int x, int y)
{
    struct door *door = activate(doors, x, y);
    if (door) {
        door->hold = door->hold > 0 && door->slid == DOOR_SLIDE_TICKS ? 0 : DOOR_HOLD_TICKS;
    }
}

void doors_hold_open(struct doors *doors, int x, int y, int ticks)
{
    struct door *door = activate(doors, x, y);
    if (door) {
        door->hold = int_max(door->hold, ticks);
    }
}

void doors_hold_near(struct doors *doors, struct point at)
{
    for (struct door *door = doors->active; door < doors->active + doors->count; door++) {
        if (door->slid > 0 && point_is_within(at, cell_centre(door->x, door->y), NEAR)) {
            door->hold = int_max(door->hold, DOOR_SLIDE_TICKS);
        }
    }
}

void doors_forget(struct doors *doors, int x, int y)
{
    int i = find(doors, x, y);
    if (i < doors->count) {
        doors->active[i] = doors->active[--doors->count];
    }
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
        if (door.slid > 0 && is_occupied(&door, walkers, walker_count)) {
            door.hold = int_max(door.hold, DOOR_SLIDE_TICKS);
        }
        int slid = next_slid(&door);
        door.opened = door.opened << 1 | (slid > door.slid);
        door.closed = door.closed << 1 | (slid < door.slid);
        door.slid = slid;
        door.hold -= door.hold > 0;
        if (door.slid > 0 || door.closed) {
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

static int slide_of(const struct door *door, int ticks_ago)
{
    return (int)(door->opened >> ticks_ago & 1) - (int)(door->closed >> ticks_ago & 1);
}

fixed door_gap_at(const struct door *door, struct moment moment)
{
    int slid = door->slid;
    for (int i = 0; i < moment.ticks_ago; i++) {
        slid -= slide_of(door, i);
    }
    fixed exact = fixed_from_int(slid) - slide_of(door, moment.ticks_ago) * moment.lag * 256;
    return int_clamp(exact / DOOR_SLIDE_TICKS, 0, FIXED_ONE);
}

fixed doors_gap_at(const struct doors *doors, int x, int y, struct moment moment)
{
    int i = find(doors, x, y);
    return i < doors->count ? door_gap_at(&doors->active[i], moment) : 0;
}
