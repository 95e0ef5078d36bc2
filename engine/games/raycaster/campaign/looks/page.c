#include "engine/games/raycaster/campaign/looks/page.h"

enum {
    PAGE_WIDTH_MAX = 288,
    PAGE_HEIGHT_MAX = 240,
    PROMPT_HEIGHT = 28,
    PADDING = 8,
    GAP = 4,
    OPTION_HEIGHT = 2 * HUD_LINE + 8,
    APPEAR_TICKS = 10,                    // between one line of a story and the next
    READ_TICKS = 3 * TICKS_PER_SECOND / 2 // for each line, before it may roll away
};

static bool is_small(const struct sheet *sheet)
{
    return sheet->whole.width < SHEET_WIDTH_MIN || sheet->whole.height < 200;
}

static void draw_prompt(const struct viewer *viewer, const struct sheet *page, struct rect area,
                        const char *action)
{
    enum { CHIP = 13 };
    if (viewer->self.ready) {
        widget_label(page, area, ALIGN_CENTRE, "Waiting for the others…", COLOUR_QUIET);
    } else if (viewer->campaign->phase <= PHASE_BRIEFING ||
               viewer->campaign->phase_ticks >= PHASE_DEAF_TICKS) {
        int width = CHIP + GAP + font_text_width(action);
        struct rect chip = {area.x + (area.width - width) / 2, area.y + (area.height - CHIP) / 2,
                            CHIP - 1, CHIP};
        sheet_plate(page, rect_inset(chip, -1, -1), COLOUR_DARK);
        sheet_plate(page, chip, COLOUR_ACCENT);
        sheet_text(page, chip, ALIGN_CENTRE, "A", COLOUR_DARK);
        widget_label(page, (struct rect){chip.x + CHIP + GAP, chip.y, width, CHIP}, ALIGN_LEFT,
                     action, COLOUR_TEXT);
    }
}

struct sheet page_begin(const struct viewer *viewer, const char *action)
{
    struct sheet page = viewer->sheet;
    if (is_small(&page)) {
        page.free = rect_inset(page.whole, 1, 1);
        return page;
    }
    page.free =
        rect_inset(page.whole, int_max((page.whole.width - PAGE_WIDTH_MAX) / 2, SHEET_MARGIN),
                   int_max((page.whole.height - PAGE_HEIGHT_MAX) / 2, 0));
    sheet_take_top(&page, PADDING);
    draw_prompt(viewer, &page, sheet_take_bottom(&page, PROMPT_HEIGHT), action);
    return page;
}

void page_heading(const struct viewer *viewer, struct sheet *page, const char *above,
                  enum heading heading)
{
    const struct lettering *lettering = &viewer->looks->headings[heading];
    if (is_small(page)) {
        widget_label(page, sheet_take_top(page, SHEET_LINE), ALIGN_CENTRE, lettering->text,
                     COLOUR_ACCENT);
        return;
    }
    if (above) {
        widget_label(page, sheet_take_top(page, HUD_LINE), ALIGN_CENTRE, above, COLOUR_TEXT);
    }
    lettering_draw(page, lettering);
    sheet_take_top(page, GAP);
}

struct sheet page_panel(struct sheet *page, int height)
{
    int padding = is_small(page) ? 1 : PADDING;
    struct sheet inside = *page;
    struct rect panel = sheet_take_top(page, int_min(height + 2 * padding, page->free.height));
    widget_panel(page, panel);
    inside.free = rect_inset(panel, padding, padding);
    return inside;
}

static void draw_option(const struct sheet *sheet, struct rect area, const struct option *option,
                        bool chosen)
{
    if (chosen) {
        sheet_plate(sheet, area, COLOUR_ACCENT);
    }
    struct rect line = {area.x + PADDING, area.y + GAP, area.width - 2 * PADDING, HUD_LINE};
    sheet_text(sheet, line, ALIGN_LEFT, option->title, chosen ? COLOUR_DARK : COLOUR_TEXT);
    line.y += HUD_LINE;
    sheet_text(sheet, line, ALIGN_LEFT, option->detail,
               chosen ? UINT32_C(0xff6a3c14) : UINT32_C(0xff8c8278));
}

void page_options(struct sheet *page, const struct option *options, int count, int chosen)
{
    bool brief = is_small(page);
    struct sheet inside = page_panel(page, brief ? SHEET_LINE : count * OPTION_HEIGHT);
    if (brief) {
        sheet_text(&inside, inside.free, ALIGN_CENTRE, options[chosen].title, COLOUR_TEXT);
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_option(&inside, sheet_take_top(&inside, OPTION_HEIGHT), &options[i], i == chosen);
    }
}

// It rests at the top while half is read, and at the end likewise, and then begins again.
static int first_line_shown(int lines, int shown, int ticks)
{
    return int_clamp(ticks / READ_TICKS % (lines + 1) - (shown + 1) / 2, 0, lines - shown);
}

void page_story(struct sheet *page, const char *text, int lines_most, int ticks)
{
    int padding = is_small(page) ? 1 : PADDING;
    int lines = sheet_count_lines(text, page->free.width - 2 * padding);
    int shown = int_min(int_min(lines, lines_most), (page->free.height - 2 * padding) / SHEET_LINE);
    if (shown <= 0) {
        return;
    }
    struct sheet inside = page_panel(page, shown * SHEET_LINE);
    int first = first_line_shown(lines, shown, ticks);
    sheet_scroll_bar(&inside, first, shown, lines);
    for (int line = 0; line < first + shown; line++) {
        int alpha = int_clamp(16 * (ticks - line * APPEAR_TICKS), 0, 255);
        struct rect area = line < first ? inside.free : sheet_take_top(&inside, SHEET_LINE);
        sheet_wrap_line(&inside, area, ALIGN_LEFT, &text,
                        line < first ? 0 : hud_faded(COLOUR_TEXT, alpha));
    }
}
