// A run of bytes in somebody else's text. Nothing here depends on a locale or on a final NUL.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *at, *end;
};

static inline struct span span_of(const char *string)
{
    return (struct span){string, string + strlen(string)};
}

static inline size_t span_size(struct span span)
{
    return (size_t)(span.end - span.at);
}

static inline bool span_is_empty(struct span span)
{
    return span.at == span.end;
}

static inline bool char_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char char_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool char_is_letter(char c)
{
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

// Whether this byte of UTF-8 goes on with a character that an earlier byte began.
static inline bool char_continues(char c)
{
    return ((unsigned char)c & 0xC0) == 0x80;
}

struct span span_without_byte_order_mark(struct span text);
struct span span_trim(struct span span);
bool span_equals(struct span a, struct span b);
bool span_has(struct span span, char c);
// Whether it has nothing but letters, digits, - and _, and so cannot spell a path.
bool span_is_name(struct span span);
// Both return NULL if there is none.
const char *span_find_lower_case(struct span span);
const char *span_find_non_ascii(struct span span);
// Ignores letter case.
bool span_is(struct span span, const char *word);

// Each of these takes what it reads off the front of `text`.

// The line without its end, which is LF, CRLF or CR.
struct span span_take_line(struct span *text);
// The bytes up to the next blank. Blanks on both sides are dropped.
struct span span_take_word(struct span *text);
// Ignores letter case, and takes nothing unless it matches.
bool span_take_prefix(struct span *text, const char *prefix);
// Decimal digits, or -1 if there are none. A larger number gives INT32_MAX.
int32_t span_take_number(struct span *text);

// The whole span as one to eight hexadecimal digits.
bool span_to_hex(struct span digits, uint32_t *value);
