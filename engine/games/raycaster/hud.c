// Gauges along the top, news under them, and the crosshair. The core's notices take the bottom.
#include "engine/games/raycaster/hud.h"

#include <stdio.h>

#include "engine/ui/font.h"

#define SHADOW UINT32_C(0x70000000)
#define PLATE UINT32_C(0xb4140e12)
#define HEALTHY UINT32_C(0xff58e880)
#define HURT UINT32_C(0xffff3828)
#define SHIELDED UINT32_C(0xff48c8ff)

enum {
    GAUGE = 60,
    ROOMY_HEIGHT = 200,
    NAME_WIDTH_MAX = 84,
    HURT_TICKS = 30,
    PICKUP_TICKS = 70,
    FRAG_TICKS = 90,
    HIT_MARK_COMMANDS = 12
};

static uint32_t faded(uint32_t colour, int alpha)
{
    return (uint32_t)alpha << 24 | (colour & 0xffffff);
}

// One line on a plate, so many dots below the crosshair.
static void caption(const struct hud *hud, int below, const char *text, uint32_t colour)
{
    if (sheet_is_cramped(&hud->sheet)) {
        return;
    }
    struct rect whole = hud->sheet.whole;
    int width = int_min(font_text_width(text), whole.width - 4 * HUD_MARGIN);
    struct rect line = {(whole.width - width) / 2, whole.height / 2 + below, width, HUD_LINE};
    sheet_plate(&hud->sheet, rect_inset(line, -HUD_MARGIN, -1), PLATE);
    sheet_text(&hud->sheet, line, ALIGN_LEFT, text, colour);
}

static void gauge(const struct hud *hud, struct rect area, int value, int most, uint32_t colour)
{
    sheet_fill(&hud->sheet, area, COLOUR_FAINT);
    area.width = area.width * value / most;
    sheet_fill(&hud->sheet, area, colour);
}

static void draw_health(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    struct rect plate = {HUD_MARGIN, HUD_MARGIN, GAUGE + 36, HUD_BAR_HEIGHT};
    uint32_t colour = self->health > 2 * SHOT_DAMAGE ? HEALTHY : HURT;
    char text[HUD_NAME_SIZE];
    snprintf(text, sizeof text, "%d", self->health);
    sheet_plate(&hud->sheet, plate, PLATE);
    sheet_text(&hud->sheet, (struct rect){plate.x, plate.y, 28, plate.height}, ALIGN_RIGHT, text,
               colour);
    int x = plate.x + 32;
    gauge(hud, (struct rect){x, plate.y + 3, GAUGE, 6}, self->health, HEALTH_MAX, colour);
    gauge(hud, (struct rect){x, plate.y + 10, GAUGE, 3}, self->shield, SHIELD_MAX, SHIELDED);
    for (int i = 0; i < CHARGES_MAX; i++) {
        sheet_fill(
            &hud->sheet,
            (struct rect){x + i * GAUGE / CHARGES_MAX, plate.y + 14, GAUGE / CHARGES_MAX - 1, 3},
            i < self->charges ? COLOUR_ACCENT : COLOUR_FAINT);
    }
}

static void draw_standing(const struct hud *hud)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    int rank = hud_rank(hud->match, hud->view->player);
    struct rect plate = {hud->sheet.whole.width - HUD_MARGIN - 84, HUD_MARGIN, 84, HUD_BAR_HEIGHT};
    struct rect inside = rect_inset(plate, 5, 0);
    char text[32];
    sheet_plate(&hud->sheet, plate, PLATE);
    snprintf(text, sizeof text, "%d%s", rank, endings[int_min(rank, COUNT_OF(endings)) - 1]);
    sheet_text(&hud->sheet, inside, ALIGN_LEFT, text, hud_colour(hud, hud->view->player));
    snprintf(text, sizeof text, "/%d", FRAG_LIMIT);
    inside.width -= sheet_text(&hud->sheet, inside, ALIGN_RIGHT, text, COLOUR_QUIET);
    snprintf(text, sizeof text, "%d", hud->self.frags);
    sheet_text(&hud->sheet, inside, ALIGN_RIGHT, text, COLOUR_ACCENT);
}

