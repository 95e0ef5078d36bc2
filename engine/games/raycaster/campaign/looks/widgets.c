// Small things that the HUD and the screens are both made of.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"

#define PANEL UINT32_C(0xff16111a) // opaque, so that the renderer can leave out what is behind it
#define PANEL_EDGE UINT32_C(0xff4a4048)

void widget_icon(const struct sheet *sheet, const struct film *icon, int x, int y)
{
    int zoom = sheet->zoom;
    const struct cutout *cutout = &icon->frames->cutout;
    overlay_image(sheet->overlay, &cutout->image, (x + cutout->left) * zoom,
                  (y + cutout->top) * zoom, zoom,
                  (struct rect){x * zoom, y * zoom, ICON_SIDE * zoom, ICON_SIDE * zoom});
}

int widget_label(const struct sheet *sheet, struct rect area, enum alignment alignment,
                 const char *text, uint32_t colour)
{
    sheet_text(sheet, (struct rect){area.x + 1, area.y + 1, area.width, area.height}, alignment,
               text, hud_faded(COLOUR_DARK, (int)(colour >> 24)));
    return sheet_text(sheet, area, alignment, text, colour);
}

void widget_panel(const struct sheet *sheet, struct rect area)
{
    enum { BRACKET = 6 };
    sheet_fill(sheet, rect_inset(area, 1, 1), PANEL);
    for (int far = 0; far < 2; far++) {
        int x = area.x + far * (area.width - 1), y = area.y + far * (area.height - 1);
        sheet_fill(sheet, (struct rect){area.x, y, area.width, 1}, PANEL_EDGE);
        sheet_fill(sheet, (struct rect){x, area.y, 1, area.height}, PANEL_EDGE);
    }
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        sheet_fill(sheet,
                   (struct rect){area.x + right * (area.width - BRACKET),
                                 area.y + low * (area.height - 1), BRACKET, 1},
                   COLOUR_ACCENT);
        sheet_fill(sheet,
                   (struct rect){area.x + right * (area.width - 1),
                                 area.y + low * (area.height - BRACKET), 1, BRACKET},
                   COLOUR_ACCENT);
    }
}

// How far outside an arrowhead with a notched tail a point is. All three are in 256ths of a dot.
static int outside_arrow(int ahead, int aside)
{
    enum { TIP = 6 * 256, NOTCH = 3 * 128 };
    return int_max(aside - (TIP - ahead) * 7 / 16, aside / 2 - NOTCH - ahead - aside);
}

void widget_arrow(const struct sheet *sheet, struct arrow *arrow, int x, int y, angle heading,
                  uint32_t colour)
{
    enum { HALF = ARROW_SIDE / 2, OUTLINE = 300 };
    struct direction way = angle_direction(heading);
    int way_x = way.x >> (UNIT_BITS - 8), way_y = way.y >> (UNIT_BITS - 8), zoom = sheet->zoom;
    uint32_t *pixel = arrow->pixels, outline = hud_faded(COLOUR_DARK, (int)(colour >> 24));
    for (int down = -HALF; down <= HALF; down++) {
        for (int right = -HALF; right <= HALF; right++) {
            int outside =
                outside_arrow(right * way_x + down * way_y, abs(down * way_x - right * way_y));
            *pixel++ = outside <= 0 ? colour : outside <= OUTLINE ? outline : 0;
        }
    }
    arrow->image = (struct image){ARROW_SIDE, ARROW_SIDE, arrow->pixels};
    struct rect area = {(x - HALF) * zoom, (y - HALF) * zoom, ARROW_SIDE * zoom, ARROW_SIDE * zoom};
    overlay_image(sheet->overlay, &arrow->image, area.x, area.y, zoom, area);
}
