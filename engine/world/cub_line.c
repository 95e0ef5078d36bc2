#include "engine/world/cub_line.h"

#include <string.h>

#include "engine/maths/integer.h"

static const struct spelling {
    char name[8];
    enum cub_key key;
} spellings[] = {
    {"NO", KEY_NORTH},         {"SO", KEY_SOUTH},         {"WE", KEY_WEST},
    {"EA", KEY_EAST},          {"F", KEY_FLOOR},          {"C", KEY_CEILING},
    {"R", KEY_RESOLUTION},     {"S", KEY_SPRITE},         {"DO", KEY_DOOR},
    {"D", KEY_DOOR},           {"DR", KEY_DOOR},          {"DOOR", KEY_DOOR},
    {"FT", KEY_FLOOR_IMAGE},   {"FL", KEY_FLOOR_IMAGE},   {"FLOOR", KEY_FLOOR_IMAGE},
    {"CT", KEY_CEILING_IMAGE}, {"CE", KEY_CEILING_IMAGE},
};

const char *cub_key_name(enum cub_key key)
{
    const struct spelling *spelling = spellings;
    while (spelling->key != key) {
        spelling++;
    }
    return spelling->name;
}

static bool find_key(struct span name, enum cub_key *key)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (span_is(name, spellings[i].name)) {
            *key = spellings[i].key;
            return true;
        }
    }
    return false;
}

// The end of the last `.xpm`, `/wal` or the like, which only a path has; text.at if there is none.
static const char *find_last_file_sign(struct span text)
{
    for (const char *end = text.end; end - text.at >= 4; end--) {
        if ((end[-4] == '.' || end[-4] == '/') && char_is_letter(end[-3]) &&
            char_is_letter(end[-2]) && char_is_letter(end[-1])) {
            return end;
        }
    }
    return text.at;
}

bool cub_line_names_file(struct span text)
{
    return find_last_file_sign(text) != text.at;
}

// After other text, `#` begins a comment only after a blank. It also occurs as a cell, in colours
// and in file names, so without a blank after it too, it must follow a key's value and name no
// file.
static struct span without_comment(struct span line)
{
    struct span value = line;
    span_take_word(&value);
    struct span rest = line;
    const char *last_file = char_is_letter(*line.at) ? find_last_file_sign(line) : line.end;
    while ((rest.at = memchr(rest.at, '#', span_size(rest))) != NULL) {
        const char *mark = rest.at++;
        bool stands_alone = span_is_empty(rest) || char_is_blank(*rest.at);
        if (mark > line.at && char_is_blank(mark[-1]) &&
            (stands_alone || (mark > value.at && mark >= last_file))) {
            return span_trim((struct span){line.at, mark});
        }
    }
    return line;
}

static bool is_all_cells(struct span text)
{
    while (!span_is_empty(text) && strchr("012NSEWD \t", *text.at)) {
        text.at++;
    }
    return span_is_empty(text);
}

static bool is_mostly_cells(struct span text)
{
    size_t cells = 0, others = 0;
    for (; !span_is_empty(text); text.at++) {
        if (*text.at >= '0' && *text.at <= '2') {
            cells++;
        } else if (!char_is_blank(*text.at)) {
            others++;
        }
    }
    return cells > others;
}

// As a first row has that is padded with some other character than a space: `....111....`.
static bool has_wall(struct span word)
{
    while (!span_is_empty(word)) {
        if (span_take_prefix(&word, "111")) {
            return true;
        }
        word.at++;
    }
    return false;
}

static struct span leading_letters(struct span text)
{
    struct span letters = {text.at, text.at};
    while (letters.end < text.end && (char_is_letter(*letters.end) || *letters.end == '_')) {
        letters.end++;
    }
    return letters;
}

// For a line that begins with the letters of a key.
static bool reads_as_key(const struct cub_line *line, struct span letters, bool in_grid)
{
    struct span rest = {letters.end, line->text.end};
    if (letters.end == line->name.end) {
        return true;
    }
    // No space follows. `F220,100,0` and `NO./wall.xpm` are keys; `S2 ./lamp.xpm` is a private one.
    if (line->key == KEY_FLOOR || line->key == KEY_CEILING) {
        return *rest.at == '.' || span_has(line->name, ',');
    }
    return line->key == KEY_RESOLUTION ? !in_grid && char_is_digit(*rest.at)
                                       : *rest.at == '.' || *rest.at == '/';
}

static bool reads_as_private_key(const struct cub_line *line, struct span letters, bool in_grid)
{
    if (*line->name.at == '>') {
        return true; // text that one author's game shows
    }
    if (span_is_empty(line->value)) { // a switch, such as `NIGHT`
        return !in_grid && letters.end == line->name.end && !span_find_lower_case(letters);
    }
    if (cub_line_names_file(line->value)) {
        return !cub_line_names_file(line->name);
    }
    if (span_is_empty(letters)) { // `3 255,0,0`
        return span_size(line->name) == 1 && char_is_digit(*line->name.at) &&
               span_has(line->value, ',');
    }
    // `FOG 10` and `LAMP2 on`, but not the rows `X 1 1 1` and `A0001 111`.
    bool is_word = span_size(line->name) <= span_size(letters) + 2;
    return is_word && !(in_grid && span_size(letters) == 1 && is_mostly_cells(line->value));
}

static enum cub_line_kind classify(struct cub_line *line, bool in_grid)
{
    struct span all = {line->name.at, line->text.end};
    struct span letters = leading_letters(all);
    if (in_grid && !span_is_empty(letters) && is_all_cells(all)) {
        return LINE_ROW; // `S 0 0 1` is no key, but an open row with spaces between its cells
    }
    if (!span_is_empty(letters) && find_key(letters, &line->key) &&
        reads_as_key(line, letters, in_grid)) {
        line->name = letters;
        line->value = span_trim((struct span){letters.end, all.end});
        return LINE_KEY;
    }
    if (reads_as_private_key(line, letters, in_grid)) {
        return LINE_PRIVATE_KEY;
    }
    if (char_is_digit(*all.at)) {
        return in_grid || !span_has(all, ',') ? LINE_ROW : LINE_JUNK;
    }
    bool has_cells = in_grid || is_mostly_cells(all) || has_wall(line->name);
    return has_cells && !cub_line_names_file(all) ? LINE_ROW : LINE_JUNK;
}

struct cub_line cub_line_take(struct span *text, bool in_grid)
{
    struct span whole = span_take_line(text);
    struct span content = span_trim(whole);
    struct cub_line line = {.kind = LINE_BLANK, .text = {whole.at, whole.at}};
    if (span_is_empty(content)) {
        return line;
    }
    if (*content.at == '#') {
        line.kind = LINE_COMMENT;
        return line;
    }
    line.value = without_comment(content);
    line.text.end = line.value.end;
    line.name = span_take_word(&line.value);
    line.kind = classify(&line, in_grid);
    return line;
}
