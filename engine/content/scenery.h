// The definitions that a level is built of. docs/mods.md says what each key means.
#pragma once

#include "engine/content/schema.h"
#include "engine/maths/fixed.h"

// An image's frames are square, and lie left to right.
struct surface {
    const char *image;
    int frame_ticks;
    int light; // what it adds to its own cell; those round it get less
};

enum wall_use {
    WALL_PLAIN,
    WALL_DOOR,   // anybody opens it, who has its key if it has one
    WALL_GATE,   // a door that only its tag opens
    WALL_SWITCH, // this and the next have two frames, off and on
    WALL_EXIT
};

struct wall_def {
    struct definition id;
    struct surface surface;
    enum wall_use use;
    const struct item_def *key;  // of a WALL_DOOR, or NULL
    const struct wall_def *jamb; // for the walls on both sides of a door or gate, or NULL
};

struct plane_def {
    struct definition id;
    struct surface surface;
    int damage; // each second, to a player who stands on it
};

struct sky_def {
    struct definition id;
    const char *image;
};

struct prop_def {
    struct definition id;
    struct surface surface;
    bool solid;
    int health; // 0 if nothing breaks it
    int blast_damage;
    fixed blast_radius;
};

extern const struct content_schema WALL_SCHEMA, PLANE_SCHEMA, SKY_SCHEMA, PROP_SCHEMA;

static inline bool wall_slides(const struct wall_def *wall)
{
    return wall->use == WALL_DOOR || wall->use == WALL_GATE;
}
