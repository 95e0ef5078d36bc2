#include "engine/content/actors.h"

static const struct content_key no_keys[] = {{0}};

const struct content_schema ITEM_SCHEMA = {"item", sizeof(struct item_def), 64, no_keys, NULL};
const struct content_schema WEAPON_SCHEMA = {"weapon", sizeof(struct weapon_def), 16, no_keys,
                                             NULL};
const struct content_schema ENEMY_SCHEMA = {"enemy", sizeof(struct enemy_def), 64, no_keys, NULL};
