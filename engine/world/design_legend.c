// The CELL and ROOM lines of a scene in the superset.
#include "engine/content/value.h"
#include "engine/maths/integer.h"
#include "engine/text/text_pool.h"
#include "engine/world/design_reader.h"

// What a line is about, which decides the words that it may have.
enum subject {
    ON_ROOM = 1 << 0,
    ON_FLOOR = 1 << 1,
    ON_START = 1 << 2,
    ON_PROP = 1 << 3,
    ON_ITEM = 1 << 4,
    ON_ENEMY = 1 << 5,
    ON_WALL = 1 << 6,
    ON_DOOR = 1 << 7,
    ON_SWITCH = 1 << 8,
    ON_EXIT = 1 << 9,
    ON_THING = ON_PROP | ON_ITEM | ON_ENEMY,
    ON_OPEN = ON_FLOOR | ON_START | ON_THING,
    ON_CELL = ON_OPEN | ON_WALL | ON_DOOR | ON_SWITCH | ON_EXIT
};

// Those before WORD_FLICKER have a value.
enum word {
    WORD_WALL,
    WORD_FLOOR,
    WORD_CEILING,
    WORD_LIGHT,
    WORD_GLOW,
    WORD_HINT,
    WORD_FACING,
    WORD_FROM,
    WORD_OPENS,
    WORD_TAG,
    WORD_FLICKER,
    WORD_EDGE,
    WORD_START,
    WORD_DEAF,
    WORD_SECRET,
    WORD_COUNT
};

static const struct rule {
    const char *name;
    unsigned subjects;
    const char *meant_for;
} rules[WORD_COUNT] = {
    [WORD_WALL] = {"wall", ON_ROOM, "a ROOM; in a CELL, name the wall alone"},
    [WORD_FLOOR] = {"floor", ON_ROOM | ON_CELL, ""},
    [WORD_CEILING] = {"ceiling", ON_ROOM | ON_CELL, ""},
    [WORD_LIGHT] = {"light", ON_ROOM | ON_CELL, ""},
    [WORD_GLOW] = {"glow", ON_CELL, "a CELL"},
    [WORD_HINT] = {"hint", ON_OPEN, "a cell that can be stepped on"},
    [WORD_FACING] = {"facing", ON_START | ON_THING, "the start, a prop, an item or an enemy"},
    [WORD_FROM] = {"from", ON_THING, "a prop, an item or an enemy"},
    [WORD_OPENS] = {"opens", ON_FLOOR | ON_SWITCH | ON_ITEM | ON_ENEMY,
                    "a switch, bare floor, an item or an enemy"},
    [WORD_TAG] = {"tag", ON_WALL | ON_DOOR,
                  "a gate, a door or a plain wall; what fires a tag has opens="},
    [WORD_FLICKER] = {"flicker", ON_ROOM | ON_CELL, ""},
    [WORD_EDGE] = {"edge", ON_OPEN, "floor"},
    [WORD_START] = {"start", ON_START, "bare floor"},
    [WORD_DEAF] = {"deaf", ON_ENEMY, "an enemy"},
    [WORD_SECRET] = {"secret", ON_WALL, "a plain wall"},
};

#define FACINGS "east south-east south south-west west north-west north north-east"

static struct meaning bare_meaning(int kind, const char *at)
{
    return (struct meaning){
        .kind = kind, .at = at, .light = NOT_GIVEN, .glow = NOT_GIVEN, .facing = NOT_GIVEN};
}

void design_legend_begin(struct design_reader *reader)
{
    struct meaning *legend = reader->legend;
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        legend[i] = bare_meaning(MEANS_NOTHING, NULL);
    }
    legend['#'].kind = legend['1'].kind = MEANS_WALL;
    legend['.'].kind = legend['0'].kind = legend[':'].kind = MEANS_FLOOR;
    legend[':'].edge = true;
    legend['D'].wall = content_named(reader->design->content, CONTENT_WALL, "door");
    legend['D'].kind = legend['D'].wall ? MEANS_WALL : MEANS_NOTHING;
    for (int way = 0; way < 4; way++) {
        struct meaning *start = &legend[(int)"ESWN"[way]];
        start->kind = MEANS_FLOOR;
        start->start = true;
        start->facing = 2 * way;
    }
}

static int read_choice(struct design_reader *reader, struct span value, const char *words)
{
    int place = value_find_word(value, words);
    if (place < 0) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, value.at,
                     "this must be one of: %s", words);
    }
    return int_max(place, 0);
}

