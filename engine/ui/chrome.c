#include "engine/ui/chrome.h"

#include "engine/ui/font.h"

enum { HEADING_HEIGHT = 21, CHIP_HEIGHT = 13, CHIP_PADDING = 3, GAP = 9 };
enum { BATTERY_LOW = 15, NOTICE_PADDING = 5 };

int chrome_signal(const struct sheet *sheet, struct rect area, int lit, uint32_t colour)
{
    enum { BARS = 4, PITCH = 3 };
    int bottom = area.y + (area.height + FONT_CAP_HEIGHT) / 2;
    for (int i = 0; i < BARS; i++) {
        int height = 3 + 2 * i;
        struct rect bar = {area.x + area.width - (BARS - i) * PITCH, bottom - height, 2, height};
        sheet_fill(sheet, bar, i < lit ? colour : colour & 0x50ffffff);
    }
    return BARS * PITCH;
}

// At the right of `area`. Returns its width.
static int draw_battery(const struct sheet *sheet, struct rect area,
                        const struct indicators *indicators)
{
    int percent = int_min(indicators->battery, 100);
    uint32_t colour = indicators->charging     ? COLOUR_ACCENT
                      : percent <= BATTERY_LOW ? COLOUR_TROUBLE
                                               : COLOUR_QUIET;
    struct rect cell = {area.x + area.width - 20, area.y + (area.height - 9) / 2, 18, 9};
    sheet_plate(sheet, cell, colour);
    sheet_fill(sheet, (struct rect){cell.x + cell.width, cell.y + 3, 2, 3}, colour);
    sheet_fill(sheet, rect_inset(cell, 1, 1), COLOUR_DARK);
    struct rect charge = rect_inset(cell, 2, 2);
    charge.width = int_divide_up(charge.width * percent, 100);
    sheet_fill(sheet, charge, colour);

    char text[] = {'1', (char)('0' + percent / 10 % 10), (char)('0' + percent % 10), '%', '\0'};
    area.width -= 24;
    return 24 +
           sheet_text(sheet, area, ALIGN_RIGHT, text + (percent < 100) + (percent < 10), colour);
}

// On a keyboard, the key that is marked A goes left.
const char *chrome_button_name(const struct sheet *sheet, const char *button)
{
    if (!sheet->keyboard || !button[0] || button[1]) {
        return button;
    }
    return button[0] == 'A' ? "Space" : button[0] == 'B' ? "Shift" : button;
}

static int chip_width(const struct sheet *sheet, const struct legend *legend)
{
    return font_text_width(chrome_button_name(sheet, legend->button)) - 1 + 2 * CHIP_PADDING;
}

static int legend_width(const struct sheet *sheet, const struct legend *legend)
{
    return chip_width(sheet, legend) + CHIP_PADDING + font_text_width(legend->meaning);
}

// The number of legends, at least one, that fit side by side, and the width that they take.
static int fit_legends(const struct sheet *sheet, const struct legend *legends, int room,
                       int *width)
{
    int count = 1;
    *width = legend_width(sheet, legends);
    for (; legends[count].button && *width + GAP + legend_width(sheet, &legends[count]) <= room;
         count++) {
        *width += GAP + legend_width(sheet, &legends[count]);
    }
    return count;
}

const struct legend *chrome_legends(const struct sheet *sheet, struct rect line,
                                    const struct legend *legends, uint32_t colour)
{
    int width;
    const struct legend *end = legends + fit_legends(sheet, legends, line.width, &width);
    int x = line.x + (line.width - width) / 2;
    for (; legends < end; legends++) {
        struct rect chip = {x, line.y + (line.height - CHIP_HEIGHT) / 2, chip_width(sheet, legends),
                            CHIP_HEIGHT};
        sheet_plate(sheet, chip, colour);
        sheet_text(sheet, chip, ALIGN_CENTRE, chrome_button_name(sheet, legends->button),
                   COLOUR_DARK);
        struct rect label = {x + chip.width + CHIP_PADDING, chip.y, line.width, chip.height};
        sheet_text(sheet, label, ALIGN_LEFT, legends->meaning, colour);
        x += legend_width(sheet, legends) + GAP;
    }
    return end;
}

void chrome_indicators(const struct sheet *sheet, struct rect *line,
                       const struct indicators *indicators)
{
    if (indicators->battery >= 0) {
        line->width -= draw_battery(sheet, *line, indicators) + GAP;
    }
    if (indicators->online) {
        line->width -= chrome_signal(sheet, *line, 4, COLOUR_QUIET) + GAP;
    }
}

