// The `KEY value` lines of a scene in the superset.
#include <stdio.h>

#include "engine/content/value.h"
#include "engine/world/design_reader.h"

enum { VERSION = 1, FADE_DEFAULT = 10, FADE_MAX = 64, PAR_MINUTES_MAX = 99 };

// Those from HEADER_BRIEF on may be repeated.
#define HEADER_KEYS "warren title music sky fade par exit map brief ending room cell"
enum header_key {
    HEADER_WARREN,
    HEADER_TITLE,
    HEADER_MUSIC,
    HEADER_SKY,
    HEADER_FADE,
    HEADER_PAR,
    HEADER_EXIT,
    HEADER_MAP,
    HEADER_BRIEF,
    HEADER_ENDING,
    HEADER_ROOM,
    HEADER_CELL
};

const struct definition *design_look_up(struct design_reader *reader, struct span name,
                                        unsigned kinds, const char *wanted)
{
    const struct definition *found = content_find(reader->design->content, name);
    if (!found) {
        findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_NAME, name.at,
                     "no %s is called '%.*s'%s", wanted, findings_quoted(name), name.at,
                     span_has(name, ':') ? "; is its mod installed?" : " in the base game");
    } else if (!(kinds >> found->kind & 1)) {
        findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_NAME, name.at,
                     "%s is no %s: its kind is %s", found->name, wanted,
                     content_schema(found->kind)->name);
        return NULL;
    }
    return found;
}

bool design_check_text(struct design_reader *reader, struct span text, size_t room)
{
    const char *odd = value_find_unprintable(text);
    if (odd) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, odd,
                     "text must be UTF-8, with no tab or other control character");
    } else if (span_size(text) > room) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, text.at + room,
                     "the text is too long from here on");
    }
    return !odd && span_size(text) <= room;
}

// An empty line ends a paragraph.
static void append_text(struct design_reader *reader, char *kept, size_t size, struct span line)
{
    size_t length = strlen(kept);
    bool in_paragraph = length > 0 && kept[length - 1] != '\n';
    if (in_paragraph && length + 1 < size) {
        kept[length++] = span_is_empty(line) ? '\n' : ' ';
    }
    if (design_check_text(reader, line, size - 1 - length)) {
        memcpy(kept + length, line.at, span_size(line));
    }
}

static void refuse_value(struct design_reader *reader, struct span value, const char *why)
{
    findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, value.at, "%s", why);
}

// A level may come from the network, so it gives a name and never a path.
static void read_music(struct design_reader *reader, struct span value)
{
    char name[NAME_PART_MAX + 1], *music = reader->design->music;
    if (!name_part_copy(name, value)) {
        refuse_value(reader, value, "MUSIC takes the NAME of music/NAME.wav: " NAME_PART_RULE);
        return;
    }
    snprintf(music, DESIGN_LINE_SIZE, "music/%s.wav", name);
    if (!reader->files->has_file(music)) {
        findings_add(reader->findings, WARNING, CAUSE_UNKNOWN_NAME, value.at, "no pack has %s",
                     music);
        music[0] = '\0';
    }
}

static bool read_time(struct span value, int *seconds)
{
    struct span rest = value;
    int minutes = span_take_number(&rest);
    if (!span_take_prefix(&rest, ":")) {
        return value_read_number(value, 1, PAR_MINUTES_MAX * 60 + 59, seconds);
    }
    if (minutes < 0 || minutes > PAR_MINUTES_MAX || !value_read_number(rest, 0, 59, seconds)) {
        return false;
    }
    *seconds += 60 * minutes;
    return true;
}