static int read_light(struct design_reader *reader, struct span value)
{
    int light = 0;
    if (!value_read_number(value, 0, UINT8_MAX, &light)) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, value.at,
                     "light is a whole number from 0 to 255");
    }
    return light;
}

static uint8_t read_tag(struct design_reader *reader, struct span value)
{
    char name[NAME_PART_MAX + 1];
    if (!name_part_copy(name, value)) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, value.at,
                     "a tag is " NAME_PART_RULE);
        return 0;
    }
    int tag = 1;
    while (tag <= reader->tag_count && strcmp(reader->tags[tag], name) != 0) {
        tag++;
    }
    if (tag > DESIGN_TAGS_MAX) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, value.at,
                     "a level may have %d tags", DESIGN_TAGS_MAX);
        return 0;
    }
    memcpy(reader->tags[tag], name, sizeof name);
    reader->tag_count = int_max(reader->tag_count, tag);
    return (uint8_t)tag;
}

static const char *read_hint(struct design_reader *reader, struct span value)
{
    if (reader->findings->counts[REFUSAL] ||
        !design_check_text(reader, value, DESIGN_LINE_SIZE - 1)) {
        return NULL;
    }
    const char *hint = text_pool_add(&reader->design->hints, value);
    if (!hint) {
        findings_add_out_of_memory(reader->findings, value.at);
    }
    return hint;
}

static const struct plane_def *read_plane(struct design_reader *reader, struct span value)
{
    return (const void *)design_look_up(reader, value, 1u << CONTENT_PLANE, "plane");
}

static const struct wall_def *read_room_wall(struct design_reader *reader, struct span value)
{
    const struct wall_def *wall =
        (const void *)design_look_up(reader, value, 1u << CONTENT_WALL, "wall");
    if (wall && wall->use != WALL_PLAIN) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, value.at,
                     "a room's wall cannot be a door, a gate, a switch or an exit");
    }
    return wall;
}

static void read_value(struct design_reader *reader, struct meaning *meaning, enum word word,
                       struct span value)
{
    if (word == WORD_WALL) {
        meaning->wall = read_room_wall(reader, value);
    } else if (word == WORD_FLOOR) {
        meaning->floor = read_plane(reader, value);
    } else if (word == WORD_CEILING) {
        meaning->sky = span_is(value, "sky");
        meaning->ceiling = meaning->sky ? NULL : read_plane(reader, value);
    } else if (word == WORD_LIGHT || word == WORD_GLOW) {
        *(word == WORD_LIGHT ? &meaning->light : &meaning->glow) = read_light(reader, value);
    } else if (word == WORD_HINT) {
        meaning->hint = read_hint(reader, value);
    } else if (word == WORD_FACING) {
        meaning->facing = read_choice(reader, value, FACINGS);
    } else if (word == WORD_FROM) {
        meaning->least = (enum difficulty)read_choice(reader, value, "easy normal hard");
    } else {
        *(word == WORD_TAG ? &meaning->tag : &meaning->opens) = read_tag(reader, value);
    }
}

// One `word`, `word=value` or `word="some value"`.
struct term {
    struct span name, value;
    bool has_value;
};

static struct term take_term(struct design_reader *reader, struct span *rest)
{
    const char *end = rest->end;
    struct span whole = span_take_word(rest);
    const char *equals = memchr(whole.at, '=', span_size(whole));
    if (!equals) {
        return (struct term){.name = whole};
    }
    struct term term = {{whole.at, equals}, {equals + 1, whole.end}, true};
    if (span_take_prefix(&term.value, "\"")) {
        const char *quote = memchr(term.value.at, '"', (size_t)(end - term.value.at));
        if (!quote) {
            findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, equals + 1,
                         "this quotation mark is not closed");
        }
        term.value.end = quote ? quote : end;
        *rest = span_trim((struct span){quote ? quote + 1 : end, end});
    }
    return term;
}

static void read_definition(struct design_reader *reader, struct meaning *meaning, struct span name)
{
    if (meaning->kind == MEANS_ROOM || meaning->wall || meaning->thing) {
        findings_add(
            reader->findings, REFUSAL, CAUSE_BAD_VALUE, name.at,
            meaning->kind == MEANS_ROOM
                ? "a ROOM takes only wall=, floor=, ceiling=, light= and flicker"
                : "this is no word of the legend, and the cell has its definition already");
        return;
    }
    unsigned kinds =
        1u << CONTENT_WALL | 1u << CONTENT_PROP | 1u << CONTENT_ITEM | 1u << CONTENT_ENEMY;
    const struct definition *found =
        design_look_up(reader, name, kinds, "wall, prop, item or enemy");
    if (found && found->kind == CONTENT_WALL) {
        meaning->wall = (const void *)found;
    } else {
        meaning->thing = found;
    }
}

