// The settings that can be changed on the screen. Each takes effect, and is saved, at once.
#include <stdio.h>
#include <string.h>

#include "hal/power.h"
#include "port/launcher.h"

enum row {
    ROW_EFFECTS,
    ROW_MUSIC,
    ROW_BACKLIGHT,
    ROW_WIFI,
    ROW_ROTATION,
    ROW_SCALE,
    ROW_DISPLAY,
    ROW_TURNING,
    ROW_BUTTON_TEST,
    ROW_REBIND,
    ROW_FORGET_PADS,
    ROW_CONSOLE,
    ROW_DOCTOR,
    ROW_COUNT
};

enum { BACKLIGHT_STEP = 10, ROTATION_CHOICES = 5, TURNING_STEP = 25 };

// A row without a page has a value, or else acts at once.
static const struct {
    const char *label;
    const struct page *page;
} ROWS[ROW_COUNT] = {
    [ROW_EFFECTS] = {"Effects", NULL},
    [ROW_MUSIC] = {"Music", NULL},
    [ROW_BACKLIGHT] = {"Backlight", NULL},
    [ROW_WIFI] = {"Wi-Fi", &WIFI_PAGE},
    [ROW_ROTATION] = {"Rotation", NULL},
    [ROW_SCALE] = {"Pixel size", NULL},
    [ROW_DISPLAY] = {"Display", &DISPLAY_PAGE},
    [ROW_TURNING] = {"Mouse and stick", NULL},
    [ROW_BUTTON_TEST] = {"Test buttons", &BUTTON_TEST_PAGE},
    [ROW_REBIND] = {"Rebind a pad", &REBIND_PAGE},
    [ROW_FORGET_PADS] = {"Undo rebinding", NULL},
    [ROW_CONSOLE] = {"Console", &CONSOLE_PAGE},
    [ROW_DOCTOR] = {"Doctor", &DOCTOR_PAGE},
};

static bool is_offered(const struct launcher *launcher, int row)
{
    const struct app *app = launcher->app;
    switch (row) {
    case ROW_BACKLIGHT:
        return launcher->backlight >= 0;
    case ROW_WIFI:
        return app->settings.kiosk && app->hotspot.role == WIFI_STATION;
    case ROW_ROTATION:
        return !app->options->has_rotation;
    case ROW_SCALE:
        return !app->options->scale;
    case ROW_FORGET_PADS:
        return app->preferences.bindings[0];
    default:
        return true;
    }
}

static void enter(struct launcher *launcher)
{
    // On a desktop the backlight is the desktop's business.
    struct screen_settings screen = app_screen_settings(launcher->app);
    launcher->backlight = screen_is_on_device(&screen) ? power_backlight(POWER_CLASSES) : -1;
    launcher_offer_rows(launcher, ROW_COUNT, is_offered);
}

static void adjust_backlight(struct launcher *launcher, int step)
{
    int nearest = (launcher->backlight + BACKLIGHT_STEP / 2) / BACKLIGHT_STEP;
    int percent = int_clamp((nearest + step) * BACKLIGHT_STEP, BACKLIGHT_STEP, 100);
    int status = power_set_backlight(POWER_CLASSES, percent);
    if (status < 0) {
        app_complain(launcher->app, "Cannot set the backlight: %s", strerror(-status));
    } else {
        launcher->backlight = launcher->app->preferences.backlight = percent;
    }
}

// Automatic, and then each scale that leaves room for these menus.
static int scale_choices(const struct launcher *launcher)
{
    int most = int_min(launcher->screen_width / SHEET_WIDTH_MIN,
                       launcher->screen_height / SHEET_HEIGHT_MIN);
    return 1 + int_clamp(most, 1, CANVAS_SCALE_MAX);
}

static int turning_of(const struct preferences *preferences)
{
    return preferences->turning ? preferences->turning : 100;
}

// Returns false if the row has no value.
static bool adjust(struct launcher *launcher, enum row row, int step)
{
    struct app *app = launcher->app;
    struct preferences *chosen = &app->preferences;
    if (row == ROW_EFFECTS) {
        chosen->effects = 1 + int_clamp(app_effects_volume(app) + step, 0, SOUND_VOLUME_MAX);
    } else if (row == ROW_MUSIC) {
        chosen->music = 1 + int_clamp(app_music_volume(app) + step, 0, SOUND_VOLUME_MAX);
    } else if (row == ROW_TURNING) {
        chosen->turning =
            int_clamp(turning_of(chosen) + step * TURNING_STEP, TURNING_STEP, CONTROLS_TURNING_MAX);
    } else if (row == ROW_BACKLIGHT) {
        adjust_backlight(launcher, step);
    } else if (row == ROW_ROTATION || row == ROW_SCALE) {
        int *value = row == ROW_SCALE ? &chosen->scale : &chosen->rotation;
        int choices = row == ROW_SCALE ? scale_choices(launcher) : ROTATION_CHOICES;
        *value = (*value + step + choices) % choices;
        struct screen_settings settings = app_screen_settings(app);
        screen_adjust(app->screen, &settings);
    } else {
        return false;
    }
    app_apply_preferences(app);
    app_save_preferences(app);
    return true;
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    if (!is_press(event, BUTTON_LEFT | BUTTON_RIGHT)) {
        return false;
    }
    enum row row = launcher_row(launcher, launcher_top(launcher)->menu.cursor);
    adjust(launcher, row, event->value == BUTTON_RIGHT ? 1 : -1);
    return true;
}

static void choose(struct launcher *launcher, int index)
{
    struct app *app = launcher->app;
    enum row row = launcher_row(launcher, index);
    if (ROWS[row].page) {
        launcher_push(launcher, ROWS[row].page, NULL);
    } else if (!adjust(launcher, row, 1)) {
        controls_forget_bindings(app->controls);
        app->preferences.bindings[0] = '\0';
        app_save_preferences(app);
        enter(launcher);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct app *app = launcher->app;
    const struct preferences *chosen = &app->preferences;
    enum row which = launcher_row(launcher, index);
    row->label = ROWS[which].label;
    row->adjustable = !ROWS[which].page && which != ROW_FORGET_PADS;
    if (which == ROW_EFFECTS || which == ROW_MUSIC) {
        row->level = which == ROW_MUSIC ? app_music_volume(app) : app_effects_volume(app);
        row->levels = SOUND_VOLUME_MAX;
    } else if (which == ROW_DISPLAY) {
        snprintf(row->value, sizeof row->value, "%s", screen_display(app->screen));
    } else if (which == ROW_TURNING) {
        snprintf(row->value, sizeof row->value, "%d%%", turning_of(chosen));
    } else if (which == ROW_BACKLIGHT) {
        snprintf(row->value, sizeof row->value, "%d%%", launcher->backlight);
    } else if (which == ROW_WIFI && app->wifi_status.state == WIFI_JOINED) {
        snprintf(row->value, sizeof row->value, "%s", app->wifi_status.name);
    } else if (which == ROW_ROTATION && chosen->rotation) {
        snprintf(row->value, sizeof row->value, "%d°", (chosen->rotation - 1) * 90);
    } else if (which == ROW_SCALE && chosen->scale) {
        snprintf(row->value, sizeof row->value, "%d×", chosen->scale);
    } else if (row->adjustable) {
        snprintf(row->value, sizeof row->value, "Auto");
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher);
}

const struct page SETTINGS_PAGE = {.name = "Settings",
                                   .legends = MENU_LEGENDS,
                                   .enter = enter,
                                   .handle = handle,
                                   .choose = choose,
                                   .draw = draw};
