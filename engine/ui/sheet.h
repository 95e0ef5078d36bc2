// What every menu is drawn on: an overlay, measured in dots. A dot is as many pixels as keeps text
// legible, so one layout serves from 240x160 dots up, on any screen.
#pragma once

#include <stdbool.h>

#include "engine/ui/overlay.h"

#define COLOUR_TEXT 0xfff4ead8U
#define COLOUR_QUIET 0xffb0a494U
#define COLOUR_ACCENT 0xffffb43cU
#define COLOUR_EMBER 0xff8a3c1cU
#define COLOUR_TROUBLE 0xffff8870U
#define COLOUR_DARK 0xff1a1216U
#define COLOUR_VEIL 0xc8140e12U
#define COLOUR_FAINT 0x28ffffffU

enum { SHEET_WIDTH_MIN = 240, SHEET_HEIGHT_MIN = 160, SHEET_LINE = 15, SHEET_MARGIN = 8 };

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct sheet {
    struct overlay *overlay;
    int zoom;          // pixels to a dot
    struct rect whole; // the picture
    struct rect free;  // what no part of the page has taken yet
    bool keyboard;     // legends name keys in place of buttons
};

// `width` and `height` are the picture's, in pixels.
struct sheet sheet_begin(struct overlay *overlay, int width, int height);

// True in a terminal, say, where there is room for a page's body and nothing more.
bool sheet_is_cramped(const struct sheet *sheet);

// Each takes a strip from the free area.
struct rect sheet_take_top(struct sheet *sheet, int height);
struct rect sheet_take_bottom(struct sheet *sheet, int height);

// Leaves a column in the middle, for a short menu.
void sheet_narrow(struct sheet *sheet);

void sheet_fill(const struct sheet *sheet, struct rect area, uint32_t colour);
// A fill with its corners rounded off.
void sheet_plate(const struct sheet *sheet, struct rect area, uint32_t colour);

// One line, level with the middle of `area`, and cut with an ellipsis if it is wider. Returns its
// width.
int sheet_text(const struct sheet *sheet, struct rect area, enum alignment alignment,
               const char *text, uint32_t colour);

// Draws as much of `*text` as fits in one line, breaking between words where it can, and moves
// `*text` to the rest. A colour of 0 only measures.
void sheet_wrap_line(const struct sheet *sheet, struct rect area, enum alignment alignment,
                     const char **text, uint32_t colour);
int sheet_count_lines(const char *text, int width);
// Centred lines, taken from the top of the free area while it lasts.
void sheet_paragraph(struct sheet *sheet, const char *text, uint32_t colour);

// At the right of the free area, unless all `count` things are among those `shown`.
void sheet_scroll_bar(const struct sheet *sheet, int first, int shown, int count);

static inline struct rect rect_inset(struct rect rect, int x, int y)
{
    return (struct rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}
