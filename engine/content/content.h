// The registry of named definitions, from the INI files of every pack. The base game is one pack
// like any mod. Nothing changes once it is loaded, so any thread may read it.
#pragma once

#include "engine/content/actors.h"
#include "engine/content/scenery.h"
#include "engine/match/game_files.h"
#include "engine/text/span.h"

// docs/mods.md states these.
enum { CONTENT_LINES_MAX = 32768, CONTENT_VALUE_MAX = 120, CONTENT_LIKES_MAX = 16 };

struct content {
    int counts[CONTENT_KIND_COUNT];
    void *definitions[CONTENT_KIND_COUNT]; // an array of each kind's struct, in the order of names
    uint64_t hash; // of every name, and all values that play depends on, however they were written
    int mods_left_out;
    struct text_pool *texts;
};

// A mod with a fault is left out, through `files`, and the rest load. Returns NULL, with
// "FILE:LINE: reason" in `why`, only if the base game's own are at fault or memory runs out. The
// images and sounds that a mod names must exist; the base game's are looked for if `thorough`.
// After a mod has been left out, `why` holds its fault.
struct content *content_load(const struct game_files *files, bool thorough,
                             char why[FINDING_TEXT_SIZE]);
// Accepts NULL.
void content_free(struct content *content);

const struct content_schema *content_schema(enum content_kind kind);

// `index` must be below the kind's count. The result begins the kind's own struct.
const struct definition *content_at(const struct content *content, enum content_kind kind,
                                    int index);
// Of any kind, in any letter case. A name without a pack is the base game's. NULL if there is none.
const struct definition *content_find(const struct content *content, struct span name);
// The same, but NULL also if it is of another kind. The result is that kind's struct.
const void *content_named(const struct content *content, enum content_kind kind, const char *name);

static inline const struct wall_def *content_wall(const struct content *content, int index)
{
    return (const struct wall_def *)content->definitions[CONTENT_WALL] + index;
}

static inline const struct plane_def *content_plane(const struct content *content, int index)
{
    return (const struct plane_def *)content->definitions[CONTENT_PLANE] + index;
}

static inline const struct prop_def *content_prop(const struct content *content, int index)
{
    return (const struct prop_def *)content->definitions[CONTENT_PROP] + index;
}

static inline const struct item_def *content_item(const struct content *content, int index)
{
    return (const struct item_def *)content->definitions[CONTENT_ITEM] + index;
}

static inline const struct weapon_def *content_weapon(const struct content *content, int index)
{
    return (const struct weapon_def *)content->definitions[CONTENT_WEAPON] + index;
}

static inline const struct enemy_def *content_enemy(const struct content *content, int index)
{
    return (const struct enemy_def *)content->definitions[CONTENT_ENEMY] + index;
}
