// The figures at the end of a level. Each runs up in its turn.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"

enum stage { STAGE_KILLS, STAGE_TREASURE, STAGE_SECRETS, STAGE_TIME, STAGE_SCORE, STAGE_COUNT };

enum {
    STAGE_TICKS = TALLY_COUNT_TICKS / STAGE_COUNT,
    ROW = 17,
    LABEL_WIDTH = 66,
    FIGURE_WIDTH = 56,
    TEXT_SIZE = 32
};

static uint32_t counted(const struct viewer *viewer, enum stage stage, uint32_t value)
{
    int ticks = int_clamp(viewer->campaign->phase_ticks - (int)stage * STAGE_TICKS, 0, STAGE_TICKS);
    return (uint32_t)((uint64_t)value * (uint32_t)ticks / STAGE_TICKS);
}

// Returns the room between the label and the figure.
static struct rect draw_row(struct sheet *sheet, const char *label, const char *figure, bool good)
{
    struct rect row = sheet_take_top(sheet, ROW);
    sheet_text(sheet, row, ALIGN_LEFT, label, COLOUR_QUIET);
    sheet_text(sheet, row, ALIGN_RIGHT, figure, good ? HUD_HEALTHY : COLOUR_TEXT);
    return (struct rect){row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - FIGURE_WIDTH, ROW};
}

static void draw_share(const struct viewer *viewer, struct sheet *sheet, enum stage stage,
                       const char *label, struct share share)
{
    char text[TEXT_SIZE] = "none";
    int found = (int)counted(viewer, stage, (uint32_t)share.found);
    bool all = share.total > 0 && found >= share.total;
    if (share.total > 0) {
        snprintf(text, sizeof text, "%d/%d", found, share.total);
    }
    struct rect bar = rect_inset(draw_row(sheet, label, text, all), 0, 6);
    hud_gauge(sheet, bar, found, int_max(share.total, 1), all ? HUD_HEALTHY : COLOUR_ACCENT);
}

static const char *as_time(char text[TEXT_SIZE], const char *before, uint32_t seconds)
{
    snprintf(text, TEXT_SIZE, "%s%u:%02u", before, (unsigned)(seconds / 60),
             (unsigned)(seconds % 60));
    return text;
}

static void draw_time(const struct viewer *viewer, struct sheet *sheet)
{
    char text[TEXT_SIZE];
    uint32_t taken = viewer->campaign->tally.ticks / TICKS_PER_SECOND,
             par = (uint32_t)viewer->design->par_seconds;
    uint32_t shown = counted(viewer, STAGE_TIME, taken);
    struct rect between =
        draw_row(sheet, "Time", as_time(text, "", shown), shown == taken && taken <= par);
    if (par > 0) {
        sheet_text(sheet, between, ALIGN_LEFT, as_time(text, "par ", par), COLOUR_QUIET);
    }
}

void tally_draw_score(const struct viewer *viewer, struct sheet *sheet, uint32_t score)
{
    struct rect row = sheet_take_top(sheet, LETTERING_CAP_HEIGHT);
    sheet_text(sheet, row, ALIGN_LEFT, "Score", COLOUR_TEXT);
    lettering_number(sheet, &viewer->looks->digits[INK_GOLD], row, ALIGN_RIGHT, score);
}

int tally_height(void)
{
    return STAGE_COUNT * ROW + 2 * HUD_MARGIN + LETTERING_CAP_HEIGHT;
}

void tally_draw(const struct viewer *viewer, struct sheet *sheet)
{
    const struct tally *tally = &viewer->campaign->tally;
    draw_share(viewer, sheet, STAGE_KILLS, "Machines", tally->kills);
    draw_share(viewer, sheet, STAGE_TREASURE, "Treasure", tally->treasure);
    draw_share(viewer, sheet, STAGE_SECRETS, "Secrets", tally->secrets);
    draw_time(viewer, sheet);

    char text[TEXT_SIZE];
    uint32_t bonus = counted(viewer, STAGE_SCORE, (uint32_t)tally->bonus);
    snprintf(text, sizeof text, "+%u", (unsigned)bonus);
    draw_row(sheet, "Bonus", text, bonus > 0);
    struct rect rule = sheet_take_top(sheet, 2 * HUD_MARGIN);
    sheet_fill(sheet, (struct rect){rule.x, rule.y + 2, rule.width, 1}, COLOUR_FAINT);
    tally_draw_score(viewer, sheet, viewer->campaign->score - (uint32_t)tally->bonus + bonus);
}
