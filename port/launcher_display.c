// Going over to another display. The choice lasts until Warren ends, so that one which turns out to
// show nothing is undone by a restart.
#include <stdio.h>

#include "port/launcher.h"

// Nobody could find their way back from `none`, nor from a terminal on a machine that boots into
// Warren.
static bool is_offered(const struct app *app, const struct module_entry *entry)
{
    return app->settings.kiosk ? entry->is_device : strcmp(entry->name, "none") != 0;
}

static void enter(struct launcher *launcher)
{
    struct module_list *list = &launcher->modules;
    struct menu *menu = &launcher_top(launcher)->menu;
    if (menu->count > 0) {
        return;
    }
    launcher_list_modules(launcher, MODULE_DISPLAY);
    int count = 0, in_use = 0;
    for (int i = 0; i < list->count; i++) {
        if (is_offered(launcher->app, &list->entries[i])) {
            bool is_in_use =
                strcmp(list->entries[i].name, screen_display(launcher->app->screen)) == 0;
            in_use = is_in_use ? count : in_use;
            list->entries[count++] = list->entries[i];
        }
    }
    list->count = count;
    menu_set_count(menu, count);
    menu->cursor = in_use;
}

static void choose(struct launcher *launcher, int row)
{
    struct app *app = launcher->app;
    struct diagnosis reasons = {0};
    if (screen_switch(app->screen, launcher->modules.entries[row].name, &reasons)) {
        app_note(app, "display: %s", screen_display(app->screen));
        app_fit_screen(app, true);
        return;
    }
    const char *reason = reasons.count > 0 ? reasons.lines[reasons.count - 1].text : "";
    app_note(app, "%s", reason);
    launcher_show_message(launcher, "That display cannot be used", reason);
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    row->label = launcher->modules.entries[index].title;
    if (strcmp(launcher->modules.entries[index].name, screen_display(launcher->app->screen)) == 0) {
        snprintf(row->value, sizeof row->value, "In use");
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher);
}

const struct page DISPLAY_PAGE = {
    .name = "Display", .legends = MENU_LEGENDS, .enter = enter, .choose = choose, .draw = draw};
