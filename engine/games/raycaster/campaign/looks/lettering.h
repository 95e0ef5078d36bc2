// Large letters for headings and gauges: the font at twice its size, smoothed, shaded from top to
// bottom and outlined. They are pictures, so they cost a frame little and read over anything.
#pragma once

#include "engine/ui/font.h"
#include "engine/ui/sheet.h"

enum { LETTERING_HEIGHT = 2 * FONT_HEIGHT + 2, LETTERING_DIGIT_WIDTH = 14 };
// The rows of the picture that capitals and digits fill, with their outline.
enum { LETTERING_CAP_TOP = 2 * FONT_CAP_TOP, LETTERING_CAP_HEIGHT = 2 * FONT_CAP_HEIGHT + 3 };

enum ink { INK_GOLD, INK_WHITE, INK_RED, INK_COUNT };

struct lettering {
    const char *text; // must outlast it
    struct image image;
};

// For up to 200 characters. Returns false if memory runs out.
bool lettering_make(struct lettering *lettering, const char *text, enum ink ink);
// Centred, on one line or two, which it takes from the top of the sheet. The rest is left out.
void lettering_draw(struct sheet *sheet, const struct lettering *lettering);
int lettering_height(const struct lettering *lettering, int width);

// A picture of the ten digits and of infinity, for the next two.
bool lettering_make_digits(struct image *digits, enum ink ink);
// The top of the digits is at the top of `area`.
void lettering_number(const struct sheet *sheet, const struct image *digits, struct rect area,
                      enum alignment alignment, uint32_t number);
// At the right of `area`.
void lettering_endless(const struct sheet *sheet, const struct image *digits, struct rect area);
