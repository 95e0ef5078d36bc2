// The rows of weapons and of carried items: both while X is held, and the first for a moment after
// a change of weapon.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"

#define SLOT UINT32_C(0xff3c3642)
#define SLOT_CHOSEN UINT32_C(0xff70522c)

enum {
    SLOT_WIDTH = 28,
    SLOT_HEIGHT = ICON_SIDE + HUD_LINE + 2,
    SLOT_PITCH = SLOT_WIDTH + 2,
    SLOTS_SHOWN = 6,
    ROW_HEIGHT = SLOT_HEIGHT + SHEET_LINE,
    PADDING = 6,
    PANEL_WIDTH = SLOTS_SHOWN * SLOT_PITCH + 2 * PADDING,
    PANEL_HEIGHT = 2 * ROW_HEIGHT + 2 * PADDING,
    SWAP_SHOWN_TICKS = TICKS_PER_SECOND
};

struct row {
    int count, chosen;
    const char *title; // of the chosen one
    struct slot {
        const struct film *icon;
        int number; // or NONE
    } slots[ITEM_KINDS_MAX];
};

static void add_slot(struct row *row, struct slot slot, bool chosen, const char *title)
{
    if (chosen) {
        row->chosen = row->count;
        row->title = title;
    }
    row->slots[row->count++] = slot;
}

// Returns the one of a set of weapons that comes first, and takes it out.
static const struct weapon_def *take_first(const struct content *content, unsigned *weapons)
{
    const struct weapon_def *first = content_weapon(content, __builtin_ctz(*weapons));
    for (unsigned rest = *weapons; rest; rest &= rest - 1) {
        const struct weapon_def *weapon = content_weapon(content, __builtin_ctz(rest));
        first = weapon->slot < first->slot ? weapon : first;
    }
    *weapons &= ~(1U << first->id.index);
    return first;
}

static void list_weapons(const struct viewer *viewer, struct row *row)
{
    const struct kit *kit = &viewer->self.kit;
    *row = (struct row){.title = "No weapon"};
    for (unsigned weapons = kit->weapons; weapons;) {
        const struct weapon_def *weapon = take_first(viewer->design->content, &weapons);
        add_slot(
            row,
            (struct slot){viewer->looks->weapon_icons[weapon->id.index], kit_ammo(kit, weapon)},
            weapon == kit->weapon, weapon->title);
    }
}

static void list_items(const struct viewer *viewer, struct row *row)
{
    const struct content *content = viewer->design->content;
    *row = (struct row){.title = "Nothing in the pack"};
    for (int i = 0; i < content->counts[CONTENT_ITEM]; i++) {
        const struct item_def *item = content_item(content, i);
        if (item->carried && viewer->self.kit.stock[i] > 0) {
            add_slot(row, (struct slot){viewer->looks->item_icons[i], viewer->self.kit.stock[i]},
                     item == viewer->self.item, item->title);
        }
    }
}

static void draw_slot(const struct sheet *sheet, struct rect area, struct slot slot, bool chosen)
{
    if (chosen) {
        sheet_plate(sheet, area, COLOUR_ACCENT);
    }
    sheet_fill(sheet, rect_inset(area, 1, 1), chosen ? SLOT_CHOSEN : SLOT);
    widget_icon(sheet, slot.icon, area.x + (area.width - ICON_SIDE) / 2, area.y + 2);
    char text[HUD_NAME_SIZE] = "∞";
    if (slot.number != NONE) {
        snprintf(text, sizeof text, "%d", slot.number);
    }
    sheet_text(sheet, (struct rect){area.x, area.y + ICON_SIDE + 1, area.width, HUD_LINE},
               ALIGN_CENTRE, text,
               slot.number == 0 ? HUD_HURT
               : chosen         ? COLOUR_TEXT
                                : COLOUR_QUIET);
}

static void draw_row(struct sheet *sheet, const struct row *row)
{
    int shown = int_min(row->count, SLOTS_SHOWN);
    int first = int_clamp(row->chosen - shown / 2, 0, row->count - shown);
    struct rect strip = sheet_take_top(sheet, SLOT_HEIGHT);
    int left = strip.x + (strip.width - shown * SLOT_PITCH + SLOT_PITCH - SLOT_WIDTH) / 2;
    for (int i = 0; i < shown; i++) {
        draw_slot(sheet, (struct rect){left + i * SLOT_PITCH, strip.y, SLOT_WIDTH, SLOT_HEIGHT},
                  row->slots[first + i], first + i == row->chosen);
    }
    struct rect line = sheet_take_top(sheet, SHEET_LINE);
    widget_label(sheet, shown ? line : strip, ALIGN_CENTRE, row->title,
                 shown ? COLOUR_TEXT : COLOUR_QUIET);
}

static void draw_open_pack(const struct viewer *viewer, struct sheet *sheet)
{
    static const struct legend legends[] = {
        {"←→", "Item"}, {"A", "Use"}, {"↓", "Gun"}, {"↑", "Map"}, {0}};
    struct row row;
    struct sheet below = *sheet;
    struct rect panel = sheet_take_top(sheet, PANEL_HEIGHT);
    widget_panel(sheet, panel);
    sheet->free = rect_inset(panel, PADDING, PADDING);
    list_weapons(viewer, &row);
    draw_row(sheet, &row);
    list_items(viewer, &row);
    draw_row(sheet, &row);
    below.free.height = PANEL_HEIGHT + 2 * SHEET_LINE + 17;
    chrome_hint(&below, legends);
}

void pack_draw(const struct viewer *viewer, int top)
{
    struct campaign_looks *looks = viewer->looks;
    if (viewer->self.swap > 0) {
        looks->swapped_at = viewer->campaign->clock;
    }
    struct sheet sheet = viewer->sheet;
    if (sheet_is_cramped(&sheet) || viewer->self.kit.health == 0) {
        return;
    }
    sheet.free = rect_inset(sheet.whole, (sheet.whole.width - PANEL_WIDTH) / 2, 0);
    if (viewer->self.in_pack) {
        sheet_take_top(&sheet, int_max(sheet.whole.height / 2 - PANEL_HEIGHT + HUD_MARGIN, 0));
        draw_open_pack(viewer, &sheet);
    } else if (viewer_since(viewer, looks->swapped_at) < SWAP_SHOWN_TICKS &&
               !viewer->self.body.shows_map) {
        struct row row;
        sheet_take_top(&sheet, int_max(sheet.whole.height / 10, top + 2));
        list_weapons(viewer, &row);
        draw_row(&sheet, &row);
    }
}
