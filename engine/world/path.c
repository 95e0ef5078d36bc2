#include "engine/world/path.h"

#include <string.h>

#include "engine/maths/integer.h"
#include "engine/world/walk.h"

enum { UNREACHED = UINT16_MAX };

// The slot that holds this cell's node, or else the empty one that would.
static int slot_of(const struct path_map *map, int x, int y)
{
    uint32_t slot = ((uint32_t)x * GRID_SIDE_MAX + (uint32_t)y) * UINT32_C(2654435761) >> 20;
    for (;; slot++) {
        slot %= COUNT_OF(map->by_cell);
        int node = map->by_cell[slot];
        if (node == PATH_NONE || (map->nodes[node].x == x && map->nodes[node].y == y)) {
            return (int)slot;
        }
    }
}

static int16_t find_or_add(struct path_map *map, struct point at)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    int16_t *node = &map->by_cell[slot_of(map, x, y)];
    if (*node == PATH_NONE && map->count < PATH_NODES_MAX) {
        *node = (int16_t)map->count++;
        map->nodes[*node] = (struct path_node){.x = (int16_t)x, .y = (int16_t)y};
    }
    return *node;
}

void path_map_make(struct path_map *map, const struct grid *grid, struct point from)
{
    static const struct point ways[PATH_WAYS] = {
        {FIXED_ONE, 0}, {0, FIXED_ONE}, {-FIXED_ONE, 0}, {0, -FIXED_ONE}};
    map->count = 0;
    memset(map->by_cell, PATH_NONE, sizeof map->by_cell);
    find_or_add(map, from);
    for (int node = 0; node < map->count; node++) {
        struct point centre = path_centre(map, node);
        for (int way = 0; way < PATH_WAYS; way++) {
            struct point at = {centre.x + ways[way].x, centre.y + ways[way].y};
            map->nodes[node].beside[way] =
                walk_can_stand(grid, at) ? find_or_add(map, at) : PATH_NONE;
        }
    }
}

int path_node_at(const struct path_map *map, struct point at)
{
    return map->by_cell[slot_of(map, fixed_floor(at.x), fixed_floor(at.y))];
}

struct point path_centre(const struct path_map *map, int node)
{
    return cell_centre(map->nodes[node].x, map->nodes[node].y);
}

void path_field_make(struct path_field *field, const struct path_map *map, int goal)
{
    int16_t queue[PATH_NODES_MAX];
    memset(field->steps, 0xff, map->count * sizeof *field->steps);
    field->steps[goal] = 0;
    queue[0] = (int16_t)goal;
    for (int first = 0, end = 1; first < end; first++) {
        for (int way = 0; way < PATH_WAYS; way++) {
            int16_t next = map->nodes[queue[first]].beside[way];
            if (next != PATH_NONE && field->steps[next] == UNREACHED) {
                field->steps[next] = field->steps[queue[first]] + 1;
                queue[end++] = next;
            }
        }
    }
}

// The neighbour that way if it is nearer to the goal, or else PATH_NONE.
static int nearer(const struct path_map *map, const struct path_field *field, int node, int way)
{
    int next = map->nodes[node].beside[way % PATH_WAYS];
    return next != PATH_NONE && field->steps[next] < field->steps[node] ? next : PATH_NONE;
}

static int step_straight(const struct path_map *map, const struct path_field *field, int node)
{
    for (int way = 0; way < PATH_WAYS; way++) {
        int next = nearer(map, field, node, way);
        if (next != PATH_NONE) {
            return next;
        }
    }
    return node;
}

int path_next(const struct path_map *map, const struct path_field *field, int node)
{
    for (int way = 0; way < PATH_WAYS; way++) {
        int first = nearer(map, field, node, way);
        if (first != PATH_NONE && nearer(map, field, node, way + 1) != PATH_NONE) {
            int corner = nearer(map, field, first, way + 1);
            if (corner != PATH_NONE) {
                return corner;
            }
        }
    }
    return step_straight(map, field, node);
}

int path_next_via(const struct path_map *map, const struct path_field *field, int node, int target)
{
    int before = target, at = target;
    while (field->steps[at] > field->steps[node]) {
        before = at;
        at = step_straight(map, field, at);
    }
    return at == node ? before : path_next(map, field, node);
}
