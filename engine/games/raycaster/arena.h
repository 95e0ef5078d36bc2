// Where things stand in a deathmatch. It follows from the level and the seed, and never changes.
#pragma once

#include "engine/world/level.h"
#include "engine/world/path.h"

enum { ARENA_SPOTS_MAX = 32 };

// What lies at a spot. Fighters appear at those that have nothing.
enum pickup { PICKUP_NONE, PICKUP_REPAIR, PICKUP_SHIELD, PICKUP_CHARGE, PICKUP_COUNT };

struct spot {
    struct point at;
    enum pickup pickup;
    struct path_field field; // the way here
};

struct arena {
    struct path_map map;
    int spot_count; // at least 1, and the first has no pickup
    struct spot spots[ARENA_SPOTS_MAX];
};

// NULL if memory runs out.
struct arena *arena_new(const struct level *level, uint32_t random);
void arena_free(struct arena *arena);

const struct spot *arena_nearest_spot(const struct arena *arena, int node);
