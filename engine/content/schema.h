// How a kind of definition tells the registry its keys. The registry does the rest: reading,
// defaults, `like`, overrides, ranges, references and the hash.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum content_kind {
    CONTENT_WALL,
    CONTENT_PLANE,
    CONTENT_SKY,
    CONTENT_PROP,
    CONTENT_ITEM,
    CONTENT_WEAPON,
    CONTENT_ENEMY,
    CONTENT_KIND_COUNT
};

// The first member of every kind's struct, where it is called `id`.
struct definition {
    const char *name; // in full and in lower case, as "base:drone"; no other kind has it too
    enum content_kind kind;
    int index; // among its kind, by name: units that agree on the hash agree on this
};

// What a user writes, and the type of the member that gets it.
enum value_type {
    VALUE_NUMBER,    // `-12`: int
    VALUE_DECIMAL,   // `1.25`: fixed
    VALUE_SECONDS,   // `0.4`: int, in ticks
    VALUE_FLAG,      // `yes` or `no`: bool
    VALUE_WORD,      // one of `words`: an enum or int, its place among them
    VALUE_REFERENCE, // a name or `none`: a pointer to a const struct of `kind`, or NULL
    // These are only shown or heard, and so never count towards the hash.
    VALUE_COLOUR, // `255,128,0`: uint32_t, opaque
    VALUE_TEXT,   // const char *, with no control characters
    VALUE_FILE    // an image or sound of a pack, or `none`: const char *, or NULL
};

struct content_key {
    const char *name;
    enum value_type type;
    size_t offset;
    // The default, as a user would write it; NULL if the key must be given. In a text or a file,
    // `$` stands for the definition's name without its pack.
    const char *fallback;
    int low, high;          // of a number; whole cells or seconds for the two with a point
    const char *words;      // parted by spaces
    enum content_kind kind; // of a reference
    bool looks_only;        // leaves it out of the hash: the state must not depend on it
};

struct content_schema {
    const char *name; // as in `[wall NAME]`
    size_t size;
    int most;                       // definitions of this kind, in all packs together
    const struct content_key *keys; // ends with a NULL name
    // May be NULL. Called when all definitions are whole. Returns NULL, or what is wrong.
    const char *(*check)(const void *definition);
};

// Begins a key: {CONTENT_KEY("health", VALUE_NUMBER, enemy_def, health, "20"), .high = 9999}
#define CONTENT_KEY(key, value_type, owner, member, default_text)                  \
    .name = (key), .type = (value_type), .offset = offsetof(struct owner, member), \
    .fallback = (default_text)
