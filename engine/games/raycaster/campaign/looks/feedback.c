// What tells a player how things are going: the crosshair, hits given and taken, pickups, notes and
// a boss's health.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"

enum {
    HURT_TICKS = 24,
    ARROW_TICKS = 60,
    ARROW_DISTANCE = 38,
    HIT_TICKS = 9,
    PICKUP_TICKS = 16,
    NOTE_TICKS = 2 * TICKS_PER_SECOND,
    HINT_TICKS = 6 * TICKS_PER_SECOND,
    NOTE_WIDTH_MAX = 272,
    BOSS_BAR_WIDTH = 180,
    OVERDRIVE_BAR_WIDTH = 32
};

static void draw_hurt(const struct viewer *viewer)
{
    const struct hero_cues *cues = &viewer->self.cues;
    const struct sheet *sheet = &viewer->sheet;
    int since = viewer_since(viewer, cues->hurt_at);
    if (since >= ARROW_TICKS) {
        return;
    }
    struct point way =
        point_relative(viewer->eye.at, angle_direction(viewer->eye.heading), cues->hurt_from);
    bool underfoot = way.x > -FIXED_ONE / 4 && way.x < FIXED_ONE / 4 && way.y > -FIXED_ONE / 4 &&
                     way.y < FIXED_ONE / 4;
    angle bearing = underfoot ? 2 * ANGLE_QUARTER : angle_towards((struct point){0}, way);
    if (since < HURT_TICKS) {
        hud_glow(sheet, bearing, HUD_HURT, 230 * (HURT_TICKS - since) / HURT_TICKS);
    }
    if (!underfoot && !viewer->self.body.shows_map) {
        struct direction on_screen = angle_direction(bearing - ANGLE_QUARTER);
        widget_arrow(sheet, &viewer->looks->pain_arrow,
                     sheet->whole.width / 2 + unit_scale(ARROW_DISTANCE, on_screen.x),
                     sheet->whole.height / 2 + unit_scale(ARROW_DISTANCE, on_screen.y),
                     bearing - ANGLE_QUARTER,
                     hud_faded(HUD_HURT, int_min(8 * (ARROW_TICKS - since), 255)));
    }
}

static uint32_t pickup_colour(const struct item_def *item)
{
    return item->use == ITEM_HEALTH   ? HUD_HEALTHY
           : item->use == ITEM_ARMOUR ? HUD_SHIELDED
           : item->use == ITEM_KEY    ? item->colour
                                      : COLOUR_ACCENT;
}

void feedback_draw_pain(const struct viewer *viewer)
{
    const struct hero *self = &viewer->self;
    int since = viewer_since(viewer, self->cues.pickup_at);
    if (self->cues.pickup && since < PICKUP_TICKS) {
        hud_glow(&viewer->sheet, 2 * ANGLE_QUARTER, pickup_colour(self->cues.pickup),
                 150 * (PICKUP_TICKS - since) / PICKUP_TICKS);
    }
    draw_hurt(viewer);
    if (self->kit.health == 0 && viewer->game->state.present != 1U << viewer->view->player) {
        char text[32];
        int left = int_max(HERO_RESPAWN_TICKS - self->down_for, 1);
        snprintf(text, sizeof text, "Down. Back in %d", int_divide_up(left, TICKS_PER_SECOND));
        hud_caption(&viewer->sheet, -HUD_LINE / 2, text, COLOUR_TROUBLE);
    }
}

static void offer_use(const struct viewer *viewer)
{
    int index = campaign_within_reach(viewer->game, viewer->eye);
    if (index == NONE || viewer->design->fixtures[index].secret) {
        return;
    }
    const struct fixture *fixture = &viewer->design->fixtures[index];
    enum wall_use use =
        design_wall(viewer->design, &viewer->game->level.grid, fixture->x, fixture->y)->use;
    if (use == WALL_SWITCH || use == WALL_EXIT) {
        char text[sizeof "Space · Switch"];
        snprintf(text, sizeof text, "%s · %s", chrome_button_name(&viewer->sheet, "A"),
                 use == WALL_EXIT ? "Leave" : "Switch");
        hud_caption(&viewer->sheet, 20, text, COLOUR_ACCENT);
    }
}

void feedback_draw_aim(const struct viewer *viewer)
{
    const struct sheet *sheet = &viewer->sheet;
    const struct hero *self = &viewer->self;
    if (self->in_pack) {
        return;
    }
    bool on_target =
        campaign_aimed_at(viewer->game, self, (struct moment){0, viewer->view->lag}) != NONE;
    hud_marks(sheet, false, on_target ? 4 : 5, on_target ? HUD_HURT : COLOUR_TEXT);
    if (viewer_since(viewer, self->cues.hit_at) < HIT_TICKS) {
        hud_marks(sheet, true, 7, COLOUR_ACCENT);
    }
    if (self->overdrive > 0) { // it shrinks to nothing over its last eight seconds
        int half =
            int_min(int_divide_up(self->overdrive, TICKS_PER_SECOND / 2), OVERDRIVE_BAR_WIDTH / 2);
        sheet_fill(
            sheet,
            (struct rect){sheet->whole.width / 2 - half, sheet->whole.height / 2 + 14, 2 * half, 2},
            HUD_SHIELDED);
    }
    offer_use(viewer);
}