// For the keys whose value is at most one word.
static void read_word(struct design_reader *reader, enum header_key key, struct span rest)
{
    struct design *design = reader->design;
    struct span value = {rest.at, rest.at};
    if (key != HEADER_MAP) {
        value = span_take_word(&rest);
    }
    int version = 0;
    if (!span_is_empty(rest) && *rest.at != '#') {
        refuse_value(reader, rest, "this is out of place; a comment begins with #");
    } else if (key == HEADER_WARREN && !value_read_number(value, VERSION, VERSION, &version)) {
        refuse_value(reader, value, "this Warren reads version 1 of its scenes, and no other");
    } else if (key == HEADER_MUSIC) {
        read_music(reader, value);
    } else if (key == HEADER_SKY) {
        design->sky = (const void *)design_look_up(reader, value, 1u << CONTENT_SKY, "sky");
    } else if (key == HEADER_FADE && !value_read_number(value, 0, FADE_MAX, &design->fade)) {
        refuse_value(reader, value, "FADE takes a whole number from 0 to 64");
    } else if (key == HEADER_PAR && !read_time(value, &design->par_seconds)) {
        refuse_value(reader, value, "PAR takes a time below 100 minutes, as in 2:30 or 150");
    } else if (key == HEADER_EXIT && !(reader->needs_no_exit = span_is(value, "none"))) {
        refuse_value(reader, value, "EXIT takes only `none`; an exit is a wall, as in CELL X exit");
    }
}

static void read_value(struct design_reader *reader, enum header_key key, struct span rest)
{
    struct design *design = reader->design;
    switch (key) {
    case HEADER_TITLE:
        append_text(reader, design->title, sizeof design->title, rest);
        break;
    case HEADER_BRIEF:
        append_text(reader, design->briefing, sizeof design->briefing, rest);
        break;
    case HEADER_ENDING:
        append_text(reader, design->ending, sizeof design->ending, rest);
        break;
    case HEADER_ROOM:
        design_legend_read_room(reader, rest);
        break;
    case HEADER_CELL:
        design_legend_read_cell(reader, rest);
        break;
    default:
        read_word(reader, key, rest);
    }
}

static void check_whole(struct design_reader *reader, unsigned seen, const char *end)
{
    const struct meaning *room = &reader->legend[0];
    if (!(seen >> HEADER_MAP & 1)) {
        findings_add(reader->findings, REFUSAL, CAUSE_NO_MAP, end,
                     "the scene ends without a line MAP, which the grid follows");
    } else if (!reader->findings->counts[REFUSAL] &&
               (!room->wall || !room->floor || !(room->ceiling || room->sky))) {
        findings_add(reader->findings, REFUSAL, CAUSE_MISSING_KEY,
                     room->at ? room->at : reader->map_key.at,
                     "one ROOM line must have no marker, and give wall=, floor= and ceiling=");
    }
    for (int i = 0; i < SYMBOL_COUNT && !(seen >> HEADER_SKY & 1); i++) {
        if (reader->legend[i].sky) {
            findings_add(reader->findings, REFUSAL, CAUSE_MISSING_KEY, reader->legend[i].at,
                         "this has the sky for its ceiling, but the scene has no line for SKY");
        }
    }
}

void design_header_read(struct design_reader *reader, struct span text)
{
    reader->design->fade = FADE_DEFAULT;
    design_legend_begin(reader);
    unsigned seen = 0;
    while (!span_is_empty(text) && !(seen >> HEADER_MAP & 1)) {
        struct span rest = span_trim(span_take_line(&text));
        if (span_is_empty(rest) || *rest.at == '#') {
            continue;
        }
        struct span name = span_take_word(&rest);
        int key = value_find_word(name, HEADER_KEYS);
        const char *odd = span_find_non_ascii(name); // a no-break space looks like any other
        if (odd) {
            findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_KEY, odd,
                         "this character is not ASCII, and so no part of a key");
        } else if (key < 0) {
            findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_KEY, name.at,
                         "a WARREN scene has no key '%.*s', and its grid follows a line MAP",
                         findings_quoted(name), name.at);
        } else if (key < HEADER_BRIEF && seen >> key & 1) {
            findings_add(reader->findings, REFUSAL, CAUSE_DUPLICATE_KEY, name.at,
                         "%.*s is given again", findings_quoted(name), name.at);
        } else {
            seen |= 1u << key;
            reader->map_key = name;
            read_value(reader, (enum header_key)key, rest);
        }
    }
    reader->grid_text = text;
    check_whole(reader, seen, text.end);
}
