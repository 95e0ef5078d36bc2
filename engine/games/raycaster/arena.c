#include "engine/games/raycaster/arena.h"

#include <stdlib.h>

#include "engine/maths/integer.h"

enum { CELLS_PER_SPOT = 8 };

static enum pickup pickup_at(int spot)
{
    static const enum pickup in_turn[] = {PICKUP_REPAIR, PICKUP_CHARGE, PICKUP_SHIELD,
                                          PICKUP_REPAIR, PICKUP_SHIELD};
    return spot % 3 == 2 ? in_turn[spot / 3 % COUNT_OF(in_turn)] : PICKUP_NONE;
}

// `room` is each node's distance from the nearest spot, and 0 where none may go.
static void rule_out_doors_and_sprites(uint16_t *room, const struct path_map *map,
                                       const struct level *level)
{
    for (int i = 0; i < map->count; i++) {
        bool door = cell_is_door(grid_cell(&level->grid, map->nodes[i].x, map->nodes[i].y));
        room[i] = door ? 0 : UINT16_MAX;
    }
    for (int i = 0; i < level->sprite_count; i++) {
        int node = path_node_at(map, level->sprites[i]);
        if (node != PATH_NONE) {
            room[node] = 0;
        }
    }
    room[0] = UINT16_MAX; // the start
}

// The first such from `first` on, going round.
static int roomiest(const uint16_t *room, int count, int first)
{
    int best = first;
    for (int i = 1; i < count; i++) {
        int node = first + i < count ? first + i : first + i - count;
        best = room[node] > room[best] ? node : best;
    }
    return best;
}

// Each spot is as far as it can be from those before it, so they spread evenly over any shape.
struct arena *arena_new(const struct level *level, uint32_t random)
{
    struct arena *arena = calloc(1, sizeof *arena);
    if (!arena) {
        return NULL;
    }
    const struct path_map *map = &arena->map;
    path_map_make(&arena->map, &level->grid, level->start.at);
    uint16_t room[PATH_NODES_MAX] = {0};
    rule_out_doors_and_sprites(room, map, level);

    int wanted = int_min(3 + map->count / CELLS_PER_SPOT, ARENA_SPOTS_MAX);
    while (arena->spot_count < wanted) {
        int node = roomiest(room, map->count, (int)(random % (uint32_t)map->count));
        if (room[node] == 0) {
            break;
        }
        struct spot *spot = &arena->spots[arena->spot_count];
        spot->at = path_centre(map, node);
        spot->pickup = pickup_at(arena->spot_count++);
        path_field_make(&spot->field, map, node);
        for (int i = 0; i < map->count; i++) {
            room[i] = (uint16_t)int_min(room[i], spot->field.steps[i]);
        }
    }
    return arena;
}

void arena_free(struct arena *arena)
{
    free(arena);
}

const struct spot *arena_nearest_spot(const struct arena *arena, int node)
{
    const struct spot *best = arena->spots;
    for (int i = 1; i < arena->spot_count; i++) {
        if (arena->spots[i].field.steps[node] < best->field.steps[node]) {
            best = &arena->spots[i];
        }
    }
    return best;
}