// Each has its own piece of plate, to be legible over any wall. Returns where the next goes.
static int word(const struct hud *hud, int x, int y, const char *text, uint32_t colour)
{
    int width = int_min(font_text_width(text), NAME_WIDTH_MAX);
    sheet_fill(&hud->sheet, (struct rect){x, y, width + 4, HUD_LINE}, PLATE);
    sheet_text(&hud->sheet, (struct rect){x + 2, y, width, HUD_LINE}, ALIGN_LEFT, text, colour);
    return x + width + 4;
}

static void draw_news(const struct hud *hud, const struct news *news, int y)
{
    char spare[HUD_NAME_SIZE];
    int x = word(hud, HUD_MARGIN, y, hud_name(hud, news->who, spare), hud_colour(hud, news->who));
    if (news->kind == NEWS_FRAG) {
        x = word(hud, x, y, "→", COLOUR_TEXT);
        word(hud, x, y, hud_name(hud, news->what, spare), hud_colour(hud, news->what));
    } else if (news->kind == NEWS_CHAT) {
        word(hud, x, y, hud_chat_line(news->what), COLOUR_TEXT);
    } else {
        word(hud, x, y, news->kind == NEWS_JOINED ? "joined" : "left", COLOUR_QUIET);
    }
}

static void draw_feed(const struct hud *hud, int lines)
{
    int y = HUD_MARGIN + HUD_BAR_HEIGHT + 1;
    for (int i = lines - 1; i >= 0; i--) {
        if (hud->match->news[i].ticks_left > 0) {
            draw_news(hud, &hud->match->news[i], y);
            y += HUD_LINE;
        }
    }
}

// A square whose middle is so many dots from the picture's.
static void spot(const struct hud *hud, int x, int y, int side, uint32_t colour)
{
    struct rect whole = hud->sheet.whole;
    sheet_fill(
        &hud->sheet,
        (struct rect){(whole.width - side) / 2 + x, (whole.height - side) / 2 + y, side, side},
        colour);
}

// Four outlined marks round the middle: upright, or else on the diagonals.
static void draw_marks(const struct hud *hud, bool diagonal, int from, uint32_t colour)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        int x = ways[i][0] - diagonal * ways[i][1], y = ways[i][1] + diagonal * ways[i][0];
        for (int side = 4; side > 0; side -= 2) {
            spot(hud, x * from, y * from, side, side > 2 ? SHADOW : colour);
            spot(hud, x * (from + 2), y * (from + 2), side, side > 2 ? SHADOW : colour);
        }
    }
}

static void draw_crosshair(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    int target = shot_judge(hud->game, hud->view->player, self->body.pose,
                            (struct moment){0, hud->view->lag})
                     .victim;
    draw_marks(hud, false, 5, target == NOBODY ? COLOUR_TEXT : HURT);
    if (self->shot.victim != NOBODY && RELOAD_COMMANDS - self->reload < HIT_MARK_COMMANDS) {
        draw_marks(hud, true, 7, COLOUR_ACCENT);
    }
    if (target != NOBODY) {
        char spare[HUD_NAME_SIZE];
        caption(hud, -hud->sheet.whole.height / 4, hud_name(hud, target, spare),
                hud_colour(hud, target));
    }
}

// `side` counts clockwise from the top.
static void glow_at_edge(const struct hud *hud, int side, uint32_t colour, int strength)
{
    enum { BANDS = 6 };
    struct rect whole = hud->sheet.whole;
    int depth = int_max(whole.height / 48, 1);
    for (int i = 0; i < BANDS; i++) {
        struct rect bands[] = {{0, i * depth, whole.width, depth},
                               {whole.width - (i + 1) * depth, 0, depth, whole.height},
                               {0, whole.height - (i + 1) * depth, whole.width, depth},
                               {i * depth, 0, depth, whole.height}};
        sheet_fill(&hud->sheet, bands[side], faded(colour, strength * (BANDS - i) / BANDS));
    }
}

// The edge that is towards the attacker glows.
static void draw_pain(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    int left = HURT_TICKS - self->since_hurt;
    if (left <= 0 || self->attacker == NOBODY) {
        return;
    }
    uint32_t colour = self->shield ? SHIELDED : HURT;
    if (self->since_hurt < 6) {
        sheet_fill(&hud->sheet, hud->sheet.whole, faded(colour, 9 * (6 - self->since_hurt)));
    }
    struct pose pose = self->body.pose;
    angle bearing =
        angle_towards(pose.at, hud->match->fighters[self->attacker].body.pose.at) - pose.heading;
    glow_at_edge(hud, (int)((bearing + ANGLE_QUARTER / 2) / ANGLE_QUARTER), colour,
                 200 * left / HURT_TICKS);
}

