// A bold, proportional bitmap font: ASCII, accented Latin letters (Vietnamese too), and
// ° · … × ∞ ’ ← → ↑ ↓.
#pragma once

#include <stdint.h>

// In pixels at zoom 1. Capitals fill the rows from FONT_CAP_TOP on, with accents above them.
enum { FONT_HEIGHT = 14, FONT_CAP_TOP = 3, FONT_CAP_HEIGHT = 9 };

// Takes one character, with any combining accents, from the UTF-8 at `*text`, which must not be at
// its end. Whatever the font lacks, control characters and broken UTF-8 included, becomes the
// replacement glyph.
uint32_t font_next_glyph(const char **text);

// With the gap that follows the glyph.
int font_advance(uint32_t glyph);

// The ink in one of the FONT_HEIGHT rows; bit 0 is the leftmost pixel.
unsigned font_row(uint32_t glyph, int row);

int font_text_width(const char *text);
