#include "engine/ui/menu.h"

#include "engine/ui/chrome.h"
#include "engine/ui/font.h"

enum { PADDING = 6, ARROW_WIDTH = 9, SWATCH_SIZE = 11 };

static int distance(const struct menu *menu, enum button button)
{
    switch (button) {
    case BUTTON_UP:
        return -1;
    case BUTTON_DOWN:
        return 1;
    case BUTTON_LEFT:
        return -menu->shown;
    case BUTTON_RIGHT:
        return menu->shown;
    default:
        return 0;
    }
}

static int within(int index, int count)
{
    return int_max(0, int_min(index, count - 1));
}

void menu_set_count(struct menu *menu, int count)
{
    menu->count = count;
    menu->cursor = within(menu->cursor, count);
}

void menu_press(struct menu *menu, enum button button)
{
    int cursor = menu->cursor + distance(menu, button);
    if (menu->count > 0 && button & (BUTTON_UP | BUTTON_DOWN)) {
        cursor = (cursor + menu->count) % menu->count;
    }
    menu->cursor = within(cursor, menu->count);
}

// At the right of `area`. Returns its width.
static int draw_level(const struct sheet *sheet, struct rect area, const struct menu_row *row,
                      bool chosen)
{
    enum { PITCH = 6, HEIGHT = 9 };
    uint32_t lit = chosen ? COLOUR_DARK : COLOUR_ACCENT;
    uint32_t unlit = chosen ? COLOUR_DARK & 0x40ffffff : COLOUR_FAINT;
    int left = area.x + area.width - row->levels * PITCH;
    for (int i = 0; i < row->levels; i++) {
        sheet_fill(
            sheet,
            (struct rect){left + i * PITCH, area.y + (area.height - HEIGHT) / 2, PITCH - 2, HEIGHT},
            i < row->level ? lit : unlit);
    }
    return row->levels * PITCH;
}

static void draw_row(const struct sheet *sheet, struct rect area, const struct menu_row *row,
                     bool chosen)
{
    if (chosen) {
        sheet_plate(sheet, area, COLOUR_ACCENT);
    }
    uint32_t quiet = chosen ? COLOUR_DARK : COLOUR_QUIET;
    area = rect_inset(area, sheet_is_cramped(sheet) ? 1 : PADDING, 0);
    if (row->swatch) {
        struct rect swatch = {area.x, area.y + (area.height - SWATCH_SIZE) / 2, SWATCH_SIZE,
                              SWATCH_SIZE};
        sheet_fill(sheet, swatch, COLOUR_DARK);
        sheet_fill(sheet, rect_inset(swatch, 1, 1), row->swatch);
        area.x += SWATCH_SIZE + PADDING;
        area.width -= SWATCH_SIZE + PADDING;
    }
    if (row->signal) {
        area.width -= chrome_signal(sheet, area, row->signal, quiet) + PADDING;
    }
    bool arrows = chosen && row->adjustable;
    if (arrows) {
        sheet_text(sheet, area, ALIGN_RIGHT, "→", quiet);
        area.width -= ARROW_WIDTH;
    }
    if (row->levels) {
        area.width -= draw_level(sheet, area, row, chosen) + PADDING / 2;
    } else if (row->value[0]) {
        // The value has half of the row, and whatever the label leaves of the rest.
        int taken = int_min(area.width / 2,
                            font_text_width(row->label) + 2 * PADDING + (arrows ? ARROW_WIDTH : 0));
        struct rect rest = {area.x + taken, area.y, area.width - taken, area.height};
        area.width -= sheet_text(sheet, rest, ALIGN_RIGHT, row->value, quiet) + PADDING;
    }
    if (arrows) {
        sheet_text(sheet, area, ALIGN_RIGHT, "←", quiet);
        area.width -= ARROW_WIDTH;
    }
    sheet_text(sheet, area, ALIGN_LEFT, row->label, chosen ? COLOUR_DARK : COLOUR_TEXT);
}

void menu_draw(struct menu *menu, const struct sheet *sheet, menu_describer *describe,
               const void *context)
{
    int height = sheet_is_cramped(sheet) ? SHEET_LINE
                 : menu->tight           ? MENU_TIGHT_ROW_HEIGHT
                                         : MENU_ROW_HEIGHT;
    menu->shown = int_max(1, sheet->free.height / height);
    menu->first = int_clamp(menu->first, menu->cursor - menu->shown + 1, menu->cursor);
    menu->first = within(menu->first, menu->count - menu->shown + 1);

    struct sheet rest = *sheet;
    for (int i = menu->first; i < int_min(menu->count, menu->first + menu->shown); i++) {
        struct menu_row row = {0};
        describe(context, i, &row);
        draw_row(sheet, sheet_take_top(&rest, height), &row, i == menu->cursor);
    }
    sheet_scroll_bar(sheet, menu->first, menu->shown, menu->count);
}

void menu_scroll_text(struct menu *menu, enum button button)
{
    menu->first = within(menu->first + distance(menu, button), menu->count - menu->shown + 1);
}

void menu_draw_text(struct menu *menu, const struct sheet *sheet, const struct passage *passages,
                    int count)
{
    menu->count = 0;
    for (int i = 0; i < count; i++) {
        menu->count += sheet_count_lines(passages[i].text, sheet->free.width);
    }
    menu->shown = int_max(1, sheet->free.height / SHEET_LINE);
    menu->first = within(menu->first, menu->count - menu->shown + 1);

    int line = -menu->first;
    for (int i = 0; i < count; i++) {
        for (const char *text = passages[i].text; *text && line < menu->shown; line++) {
            struct rect area = {sheet->free.x, sheet->free.y + line * SHEET_LINE, sheet->free.width,
                                SHEET_LINE};
            sheet_wrap_line(sheet, area, ALIGN_LEFT, &text, line < 0 ? 0 : passages[i].colour);
        }
    }
    sheet_scroll_bar(sheet, menu->first, menu->shown, menu->count);
}
