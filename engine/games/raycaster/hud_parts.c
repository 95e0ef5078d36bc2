#include "engine/games/raycaster/hud_parts.h"

#include <stdio.h>

#include "engine/ui/font.h"

#define SHADOW UINT32_C(0x70000000)

const char *hud_player_name(const struct game_view *view, int player, char spare[HUD_NAME_SIZE])
{
    if (view->names[player]) {
        return view->names[player];
    }
    snprintf(spare, HUD_NAME_SIZE, "Player %d", (uint8_t)(player + 1));
    return spare;
}

void hud_caption(const struct sheet *sheet, int below, const char *text, uint32_t colour)
{
    if (sheet_is_cramped(sheet)) {
        return;
    }
    struct rect whole = sheet->whole;
    int width = int_min(font_text_width(text), whole.width - 4 * HUD_MARGIN);
    struct rect line = {(whole.width - width) / 2, whole.height / 2 + below, width, HUD_LINE};
    sheet_plate(sheet, rect_inset(line, -HUD_MARGIN, -1), HUD_PLATE);
    sheet_text(sheet, line, ALIGN_LEFT, text, colour);
}

void hud_gauge(const struct sheet *sheet, struct rect area, int value, int most, uint32_t colour)
{
    sheet_fill(sheet, area, COLOUR_FAINT);
    area.width = value < most ? int_divide_up(area.width * value, most) : area.width;
    sheet_fill(sheet, area, colour);
}

// A square whose middle is so many dots from the picture's.
static void spot(const struct sheet *sheet, int x, int y, int side, uint32_t colour)
{
    struct rect whole = sheet->whole;
    sheet_fill(
        sheet,
        (struct rect){(whole.width - side) / 2 + x, (whole.height - side) / 2 + y, side, side},
        colour);
}

void hud_marks(const struct sheet *sheet, bool diagonal, int from, uint32_t colour)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        int x = ways[i][0] - diagonal * ways[i][1], y = ways[i][1] + diagonal * ways[i][0];
        for (int side = 4; side > 0; side -= 2) {
            spot(sheet, x * from, y * from, side, side > 2 ? SHADOW : colour);
            spot(sheet, x * (from + 2), y * (from + 2), side, side > 2 ? SHADOW : colour);
        }
    }
}

void hud_glow(const struct sheet *sheet, angle bearing, uint32_t colour, int strength)
{
    enum { BANDS = 8 };
    struct rect whole = sheet->whole;
    int side = (int)((bearing + ANGLE_QUARTER / 2) / ANGLE_QUARTER);
    int depth = int_max(whole.height / 80, 1);
    for (int i = 0; i < BANDS; i++) {
        struct rect bands[] = {{0, i * depth, whole.width, depth},
                               {whole.width - (i + 1) * depth, 0, depth, whole.height},
                               {0, whole.height - (i + 1) * depth, whole.width, depth},
                               {i * depth, 0, depth, whole.height}};
        sheet_fill(sheet, bands[side], hud_faded(colour, strength * (BANDS - i) / BANDS));
    }
}

void hud_hold(struct overlay *overlay, const struct canvas *canvas, const struct cutout *frame,
              struct grip grip)
{
    enum { DRAWN_FOR_HEIGHT = 240, SUNK = 2, SWAY = 5, BOB = 4, KICK = 12 };
    int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    int zoom = (int_min(width, height) + DRAWN_FOR_HEIGHT / 3) / DRAWN_FOR_HEIGHT;
    component swing = angle_direction((angle)grip.stride << 24).y;
    int kick = KICK * zoom * grip.kick / 256;
    int x =
        width / 2 + (grip.left + frame->left) * zoom + unit_scale(SWAY * zoom, swing) + kick / 3;
    int y = height - (frame->image.height + frame->below - SUNK) * zoom + kick +
            unit_scale(unit_scale(BOB * zoom, swing), swing) +
            frame->image.height * zoom * grip.lowered / 256;

    // In a terminal, where it would hide everything, the zoom is 0 and nothing is added.
    int count = overlay->count;
    overlay_image(overlay, &frame->image, x, y, zoom, (struct rect){0, 0, width, height});
    if (overlay->count > count) {
        overlay_light_last(overlay, grip.light);
    }
}
