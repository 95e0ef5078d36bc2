#include "engine/games/raycaster/campaign/looks/lettering.h"

#include <string.h>

#define OUTLINE UINT32_C(0xff140c10)

enum { DIGITS_MAX = 10, LINES_MAX = 2, LINE_HEIGHT = LETTERING_HEIGHT - LETTERING_CAP_TOP / 2 };

// From the top of a capital to its foot, with a glint half way, as on polished metal.
static const uint32_t SHADES[INK_COUNT][FONT_CAP_HEIGHT] = {
    [INK_GOLD] = {0xfff8d0, 0xffec98, 0xffdc68, 0xffcc48, 0xffb434, 0xe88420, 0xf09828, 0xe88020,
                  0xc86018},
    [INK_WHITE] = {0xffffff, 0xfffcf4, 0xfaf4e6, 0xf4ead8, 0xece0cc, 0xc4b4a4, 0xd4c4b0, 0xc8b8a4,
                   0xa89888},
    [INK_RED] = {0xffd0b8, 0xffa080, 0xff7858, 0xff5c40, 0xf84430, 0xc02020, 0xd82c24, 0xc02020,
                 0x901418},
};

// Each bit becomes two.
static uint32_t doubled(unsigned bits, unsigned odd_bits)
{
    uint32_t wide = 0;
    for (int x = 0; (bits | odd_bits) >> x; x++) {
        wide |= (bits >> x & 1) << 2 * x | (odd_bits >> x & 1) << (2 * x + 1);
    }
    return wide;
}

// At this size a zero reads better without its slash.
static unsigned plain_row(uint32_t glyph, int row)
{
    bool slashed = glyph == '0' && row > FONT_CAP_TOP && row < FONT_CAP_TOP + FONT_CAP_HEIGHT - 1;
    return row < 0 || row >= FONT_HEIGHT ? 0 : font_row(glyph, slashed ? FONT_CAP_TOP + 1 : row);
}

// Half of one of a glyph's rows, with the inner corners of its stairs filled in.
static uint32_t smooth_row(uint32_t glyph, int y)
{
    int towards = y % 2 ? 1 : -1;
    unsigned row = plain_row(glyph, y / 2);
    unsigned near = plain_row(glyph, y / 2 + towards), far = plain_row(glyph, y / 2 - towards);
    unsigned open = near & ~far;
    return doubled(row | (open & row << 1 & ~(row >> 1) & ~(near << 1 & near >> 1)),
                   row | (open & row >> 1 & ~(row << 1) & ~(near << 1 & near >> 1)));
}

static void paint_bits(uint32_t *pixels, uint32_t bits, uint32_t colour)
{
    for (; bits; bits &= bits - 1) {
        pixels[__builtin_ctz(bits)] = colour;
    }
}

// The outline is a pixel thicker below, as a shadow.
static void paint_glyph(const struct image *image, int left, uint32_t glyph, enum ink ink)
{
    uint32_t below = 0, row = 0, above = 0, far_above = 0;
    for (int y = 0; y < LETTERING_HEIGHT; y++) {
        far_above = above;
        above = row;
        row = below;
        below = y < 2 * FONT_HEIGHT ? smooth_row(glyph, y) << 1 : 0;
        uint32_t near = below | row | above | far_above;
        int shade = int_clamp((y - 1) / 2 - FONT_CAP_TOP, 0, FONT_CAP_HEIGHT - 1);
        uint32_t *pixels = image->pixels + y * image->width + left;
        paint_bits(pixels, (near | near << 1 | near >> 1) & ~row, OUTLINE);
        paint_bits(pixels, row, IMAGE_OPAQUE | SHADES[ink][shade]);
    }
}

static bool paint_text(struct image *image, const char *text, enum ink ink)
{
    if (!image_create(image, int_max(2 * font_text_width(text), 1), LETTERING_HEIGHT)) {
        return false;
    }
    memset(image->pixels, 0, image_area(image) * sizeof *image->pixels);
    for (int left = 0; *text;) {
        uint32_t glyph = font_next_glyph(&text);
        paint_glyph(image, left, glyph, ink);
        left += 2 * font_advance(glyph);
    }
    return true;
}

// Shows the part of a picture that begins at `from_x` and `from_y` in an area of the sheet.
static void show_part(const struct sheet *sheet, const struct image *image, int from_x, int from_y,
                      struct rect area)
{
    int zoom = sheet->zoom;
    overlay_image(
        sheet->overlay, image, (area.x - from_x) * zoom, (area.y - from_y) * zoom, zoom,
        (struct rect){area.x * zoom, area.y * zoom, area.width * zoom, area.height * zoom});
}

bool lettering_make(struct lettering *lettering, const char *text, enum ink ink)
{
    lettering->text = text;
    return paint_text(&lettering->image, text, ink);
}

void lettering_draw(struct sheet *sheet, const struct lettering *lettering)
{
    const char *rest = lettering->text;
    for (int line = 0; line < LINES_MAX && *rest; line++) {
        struct rect area = sheet_take_top(sheet, LINE_HEIGHT);
        int before = 2 * font_text_width(rest);
        sheet_wrap_line(sheet, (struct rect){.width = area.width / 2}, ALIGN_LEFT, &rest, 0);
        int width =
            before - 2 * font_text_width(rest) - (rest[-1] == ' ' ? 2 * font_advance(' ') : 0);
        show_part(sheet, &lettering->image, lettering->image.width - before, 0,
                  (struct rect){area.x + (area.width - width) / 2, area.y - LETTERING_CAP_TOP / 2,
                                width, LETTERING_HEIGHT});
    }
}

int lettering_height(const struct lettering *lettering, int width)
{
    return int_min(sheet_count_lines(lettering->text, width / 2), LINES_MAX) * LINE_HEIGHT;
}

bool lettering_make_digits(struct image *digits, enum ink ink)
{
    return paint_text(digits, "0123456789∞", ink);
}

void lettering_number(const struct sheet *sheet, const struct image *digits, struct rect area,
                      enum alignment alignment, uint32_t number)
{
    int places[DIGITS_MAX], count = 0;
    do {
        places[count++] = (int)(number % 10);
        number /= 10;
    } while (number);
    struct rect digit = {area.x + (area.width - count * LETTERING_DIGIT_WIDTH) * (int)alignment / 2,
                         area.y, LETTERING_DIGIT_WIDTH, LETTERING_CAP_HEIGHT};
    for (; count > 0; digit.x += LETTERING_DIGIT_WIDTH) {
        show_part(sheet, digits, places[--count] * LETTERING_DIGIT_WIDTH, LETTERING_CAP_TOP, digit);
    }
}

void lettering_endless(const struct sheet *sheet, const struct image *digits, struct rect area)
{
    int from = 10 * LETTERING_DIGIT_WIDTH, width = digits->width - from;
    show_part(sheet, digits, from, LETTERING_CAP_TOP,
              (struct rect){area.x + area.width - width, area.y, width, LETTERING_CAP_HEIGHT});
}
