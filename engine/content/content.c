#include "engine/content/content.h"

#include <stdlib.h>
#include <xxhash.h>

#include "engine/content/resolve.h"
#include "engine/match/wire.h"
#include "engine/text/text_pool.h"

static const struct content_schema *const schemas[CONTENT_KIND_COUNT] = {
    [CONTENT_WALL] = &WALL_SCHEMA,   [CONTENT_PLANE] = &PLANE_SCHEMA,
    [CONTENT_SKY] = &SKY_SCHEMA,     [CONTENT_PROP] = &PROP_SCHEMA,
    [CONTENT_ITEM] = &ITEM_SCHEMA,   [CONTENT_WEAPON] = &WEAPON_SCHEMA,
    [CONTENT_ENEMY] = &ENEMY_SCHEMA,
};

const struct content_schema *content_schema(enum content_kind kind)
{
    return schemas[kind];
}

const struct definition *content_at(const struct content *content, enum content_kind kind,
                                    int index)
{
    return (const void *)((const char *)content->definitions[kind] +
                          (size_t)index * schemas[kind]->size);
}

static int compare_name(const void *name, const void *definition)
{
    return strcmp(name, ((const struct definition *)definition)->name);
}

const struct definition *content_find(const struct content *content, struct span name)
{
    char full[NAME_FULL_SIZE];
    const struct definition *found = NULL;
    bool is_name = name_in_full(full, name, NAME_BASE_PACK);
    for (int kind = 0; is_name && !found && kind < CONTENT_KIND_COUNT; kind++) {
        found = bsearch(full, content->definitions[kind], (size_t)content->counts[kind],
                        schemas[kind]->size, compare_name);
    }
    return found;
}

const void *content_named(const struct content *content, enum content_kind kind, const char *name)
{
    const struct definition *found = content_find(content, span_of(name));
    return found && found->kind == kind ? found : NULL;
}

static uint64_t hash_number(uint64_t hash, int number)
{
    uint8_t bytes[4];
    wire_put(&(struct wire_writer){bytes, sizeof bytes, 0}, (uint32_t)number, sizeof bytes);
    return XXH64(bytes, sizeof bytes, hash);
}

static bool affects_play(const struct content_key *key)
{
    return !key->looks_only && key->type != VALUE_COLOUR && key->type != VALUE_TEXT &&
           key->type != VALUE_FILE;
}

static int member_as_number(const struct content_key *key, const char *member)
{
    if (key->type == VALUE_FLAG) {
        return *(const bool *)member;
    }
    if (key->type == VALUE_REFERENCE) {
        const struct definition *target;
        memcpy((void *)&target, member, sizeof(struct definition *));
        return target ? target->index : -1;
    }
    int number;
    memcpy(&number, member, sizeof number);
    return number;
}

static uint64_t hash_content(const struct content *content)
{
    uint64_t hash = 0;
    for (enum content_kind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        hash = hash_number(hash, content->counts[kind]);
        for (int i = 0; i < content->counts[kind]; i++) {
            const struct definition *definition = content_at(content, kind, i);
            hash = XXH64(definition->name, strlen(definition->name), hash);
            for (const struct content_key *key = schemas[kind]->keys; key->name; key++) {
                const char *member = (const char *)definition + key->offset;
                hash = affects_play(key) ? hash_number(hash, member_as_number(key, member)) : hash;
            }
        }
    }
    return hash;
}

// A mod can spoil one definition by changing another, so that the fault shows in the base game.
static const char *find_culprit(const struct draft *draft)
{
    const char *culprit = draft->culprit;
    for (int i = draft->section_count - 1;
         i >= 0 && culprit && strcmp(culprit, NAME_BASE_PACK) == 0; i--) {
        culprit = draft->sections[i].overrides ? draft->sections[i].origin.pack : culprit;
    }
    return culprit;
}

static struct content *build(struct draft *draft, const struct game_files *files, bool thorough)
{
    struct content *content = calloc(1, sizeof *content);
    if (!content) {
        draft_run_out_of_memory(draft);
        return NULL;
    }
    if (!resolve_draft(content, draft, files, thorough)) {
        content_free(content);
        return NULL;
    }
    content->hash = hash_content(content);
    return content;
}

struct content *content_load(const struct game_files *files, bool thorough,
                             char why[FINDING_TEXT_SIZE])
{
    struct content *content = NULL;
    bool worth_trying = true;
    for (int left_out = 0; !content && worth_trying; left_out++) {
        struct draft draft;
        content = draft_read(&draft, files) ? build(&draft, files, thorough) : NULL;
        if (content) {
            content->mods_left_out = left_out;
        } else {
            memcpy(why, draft.why, FINDING_TEXT_SIZE);
            const char *culprit = find_culprit(&draft);
            worth_trying = culprit && files->leave_out(culprit, why);
        }
        draft_free(&draft);
    }
    return content;
}

void content_free(struct content *content)
{
    if (!content) {
        return;
    }
    for (int kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        free(content->definitions[kind]);
    }
    text_pool_free(content->texts);
    free(content);
}
