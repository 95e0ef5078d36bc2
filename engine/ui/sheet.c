#include "engine/ui/sheet.h"

#include <string.h>

#include "engine/ui/font.h"

enum { COLUMN_WIDTH_MAX = 320, NARROW_WIDTH = 196, LINE_BYTES_MAX = 255 };

#define ELLIPSIS "…"

struct sheet sheet_begin(struct overlay *overlay, int width, int height)
{
    // At least 240 dots high, but give a 3.5-inch 480x320 panel the larger text.
    int by_height = int_max(height / 240, int_min(2, height / SHEET_HEIGHT_MIN));
    int zoom = int_max(1, int_min(width / SHEET_WIDTH_MIN, by_height));
    struct rect whole = {0, 0, int_divide_up(width, zoom), int_divide_up(height, zoom)};
    struct sheet sheet = {overlay, zoom, whole, whole, false};
    if (!sheet_is_cramped(&sheet)) {
        int side = int_max(SHEET_MARGIN, (whole.width - COLUMN_WIDTH_MAX) / 2);
        sheet.free = rect_inset(whole, side, 0);
    }
    return sheet;
}

bool sheet_is_cramped(const struct sheet *sheet)
{
    return sheet->whole.width < SHEET_WIDTH_MIN || sheet->whole.height < SHEET_HEIGHT_MIN;
}

struct rect sheet_take_top(struct sheet *sheet, int height)
{
    struct rect strip = {sheet->free.x, sheet->free.y, sheet->free.width, height};
    sheet->free.y += height;
    sheet->free.height -= height;
    return strip;
}

struct rect sheet_take_bottom(struct sheet *sheet, int height)
{
    struct rect *free = &sheet->free;
    free->height -= height;
    return (struct rect){free->x, free->y + free->height, free->width, height};
}

void sheet_narrow(struct sheet *sheet)
{
    sheet->free = rect_inset(sheet->free, int_max(0, (sheet->free.width - NARROW_WIDTH) / 2), 0);
}

void sheet_fill(const struct sheet *sheet, struct rect area, uint32_t colour)
{
    int zoom = sheet->zoom;
    overlay_fill(sheet->overlay,
                 (struct rect){area.x * zoom, area.y * zoom, area.width * zoom, area.height * zoom},
                 colour);
}

void sheet_plate(const struct sheet *sheet, struct rect area, uint32_t colour)
{
    sheet_fill(sheet, rect_inset(area, 0, 1), colour);
    sheet_fill(sheet, (struct rect){area.x + 1, area.y, area.width - 2, 1}, colour);
    sheet_fill(sheet, (struct rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1},
               colour);
}

// The number of bytes, in whole characters, that fit in `width`.
static int fitting_length(const char *text, int width)
{
    const char *end = text;
    while (*end) {
        const char *next = end;
        width -= font_advance(font_next_glyph(&next));
        if (width < 0 || next - text > LINE_BYTES_MAX) {
            break;
        }
        end = next;
    }
    return (int)(end - text);
}

static int draw_line(const struct sheet *sheet, struct rect area, enum alignment alignment,
                     const char *text, int length, bool cut, uint32_t colour)
{
    char line[LINE_BYTES_MAX + sizeof ELLIPSIS];
    memcpy(line, text, length);
    memcpy(line + length, ELLIPSIS, sizeof ELLIPSIS);
    if (!cut) {
        line[length] = '\0';
    }
    int width = font_text_width(line);
    int x = area.x + (area.width - width + 1) * (int)alignment / 2;
    int y = area.y + (area.height - FONT_CAP_HEIGHT) / 2 - FONT_CAP_TOP;
    overlay_text(sheet->overlay, line, x * sheet->zoom, y * sheet->zoom, sheet->zoom, colour);
    return width;
}

int sheet_text(const struct sheet *sheet, struct rect area, enum alignment alignment,
               const char *text, uint32_t colour)
{
    int length = fitting_length(text, area.width);
    bool cut = text[length] != '\0';
    if (cut) {
        length = fitting_length(text, area.width - font_text_width(ELLIPSIS));
    }
    return draw_line(sheet, area, alignment, text, length, cut, colour);
}

// Returns the length of the first line, and moves `*text` past it by at least one character.
static int take_line(const char **text, int width)
{
    const char *line = *text;
    int length = int_min(fitting_length(line, width), (int)strcspn(line, "\n"));
    int word_end = length;
    while (word_end > 0 && !strchr(" \n", line[word_end])) {
        word_end--;
    }
    length = word_end > 0 ? word_end : length;
    *text += length;
    if (**text == ' ' || **text == '\n' || (**text && length == 0)) {
        font_next_glyph(text);
    }
    return length;
}

void sheet_wrap_line(const struct sheet *sheet, struct rect area, enum alignment alignment,
                     const char **text, uint32_t colour)
{
    const char *line = *text;
    int length = take_line(text, area.width);
    if (colour) {
        draw_line(sheet, area, alignment, line, length, false, colour);
    }
}

int sheet_count_lines(const char *text, int width)
{
    int count = 0;
    for (; *text; count++) {
        take_line(&text, width);
    }
    return count;
}

void sheet_paragraph(struct sheet *sheet, const char *text, uint32_t colour)
{
    while (*text && sheet->free.height >= SHEET_LINE) {
        sheet_wrap_line(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, &text, colour);
    }
}

void sheet_scroll_bar(const struct sheet *sheet, int first, int shown, int count)
{
    if (count <= shown) {
        return;
    }
    struct rect bar = {sheet->free.x + sheet->free.width + 3, sheet->free.y, 2, sheet->free.height};
    sheet_fill(sheet, bar, COLOUR_FAINT);
    int length = int_max(8, bar.height * shown / count);
    bar.y += (int)((int64_t)(bar.height - length) * first / (count - shown));
    bar.height = length;
    sheet_fill(sheet, bar, COLOUR_ACCENT);
}
