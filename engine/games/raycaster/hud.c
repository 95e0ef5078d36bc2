// Gauges along the top, news under them, and the crosshair. The core's notices take the bottom.
#include "engine/games/raycaster/hud.h"

#include <stdio.h>

#include "engine/ui/font.h"

enum {
    GAUGE = 60,
    ROOMY_HEIGHT = 200,
    NAME_WIDTH_MAX = 84,
    HURT_TICKS = 30,
    PICKUP_TICKS = 70,
    FRAG_TICKS = 90,
    HIT_MARK_COMMANDS = 12
};

static void draw_health(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    struct rect plate = {HUD_MARGIN, HUD_MARGIN, GAUGE + 36, HUD_BAR_HEIGHT};
    uint32_t colour = self->health > 2 * SHOT_DAMAGE ? HUD_HEALTHY : HUD_HURT;
    char text[HUD_NAME_SIZE];
    snprintf(text, sizeof text, "%d", self->health);
    sheet_plate(&hud->sheet, plate, HUD_PLATE);
    sheet_text(&hud->sheet, (struct rect){plate.x, plate.y, 28, plate.height}, ALIGN_RIGHT, text,
               colour);
    int x = plate.x + 32;
    hud_gauge(&hud->sheet, (struct rect){x, plate.y + 3, GAUGE, 6}, self->health, HEALTH_MAX,
              colour);
    hud_gauge(&hud->sheet, (struct rect){x, plate.y + 10, GAUGE, 3}, self->shield, SHIELD_MAX,
              HUD_SHIELDED);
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
    sheet_plate(&hud->sheet, plate, HUD_PLATE);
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
    sheet_fill(&hud->sheet, (struct rect){x, y, width + 4, HUD_LINE}, HUD_PLATE);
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

static void draw_crosshair(const struct hud *hud)
{
    const struct fighter *self = &hud->self;
    int target = shot_judge(hud->game, hud->view->player, self->body.pose,
                            (struct moment){0, hud->view->lag})
                     .victim;
    hud_marks(&hud->sheet, false, 5, target == NOBODY ? COLOUR_TEXT : HUD_HURT);
    if (self->shot.victim != NOBODY && RELOAD_COMMANDS - self->reload < HIT_MARK_COMMANDS) {
        hud_marks(&hud->sheet, true, 7, COLOUR_ACCENT);
    }
    if (target != NOBODY) {
        char spare[HUD_NAME_SIZE];
        hud_caption(&hud->sheet, -hud->sheet.whole.height / 4, hud_name(hud, target, spare),
                    hud_colour(hud, target));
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
    uint32_t colour = self->shield ? HUD_SHIELDED : HUD_HURT;
    if (self->since_hurt < 6) {
        sheet_fill(&hud->sheet, hud->sheet.whole, hud_faded(colour, 9 * (6 - self->since_hurt)));
    }
    struct pose pose = self->body.pose;
    angle bearing =
        angle_towards(pose.at, hud->match->fighters[self->attacker].body.pose.at) - pose.heading;
    hud_glow(&hud->sheet, bearing, colour, 200 * left / HURT_TICKS);
}

static void draw_captions(const struct hud *hud)
{
    static const struct {
        const char *text;
        uint32_t colour;
    } pickups[PICKUP_COUNT] = {[PICKUP_REPAIR] = {"Repaired", HUD_HEALTHY},
                               [PICKUP_SHIELD] = {"Shield up", HUD_SHIELDED},
                               [PICKUP_CHARGE] = {"Double damage", COLOUR_ACCENT}};
    for (const struct news *news = hud->match->news; news < hud->match->news + NEWS_MAX; news++) {
        if (news->kind == NEWS_FRAG && news->who == hud->view->player &&
            news->ticks_left > NEWS_TICKS - FRAG_TICKS) {
            char spare[HUD_NAME_SIZE], text[128];
            snprintf(text, sizeof text, "You scrapped %s", hud_name(hud, news->what, spare));
            hud_caption(&hud->sheet, 28, text, COLOUR_ACCENT);
            return;
        }
    }
    if (hud->self.pickup != PICKUP_NONE && hud->self.since_pickup < PICKUP_TICKS) {
        hud_caption(&hud->sheet, 28, pickups[hud->self.pickup].text,
                    pickups[hud->self.pickup].colour);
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
        hud_gauge(&hud->sheet, (struct rect){1, 1, hud->sheet.whole.width / 4, 2}, self->health,
                  HEALTH_MAX, HUD_HEALTHY);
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
