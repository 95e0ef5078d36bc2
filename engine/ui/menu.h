// A scrolling list with a cursor, and a scrolling text without one.
#pragma once

#include "engine/match/command.h"
#include "engine/ui/sheet.h"

enum { MENU_ROW_HEIGHT = 19, MENU_TIGHT_ROW_HEIGHT = 16, MENU_VALUE_SIZE = 48 };

struct menu_row {
    const char *label;
    char value[MENU_VALUE_SIZE]; // at the right
    bool adjustable;             // Left and Right change the value
    int level, levels;           // a row of `levels` bars, with `level` lit, in place of a value
    int signal;                  // 1 to 4 bars, or 0 for none
    uint32_t swatch;             // a colour to show before the label, or 0
};

// All zeroes is the top of an empty list.
struct menu {
    int count, cursor;
    bool tight;       // its rows are closer together
    int first, shown; // the rows that were last drawn
};

// Fills in a zeroed row. Only rows in view are asked for, so a list can be of any length.
typedef void menu_describer(const void *context, int index, struct menu_row *row);

void menu_set_count(struct menu *menu, int count);

// Up and Down move the cursor, round the ends; Left and Right move it by a screenful.
void menu_press(struct menu *menu, enum button button);
void menu_draw(struct menu *menu, const struct sheet *sheet, menu_describer *describe,
               const void *context);

struct passage {
    const char *text;
    uint32_t colour;
};

// These use a menu's `first` and `shown` for lines of text.
void menu_scroll_text(struct menu *menu, enum button button);
void menu_draw_text(struct menu *menu, const struct sheet *sheet, const struct passage *passages,
                    int count);
