// The HUD's two bottom corners, which each grow upwards: health, armour and partners on the left;
// ammunition, the inventory and keys on the right.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"
#include "engine/match/player_colour.h"

enum {
    GAP = 2,
    CORNER_WIDTH = ICON_SIDE + 2 * GAP + 3 * LETTERING_DIGIT_WIDTH,
    BAR_HEIGHT = 3,
    LOW_HEALTH = 25,
    LOW_AMMO_SHARE = 8,
    BLINK_TICKS = 20,
    PARTNERS_SHOWN = 3,
    KEYS_SHOWN = CORNER_WIDTH / ICON_SIDE
};

struct corner {
    struct sheet sheet;
    enum alignment side;
};

static struct corner begin_corner(const struct viewer *viewer, enum alignment side)
{
    struct corner corner = {viewer->sheet, side};
    struct rect *free = &corner.sheet.free;
    *free = rect_inset(viewer->sheet.whole, HUD_MARGIN, HUD_MARGIN);
    free->x += side == ALIGN_RIGHT ? free->width - CORNER_WIDTH : 0;
    free->width = CORNER_WIDTH;
    return corner;
}

// Takes a row for an icon and what goes beside it, `width` wide, on a plate that keeps them legible
// over glowing floors. The icon is at the outer end. Returns the rest.
static struct rect draw_row(struct corner *corner, const struct film *icon, int width, int height)
{
    struct rect row = sheet_take_bottom(&corner->sheet, height + GAP);
    bool left = corner->side == ALIGN_LEFT;
    struct rect plate = {row.x, row.y, ICON_SIDE + width + 2 * GAP, row.height};
    plate.x += left ? 0 : row.width - plate.width;
    sheet_fill(&corner->sheet, plate, HUD_PLATE);
    widget_icon(&corner->sheet, icon, left ? row.x + 1 : row.x + row.width - ICON_SIDE - 1,
                row.y + (row.height - ICON_SIDE) / 2);
    sheet_take_bottom(&corner->sheet, 1);
    return (struct rect){plate.x + (left ? ICON_SIDE + GAP + 1 : 1), row.y + 1, width, height};
}

// The same with a bar along its foot, and room for three large digits.
static struct rect draw_gauge(struct corner *corner, const struct film *icon, int value, int most,
                              uint32_t colour)
{
    struct rect bar = sheet_take_bottom(&corner->sheet, BAR_HEIGHT);
    sheet_fill(&corner->sheet, bar, COLOUR_DARK);
    hud_gauge(&corner->sheet, bar, value, most, colour);
    return draw_row(corner, icon, 3 * LETTERING_DIGIT_WIDTH, LETTERING_CAP_HEIGHT);
}

static void draw_small(struct corner *corner, const struct film *icon, int number, uint32_t colour)
{
    char text[HUD_NAME_SIZE];
    snprintf(text, sizeof text, "%d", number);
    struct rect rest = draw_row(corner, icon, font_text_width(text) + 1, ICON_SIDE);
    sheet_text(&corner->sheet, rest, ALIGN_CENTRE, text, colour);
}

static void draw_partner(const struct viewer *viewer, struct sheet *sheet, int player)
{
    char spare[HUD_NAME_SIZE];
    uint32_t colour = IMAGE_OPAQUE | player_colour(player);
    sheet_take_bottom(sheet, GAP);
    struct rect bar = sheet_take_bottom(sheet, GAP),
                name = sheet_take_bottom(sheet, FONT_HEIGHT + 1);
    sheet_fill(sheet, name, HUD_PLATE);
    sheet_text(sheet, rect_inset(name, GAP, 0), ALIGN_LEFT,
               hud_player_name(viewer->view, player, spare), colour);
    hud_gauge(sheet, bar, viewer->campaign->heroes[player].kit.health, HERO_HEALTH, colour);
}