static void draw_captions(const struct hud *hud)
{
    static const struct {
        const char *text;
        uint32_t colour;
    } pickups[PICKUP_COUNT] = {[PICKUP_REPAIR] = {"Repaired", HEALTHY},
                               [PICKUP_SHIELD] = {"Shield up", SHIELDED},
                               [PICKUP_CHARGE] = {"Double damage", COLOUR_ACCENT}};
    for (const struct news *news = hud->match->news; news < hud->match->news + NEWS_MAX; news++) {
        if (news->kind == NEWS_FRAG && news->who == hud->view->player &&
            news->ticks_left > NEWS_TICKS - FRAG_TICKS) {
            char spare[HUD_NAME_SIZE], text[128];
            snprintf(text, sizeof text, "You scrapped %s", hud_name(hud, news->what, spare));
            caption(hud, 28, text, COLOUR_ACCENT);
            return;
        }
    }
    if (hud->self.pickup != PICKUP_NONE && hud->self.since_pickup < PICKUP_TICKS) {
        caption(hud, 28, pickups[hud->self.pickup].text, pickups[hud->self.pickup].colour);
    }
}

static void draw_chat_menu(const struct hud *hud, struct sheet *sheet)
{
    static const char *const buttons[CHAT_LINES] = {"↑", "↓", "←", "→"};
    struct legend legends[CHAT_LINES + 1] = {0};
    for (int i = 0; i < CHAT_LINES; i++) {
        legends[i] = (struct legend){buttons[i], hud_chat_line(i)};
    }
    if (hud->self.hush == 0) {
        chrome_hint(sheet, legends);
    }
}

static void draw_board(const struct hud *hud, int top)
{
    struct sheet sheet = hud->sheet;
    if (hud->self.body.buttons & BUTTON_X) {
        draw_chat_menu(hud, &sheet);
    }
    char spare[HUD_NAME_SIZE], heading[128];
    int named = hud->match->winner;
    if (named == hud->view->player) {
        snprintf(heading, sizeof heading, "You win!");
    } else if (named != NOBODY) {
        snprintf(heading, sizeof heading, "%s wins", hud_name(hud, named, spare));
    } else if (!hud->self.alive && hud->self.attacker != NOBODY) {
        named = hud->self.attacker;
        snprintf(heading, sizeof heading, "Scrapped by %s", hud_name(hud, named, spare));
    } else {
        snprintf(heading, sizeof heading, "First to %d", FRAG_LIMIT);
    }
    int bottom = sheet.free.y + sheet.free.height - HUD_MARGIN;
    hud_draw_scores(
        hud, (struct rect){HUD_MARGIN, top, sheet.whole.width - 2 * HUD_MARGIN, bottom - top},
        heading, named == NOBODY ? COLOUR_TEXT : hud_colour(hud, named));
}

void hud_draw(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    bool board = !self->alive || hud->match->winner != NOBODY || self->body.buttons & BUTTON_X;
    if (!self->alive) {
        sheet_fill(&hud->sheet, hud->sheet.whole, UINT32_C(0x60400800));
    }
    draw_pain(hud);
    bool low = hud->sheet.whole.height < ROOMY_HEIGHT;
    if (board && low) { // it needs all the room
        draw_board(hud, 0);
        return;
    }
    if (sheet_is_cramped(&hud->sheet)) {
        gauge(hud, (struct rect){1, 1, hud->sheet.whole.width / 4, 2}, self->health, HEALTH_MAX,
              HEALTHY);
    } else {
        draw_health(hud);
        draw_standing(hud);
        draw_feed(hud, low ? NEWS_MAX / 2 : NEWS_MAX);
    }
    if (board) {
        draw_board(hud, HUD_MARGIN + HUD_BAR_HEIGHT + NEWS_MAX * HUD_LINE);
    } else {
        draw_crosshair(hud);
        draw_captions(hud);
    }
}