void chrome_foot(struct sheet *sheet, const struct legend *legends)
{
    struct rect foot = sheet_take_bottom(sheet, CHROME_LEGEND_HEIGHT);
    sheet_fill(sheet, (struct rect){0, foot.y, sheet->whole.width, CHROME_LEGEND_HEIGHT},
               COLOUR_VEIL);
    if (legends->button) {
        chrome_legends(sheet, foot, legends, COLOUR_QUIET);
    }
}

void chrome_page(struct sheet *sheet, const char *title, const struct indicators *indicators,
                 const struct legend *legends)
{
    sheet_fill(sheet, sheet->whole, COLOUR_VEIL);
    if (sheet_is_cramped(sheet)) {
        return;
    }
    struct rect heading = sheet_take_top(sheet, HEADING_HEIGHT);
    sheet_fill(sheet, (struct rect){0, 0, sheet->whole.width, HEADING_HEIGHT}, COLOUR_VEIL);
    sheet_fill(sheet, (struct rect){0, HEADING_HEIGHT, sheet->whole.width, 1}, COLOUR_EMBER);
    chrome_indicators(sheet, &heading, indicators);
    sheet_text(sheet, heading, ALIGN_LEFT, title, COLOUR_ACCENT);
    chrome_foot(sheet, legends);
    sheet->free = rect_inset(sheet->free, 0, 3);
    sheet_take_top(sheet, 1);
}

void chrome_corner_note(const struct sheet *sheet, const char *text)
{
    enum { WIDTH = 104 };
    int height = sheet_count_lines(text, WIDTH) * SHEET_LINE;
    struct rect line = {sheet->whole.width - WIDTH - 2 * CHIP_PADDING, CHIP_PADDING, WIDTH, height};
    sheet_plate(sheet, rect_inset(line, -CHIP_PADDING, 0), COLOUR_VEIL);
    for (line.height = SHEET_LINE; *text; line.y += SHEET_LINE) {
        sheet_wrap_line(sheet, line, ALIGN_RIGHT, &text, COLOUR_TEXT);
    }
}

// Returns a sheet whose free area is the inside of the panel.
static struct sheet take_panel(struct sheet *sheet, int width, int height, uint32_t colour)
{
    sheet_take_bottom(sheet, NOTICE_PADDING);
    struct sheet inside = *sheet;
    struct rect panel =
        sheet_take_bottom(sheet, int_min(height + 2 * NOTICE_PADDING, sheet->free.height));
    panel = rect_inset(panel, (panel.width - width) / 2 - NOTICE_PADDING, 0);
    sheet_plate(sheet, panel, colour);
    inside.free = rect_inset(panel, NOTICE_PADDING, NOTICE_PADDING);
    return inside;
}

void chrome_hint(struct sheet *sheet, const struct legend *legends)
{
    if (sheet_is_cramped(sheet)) {
        return;
    }
    int room = SHEET_WIDTH_MIN - 2 * (SHEET_MARGIN + NOTICE_PADDING);
    int lines = 0;
    int width;
    for (const struct legend *rest = legends; rest->button; lines++) {
        rest += fit_legends(sheet, rest, room, &width);
    }
    struct sheet inside = take_panel(sheet, room, lines * SHEET_LINE, COLOUR_VEIL);
    while (legends->button) {
        legends = chrome_legends(sheet, sheet_take_top(&inside, SHEET_LINE), legends, COLOUR_TEXT);
    }
}

void chrome_notice(struct sheet *sheet, const char *text)
{
    int room = sheet->free.width - 2 * NOTICE_PADDING;
    int lines = sheet_count_lines(text, room);
    struct sheet inside = take_panel(sheet, room, lines * SHEET_LINE, COLOUR_DARK);
    struct rect edge = rect_inset(inside.free, 1 - NOTICE_PADDING, -NOTICE_PADDING);
    edge.height = 1;
    sheet_fill(sheet, edge, COLOUR_TROUBLE);
    sheet_paragraph(&inside, text, COLOUR_TEXT);
}

void chrome_progress(struct sheet *sheet, int per_cent)
{
    enum { HEIGHT = 4 };
    int room = sheet->free.width - 2 * NOTICE_PADDING;
    struct rect bar = take_panel(sheet, room, HEIGHT, COLOUR_DARK).free;
    sheet_fill(sheet, bar, COLOUR_FAINT);
    bar.width = bar.width * per_cent / 100;
    sheet_fill(sheet, bar, COLOUR_ACCENT);
}
