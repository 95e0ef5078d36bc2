#include "engine/content/scenery.h"

// clang-format off
#define SURFACE_KEYS(owner, folder)                                                                \
    {CONTENT_KEY("image", VALUE_FILE, owner, surface.image, "art/" folder "/$.png")},              \
    {CONTENT_KEY("frame-time", VALUE_SECONDS, owner, surface.frame_ticks, "0.15"), .high = 60,     \
     .looks_only = true},                                                                          \
    {CONTENT_KEY("light", VALUE_NUMBER, owner, surface.light, "0"), .high = 255, .looks_only = true}
// clang-format on

static const struct content_key wall_keys[] = {
    SURFACE_KEYS(wall_def, "walls"),
    {CONTENT_KEY("use", VALUE_WORD, wall_def, use, "none"), .words = "none door gate switch exit"},
    {CONTENT_KEY("key", VALUE_REFERENCE, wall_def, key, "none"), .kind = CONTENT_ITEM},
    {CONTENT_KEY("jamb", VALUE_REFERENCE, wall_def, jamb, "none"), .kind = CONTENT_WALL,
     .looks_only = true},
    {0},
};

static const struct content_key plane_keys[] = {
    SURFACE_KEYS(plane_def, "planes"),
    {CONTENT_KEY("damage", VALUE_NUMBER, plane_def, damage, "0"), .high = 1000},
    {0},
};

static const struct content_key sky_keys[] = {
    {CONTENT_KEY("image", VALUE_FILE, sky_def, image, "art/skies/$.png")},
    {0},
};

static const struct content_key prop_keys[] = {
    SURFACE_KEYS(prop_def, "props"),
    {CONTENT_KEY("solid", VALUE_FLAG, prop_def, solid, "yes")},
    {CONTENT_KEY("health", VALUE_NUMBER, prop_def, health, "0"), .high = 9999},
    {CONTENT_KEY("blast-damage", VALUE_NUMBER, prop_def, blast_damage, "0"), .high = 1000},
    {CONTENT_KEY("blast-radius", VALUE_DECIMAL, prop_def, blast_radius, "2"), .high = 8},
    {0},
};

static const char *check_surface(const struct surface *surface)
{
    return !surface->image             ? "it needs an image"
           : surface->frame_ticks == 0 ? "its frame-time must be at least 0.01"
                                       : NULL;
}

static const char *check_wall(const void *definition)
{
    const struct wall_def *wall = definition;
    if (wall->key && wall->use != WALL_DOOR) {
        return "only a door has a key: add `use = door`";
    }
    if (wall->jamb && wall->jamb->use != WALL_PLAIN) {
        return "its jamb must be a wall with `use = none`";
    }
    return check_surface(&wall->surface);
}

static const char *check_plane(const void *definition)
{
    return check_surface(&((const struct plane_def *)definition)->surface);
}

static const char *check_sky(const void *definition)
{
    return ((const struct sky_def *)definition)->image ? NULL : "it needs an image";
}

static const char *check_prop(const void *definition)
{
    return check_surface(&((const struct prop_def *)definition)->surface);
}

const struct content_schema WALL_SCHEMA = {"wall", sizeof(struct wall_def), 1024, wall_keys,
                                           check_wall};
const struct content_schema PLANE_SCHEMA = {"plane", sizeof(struct plane_def), 1024, plane_keys,
                                            check_plane};
const struct content_schema SKY_SCHEMA = {"sky", sizeof(struct sky_def), 64, sky_keys, check_sky};
const struct content_schema PROP_SCHEMA = {"prop", sizeof(struct prop_def), 1024, prop_keys,
                                           check_prop};
