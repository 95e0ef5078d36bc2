#include "engine/world/cub_header.h"

#include <stdio.h>

#include "engine/maths/integer.h"

static void refuse_colour(struct findings *findings, const char *at, const char *why)
{
    findings_add(findings, REFUSAL, CAUSE_BAD_COLOUR, at,
                 "%s; a colour is three numbers from 0 to 255, as in 220,100,0", why);
}

// Takes one number, and the comma after it if there is one. Returns -1 after a refusal.
static int take_channel(struct span *rest, int *commas, struct findings *findings)
{
    const char *at = rest->at;
    if (span_take_prefix(rest, "+")) {
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, at, "a colour needs no plus sign");
    }
    int number = span_take_number(rest);
    if (number < 0) {
        bool missing = span_is_empty(*rest) || *rest->at == ',';
        refuse_colour(findings, at, missing ? "a number is missing" : "this is out of place");
        return -1;
    }
    if (number > 255) {
        refuse_colour(findings, at, "this number is too large");
        return -1;
    }
    *rest = span_trim(*rest);
    *commas += span_take_prefix(rest, ",");
    *rest = span_trim(*rest);
    return number;
}

static bool parse_decimal_colour(struct span value, uint32_t *rgb, struct findings *findings)
{
    struct span rest = value;
    int commas = 0;
    for (int i = 0; i < 3; i++) {
        if (commas != i && span_has(value, ',') && !span_is_empty(rest)) {
            refuse_colour(findings, rest.at, "a comma should be here");
            return false;
        }
        int channel = take_channel(&rest, &commas, findings);
        if (channel < 0) {
            return false;
        }
        *rgb = *rgb << 8 | (uint32_t)channel;
    }
    if (!span_is_empty(rest)) {
        refuse_colour(findings, rest.at, "something follows the third number");
        return false;
    }
    if (commas != 2) {
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, commas ? value.end - 1 : value.at,
                     "a colour has two commas, as in 220,100,0");
    }
    return true;
}

static void parse_colour(struct cub_setting *setting, struct findings *findings)
{
    struct span digits = setting->text;
    uint32_t rgb = 0;
    if (span_take_prefix(&digits, "#") || span_take_prefix(&digits, "0x")) {
        if (span_size(digits) != 6 || !span_to_hex(digits, &rgb)) {
            refuse_colour(findings, setting->text.at, "this is not six hexadecimal digits");
            return;
        }
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, setting->text.at,
                     "other programs need this colour as %u,%u,%u", rgb >> 16, rgb >> 8 & 0xFF,
                     rgb & 0xFF);
    } else if (!parse_decimal_colour(setting->text, &rgb, findings)) {
        return;
    }
    setting->kind = SETTING_COLOUR;
    setting->colour = IMAGE_OPAQUE | rgb;
}

static void parse_resolution(struct cub_setting *setting, struct findings *findings)
{
    struct span rest = setting->text;
    int *sides[] = {&setting->width, &setting->height};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        struct span word = span_take_word(&rest);
        const char *at = word.at;
        int side = span_take_number(&word);
        bool is_number = side > 0 && span_is_empty(word);
        if (!is_number || (i == 1 && !span_is_empty(rest))) {
            findings_add(findings, REFUSAL, CAUSE_BAD_RESOLUTION, is_number ? rest.at : at,
                         "R takes a width and a height above 0, as in R 640 480");
            return;
        }
        *sides[i] = int_clamp(side, RESOLUTION_MIN, RESOLUTION_MAX);
    }
    setting->kind = SETTING_SIZE;
}

