#include "engine/ui/font.h"

#include <stdbool.h>

#include "engine/maths/integer.h"
#include "engine/ui/font_art.h"
#include "engine/ui/font_marks.h"

// A glyph's low byte is a drawing: its code in ASCII, or one of the extras after those. Each of the
// next two bytes is 0 or one more than the index of a mark.
enum { GLYPH_REPLACEMENT = 0x7f, GLYPH_FIRST_EXTRA = 0x80, GLYPH_LETTER = 0xff, GLYPH_MARKS = 2 };
enum { SMALL_LETTER_DROP = 2 };

static const uint_least32_t EXTRAS[] = FONT_EXTRAS;

static uint32_t next_code_point(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    uint32_t code = bytes[0];
    int wanted = code >= 0xf0 ? 4 : code >= 0xe0 ? 3 : code >= 0xc2 ? 2 : 1;
    int length = 1;
    if (wanted > 1) {
        code &= 0x7fU >> wanted;
    }
    for (; length < wanted && (bytes[length] & 0xc0) == 0x80; length++) {
        code = code << 6 | (bytes[length] & 0x3f);
    }
    *text += length;
    return length == wanted && (length > 1) == (code >= 0x80) ? code : GLYPH_REPLACEMENT;
}

// -1 if it is not there.
static int index_of(const uint_least32_t *list, uint32_t code)
{
    for (int i = 0; list[i]; i++) {
        if (list[i] == code) {
            return i;
        }
    }
    return -1;
}

static uint32_t drawing_of(uint32_t code)
{
    if (code >= ' ' && code < GLYPH_FIRST_EXTRA) {
        return code;
    }
    int extra = index_of(EXTRAS, code);
    return extra >= 0 ? GLYPH_FIRST_EXTRA + (uint32_t)extra : GLYPH_REPLACEMENT;
}

// A third mark is left off.
static uint32_t add_mark(uint32_t glyph, int mark)
{
    if (glyph == GLYPH_REPLACEMENT || glyph >> 8 * GLYPH_MARKS) {
        return glyph;
    }
    if ((glyph & GLYPH_LETTER) == 'i' && FONT_MARKS[mark].place == MARK_ABOVE) {
        glyph += drawing_of(U'ı') - 'i';
    }
    return glyph | (uint32_t)(mark + 1) << (glyph > GLYPH_LETTER ? 16 : 8);
}

// Takes the outermost mark off a letter. Returns which it was, or -1.
static int take_mark(uint32_t *code)
{
    for (int mark = 0; mark < COUNT_OF(FONT_MARKS); mark++) {
        int letter = index_of(FONT_MARKS[mark].with, *code);
        if (letter >= 0) {
            *code = FONT_MARKS[mark].without[letter];
            return mark;
        }
    }
    return -1;
}

static uint32_t glyph_of(uint32_t code)
{
    uint32_t glyph = drawing_of(code);
    if (glyph != GLYPH_REPLACEMENT) {
        return glyph;
    }
    int borrower = index_of(FONT_BORROWERS, code);
    if (borrower >= 0) {
        return drawing_of(FONT_LENDERS[borrower]);
    }
    int outer = take_mark(&code), inner = take_mark(&code);
    glyph = drawing_of(code);
    glyph = inner >= 0 ? add_mark(glyph, inner) : glyph;
    return outer >= 0 ? add_mark(glyph, outer) : glyph;
}

// Returns which mark the text began with, or -1.
static int take_combining_mark(const char **text)
{
    const char *rest = *text;
    uint32_t code = next_code_point(&rest);
    for (int mark = 0; mark < COUNT_OF(FONT_MARKS); mark++) {
        if (FONT_MARKS[mark].combining == code) {
            *text = rest;
            return mark;
        }
    }
    return -1;
}

uint32_t font_next_glyph(const char **text)
{
    uint32_t glyph = glyph_of(next_code_point(text));
    for (int mark; **text & 0x80 && (mark = take_combining_mark(text)) >= 0;) {
        glyph = add_mark(glyph, mark);
    }
    return glyph;
}

