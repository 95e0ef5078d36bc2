#include "engine/content/resolve.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/content/value.h"
#include "engine/text/text_pool.h"

// One definition on its way.
struct entry {
    const struct draft_section *section; // the one that defines it
    struct definition *definition;
    const struct entry *like;
    const struct draft_setting **given; // by key, from DRAFT_LIKE on; NULL where none is
};

struct resolver {
    struct content *content;
    struct draft *draft;
    const struct game_files *files;
    bool thorough;
    struct entry *entries; // in the order of their names
    int count;
    const struct draft_setting **slots; // what each entry's `given` points into
};

// A key's text, and where it came from.
struct choice {
    const struct content_key *key;
    const char *text;
    struct origin origin;
};

static int count_keys(enum content_kind kind)
{
    int count = 0;
    while (content_schema(kind)->keys[count].name) {
        count++;
    }
    return count;
}

// Of two with one name the later comes second, and is blamed.
static int compare_entries(const void *first, const void *second)
{
    const struct draft_section *a = ((const struct entry *)first)->section;
    const struct draft_section *b = ((const struct entry *)second)->section;
    int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static int compare_name(const void *name, const void *entry)
{
    return strcmp(name, ((const struct entry *)entry)->section->name);
}

static struct entry *find_entry(const struct resolver *resolver, const char *name)
{
    return bsearch(name, resolver->entries, (size_t)resolver->count, sizeof *resolver->entries,
                   compare_name);
}

static bool allocate(struct resolver *resolver)
{
    const struct draft *draft = resolver->draft;
    size_t slots = 0;
    bool enough = true;
    for (enum content_kind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        size_t count = (size_t)draft->defined[kind];
        slots += count * (size_t)(count_keys(kind) + 1);
        resolver->content->definitions[kind] = calloc(count + 1, content_schema(kind)->size);
        enough = enough && resolver->content->definitions[kind];
    }
    resolver->slots = calloc(slots + 1, sizeof(struct draft_setting *));
    resolver->entries = calloc((size_t)draft->section_count + 1, sizeof *resolver->entries);
    return (enough && resolver->slots && resolver->entries) ||
           draft_run_out_of_memory(resolver->draft);
}

// Gives every definition its name and place, so that any may then refer to any other.
static bool enrol(struct resolver *resolver)
{
    struct draft *draft = resolver->draft;
    struct content *content = resolver->content;
    for (int i = 0; i < draft->section_count; i++) {
        if (!draft->sections[i].overrides) {
            resolver->entries[resolver->count++].section = &draft->sections[i];
        }
    }
    qsort(resolver->entries, (size_t)resolver->count, sizeof *resolver->entries, compare_entries);
    const struct draft_setting **slots = resolver->slots;
    for (int i = 0; i < resolver->count; i++) {
        struct entry *entry = &resolver->entries[i];
        const struct draft_section *section = entry->section;
        if (i > 0 && compare_name(section->name, entry - 1) == 0) {
            return draft_refuse(draft, section->origin, "%s is already defined, at %s:%d",
                                section->name, entry[-1].section->origin.file,
                                entry[-1].section->origin.line);
        }
        const char *name = text_pool_add(&content->texts, span_of(section->name));
        if (!name) {
            return draft_run_out_of_memory(draft);
        }
        int index = content->counts[section->kind]++;
        entry->definition = (struct definition *)content_at(content, section->kind, index);
        *entry->definition = (struct definition){name, section->kind, index};
        entry->given = slots - DRAFT_LIKE;
        slots += count_keys(section->kind) + 1;
    }
    return true;
}

// Returns NULL after a refusal.
static struct entry *look_up(const struct resolver *resolver, const char *text,
                             enum content_kind kind, struct origin origin)
{
    char name[NAME_FULL_SIZE];
    struct entry *entry =
        name_in_full(name, span_of(text), origin.pack) ? find_entry(resolver, name) : NULL;
    if (!entry && name_in_full(name, span_of(text), NAME_BASE_PACK)) {
        entry = find_entry(resolver, name);
    }
    const char *wanted = content_schema(kind)->name;
    if (!entry) {
        draft_refuse(resolver->draft, origin, "no %s is called `%.50s`", wanted, text);
    } else if (entry->section->kind != kind) {
        draft_refuse(resolver->draft, origin, "%s is no %s: its kind is %s", name, wanted,
                     content_schema(entry->section->kind)->name);
    }
    return resolver->draft->refused ? NULL : entry;
}

// Within a pack a key is given once, so that the order of its files cannot matter.
static bool give(const struct resolver *resolver, const struct entry *entry,
                 const struct draft_setting *setting)
{
    const struct draft_setting *earlier = entry->given[setting->key];
    if (earlier && earlier->origin.pack == setting->origin.pack) {
        return draft_refuse(resolver->draft, setting->origin, "this key is already given, at %s:%d",
                            earlier->origin.file, earlier->origin.line);
    }
    entry->given[setting->key] = setting;
    return true;
}

static bool give_settings(const struct resolver *resolver, bool of_overrides)
{
    const struct draft *draft = resolver->draft;
    for (int i = 0, next = 0; i < draft->section_count; i++) {
        const struct draft_section *section = &draft->sections[i];
        const struct entry *entry =
            section->overrides == of_overrides
                ? look_up(resolver, section->name, section->kind, section->origin)
                : NULL;
        for (; next < draft->setting_count && draft->settings[next].section == i; next++) {
            if (entry && !give(resolver, entry, &draft->settings[next])) {
                return false;
            }
        }
        if (draft->refused) {
            return false;
        }
    }
    return true;
}

static bool link_likes(const struct resolver *resolver)
{
    for (int i = 0; i < resolver->count && !resolver->draft->refused; i++) {
        struct entry *entry = &resolver->entries[i];
        const struct draft_setting *like = entry->given[DRAFT_LIKE];
        if (like) {
            entry->like = look_up(resolver, like->value, entry->section->kind, like->origin);
        }
    }
    for (int i = 0; i < resolver->count && !resolver->draft->refused; i++) {
        const struct entry *entry = &resolver->entries[i];
        const struct draft_setting *latest = entry->given[DRAFT_LIKE];
        int depth = 0;
        for (; entry->like && depth < CONTENT_LIKES_MAX; entry = entry->like, depth++) {
            latest = entry->given[DRAFT_LIKE] > latest ? entry->given[DRAFT_LIKE] : latest;
        }
        if (entry->like) {
            draft_refuse(resolver->draft, latest->origin,
                         "`like` goes round in a circle, or through more than %d definitions",
                         CONTENT_LIKES_MAX);
        }
    }
    return !resolver->draft->refused;
}

static bool is_within_pack(const char *file)
{
    return file[0] && file[0] != '/' && !strstr(file, "..") && !strchr(file, '\\');
}

static bool check_file(const struct resolver *resolver, struct choice choice)
{
    if (!is_within_pack(choice.text)) {
        return draft_refuse(resolver->draft, choice.origin,
                            "`%s` takes a path within a pack, with / between folders and no ..",
                            choice.key->name);
    }
    bool trusted = !resolver->thorough && strcmp(choice.origin.pack, NAME_BASE_PACK) == 0;
    return trusted || resolver->files->has_file(choice.text) ||
           draft_refuse(resolver->draft, choice.origin, "no pack has %s, for `%s`", choice.text,
                        choice.key->name);
}

static bool set_text(const struct resolver *resolver, struct choice choice, const char **member)
{
    if (value_find_unprintable(span_of(choice.text))) {
        return draft_refuse(resolver->draft, choice.origin,
                            "`%s` must be UTF-8, with no tab or other control character",
                            choice.key->name);
    }
    if (choice.key->type == VALUE_FILE && !check_file(resolver, choice)) {
        return false;
    }
    *member = text_pool_add(&resolver->content->texts, span_of(choice.text));
    return *member || draft_run_out_of_memory(resolver->draft);
}

static bool set_member(const struct resolver *resolver, struct choice choice, void *member)
{
    const struct content_key *key = choice.key;
    if ((key->type == VALUE_REFERENCE || key->type == VALUE_FILE) &&
        span_is(span_of(choice.text), "none")) {
        return true;
    }
    if (key->type == VALUE_TEXT || key->type == VALUE_FILE) {
        return set_text(resolver, choice, (const char **)member);
    }
    if (key->type == VALUE_REFERENCE) {
        const struct entry *entry = look_up(resolver, choice.text, key->kind, choice.origin);
        if (entry) {
            memcpy(member, (const void *)&entry->definition, sizeof(struct definition *));
        }
        return entry != NULL;
    }
    char expected[FINDING_TEXT_SIZE];
    return value_read(key, span_of(choice.text), member, expected, sizeof expected) ||
           draft_refuse(resolver->draft, choice.origin, "`%s` takes %s", key->name, expected);
}

static bool set_key(const struct resolver *resolver, const struct entry *entry, int index)
{
    const struct content_key *key = &content_schema(entry->section->kind)->keys[index];
    void *member = (char *)entry->definition + key->offset;
    while (!entry->given[index] && entry->like) {
        entry = entry->like;
    }
    const struct draft_setting *given = entry->given[index];
    if (given) {
        return set_member(resolver, (struct choice){key, given->value, given->origin}, member);
    }
    const struct draft_section *section = entry->section;
    if (!key->fallback) {
        return draft_refuse(resolver->draft, section->origin, "%s needs the key `%s`",
                            section->name, key->name);
    }
    char text[CONTENT_VALUE_MAX + 1];
    const char *mark = strchr(key->fallback, '$');
    if (mark) {
        snprintf(text, sizeof text, "%.*s%s%s", (int)(mark - key->fallback), key->fallback,
                 name_without_pack(section->name), mark + 1);
    }
    return set_member(resolver, (struct choice){key, mark ? text : key->fallback, section->origin},
                      member);
}

// The pack that last had a say in a definition is the likeliest to have spoilt it.
static struct origin last_say(const struct resolver *resolver, const struct entry *entry)
{
    const struct draft_section *section =
        resolver->draft->sections + resolver->draft->section_count;
    do {
        section--;
    } while (strcmp(section->name, entry->section->name) != 0);
    return section->origin;
}

static bool set_all_keys(const struct resolver *resolver)
{
    const struct entry *end = resolver->entries + resolver->count;
    for (const struct entry *entry = resolver->entries; entry < end; entry++) {
        for (int key = 0, count = count_keys(entry->section->kind); key < count; key++) {
            if (!set_key(resolver, entry, key)) {
                return false;
            }
        }
    }
    for (const struct entry *entry = resolver->entries; entry < end; entry++) {
        const struct content_schema *schema = content_schema(entry->section->kind);
        const char *fault = schema->check ? schema->check(entry->definition) : NULL;
        if (fault) {
            return draft_refuse(resolver->draft, last_say(resolver, entry), "%s: %s",
                                entry->section->name, fault);
        }
    }
    return true;
}

bool resolve_draft(struct content *content, struct draft *draft, const struct game_files *files,
                   bool thorough)
{
    struct resolver resolver = {
        .content = content, .draft = draft, .files = files, .thorough = thorough};
    bool resolved = allocate(&resolver) && enrol(&resolver) && give_settings(&resolver, false) &&
                    give_settings(&resolver, true) && link_likes(&resolver) &&
                    set_all_keys(&resolver);
    free(resolver.entries);
    free(resolver.slots);
    return resolved;
}
