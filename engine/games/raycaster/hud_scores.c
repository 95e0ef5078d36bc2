// The scoreboard.
#include <stdio.h>

#include "engine/games/raycaster/hud.h"

enum {
    PADDING = 4,
    HEADING = 17,
    ONE_COLUMN = 176,
    TWO_COLUMNS = 300,
    NUMBER_WIDTH = 19,
    ROW = 12
};

int hud_rank(const struct deathmatch *match, int who)
{
    int rank = 1;
    for (int other = 0; other < FIGHTERS_MAX; other++) {
        rank +=
            is_in_play(match, other) && match->fighters[other].frags > match->fighters[who].frags;
    }
    return rank;
}

static bool is_ahead(const struct fighter *a, const struct fighter *b)
{
    return a->frags != b->frags ? a->frags > b->frags : a->deaths < b->deaths;
}

static int sort(const struct deathmatch *match, int order[FIGHTERS_MAX])
{
    int count = 0;
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (is_in_play(match, who)) {
            int at = count++;
            for (; at > 0 && is_ahead(&match->fighters[who], &match->fighters[order[at - 1]]);
                 at--) {
                order[at] = order[at - 1];
            }
            order[at] = who;
        }
    }
    return count;
}

static void draw_row(const struct hud *hud, struct rect row, int who)
{
    const struct sheet *sheet = &hud->sheet;
    const struct fighter *fighter = &hud->match->fighters[who];
    if (who == hud->view->player) {
        sheet_plate(sheet, row, COLOUR_FAINT);
    }
    char text[HUD_NAME_SIZE];
    row = rect_inset(row, 2, 0);
    snprintf(text, sizeof text, "%d", fighter->deaths);
    sheet_text(sheet, row, ALIGN_RIGHT, text, COLOUR_QUIET);
    row.width -= NUMBER_WIDTH;
    snprintf(text, sizeof text, "%d", fighter->frags);
    sheet_text(sheet, row, ALIGN_RIGHT, text, COLOUR_ACCENT);
    row.width -= NUMBER_WIDTH;
    sheet_text(sheet, row, ALIGN_LEFT, hud_name(hud, who, text), hud_colour(hud, who));
}

void hud_draw_scores(const struct hud *hud, struct rect area, const char *heading, uint32_t colour)
{
    int order[FIGHTERS_MAX];
    int count = sort(hud->match, order);
    int columns = HEADING + count * ROW + 2 * PADDING > area.height ? 2 : 1;
    int rows = int_divide_up(count, columns);
    int width = int_min(columns == 1 ? ONE_COLUMN : TWO_COLUMNS, area.width);
    int height = HEADING + rows * ROW + 2 * PADDING;
    struct rect panel = {area.x + (area.width - width) / 2,
                         area.y + int_max(area.height - height, 0) * 3 / 4, width, height};
    sheet_plate(&hud->sheet, panel, COLOUR_VEIL);

    struct rect inside = rect_inset(panel, PADDING, PADDING);
    sheet_text(&hud->sheet, (struct rect){inside.x, inside.y, inside.width, HUD_LINE}, ALIGN_CENTRE,
               heading, colour);
    sheet_fill(&hud->sheet, (struct rect){inside.x, inside.y + HUD_LINE + 1, inside.width, 1},
               COLOUR_FAINT);
    int column_width = (inside.width + PADDING) / columns;
    for (int i = 0; i < count; i++) {
        draw_row(hud,
                 (struct rect){inside.x + i / rows * column_width,
                               inside.y + HEADING + i % rows * ROW, column_width - PADDING, ROW},
                 order[i]);
    }
}
