#include "engine/ui/title.h"

#include "engine/ui/font.h"
#include "engine/ui/menu.h"

enum { PANEL_PADDING = 3, NAME_SIZE_MAX = 4, CORNER_HEIGHT = 19 };
enum { DIMMING = 0x48 }; // of the view behind, out of 255

static int mix(int from, int to, fixed part)
{
    return from + (to - from) * part / FIXED_ONE;
}

// Slow at both ends.
static fixed ease(int64_t part)
{
    return (fixed)((part * part >> 16) * (3 * FIXED_ONE - 2 * part) >> 16);
}

// Stacked copies give the letters depth, like the walls behind them.
static void draw_name(const struct sheet *sheet, struct rect area, const char *name)
{
    int width = font_text_width(name);
    int size = int_min(NAME_SIZE_MAX, int_min(area.height / FONT_HEIGHT, area.width / (width + 1)));
    if (size < 2) {
        sheet_text(sheet, area, ALIGN_CENTRE, name, COLOUR_ACCENT);
        return;
    }
    int x = area.x + (area.width - size * width) / 2;
    int y = area.y + (area.height - size * (FONT_HEIGHT + 1)) / 2;
    for (int depth = size; depth >= 0; depth--) {
        overlay_text(sheet->overlay, name, (x + depth) * sheet->zoom, (y + depth) * sheet->zoom,
                     size * sheet->zoom, depth ? COLOUR_EMBER : COLOUR_ACCENT);
    }
}

static void draw_logo(const struct sheet *sheet, struct rect area, const struct title *title)
{
    const struct image *logo = title->logo;
    if (!logo->pixels || logo->height > area.height) {
        draw_name(sheet, area, title->name);
        return;
    }
    int zoom = sheet->zoom;
    struct rect place = {(area.x + (area.width - logo->width) / 2) * zoom,
                         (area.y + (area.height - logo->height) / 2) * zoom, logo->width * zoom,
                         logo->height * zoom};
    overlay_image(sheet->overlay, logo, place.x, place.y, zoom, place);
}

static void take_panel(struct sheet *sheet, int height)
{
    sheet_narrow(sheet);
    struct rect panel = sheet_take_top(sheet, height);
    sheet_plate(sheet, panel, COLOUR_VEIL | 0xe0000000);
    sheet->free = rect_inset(panel, PANEL_PADDING, PANEL_PADDING);
}

bool title_draw(struct sheet *sheet, const struct title *title, const struct indicators *indicators,
                const struct legend *legends)
{
    if (sheet_is_cramped(sheet)) {
        sheet_fill(sheet, sheet->whole, COLOUR_VEIL);
        return true;
    }
    bool risen = title->risen >= FIXED_ONE;
    fixed eased = ease(int_min(title->risen, FIXED_ONE));
    sheet_fill(sheet, sheet->whole,
               (uint32_t)mix(0xff, DIMMING, eased) << 24 | (COLOUR_DARK & 0xffffff));
    struct sheet foot = *sheet;
    if (risen) {
        struct rect corner = {0, 0, sheet->whole.width - SHEET_MARGIN / 2, CORNER_HEIGHT};
        chrome_indicators(sheet, &corner, indicators);
        chrome_foot(&foot, legends);
    }
    sheet_take_bottom(sheet, CHROME_LEGEND_HEIGHT + PANEL_PADDING);

    // The logo gives way to the name, and the menu scrolls, only where there is no room for both.
    int wanted = title->rows * MENU_TIGHT_ROW_HEIGHT + 2 * PANEL_PADDING;
    int least = sheet->free.height > 3 * TITLE_LOGO_HEIGHT_MAX ? TITLE_LOGO_HEIGHT_MAX + 2
                                                               : 2 * FONT_HEIGHT + 4;
    int spare = int_max(0, sheet->free.height - wanted - least);
    struct rect top = sheet_take_top(sheet, least + 2 * spare / 3);
    top.y = mix((sheet->whole.height - top.height) / 2, top.y, eased);
    draw_logo(sheet, top, title);
    if (risen) {
        int rows = (sheet->free.height - 2 * PANEL_PADDING) / MENU_TIGHT_ROW_HEIGHT;
        take_panel(sheet, int_min(wanted, rows * MENU_TIGHT_ROW_HEIGHT + 2 * PANEL_PADDING));
    }
    return risen;
}

void title_draw_splash(const struct sheet *sheet, const struct title *title)
{
    struct rect upper = sheet->free;
    upper.height = upper.height * 5 / 6;
    draw_logo(sheet, upper, title);
}
