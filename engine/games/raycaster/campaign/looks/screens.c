// What is shown before and after play.
#include <stdio.h>

#include "engine/games/raycaster/campaign/looks/page.h"

enum { TEXT_SIZE = 48, ANY_LINES = 99, ENDING_LINES = 4 };

// About how much room these take, for centring a page.
enum { HEADING_HEIGHT = 52, SCORE_HEIGHT = 37, OPTION_HEIGHT = 38 };

static const struct option difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {"Easy", "Fewer machines, softer hits"},
    [DIFFICULTY_NORMAL] = {"Normal", "A fair fight"},
    [DIFFICULTY_HARD] = {"Hard", "More of them, and angrier"},
};

// Keeps a short page from hanging at the top.
static void centre(struct sheet *page, int height)
{
    sheet_take_top(page, int_max(page->free.height - height, 0) / 2);
}

static void draw_choosing(const struct viewer *viewer)
{
    struct sheet page = page_begin(viewer, "Choose");
    centre(&page, HEADING_HEIGHT + DIFFICULTY_COUNT * OPTION_HEIGHT);
    page_heading(viewer, &page, NULL, HEADING_DIFFICULTY);
    page_options(&page, difficulties, DIFFICULTY_COUNT, viewer->campaign->difficulty);
}

static const char *depth_and_difficulty(const struct viewer *viewer, char text[TEXT_SIZE])
{
    snprintf(text, TEXT_SIZE, "%s %d · %s", viewer->game->mode == MODE_ENDLESS ? "Depth" : "Level",
             viewer->campaign->depth + 1, difficulties[viewer->campaign->difficulty].title);
    return text;
}

static void draw_briefing(const struct viewer *viewer)
{
    char text[TEXT_SIZE];
    const char *briefing = viewer->design->briefing;
    struct sheet page = page_begin(viewer, "Begin");
    centre(&page, HEADING_HEIGHT + page_story_height(&page, briefing, ANY_LINES));
    page_heading(viewer, &page, depth_and_difficulty(viewer, text), HEADING_TITLE);
    page_story(&page, briefing, ANY_LINES, viewer->campaign->phase_ticks);
}

static void draw_score(const struct viewer *viewer, struct sheet *page)
{
    if (page->free.height > 2 * LETTERING_CAP_HEIGHT) {
        struct sheet inside = page_panel(page, LETTERING_CAP_HEIGHT);
        tally_draw_score(viewer, &inside, viewer->campaign->score);
    }
}

static void draw_tally(const struct viewer *viewer)
{
    struct sheet page = page_begin(viewer, "Continue");
    centre(&page, HEADING_HEIGHT + 2 * SHEET_MARGIN + tally_height());
    page_heading(viewer, &page, viewer->design->title, HEADING_CLEARED);
    if (page.free.height > tally_height()) {
        struct sheet inside = page_panel(&page, tally_height());
        tally_draw(viewer, &inside);
    } else {
        draw_score(viewer, &page);
    }
}

static void draw_game_over(const struct viewer *viewer)
{
    static const struct option choices[CHOICE_COUNT] = {
        [CHOICE_LAST_SAVE] = {"Last save", "If none, the level’s start"},
        [CHOICE_RESTART] = {"Restart the level", "With what you came in with"},
    };
    char text[TEXT_SIZE];
    bool endless = viewer->game->mode == MODE_ENDLESS;
    for (angle side = 0; side < 4; side += 2) {
        hud_glow(&viewer->sheet, side * ANGLE_QUARTER, HUD_HURT,
                 int_min(4 * viewer->campaign->phase_ticks, 120));
    }
    struct sheet page = page_begin(viewer, endless ? "Continue" : "Choose");
    centre(&page, HEADING_HEIGHT + (endless ? SCORE_HEIGHT : CHOICE_COUNT * OPTION_HEIGHT));
    page_heading(viewer, &page, depth_and_difficulty(viewer, text), HEADING_GAME_OVER);
    if (endless) {
        draw_score(viewer, &page);
    } else {
        page_options(&page, choices, CHOICE_COUNT, viewer->campaign->choice);
    }
}

// At the least size that covers the whole picture. Its foot matters least, and is cut the most.
static void draw_backdrop(const struct sheet *sheet, const struct image *image, int light)
{
    struct rect whole = {0, 0, sheet->whole.width * sheet->zoom, sheet->whole.height * sheet->zoom};
    int zoom = int_max(int_divide_up(whole.width, image->width),
                       int_divide_up(whole.height, image->height));
    overlay_fill(sheet->overlay, whole, IMAGE_OPAQUE); // so that the world is left out
    overlay_image(sheet->overlay, image, (whole.width - image->width * zoom) / 2,
                  (whole.height - image->height * zoom) / 6, zoom, whole);
    overlay_light_last(sheet->overlay, light);
}

static void draw_ending(const struct viewer *viewer)
{
    int ticks = viewer->campaign->phase_ticks;
    if (viewer->looks->ending) {
        draw_backdrop(&viewer->sheet, &viewer->looks->ending->frames->image,
                      int_min(3 * ticks, LIGHT_FULL));
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Finish with %u points", (unsigned)viewer->campaign->score);
    struct sheet page = page_begin(viewer, text);
    page_heading(viewer, &page, NULL, HEADING_THE_END);
    int height = page_story_height(&page, viewer->design->ending, ENDING_LINES);
    sheet_take_top(&page, int_max(page.free.height - height, 0));
    page_story(&page, viewer->design->ending, ENDING_LINES, ticks);
}

void screens_draw(const struct viewer *viewer)
{
    static void (*const screens[PHASE_COUNT])(const struct viewer *) = {
        [PHASE_CHOOSING] = draw_choosing,
        [PHASE_BRIEFING] = draw_briefing,
        [PHASE_TALLY] = draw_tally,
        [PHASE_GAME_OVER] = draw_game_over,
        [PHASE_ENDING] = draw_ending};
    screens[viewer->campaign->phase](viewer);
}
