// The settings that can be changed on the screen. Each takes effect, and is saved, at once.
#include <stdio.h>
#include <string.h>

#include "hal/power.h"
#include "port/launcher.h"

enum row {
    ROW_BACKLIGHT,
    ROW_WIFI,
    ROW_ROTATION,
    ROW_SCALE,
    ROW_BUTTON_TEST,
    ROW_REBIND,
    ROW_FORGET_PADS,
    ROW_DOCTOR,
    ROW_COUNT
};

enum { BACKLIGHT_STEP = 10, ROTATION_CHOICES = 5 };

static bool is_offered(const struct launcher *launcher, enum row row)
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

// ROW_COUNT past the last one.
static enum row row_at(const struct launcher *launcher, int index)
{
    int row = 0;
    while (row < ROW_COUNT && (!is_offered(launcher, row) || index-- > 0)) {
        row++;
    }
    return row;
}

static void enter(struct launcher *launcher)
{
    // On a desktop the backlight is the desktop's business.
    struct screen_settings screen = app_screen_settings(launcher->app);
    launcher->backlight = screen_is_on_device(&screen) ? power_backlight(POWER_CLASSES) : -1;
    int count = 0;
    while (row_at(launcher, count) != ROW_COUNT) {
        count++;
    }
    menu_set_count(&launcher_top(launcher)->menu, count);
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

// Returns false if the row has no value.
static bool adjust(struct launcher *launcher, enum row row, int step)
{
    struct app *app = launcher->app;
    if (row == ROW_BACKLIGHT) {
        adjust_backlight(launcher, step);
    } else if (row == ROW_ROTATION || row == ROW_SCALE) {
        int *value = row == ROW_SCALE ? &app->preferences.scale : &app->preferences.rotation;
        int choices = row == ROW_SCALE ? scale_choices(launcher) : ROTATION_CHOICES;
        *value = (*value + step + choices) % choices;
        struct screen_settings settings = app_screen_settings(app);
        screen_adjust(app->screen, &settings);
    } else {
        return false;
    }
    app_save_preferences(app);
    return true;
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    if (!is_press(event, BUTTON_LEFT | BUTTON_RIGHT)) {
        return false;
    }
    enum row row = row_at(launcher, launcher_top(launcher)->menu.cursor);
    adjust(launcher, row, event->value == BUTTON_RIGHT ? 1 : -1);
    return true;
}

static void choose(struct launcher *launcher, int index)
{
    static const struct page *const pages[ROW_COUNT + 1] = {[ROW_WIFI] = &WIFI_PAGE,
                                                            [ROW_BUTTON_TEST] = &BUTTON_TEST_PAGE,
                                                            [ROW_REBIND] = &REBIND_PAGE,
                                                            [ROW_DOCTOR] = &DOCTOR_PAGE};
    struct app *app = launcher->app;
    enum row row = row_at(launcher, index);
    if (pages[row]) {
        launcher_push(launcher, pages[row], NULL);
    } else if (!adjust(launcher, row, 1)) {
        controls_forget_bindings(app->controls);
        app->preferences.bindings[0] = '\0';
        app_save_preferences(app);
        enter(launcher);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    static const char *const labels[ROW_COUNT + 1] = {
        "Backlight",    "Wi-Fi",        "Rotation",       "Pixel size",
        "Test buttons", "Rebind a pad", "Undo rebinding", "Doctor"};
    const struct launcher *launcher = context;
    const struct app *app = launcher->app;
    const struct preferences *chosen = &app->preferences;
    enum row which = row_at(launcher, index);
    row->label = labels[which];
    row->adjustable = which == ROW_BACKLIGHT || which == ROW_ROTATION || which == ROW_SCALE;
    if (which == ROW_BACKLIGHT) {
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
