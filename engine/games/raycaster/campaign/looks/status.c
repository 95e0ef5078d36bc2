// The HUD's two bottom corners, which each grow upwards: health, armour and partners on the left;
// ammunition, the inventory and keys on the right.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"
#include "engine/match/player_colour.h"

enum {
    CORNER_WIDTH = ICON_SIDE + 2 + 3 * LETTERING_DIGIT_WIDTH,
    BAR_HEIGHT = 3,
    GAP = 2,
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
    *free = rect_inset(viewer->sheet.whole, HUD_MARGIN + 1, HUD_MARGIN + 1);
    free->x += side == ALIGN_RIGHT ? free->width - CORNER_WIDTH : 0;
    free->width = CORNER_WIDTH;
    return corner;
}

static void draw_bar(struct corner *corner, int value, int most, uint32_t colour)
{
    struct rect bar = sheet_take_bottom(&corner->sheet, BAR_HEIGHT);
    sheet_fill(&corner->sheet, rect_inset(bar, -1, -1), COLOUR_DARK);
    hud_gauge(&corner->sheet, bar, value, most, colour);
    sheet_take_bottom(&corner->sheet, GAP);
}

// Takes a row, with the icon at its outer end, and returns the rest of it.
static struct rect draw_icon(struct corner *corner, const struct film *icon, int height)
{
    struct rect row = sheet_take_bottom(&corner->sheet, height);
    bool left = corner->side == ALIGN_LEFT;
    widget_icon(&corner->sheet, icon, left ? row.x : row.x + row.width - ICON_SIDE,
                row.y + (height - ICON_SIDE) / 2);
    return (struct rect){row.x + (left ? ICON_SIDE + GAP : 0), row.y, row.width - ICON_SIDE - GAP,
                         height};
}

static void draw_large(struct corner *corner, const struct film *icon, const struct image *digits,
                       int number)
{
    struct rect rest = draw_icon(corner, icon, LETTERING_CAP_HEIGHT);
    lettering_number(&corner->sheet, digits, rest, corner->side, (uint32_t)number);
}

static void draw_small(struct corner *corner, const struct film *icon, int number, uint32_t colour)
{
    char text[HUD_NAME_SIZE];
    snprintf(text, sizeof text, "%d", number);
    widget_label(&corner->sheet, draw_icon(corner, icon, ICON_SIDE + 1), corner->side, text,
                 colour);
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
    draw_bar(&corner, kit->health, HERO_HEALTH,
             blinks ? COLOUR_TEXT
             : low  ? HUD_HURT
                    : HUD_HEALTHY);
    draw_large(&corner, looks->health_icon, &looks->digits[low ? INK_RED : INK_WHITE], kit->health);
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
        draw_bar(corner, count, weapon->ammo->most, low ? HUD_HURT : COLOUR_ACCENT);
        draw_large(corner, looks->item_icons[weapon->ammo->id.index],
                   &looks->digits[low ? INK_RED : INK_GOLD], count);
    } else if (weapon) {
        draw_bar(corner, 1, 1, COLOUR_ACCENT);
        struct rect rest =
            draw_icon(corner, looks->weapon_icons[weapon->id.index], LETTERING_CAP_HEIGHT);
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