static struct cub_setting parse_setting(const struct cub_line *line, struct findings *findings)
{
    struct cub_setting setting = {.kind = SETTING_FAULTY, .text = line->value};
    struct span rest = line->value;
    struct span first = span_take_word(&rest); // `1,2,3 // grass` is a colour, though a bad one
    bool is_path = !(span_has(first, ',') && char_is_digit(*first.at)) &&
                   (cub_line_names_file(line->value) || span_has(line->value, '/'));
    if (line->key == KEY_RESOLUTION) {
        parse_resolution(&setting, findings);
    } else if ((line->key == KEY_FLOOR || line->key == KEY_CEILING) && !is_path) {
        parse_colour(&setting, findings);
    } else {
        setting.kind = SETTING_PATH;
    }
    return setting;
}

static bool settings_agree(const struct cub_setting *a, const struct cub_setting *b)
{
    return a->kind == b->kind && a->colour == b->colour && a->width == b->width &&
           a->height == b->height && (a->kind != SETTING_PATH || span_equals(a->text, b->text));
}

static void check_spelling(const struct cub_line *line, struct findings *findings)
{
    const char *small = span_find_lower_case(line->name);
    if (small) {
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, small, "keys are written in capitals");
    }
    if (line->value.at == line->name.end && !span_is_empty(line->value)) {
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, line->value.at,
                     "a space should follow the key");
    }
}

static void read_key(struct cub_header *header, const struct cub_line *line,
                     struct findings *findings)
{
    check_spelling(line, findings);
    if (!span_is_empty(header->grid)) {
        findings_add(findings, WARNING, CAUSE_LOOSE_SYNTAX, line->name.at,
                     "the grid should come last, after every key");
    }
    struct cub_setting setting = parse_setting(line, findings);
    struct cub_setting *kept = &header->settings[line->key];
    if (kept->kind == SETTING_ABSENT) {
        *kept = setting;
        return;
    }
    bool same = settings_agree(kept, &setting);
    findings_add(findings, same ? WARNING : REFUSAL, CAUSE_DUPLICATE_KEY, line->name.at,
                 same ? "%s is given again" : "%s is given again, with another value",
                 cub_key_name(line->key));
}

static void refuse_junk(const struct cub_line *line, struct findings *findings)
{
    // A no-break space, as copied from a web page, looks like any other.
    const char *odd = span_find_non_ascii(line->name);
    const char *hint = odd ? "; this character is not ASCII" : "; a comment begins with #";
    findings_add(findings, REFUSAL, CAUSE_UNKNOWN_KEY, odd ? odd : line->name.at,
                 "this line is neither a key with its value nor a row of the grid%s", hint);
}

static void check_required_keys(const struct cub_header *header, struct findings *findings)
{
    char list[KEY_REQUIRED_COUNT * sizeof ", NO"];
    int length = 0;
    for (int key = 0; key < KEY_REQUIRED_COUNT; key++) {
        if (header->settings[key].kind == SETTING_ABSENT) {
            length += snprintf(list + length, sizeof list - (size_t)length, "%s%s",
                               length ? ", " : "", cub_key_name(key));
        }
    }
    if (length) {
        findings_add(findings, REFUSAL, CAUSE_MISSING_KEY, header->grid.at,
                     "the scene has no line for %s", list);
    }
}

void cub_header_read(struct cub_header *header, struct span text, struct findings *findings)
{
    *header = (struct cub_header){.grid = {text.end, text.end}};
    while (!span_is_empty(text)) {
        bool in_grid = !span_is_empty(header->grid);
        struct cub_line line = cub_line_take(&text, in_grid);
        switch (line.kind) {
        case LINE_BLANK:
        case LINE_COMMENT:
            break;
        case LINE_KEY:
            read_key(header, &line, findings);
            break;
        case LINE_PRIVATE_KEY:
            findings_add(findings, WARNING, CAUSE_UNKNOWN_KEY, line.name.at,
                         "'%.*s' is not a key that Warren knows", findings_quoted(line.name),
                         line.name.at);
            break;
        case LINE_ROW:
            header->grid = (struct span){in_grid ? header->grid.at : line.text.at, line.text.end};
            break;
        case LINE_JUNK:
            refuse_junk(&line, findings);
            break;
        }
    }
    check_required_keys(header, findings);
}
