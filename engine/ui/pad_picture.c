#include "engine/ui/pad_picture.h"

enum { WIDTH = 216, HEIGHT = 65, SPACE_BELOW = 5 };

// By the bit number of enum button.
static const struct key {
    const char *name, *label;
    struct rect area;
} KEYS[] = {
    {"Up", "↑", {25, 5, 18, 17}},
    {"Down", "↓", {25, 43, 18, 17}},
    {"Left", "←", {6, 24, 18, 17}},
    {"Right", "→", {44, 24, 18, 17}},
    {"A", "A", {192, 24, 18, 17}},
    {"B", "B", {173, 43, 18, 17}},
    {"X", "X", {173, 5, 18, 17}},
    {"Y", "Y", {154, 24, 18, 17}},
    {"L", "L", {62, 5, 44, 15}},
    {"R", "R", {110, 5, 44, 15}},
    {"Select", "Select", {62, 45, 44, 15}},
    {"Start", "Start", {110, 45, 44, 15}},
};

const char *pad_picture_name(enum button button)
{
    return KEYS[int_log2(button)].name;
}

void pad_picture_draw(struct sheet *sheet, unsigned lit, int lines_below)
{
    if (sheet_is_cramped(sheet)) {
        return;
    }
    int spare = sheet->free.height - HEIGHT - SPACE_BELOW - lines_below * SHEET_LINE;
    sheet_take_top(sheet, int_max(0, spare / 2));
    struct rect body = sheet_take_top(sheet, HEIGHT);
    sheet_take_top(sheet, SPACE_BELOW);
    body = rect_inset(body, (body.width - WIDTH) / 2, 0);
    sheet_plate(sheet, body, COLOUR_FAINT);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        bool on = lit >> i & 1;
        struct rect area = KEYS[i].area;
        area.x += body.x;
        area.y += body.y;
        sheet_plate(sheet, area, on ? COLOUR_ACCENT : COLOUR_DARK);
        sheet_text(sheet, area, ALIGN_CENTRE, KEYS[i].label, on ? COLOUR_DARK : COLOUR_QUIET);
    }
}
