// The definitions of what is picked up, fired and fought. docs/mods.md says what each key means.
#pragma once

#include "engine/content/schema.h"

struct item_def {
    struct definition id;
};

struct weapon_def {
    struct definition id;
};

struct enemy_def {
    struct definition id;
};

extern const struct content_schema ITEM_SCHEMA, WEAPON_SCHEMA, ENEMY_SCHEMA;
