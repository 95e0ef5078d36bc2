#include "engine/image/xpm.h"

#include <string.h>

#include "engine/image/colour_names.h"
#include "engine/image/palette.h"
#include "engine/maths/integer.h"

// An XPM is C source, of which only the strings matter. They have no escapes, and `/*` or `//`
// inside one is pixels.
static bool take_string(struct span *text, struct span *string)
{
    while (!span_is_empty(*text)) {
        if (span_take_prefix(text, "\"")) {
            *string = (struct span){text->at, memchr(text->at, '"', span_size(*text))};
            text->at = string->end ? string->end + 1 : text->end;
            return string->end != NULL;
        }
        if (span_take_prefix(text, "/*")) {
            while (!span_is_empty(*text) && !span_take_prefix(text, "*/")) {
                text->at++;
            }
        } else if (span_take_prefix(text, "//")) {
            span_take_line(text);
        } else {
            text->at++;
        }
    }
    return false;
}

static bool take_sizes(struct span *text, struct palette_sizes *sizes)
{
    struct span line;
    return take_string(text, &line) && palette_take_sizes(&line, sizes);
}

// One to four digits for each of red, green and blue.
static bool parse_hex(struct span digits, uint32_t *rgb)
{
    size_t each = span_size(digits) / 3;
    if (each < 1 || each > 4 || span_size(digits) != 3 * each) {
        return false;
    }
    *rgb = 0;
    for (; !span_is_empty(digits); digits.at += each) {
        uint32_t channel;
        if (!span_to_hex((struct span){digits.at, digits.at + each}, &channel)) {
            return false;
        }
        *rgb = *rgb << 8 | (each == 1 ? channel * 0x11 : channel >> 4 * (each - 2));
    }
    return true;
}

// MiniLibX draws a colour that it does not know as black.
static uint32_t parse_colour(struct span value)
{
    bool is_hex = span_take_prefix(&value, "#");
    if (span_is(value, "None")) {
        return 0;
    }
    uint32_t rgb;
    bool known = is_hex ? parse_hex(value, &rgb) : colour_names_find(value, &rgb);
    return IMAGE_OPAQUE | (known ? rgb : 0);
}

// A colour is given for one or more kinds of screen. The richest has the highest rank; `s` gives
// only a symbolic name, and a word that is no kind has -1.
static int screen_rank(struct span word)
{
    static const char kinds[][3] = {"s", "m", "g4", "g", "c"};
    int rank = COUNT_OF(kinds) - 1;
    while (rank >= 0 && !span_is(word, kinds[rank])) {
        rank--;
    }
    return rank;
}

// From pairs such as `s edge m white c light gray`.
static bool choose_colour(struct span pairs, uint32_t *colour)
{
    int best = 0;
    struct span word = span_take_word(&pairs);
    while (!span_is_empty(word)) {
        int rank = screen_rank(word);
        struct span value = span_take_word(&pairs);
        word = span_take_word(&pairs);
        while (!span_is_empty(word) && screen_rank(word) < 0) {
            value.end = word.end;
            word = span_take_word(&pairs);
        }
        if (rank > best && !span_is_empty(value)) {
            best = rank;
            *colour = parse_colour(value);
        }
    }
    return best > 0;
}

static const char *take_colours(struct span *text, const struct palette *palette, int count)
{
    const char *fault = NULL;
    for (int i = 0; i < count && !fault; i++) {
        struct span line;
        uint32_t colour = 0;
        if (!take_string(text, &line) || span_size(line) < palette->code_length ||
            !choose_colour((struct span){line.at + palette->code_length, line.end}, &colour)) {
            return "a line of its colour table is missing or malformed";
        }
        fault = palette_add(palette, line.at, colour);
    }
    return fault;
}

bool xpm_measure(struct span text, struct image_header *found)
{
    struct palette_sizes sizes;
    if (!take_sizes(&text, &sizes)) {
        return false;
    }
    *found = sizes.image;
    return true;
}

const char *xpm_decode(struct span text, const struct image *image)
{
    const char *start = text.at;
    struct palette_sizes sizes;
    if (!take_sizes(&text, &sizes)) {
        return "its header is malformed";
    }
    struct palette palette;
    const char *fault = palette_create(&palette, &sizes, start);
    if (!fault) {
        fault = take_colours(&text, &palette, sizes.image.colours);
    }
    for (int y = 0; y < image->height && !fault; y++) {
        struct span row;
        if (take_string(&text, &row)) {
            palette_decode_row(&palette, row, image->pixels + y * image->width, image->width);
        } else {
            fault = "it ends before its last row";
        }
    }
    palette_free(&palette);
    return fault;
}
