#include "engine/text/span.h"

#include <string.h>

static void skip_blanks(struct span *text)
{
    while (text->at < text->end && char_is_blank(*text->at)) {
        text->at++;
    }
}

struct span span_without_byte_order_mark(struct span text)
{
    span_take_prefix(&text, "\xEF\xBB\xBF");
    return text;
}

struct span span_trim(struct span span)
{
    skip_blanks(&span);
    while (span.at < span.end && char_is_blank(span.end[-1])) {
        span.end--;
    }
    return span;
}

bool span_equals(struct span a, struct span b)
{
    return span_size(a) == span_size(b) && memcmp(a.at, b.at, span_size(a)) == 0;
}

bool span_has(struct span span, char c)
{
    return memchr(span.at, c, span_size(span)) != NULL;
}

bool span_is_name(struct span span)
{
    for (const char *at = span.at; at < span.end; at++) {
        if (!char_is_letter(*at) && !char_is_digit(*at) && *at != '-' && *at != '_') {
            return false;
        }
    }
    return true;
}

static const char *find_between(struct span span, unsigned char low, unsigned char high)
{
    for (; span.at < span.end; span.at++) {
        if ((unsigned char)*span.at >= low && (unsigned char)*span.at <= high) {
            return span.at;
        }
    }
    return NULL;
}

const char *span_find_lower_case(struct span span)
{
    return find_between(span, 'a', 'z');
}

const char *span_find_non_ascii(struct span span)
{
    return find_between(span, 0x80, 0xFF);
}

bool span_is(struct span span, const char *word)
{
    return span_take_prefix(&span, word) && span_is_empty(span);
}

struct span span_take_line(struct span *text)
{
    struct span line = {text->at, text->at};
    while (line.end < text->end && *line.end != '\n' && *line.end != '\r') {
        line.end++;
    }
    text->at = line.end;
    span_take_prefix(text, "\r");
    span_take_prefix(text, "\n");
    return line;
}

struct span span_take_word(struct span *text)
{
    skip_blanks(text);
    struct span word = {text->at, text->at};
    while (word.end < text->end && !char_is_blank(*word.end)) {
        word.end++;
    }
    text->at = word.end;
    skip_blanks(text);
    return word;
}

bool span_take_prefix(struct span *text, const char *prefix)
{
    const char *at = text->at;
    for (; *prefix; prefix++, at++) {
        if (at == text->end || char_lower(*at) != char_lower(*prefix)) {
            return false;
        }
    }
    text->at = at;
    return true;
}

int32_t span_take_number(struct span *text)
{
    const char *first = text->at;
    int32_t number = 0;
    for (; text->at < text->end && char_is_digit(*text->at); text->at++) {
        number = number < INT32_MAX / 10 ? number * 10 + (*text->at - '0') : INT32_MAX;
    }
    return text->at == first ? -1 : number;
}

bool span_to_hex(struct span digits, uint32_t *value)
{
    if (span_is_empty(digits) || span_size(digits) > 8) {
        return false;
    }
    uint32_t sum = 0;
    for (; digits.at < digits.end; digits.at++) {
        char c = char_lower(*digits.at);
        if (!char_is_digit(c) && (c < 'a' || c > 'f')) {
            return false;
        }
        sum = sum << 4 | (uint32_t)(char_is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    *value = sum;
    return true;
}