// Gathers one bit from each character of a drawing's row, four at a time. Bit 0 is set in a hash
// alone, and bit 1 in a hash or a dot.
static inline unsigned art_bits(uint32_t glyph, int row, int bit)
{
    unsigned index = (glyph & GLYPH_LETTER) - ' ', bits = 0;
    const uint8_t *art =
        (const uint8_t *)&FONT_ART[index / ART_PER_STRIP][row][index % ART_PER_STRIP * ART_PITCH];
    for (int x = 0; x < ART_PITCH - 1; x += 4, art += 4) {
        uint32_t four = art[0] | art[1] << 8 | art[2] << 16 | (uint32_t)art[3] << 24;
        bits |= (four >> bit & 0x01010101) * 0x10204080 >> 28 << x;
    }
    return bits;
}

static int letter_width(uint32_t glyph)
{
    return int_log2(art_bits(glyph, 0, 1)) + 1;
}

static int count_marks(uint32_t glyph, enum mark_place place)
{
    int count = 0;
    for (uint32_t marks = glyph >> 8; marks; marks >>= 8) {
        count += FONT_MARKS[(marks & 0xff) - 1].place == place;
    }
    return count;
}

int font_advance(uint32_t glyph)
{
    return letter_width(glyph) + (count_marks(glyph, MARK_BESIDE) ? MARK_BESIDE_WIDTH : 0) + 1;
}

static unsigned letter_row(uint32_t glyph, int row)
{
    return row >= FONT_CAP_TOP ? art_bits(glyph, row - FONT_CAP_TOP, 0) : 0;
}

// To make room for two marks, a tall letter loses a row from each of its halves.
static unsigned squashed_row(uint32_t glyph, int row)
{
    static const int8_t from[FONT_HEIGHT] = {0, 0, 0, 0, 0, 3, 4, 5, 7, 8, 10, 11, 12, 13};
    return letter_row(glyph, from[row]);
}

// `row` counts from the mark's top.
static unsigned mark_row(uint32_t glyph, const struct mark *mark, int row)
{
    if (row < 0 || row >= MARK_ROWS) {
        return 0;
    }
    int spare = letter_width(glyph) - MARK_WIDTH;
    int shift = mark->place == MARK_BESIDE ? spare : spare / 2;
    unsigned ink = (unsigned)mark->rows[row] << (8 + shift) >> 8;
    return ink & ((1U << (font_advance(glyph) - 1)) - 1);
}

static unsigned marked_row(uint32_t glyph, int row)
{
    bool tall = letter_row(glyph, FONT_CAP_TOP), stacked = count_marks(glyph, MARK_ABOVE) > 1;
    unsigned ink = tall && stacked ? squashed_row(glyph, row) : letter_row(glyph, row);
    int above = tall && !stacked ? 0 : SMALL_LETTER_DROP;
    int tops[] = {[MARK_ABOVE] = above,
                  [MARK_BELOW] = FONT_CAP_TOP + FONT_CAP_HEIGHT,
                  [MARK_BESIDE] = above + SMALL_LETTER_DROP};
    for (uint32_t marks = glyph >> 8; marks; marks >>= 8) {
        const struct mark *mark = &FONT_MARKS[(marks & 0xff) - 1];
        ink |= mark_row(glyph, mark, row - tops[mark->place]);
        tops[MARK_ABOVE] -= mark->place == MARK_ABOVE ? SMALL_LETTER_DROP : 0;
    }
    return ink;
}

unsigned font_row(uint32_t glyph, int row)
{
    return glyph > GLYPH_LETTER ? marked_row(glyph, row) : letter_row(glyph, row);
}

int font_text_width(const char *text)
{
    int width = 0;
    while (*text) {
        width += font_advance(font_next_glyph(&text));
    }
    return width;
}
