#include "engine/content/value.h"

#include <stdio.h>

#include "engine/image/image.h"
#include "engine/match/command.h"
#include "engine/maths/fixed.h"

enum { MILLION = 1000000 };

bool value_read_number(struct span text, int low, int high, int *number)
{
    bool negative = span_take_prefix(&text, "-");
    int size = span_take_number(&text);
    *number = negative ? -size : size;
    return size >= 0 && span_is_empty(text) && *number >= low && *number <= high;
}

// Gives the nearest whole number of parts, of which `parts` make one.
static bool read_decimal(struct span text, const struct content_key *key, int parts, int *result)
{
    bool negative = span_take_prefix(&text, "-");
    int whole = span_take_number(&text);
    bool has_digits = whole >= 0;
    int64_t millionths = has_digits ? (int64_t)whole * MILLION : 0;
    if (span_take_prefix(&text, ".")) {
        for (int worth = MILLION / 10; !span_is_empty(text) && char_is_digit(*text.at);
             worth /= 10) {
            millionths += (*text.at++ - '0') * worth;
            has_digits = true;
        }
    }
    int sign = negative ? -1 : 1;
    if (!has_digits || !span_is_empty(text) || sign * millionths < (int64_t)key->low * MILLION ||
        sign * millionths > (int64_t)key->high * MILLION) {
        return false;
    }
    *result = sign * (int)((millionths * parts + MILLION / 2) / MILLION);
    return true;
}

int value_find_word(struct span text, const char *words)
{
    struct span rest = span_of(words);
    for (int place = 0; !span_is_empty(rest); place++) {
        struct span word = span_take_word(&rest);
        size_t same = 0;
        while (same < span_size(word) && span_size(text) == span_size(word) &&
               char_lower(text.at[same]) == word.at[same]) {
            same++;
        }
        if (same == span_size(word)) {
            return place;
        }
    }
    return -1;
}

const char *value_find_unprintable(struct span text)
{
    while (!span_is_empty(text)) {
        const char *at = text.at++;
        unsigned char first = (unsigned char)*at;
        int more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC2 ? 1 : 0;
        for (; more > 0 && !span_is_empty(text) && char_continues(*text.at); more--) {
            text.at++;
        }
        bool is_whole = more == 0 && (first < 0x7F || (first >= 0xC2 && first <= 0xF4));
        if (!is_whole || first < ' ' || (first == 0xC2 && (unsigned char)at[1] < 0xA0)) {
            return at;
        }
    }
    return NULL;
}

static bool read_colour(struct span text, uint32_t *colour)
{
    *colour = 0;
    for (int i = 0; i < 3; i++) {
        text = span_trim(text);
        int channel = span_take_number(&text);
        text = span_trim(text);
        if (channel < 0 || channel > 255 || (i < 2 && !span_take_prefix(&text, ","))) {
            return false;
        }
        *colour = IMAGE_OPAQUE | *colour << 8 | (uint32_t)channel;
    }
    return span_is_empty(text);
}

static bool read_member(const struct content_key *key, struct span text, void *member)
{
    int word = 0;
    switch (key->type) {
    case VALUE_NUMBER:
        return value_read_number(text, key->low, key->high, member);
    case VALUE_DECIMAL:
        return read_decimal(text, key, FIXED_ONE, member);
    case VALUE_SECONDS:
        return read_decimal(text, key, TICKS_PER_SECOND, member);
    case VALUE_FLAG:
        word = value_find_word(text, "no yes false true off on");
        *(bool *)member = word % 2 == 1;
        return word >= 0;
    case VALUE_WORD:
        word = value_find_word(text, key->words);
        memcpy(member, &word, sizeof word);
        return word >= 0;
    default:
        return read_colour(text, member);
    }
}

bool value_read(const struct content_key *key, struct span text, void *member, char *expected,
                size_t expected_size)
{
    if (read_member(key, text, member)) {
        return true;
    }
    if (key->type == VALUE_FLAG || key->type == VALUE_WORD) {
        snprintf(expected, expected_size, "one of: %s",
                 key->type == VALUE_FLAG ? "yes no" : key->words);
    } else if (key->type == VALUE_COLOUR) {
        snprintf(expected, expected_size, "three numbers from 0 to 255, as in 220,100,0");
    } else {
        const char *form = key->type == VALUE_NUMBER    ? "a whole number"
                           : key->type == VALUE_DECIMAL ? "a number such as 1.5,"
                                                        : "seconds such as 1.5,";
        snprintf(expected, expected_size, "%s from %d to %d", form, key->low, key->high);
    }
    return false;
}
