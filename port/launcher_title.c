// The title: a game's logo over its level, and all that there is to do on a unit.
#include <stdio.h>

#include "engine/ui/title.h"
#include "hal/clock.h"
#include "port/game_files.h"
#include "port/launcher.h"

#define RISING_TIME (INT64_C(500) * NS_PER_MS)

enum row {
    ROW_PLAY,
    ROW_NEW_GAME,
    ROW_SAVES,
    ROW_MAPS,
    ROW_GAMES,
    ROW_HOST,
    ROW_JOIN,
    ROW_SETTINGS,
    ROW_LEAVE,
    ROW_COUNT
};

static const struct {
    const char *label;
    const struct page *page;
} ROWS[ROW_COUNT] = {
    [ROW_PLAY] = {"Play", NULL},
    [ROW_NEW_GAME] = {"New game", &NEW_GAME_PAGE},
    [ROW_SAVES] = {"Saved games", &SAVES_PAGE},
    [ROW_MAPS] = {"Maps", &MAPS_PAGE},
    [ROW_GAMES] = {"Games", &GAMES_PAGE},
    [ROW_HOST] = {"Host", &HOST_PAGE},
    [ROW_JOIN] = {"Join", &JOIN_PAGE},
    [ROW_SETTINGS] = {"Settings", &SETTINGS_PAGE},
};

static const struct game_interface *rules_of(const struct launcher *launcher)
{
    return unit_session(launcher->app->unit)->rules;
}

static bool is_offered(const struct launcher *launcher, int row)
{
    if (row == ROW_SAVES) {
        return launcher->saves[0].name[0];
    }
    return row != ROW_MAPS || rules_of(launcher)->modes[0].levels == GAME_LEVELS_FILES;
}

void launcher_load_image(struct image *image, const char *name, int width_max, int height_max)
{
    char why[FINDING_TEXT_SIZE];
    snprintf(why, sizeof why, "it is larger than %dx%d", width_max, height_max);
    if (name && (!image_create(image, width_max, height_max) ||
                 GAME_FILES.read_image(name, image, image_area(image), why) != IMAGE_OK ||
                 image->width > width_max || image->height > height_max)) {
        image_free(image);
        GAME_FILES.complain(name, why);
    }
}

static void enter(struct launcher *launcher)
{
    if (!launcher->logo.pixels) {
        launcher_load_image(&launcher->logo, rules_of(launcher)->logo, TITLE_LOGO_WIDTH_MAX,
                            TITLE_LOGO_HEIGHT_MAX);
    }
    launcher_list_saves(launcher);
    launcher_offer_rows(launcher, ROW_COUNT, is_offered);
    launcher_top(launcher)->menu.tight = true;
}

static void leave(struct launcher *launcher)
{
    image_free(&launcher->logo);
    launcher->splash_end = 0;
}

void launcher_leave(struct launcher *launcher)
{
    if (launcher->app->settings.kiosk) {
        app_power_off(launcher->app);
    } else {
        launcher->app->leaving = true;
    }
}

const char *launcher_leaving_label(const struct launcher *launcher)
{
    return launcher->app->settings.kiosk ? "Power off" : "Quit";
}

// There is nothing behind the title to go back to. A press ends the splash, and counts as well.
static bool handle(struct launcher *launcher, const struct control_event *event)
{
    bool escape = event->kind == CONTROL_ESCAPE;
    launcher->app->leaving |= escape && !launcher->app->settings.kiosk;
    if (event->kind == CONTROL_PRESS) {
        launcher->splash_end = 0;
    }
    return escape || is_press(event, BUTTON_B);
}

static void choose(struct launcher *launcher, int index)
{
    int row = launcher_row(launcher, index);
    if (ROWS[row].page) {
        launcher_push(launcher, ROWS[row].page, NULL);
    } else if (row == ROW_PLAY) {
        launcher_close(launcher);
    } else {
        launcher_leave(launcher);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct app *app = launcher->app;
    int which = launcher_row(launcher, index);
    row->label = which == ROW_LEAVE ? launcher_leaving_label(launcher) : ROWS[which].label;
    if (which == ROW_PLAY) {
        bool begun = app->saves.resumed || unit_status(app->unit).ticks_played > 0;
        row->label = begun ? "Continue" : row->label;
        snprintf(row->value, sizeof row->value, "%s", unit_title(app->unit));
    }
}

static fixed risen(struct launcher *launcher)
{
    int64_t left = launcher->splash_end - clock_now();
    launcher->app->changed |= left > 0;
    return left <= 0            ? FIXED_ONE
           : left > RISING_TIME ? 0
                                : (fixed)((RISING_TIME - left) * FIXED_ONE / RISING_TIME);
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    static const struct legend with_pad[] = {{"↑↓", "Move"}, {"A", "Choose"}, {0}};
    static const struct legend with_keys[] = {{"Enter", "Choose"}, {"Esc", "Quit"}, {0}};
    struct menu *menu = &launcher_top(launcher)->menu;
    struct title title = {rules_of(launcher)->title, &launcher->logo, menu->count, risen(launcher)};
    struct sheet panel = *sheet;
    if (title_draw(&panel, &title, &launcher->indicators,
                   controls_on_keyboard(launcher->app->controls) ? with_keys : with_pad)) {
        menu_draw(menu, &panel, describe, launcher);
    }
    sheet_take_bottom(sheet, sheet_is_cramped(sheet) ? 0 : CHROME_LEGEND_HEIGHT);
}

const struct page TITLE_PAGE = {.name = "Title",
                                .unframed = true,
                                .enter = enter,
                                .leave = leave,
                                .handle = handle,
                                .choose = choose,
                                .draw = draw};
