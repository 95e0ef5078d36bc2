// The cells that can be walked to from one place, as a graph to find ways in. Doors count as open.
#pragma once

#include "engine/maths/fixed.h"
#include "engine/world/grid.h"

// Only so many of the nearest cells are taken, so the largest map costs no more than a small one.
enum { PATH_NODES_MAX = 2048, PATH_NONE = -1, PATH_WAYS = 4 };

struct path_node {
    int16_t x, y;
    int16_t beside[PATH_WAYS]; // east, south, west and north; or PATH_NONE
};

struct path_map {
    int count;
    struct path_node nodes[PATH_NODES_MAX]; // nearest first
    int16_t by_cell[2 * PATH_NODES_MAX];    // a hash table
};

// How many steps each node is from one goal.
struct path_field {
    uint16_t steps[PATH_NODES_MAX];
};

// `from` must be a place where one can stand.
void path_map_make(struct path_map *map, const struct grid *grid, struct point from);
// PATH_NONE if the point's cell is not one of them.
int path_node_at(const struct path_map *map, struct point at);
struct point path_centre(const struct path_map *map, int node);

void path_field_make(struct path_field *field, const struct path_map *map, int goal);

// The node to head for on the way to the field's goal: a neighbour, diagonal where there is room.
// At the goal, the goal.
int path_next(const struct path_map *map, const struct path_field *field, int node);

// The same for any `target`, by way of the goal until the target's own way there is met. The work,
// and the detour, are at most the target's distance from the goal.
int path_next_via(const struct path_map *map, const struct path_field *field, int node, int target);
