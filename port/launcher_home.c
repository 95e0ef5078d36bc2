// The launcher's first page.
#include <stdio.h>
#include <string.h>

#include "port/launcher.h"

enum row { ROW_PLAY, ROW_MAPS, ROW_SETTINGS, ROW_LEAVE, ROW_COUNT };

static void enter(struct launcher *launcher)
{
    struct open_page *top = launcher_top(launcher);
    menu_set_count(&top->menu, ROW_COUNT);
    snprintf(top->title, sizeof top->title, "%s", launcher->app->settings.name);
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    launcher->app->leaving |= event->kind == CONTROL_ESCAPE && !launcher->app->settings.kiosk;
    return launcher->app->leaving;
}

static void choose(struct launcher *launcher, int row)
{
    struct app *app = launcher->app;
    if (row == ROW_PLAY) {
        launcher_close(launcher);
    } else if (row != ROW_LEAVE) {
        launcher_push(launcher, row == ROW_MAPS ? &MAPS_PAGE : &SETTINGS_PAGE, NULL);
    } else if (app->settings.kiosk) {
        app_power_off(app);
    } else {
        app->leaving = true;
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct app *app = context;
    const char *labels[] = {unit_status(app->unit).ticks_played ? "Resume" : "Play", "Maps",
                            "Settings", app->settings.kiosk ? "Power off" : "Quit"};
    row->label = labels[index];
    if (index == ROW_PLAY) {
        const char *name = basename(unit_map(app->unit));
        snprintf(row->value, sizeof row->value, "%.*s", map_title_length(name), name);
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    enum { WIDTH = 176 };
    chrome_logo(sheet, ROW_COUNT);
    sheet->free = rect_inset(sheet->free, int_max(0, (sheet->free.width - WIDTH) / 2), 0);
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher->app);
}

const struct page HOME_PAGE = {.name = "Home",
                               .legends = MENU_LEGENDS,
                               .enter = enter,
                               .handle = handle,
                               .choose = choose,
                               .draw = draw};
