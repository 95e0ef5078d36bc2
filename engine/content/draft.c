#include "engine/content/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/content/content.h"
#include "engine/text/text_pool.h"

enum { LIST_STEP = 512 };

bool draft_refuse(struct draft *draft, struct origin origin, const char *format, ...)
{
    int length = origin.line ? snprintf(draft->why, sizeof draft->why, "%.80s:%d: ", origin.file,
                                        origin.line)
                             : snprintf(draft->why, sizeof draft->why, "%.80s: ", origin.file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->why + length, sizeof draft->why - (size_t)length, format, arguments);
    va_end(arguments);
    draft->culprit = origin.pack;
    draft->refused = true;
    return false;
}

bool draft_run_out_of_memory(struct draft *draft)
{
    snprintf(draft->why, sizeof draft->why, "there is not enough memory for the definitions");
    draft->refused = true;
    return false;
}

// The list, moved if it had no room for one more; NULL if memory runs out.
static void *with_room(void *list, int count, size_t size)
{
    return count % LIST_STEP ? list : realloc(list, (size_t)(count + LIST_STEP) * size);
}

static struct span without_comment(const char *line)
{
    struct span text = {line, line};
    while (*text.end &&
           !(strchr("#;", *text.end) && (text.end == line || char_is_blank(text.end[-1])))) {
        text.end++;
    }
    return span_trim(text);
}

// Quotation marks round a value keep a # or ; in it.
static struct span bare_value(const char *line)
{
    const char *quote = line[0] == '"' ? strchr(line + 1, '"') : NULL;
    return quote && span_is_empty(without_comment(quote + 1)) ? (struct span){line + 1, quote}
                                                              : without_comment(line);
}

static bool find_kind(struct span word, enum content_kind *kind)
{
    for (*kind = 0; *kind < CONTENT_KIND_COUNT; ++*kind) {
        if (span_is(word, content_schema(*kind)->name)) {
            return true;
        }
    }
    return false;
}

static bool add_section(struct draft *draft, struct draft_section section)
{
    const struct content_schema *schema = content_schema(section.kind);
    if (!section.overrides && ++draft->defined[section.kind] > schema->most) {
        return draft_refuse(draft, section.origin, "there may be %d of the kind %s, in all packs",
                            schema->most, schema->name);
    }
    struct draft_section *list = with_room(draft->sections, draft->section_count, sizeof *list);
    draft->sections = list ? list : draft->sections;
    if (!list || !section.name) {
        return draft_run_out_of_memory(draft);
    }
    list[draft->section_count++] = section;
    return true;
}

static bool read_section(struct draft *draft, const struct definition_line *line)
{
    struct draft_section section = {.origin = draft->reading};
    struct span title = span_trim(span_of(line->text));
    if (!find_kind(span_take_word(&title), &section.kind) ||
        !span_is_empty(without_comment(line->value))) {
        return draft_refuse(draft, section.origin,
                            "a section is [KIND NAME] on a line of its own; the kinds are wall, "
                            "plane, sky, prop, item, weapon and enemy");
    }
    char name[NAME_FULL_SIZE];
    if (!name_in_full(name, title, line->pack) || strcmp(name_without_pack(name), "none") == 0) {
        return draft_refuse(draft, section.origin,
                            "a name is NAME or PACK:NAME, each of " NAME_PART_RULE
                            ", and not `none`");
    }
    section.overrides = !span_is((struct span){name, name_without_pack(name) - 1}, line->pack);
    section.name = text_pool_add(&draft->texts, span_of(name));
    return add_section(draft, section);
}

static bool find_key(const struct content_schema *schema, struct span name, int *key)
{
    for (*key = 0; schema->keys[*key].name; ++*key) {
        if (span_is(name, schema->keys[*key].name)) {
            return true;
        }
    }
    *key = DRAFT_LIKE;
    return span_is(name, "like");
}

static bool read_setting(struct draft *draft, const struct definition_line *line)
{
    struct draft_setting setting = {.origin = draft->reading, .section = draft->section_count - 1};
    if (setting.section < 0 ||
        draft->sections[setting.section].origin.file != setting.origin.file) {
        return draft_refuse(draft, setting.origin, "a [KIND NAME] line must come before `%.40s`",
                            line->text);
    }
    const struct content_schema *schema = content_schema(draft->sections[setting.section].kind);
    if (!find_key(schema, span_of(line->text), &setting.key)) {
        return draft_refuse(draft, setting.origin, "the kind %s has no key `%.40s`", schema->name,
                            line->text);
    }
    struct span value = bare_value(line->value);
    if (span_size(value) > CONTENT_VALUE_MAX) {
        return draft_refuse(draft, setting.origin, "a value may have %d bytes", CONTENT_VALUE_MAX);
    }
    setting.value = text_pool_add(&draft->texts, value);
    struct draft_setting *list = with_room(draft->settings, draft->setting_count, sizeof *list);
    draft->settings = list ? list : draft->settings;
    if (!list || !setting.value) {
        return draft_run_out_of_memory(draft);
    }
    list[draft->setting_count++] = setting;
    return true;
}

static bool keep_if_new(struct draft *draft, const char **kept, const char *text)
{
    if (!*kept || strcmp(*kept, text) != 0) {
        *kept = text_pool_add(&draft->texts, span_of(text));
    }
    return *kept || draft_run_out_of_memory(draft);
}

static bool read_line(void *context, const struct definition_line *line)
{
    struct draft *draft = context;
    if (!keep_if_new(draft, &draft->reading.pack, line->pack) ||
        !keep_if_new(draft, &draft->reading.file, line->file)) {
        return false;
    }
    draft->reading.line = line->line;
    if (line->kind == DEFINITION_FAULT) {
        return draft_refuse(draft, draft->reading, "%s", line->text);
    }
    if (draft->section_count + draft->setting_count == CONTENT_LINES_MAX) {
        return draft_refuse(draft, draft->reading,
                            "all packs together may have %d sections and keys", CONTENT_LINES_MAX);
    }
    return (line->kind == DEFINITION_SECTION ? read_section : read_setting)(draft, line);
}

bool draft_read(struct draft *draft, const struct game_files *files)
{
    *draft = (struct draft){0};
    files->read_definitions("definitions", read_line, draft);
    return !draft->refused;
}

void draft_free(struct draft *draft)
{
    free(draft->sections);
    free(draft->settings);
    text_pool_free(draft->texts);
}