static void draw_boss(const struct viewer *viewer, struct sheet *sheet)
{
    enum { BAR_HEIGHT = 5, PIP = 4 };
    const struct enemy *boss = &viewer->campaign->enemies[viewer->campaign->boss];
    struct rect name = sheet_take_top(sheet, HUD_LINE), bar = sheet_take_top(sheet, BAR_HEIGHT);
    bar = rect_inset(bar, int_max(bar.width - BOSS_BAR_WIDTH, 0) / 2, 0);
    widget_label(sheet, (struct rect){bar.x, name.y, bar.width, name.height}, ALIGN_LEFT,
                 boss->def->title, COLOUR_TEXT);
    sheet_fill(sheet, rect_inset(bar, -1, -1), COLOUR_DARK);
    bool struck = viewer_since(viewer, boss->hurt_at) < HIT_TICKS / 2;
    hud_gauge(sheet, bar, boss->health, boss->def->health, struck ? COLOUR_ACCENT : HUD_HURT);

    // A pip for each phase that is still to come.
    struct rect pip = {bar.x + bar.width - PIP, bar.y - 2 * PIP, PIP, PIP};
    for (const struct enemy_def *next = boss->def->becomes;
         next && pip.x > bar.x + bar.width * 3 / 4; next = next->becomes) {
        sheet_fill(sheet, rect_inset(pip, -1, -1), COLOUR_DARK);
        sheet_fill(sheet, pip, HUD_HURT);
        pip.x -= 2 * PIP;
    }
    sheet_take_top(sheet, HUD_MARGIN);
}

static void draw_hint(struct sheet *sheet, const char *text)
{
    enum { PADDING = 5 };
    int width = int_min(font_text_width(text), sheet->free.width - 2 * PADDING);
    int height = sheet_count_lines(text, width) * HUD_LINE;
    if (height + PADDING > sheet->free.height) {
        return;
    }
    struct rect line = {sheet->free.x + (sheet->free.width - width) / 2,
                        sheet->free.y + PADDING / 2, width, HUD_LINE};
    sheet_plate(
        sheet,
        (struct rect){line.x - PADDING, sheet->free.y, width + 2 * PADDING, height + PADDING},
        HUD_PLATE);
    for (; *text; line.y += HUD_LINE) {
        sheet_wrap_line(sheet, line, ALIGN_CENTRE, &text, COLOUR_TEXT);
    }
    sheet_take_top(sheet, height + PADDING);
}

static void draw_note(const struct viewer *viewer, struct sheet *sheet)
{
    const struct hero_cues *cues = &viewer->self.cues;
    int left = (cues->note_is_hint ? HINT_TICKS : NOTE_TICKS) - viewer_since(viewer, cues->note_at);
    if (left <= 0 || !*cues->note) {
        return;
    }
    if (cues->note_is_hint || !cues->pickup || cues->pickup_at != cues->note_at) {
        draw_hint(sheet, cues->note);
        return;
    }
    struct rect line = sheet_take_top(sheet, ICON_SIDE);
    int width = int_min(font_text_width(cues->note), line.width - ICON_SIDE - HUD_MARGIN);
    int x = line.x + (line.width - width - ICON_SIDE - HUD_MARGIN) / 2;
    widget_icon(sheet, viewer->looks->item_icons[cues->pickup->id.index], x, line.y);
    widget_label(sheet, (struct rect){x + ICON_SIDE + HUD_MARGIN, line.y, width, line.height},
                 ALIGN_LEFT, cues->note, pickup_colour(cues->pickup));
}

int feedback_draw_news(const struct viewer *viewer)
{
    struct sheet sheet = viewer->sheet;
    if (sheet.whole.width < SHEET_WIDTH_MIN / 2) {
        return 0;
    }
    sheet.free = rect_inset(
        sheet.whole, int_max((sheet.whole.width - NOTE_WIDTH_MAX) / 2, HUD_MARGIN), HUD_MARGIN);
    if (viewer->self.body.shows_map) {
        sheet_take_top(&sheet, 2 * HUD_LINE + HUD_MARGIN);
    } else if (viewer->campaign->boss != NONE) {
        draw_boss(viewer, &sheet);
    }
    draw_note(viewer, &sheet);
    return sheet.free.y;
}