// `given` gets the place of each word.
static void read_term(struct design_reader *reader, struct meaning *meaning, struct term term,
                      const char *given[WORD_COUNT])
{
    enum word word = 0;
    while (word < WORD_COUNT && !span_is(term.name, rules[word].name)) {
        word++;
    }
    if (word == WORD_COUNT && !term.has_value) {
        read_definition(reader, meaning, term.name);
    } else if (word == WORD_COUNT) {
        findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_KEY, term.name.at,
                     "'%.*s=' is no word of the legend", findings_quoted(term.name), term.name.at);
    } else if (given[word]) {
        findings_add(reader->findings, REFUSAL, CAUSE_DUPLICATE_KEY, term.name.at,
                     "%s is given again", rules[word].name);
    } else if (term.has_value != (word < WORD_FLICKER)) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, term.name.end,
                     term.has_value ? "%s takes no value" : "write %s=VALUE, with no spaces",
                     rules[word].name);
    } else {
        given[word] = term.name.at;
        if (term.has_value) {
            read_value(reader, meaning, word, term.value);
        }
    }
}

static enum subject subject_of(const struct meaning *meaning)
{
    const struct wall_def *wall = meaning->wall;
    if (meaning->kind == MEANS_ROOM) {
        return ON_ROOM;
    }
    if (meaning->thing) {
        enum content_kind kind = meaning->thing->kind;
        return kind == CONTENT_PROP ? ON_PROP : kind == CONTENT_ITEM ? ON_ITEM : ON_ENEMY;
    }
    if (wall && wall->use != WALL_PLAIN) {
        return wall_slides(wall) ? ON_DOOR : wall->use == WALL_SWITCH ? ON_SWITCH : ON_EXIT;
    }
    if (wall || meaning->secret || meaning->tag) {
        return ON_WALL;
    }
    return meaning->start ? ON_START : ON_FLOOR;
}

static void read_terms(struct design_reader *reader, struct meaning *meaning, struct span rest)
{
    const char *given[WORD_COUNT] = {0};
    int refusals = reader->findings->counts[REFUSAL];
    // One fault to a line: what follows it is seldom read as it was meant.
    while (!span_is_empty(rest) && *rest.at != '#') {
        read_term(reader, meaning, take_term(reader, &rest), given);
        if (reader->findings->counts[REFUSAL] > refusals) {
            return;
        }
    }
    meaning->flicker = given[WORD_FLICKER];
    meaning->edge = given[WORD_EDGE];
    meaning->start = given[WORD_START];
    meaning->deaf = given[WORD_DEAF];
    meaning->secret = given[WORD_SECRET];
    enum subject subject = subject_of(meaning);
    meaning->kind = subject & (ON_ROOM | ON_OPEN) ? meaning->kind : MEANS_WALL;
    for (int word = 0; word < WORD_COUNT; word++) {
        if (given[word] && !(rules[word].subjects & subject)) {
            findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, given[word], "%s is for %s",
                         rules[word].name, rules[word].meant_for);
        }
    }
}

static void define(struct design_reader *reader, int symbol, struct meaning meaning,
                   struct span rest)
{
    if (reader->legend[symbol].at) {
        findings_add(reader->findings, REFUSAL, CAUSE_DUPLICATE_KEY, meaning.at,
                     symbol ? "this character has a meaning already"
                            : "there is a ROOM without a marker already");
        return;
    }
    reader->legend[symbol] = meaning;
    read_terms(reader, &reader->legend[symbol], rest);
}

static bool is_symbol(struct span word)
{
    return span_size(word) == 1 && *word.at > ' ' && *word.at <= '~';
}

void design_legend_read_cell(struct design_reader *reader, struct span rest)
{
    struct span word = span_take_word(&rest);
    if (is_symbol(word)) {
        define(reader, *word.at, bare_meaning(MEANS_FLOOR, word.at), rest);
    } else {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_VALUE, word.at,
                     "one printable ASCII character follows CELL, as in CELL r red-key");
    }
}

void design_legend_read_room(struct design_reader *reader, struct span rest)
{
    struct span after = rest, word = span_take_word(&after);
    bool marked = is_symbol(word);
    define(reader, marked ? *word.at : 0, bare_meaning(MEANS_ROOM, word.at), marked ? after : rest);
}
