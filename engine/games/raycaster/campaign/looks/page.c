#include "engine/games/raycaster/campaign/looks/page.h"

#define BAND UINT32_C(0xff16111a)
#define BAND_EDGE UINT32_C(0xff8a5420)
#define DETAIL_CHOSEN UINT32_C(0xff5c3010)

enum {
    PAGE_WIDTH_MAX = 288,
    PROMPT_HEIGHT = 28,
    PADDING = 8,
    GAP = 4,
    STORY_LINE = FONT_HEIGHT,
    OPTION_HEIGHT = 2 * HUD_LINE + 8,
    APPEAR_TICKS = 10,                    // between one line of a story and the next
    READ_TICKS = 3 * TICKS_PER_SECOND / 2 // for each line, before it may roll away
};

struct story {
    const char *rest;
    bool after_paragraph;
};

static bool is_small(const struct sheet *sheet)
{
    return sheet->whole.width < SHEET_WIDTH_MIN || sheet->whole.height < 200;
}

static int padding_of(const struct sheet *page)
{
    return is_small(page) ? 1 : PADDING;
}

static void draw_prompt(const struct viewer *viewer, const struct sheet *page, struct rect area,
                        const char *action)
{
    enum { CHIP = 13, CHIP_PADDING = 5 };
    const struct campaign *campaign = viewer->campaign;
    if (campaign->phase > PHASE_BRIEFING && campaign->phase_ticks < PHASE_DEAF_TICKS) {
        return;
    }
    bool waits = viewer->self.ready && viewer->game->state.present != 1U << viewer->view->player;
    const char *text = waits ? "Waiting for the others…" : action;
    const char *button = chrome_button_name(page, "A");
    int chip_width = font_text_width(button) + CHIP_PADDING;
    int width = (waits ? 0 : chip_width + GAP + 1) + font_text_width(text);
    struct rect line = {area.x + (area.width - width) / 2, area.y + (area.height - CHIP) / 2, width,
                        CHIP};
    sheet_plate(page, rect_inset(line, -GAP, -3), HUD_PLATE);
    sheet_text(page, line, ALIGN_RIGHT, text, COLOUR_TEXT);
    if (!waits) {
        line.width = chip_width;
        sheet_plate(page, line, COLOUR_ACCENT);
        sheet_text(page, line, ALIGN_CENTRE, button, COLOUR_DARK);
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
        rect_inset(page.whole, int_max((page.whole.width - PAGE_WIDTH_MAX) / 2, SHEET_MARGIN), 0);
    sheet_take_top(&page, PADDING);
    draw_prompt(viewer, &page, sheet_take_bottom(&page, PROMPT_HEIGHT), action);
    return page;
}

static void draw_band(const struct sheet *page, int height)
{
    struct rect band = {0, page->free.y, page->whole.width, height};
    sheet_fill(page, band, BAND);
    sheet_fill(page, (struct rect){0, band.y - 1, band.width, 1}, BAND_EDGE);
    sheet_fill(page, (struct rect){0, band.y + band.height, band.width, 1}, BAND_EDGE);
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
    if (heading != HEADING_THE_END) { // which has a clear sky behind it
        draw_band(page,
                  (above ? HUD_LINE : 0) + lettering_height(lettering, page->free.width) + GAP);
    }
    sheet_take_top(page, GAP - 1);
    if (above) {
        sheet_text(page, sheet_take_top(page, HUD_LINE), ALIGN_CENTRE, above, COLOUR_QUIET);
    }
    lettering_draw(page, lettering);
    sheet_take_top(page, PADDING);
}

struct sheet page_panel(struct sheet *page, int height)
{
    int padding = padding_of(page);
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
    sheet_text(sheet, line, ALIGN_LEFT, option->detail, chosen ? DETAIL_CHOSEN : COLOUR_QUIET);
}

void page_options(struct sheet *page, const struct option *options, int count, int chosen)
{
    bool brief = is_small(page);
    struct sheet inside = page_panel(page, brief ? SHEET_LINE : count * OPTION_HEIGHT);
    if (brief) {
        inside.free.width -= sheet_text(&inside, inside.free, ALIGN_RIGHT, "↑↓", COLOUR_ACCENT);
        sheet_text(&inside, inside.free, ALIGN_CENTRE, options[chosen].title, COLOUR_TEXT);
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_option(&inside, sheet_take_top(&inside, OPTION_HEIGHT), &options[i], i == chosen);
    }
}

// Goes on to the next line of a story. A blank one parts two paragraphs.
static void next_line(const struct sheet *page, struct rect area, struct story *story,
                      uint32_t colour)
{
    bool blank = story->after_paragraph;
    if (!blank) {
        sheet_wrap_line(page, area, ALIGN_LEFT, &story->rest, colour);
    }
    story->after_paragraph = !blank && story->rest[-1] == '\n';
}

static int count_lines(const struct sheet *page, const char *text)
{
    struct rect area = rect_inset(page->free, padding_of(page), 0);
    int lines = 0;
    for (struct story story = {text, false}; *story.rest; lines++) {
        next_line(page, area, &story, 0);
    }
    return lines;
}

int page_story_height(const struct sheet *page, const char *text, int lines_most)
{
    return int_min(count_lines(page, text), lines_most) * STORY_LINE + 2 * padding_of(page);
}

// It rests at the top while the first lines are read, and at the end, and then begins again.
static int first_line_shown(int lines, int shown, int ticks)
{
    return int_clamp(ticks / READ_TICKS % (lines + 2) - (shown + 1) / 2, 0, lines - shown);
}

void page_story(struct sheet *page, const char *text, int lines_most, int ticks)
{
    int lines = count_lines(page, text);
    int shown = int_min(int_min(lines, lines_most),
                        (page->free.height - 2 * padding_of(page)) / STORY_LINE);
    if (shown <= 0) {
        return;
    }
    struct sheet inside = page_panel(page, shown * STORY_LINE);
    int first = first_line_shown(lines, shown, ticks);
    if (!is_small(page)) {
        sheet_scroll_bar(&inside, first, shown, lines);
    }
    struct story story = {text, false};
    for (int line = 0; line < first; line++) {
        next_line(&inside, inside.free, &story, 0);
    }
    for (int line = first; line < first + shown; line++) {
        int alpha = int_clamp(16 * (ticks + 1 - line * APPEAR_TICKS), 0, 255);
        next_line(&inside, sheet_take_top(&inside, STORY_LINE), &story,
                  hud_faded(COLOUR_TEXT, alpha));
    }
}
