#include "engine/ui/font.h"

#include <stdbool.h>

#include "engine/ui/font_art.h"

// A glyph's number is its code in ASCII or, for a letter with an accent, in Latin-1. The extra
// drawings lie between the two.
enum { GLYPH_REPLACEMENT = 0x7f, GLYPH_FIRST_EXTRA = 0x80, GLYPH_FIRST_ACCENTED = 0xc0 };
enum { SMALL_LETTER_DROP = 2, MARK_ROWS = 3 };

static const uint_least32_t EXTRAS[] = FONT_EXTRAS;

// Latin-1 from 0xc0 on, as a letter and a mark. \x89 is the dotless i among the extras.
// clang-format off
static const char LETTERS[] = "AAAAAA CEEEEIIII NOOOOO  UUUUY  "
                              "aaaaaa ceeee\x89\x89\x89\x89 nooooo  uuuuy y";
static const char MARK_OF[] = "012345 601240124 301234  01241  "
                              "012345 601240124 301234  01241 4";
// clang-format on

// Six pixels wide, with the leftmost in bit 0.
static const struct mark {
    bool below;
    uint8_t rows[MARK_ROWS];
} MARKS[] = {
    {false, {0x06, 0x0c}},       // grave
    {false, {0x18, 0x0c}},       // acute
    {false, {0x0c, 0x12}},       // circumflex
    {false, {0x26, 0x19}},       // tilde
    {false, {0x00, 0x33}},       // diaeresis
    {false, {0x0c, 0x12, 0x0c}}, // ring
    {true, {0x0c, 0x06}},        // cedilla
};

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

uint8_t font_next_glyph(const char **text)
{
    uint32_t code = next_code_point(text);
    if (code >= ' ' && code < GLYPH_FIRST_EXTRA) {
        return code;
    }
    for (int i = 0; EXTRAS[i]; i++) {
        if (EXTRAS[i] == code) {
            return GLYPH_FIRST_EXTRA + i;
        }
    }
    bool accented =
        code >= GLYPH_FIRST_ACCENTED && code <= 0xff && LETTERS[code - GLYPH_FIRST_ACCENTED] != ' ';
    return accented ? code : GLYPH_REPLACEMENT;
}

static uint8_t bare_letter(uint8_t glyph)
{
    return glyph >= GLYPH_FIRST_ACCENTED ? (uint8_t)LETTERS[glyph - GLYPH_FIRST_ACCENTED] : glyph;
}

static const char *art_row(uint8_t letter, int row)
{
    unsigned index = letter - ' ';
    return &FONT_ART[index / ART_PER_STRIP][row][index % ART_PER_STRIP * ART_PITCH];
}

int font_advance(uint8_t glyph)
{
    const char *art = art_row(bare_letter(glyph), 0);
    int width = 0;
    while (art[width] != ' ') {
        width++;
    }
    return width + 1;
}

static unsigned mark_row(uint8_t glyph, int row)
{
    const struct mark *mark = &MARKS[MARK_OF[glyph - GLYPH_FIRST_ACCENTED] - '0'];
    int top = bare_letter(glyph) >= 'a' ? SMALL_LETTER_DROP : 0;
    row -= mark->below ? FONT_CAP_TOP + FONT_CAP_HEIGHT : top;
    if (row < 0 || row >= MARK_ROWS) {
        return 0;
    }
    // An I is two pixels narrower than the marks.
    return font_advance(glyph) < 7 ? mark->rows[row] >> 1 & 0xf : mark->rows[row];
}

unsigned font_row(uint8_t glyph, int row)
{
    unsigned ink = glyph >= GLYPH_FIRST_ACCENTED ? mark_row(glyph, row) : 0;
    if (row >= FONT_CAP_TOP) {
        const char *art = art_row(bare_letter(glyph), row - FONT_CAP_TOP);
        for (int x = 0; art[x] != ' '; x++) {
            ink |= (unsigned)(art[x] == '#') << x;
        }
    }
    return ink;
}

int font_text_width(const char *text)
{
    int width = 0;
    while (*text) {
        width += font_advance(font_next_glyph(&text));
    }
    return width;
}