static void draw_partners(const struct viewer *viewer, struct sheet *sheet)
{
    for (int player = 0, shown = 0; player < PLAYERS_MAX && shown < PARTNERS_SHOWN; player++) {
        if (viewer_has_partner(viewer, player) && sheet->free.height > sheet->whole.height / 2) {
            draw_partner(viewer, sheet, player);
            shown++;
        }
    }
}

static void draw_body(const struct viewer *viewer)
{
    const struct campaign_looks *looks = viewer->looks;
    const struct kit *kit = &viewer->self.kit;
    struct corner corner = begin_corner(viewer, ALIGN_LEFT);
    bool low = kit->health <= LOW_HEALTH;
    bool blinks = low && viewer->campaign->clock / BLINK_TICKS % 2;
    uint32_t colour = blinks ? COLOUR_TEXT : low ? HUD_HURT : HUD_HEALTHY;
    struct rect rest = draw_gauge(&corner, looks->health_icon, kit->health, HERO_HEALTH, colour);
    lettering_number(&corner.sheet, &looks->digits[low ? INK_RED : INK_WHITE], rest, ALIGN_RIGHT,
                     (uint32_t)kit->health);
    if (kit->armour > 0) {
        draw_small(&corner, looks->armour_icon, kit->armour, HUD_SHIELDED);
    }
    draw_partners(viewer, &corner.sheet);
}

static void draw_ammunition(const struct viewer *viewer, struct corner *corner)
{
    const struct campaign_looks *looks = viewer->looks;
    const struct weapon_def *weapon = viewer->self.kit.weapon;
    if (weapon && weapon->ammo) {
        int count = kit_ammo(&viewer->self.kit, weapon);
        bool low = count * LOW_AMMO_SHARE <= weapon->ammo->most;
        struct rect rest = draw_gauge(corner, looks->item_icons[weapon->ammo->id.index], count,
                                      weapon->ammo->most, low ? HUD_HURT : COLOUR_ACCENT);
        lettering_number(&corner->sheet, &looks->digits[low ? INK_RED : INK_GOLD], rest,
                         ALIGN_RIGHT, (uint32_t)count);
    } else if (weapon) {
        struct rect rest =
            draw_gauge(corner, looks->weapon_icons[weapon->id.index], 1, 1, COLOUR_ACCENT);
        lettering_endless(&corner->sheet, &looks->digits[INK_GOLD], rest);
    }
}

static void draw_keys(const struct viewer *viewer, struct corner *corner)
{
    struct rect row = {0};
    int shown = 0;
    for (uint64_t keys = viewer->campaign->keys; keys && corner->sheet.free.height > ICON_SIDE;
         keys &= keys - 1) {
        if (shown % KEYS_SHOWN == 0) {
            row = sheet_take_bottom(&corner->sheet, ICON_SIDE + 1);
        }
        widget_icon(&corner->sheet, viewer->looks->item_icons[__builtin_ctzll(keys)],
                    row.x + row.width - ICON_SIDE * (1 + shown++ % KEYS_SHOWN), row.y);
    }
}

static void draw_kit(const struct viewer *viewer)
{
    const struct item_def *item = viewer->self.item;
    struct corner corner = begin_corner(viewer, ALIGN_RIGHT);
    draw_ammunition(viewer, &corner);
    if (item) {
        draw_small(&corner, viewer->looks->item_icons[item->id.index],
                   viewer->self.kit.stock[item->id.index], COLOUR_TEXT);
    }
    draw_keys(viewer, &corner);
}

void status_draw(const struct viewer *viewer)
{
    struct rect whole = viewer->sheet.whole;
    if (whole.width < 2 * (CORNER_WIDTH + 2 * HUD_MARGIN) || whole.height < 2 * CORNER_WIDTH) {
        hud_gauge(&viewer->sheet, (struct rect){1, whole.height - 3, whole.width / 4, 2},
                  viewer->self.kit.health, HERO_HEALTH, HUD_HEALTHY);
        return;
    }
    draw_body(viewer);
    draw_kit(viewer);
}
