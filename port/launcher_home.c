// The launcher's first page.
#include <stdio.h>
#include <string.h>

#include "port/launcher.h"

struct row {
    const char *label;
    const struct page *page;
};

// The first row plays and the last one leaves.
static const struct row ALONE[] = {
    {"Play", NULL},       {"Maps", &MAPS_PAGE},         {"Host", &HOST_PAGE},
    {"Join", &JOIN_PAGE}, {"Settings", &SETTINGS_PAGE}, {"Quit", NULL}};
static const struct row LINKED[] = {
    {"Play", NULL}, {"Match", &LOBBY_PAGE}, {"Settings", &SETTINGS_PAGE}, {"Quit", NULL}};

// By the rows that were last shown, since a match can end at any moment.
static const struct row *rows_of(const struct menu *menu)
{
    return menu->count == COUNT_OF(LINKED) ? LINKED : ALONE;
}

static void count_rows(struct launcher *launcher)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    int count = app_is_linked(launcher->app) ? COUNT_OF(LINKED) : COUNT_OF(ALONE);
    if (menu->count != count) {
        *menu = (struct menu){.count = count};
    }
}

static void enter(struct launcher *launcher)
{
    struct open_page *top = launcher_top(launcher);
    const struct app *app = launcher->app;
    count_rows(launcher);
    snprintf(top->title, sizeof top->title, "%s",
             app->settings.name[0] ? app->settings.name : app->preferences.name);
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    launcher->app->leaving |= event->kind == CONTROL_ESCAPE && !launcher->app->settings.kiosk;
    return launcher->app->leaving;
}

static void choose(struct launcher *launcher, int row)
{
    struct app *app = launcher->app;
    const struct page *page = rows_of(&launcher_top(launcher)->menu)[row].page;
    if (page) {
        launcher_push(launcher, page, NULL);
    } else if (row == 0) {
        launcher_close(launcher);
    } else if (app->settings.kiosk) {
        app_power_off(app);
    } else {
        app->leaving = true;
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct app *app = launcher->app;
    const struct menu *menu = &launcher->stack[launcher->depth - 1].menu;
    row->label = rows_of(menu)[index].label;
    if (index == 0) {
        const char *name = basename(unit_map(app->unit));
        snprintf(row->value, sizeof row->value, "%.*s", map_title_length(name), name);
        row->label = unit_status(app->unit).ticks_played ? "Resume" : row->label;
    } else if (index == menu->count - 1 && app->settings.kiosk) {
        row->label = "Power off";
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    enum { WIDTH = 176 };
    struct menu *menu = &launcher_top(launcher)->menu;
    count_rows(launcher);
    chrome_logo(sheet, menu->count);
    sheet->free = rect_inset(sheet->free, int_max(0, (sheet->free.width - WIDTH) / 2), 0);
    menu_draw(menu, sheet, describe, launcher);
}

const struct page HOME_PAGE = {.name = "Home",
                               .legends = MENU_LEGENDS,
                               .enter = enter,
                               .handle = handle,
                               .choose = choose,
                               .draw = draw};
