// Choosing a map to play or to host: the owner's and then Warren's own, with a page for each
// subfolder.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "port/launcher.h"
#include "port/packs.h"

static const struct page FOLDER_PAGE;

static void list_folder(struct launcher *launcher, const char *folder)
{
    struct open_page *top = launcher_top(launcher);
    int status = map_list_add(&top->maps, folder);
    if (status < 0 && status != -ENOENT) {
        app_complain(launcher->app, "Cannot read %s: %s", folder, strerror(-status));
    }
    menu_set_count(&top->menu, top->maps.count);
}

static void leave(struct launcher *launcher)
{
    map_list_free(&launcher_top(launcher)->maps);
}

static void enter(struct launcher *launcher)
{
    if (launcher_top(launcher)->maps.count > 0) {
        return;
    }
    list_folder(launcher, launcher->app->settings.maps_folder);
    struct open_page *top = launcher_top(launcher);
    packs_list_maps(&top->maps, "");
    menu_set_count(&top->menu, top->maps.count);
}

// The command line's mode, if it has chosen one of the game in view.
static const struct game_mode *mode_for_maps(const struct app *app)
{
    const struct session *session = unit_session(app->unit);
    bool asked = app->options->mode && strcmp(app->options->mode, session->mode->name) == 0;
    return asked && session->mode->levels != GAME_LEVELS_NONE ? session->mode
                                                              : session->rules->modes;
}

static void choose(struct launcher *launcher, int row)
{
    const struct map_entry *entry = &launcher_top(launcher)->maps.entries[row];
    if (entry->is_folder) {
        if (launcher_push(launcher, &FOLDER_PAGE, entry->name)) {
            list_folder(launcher, entry->path);
        }
    } else if (launcher->stack[1].page == &HOST_PAGE) {
        snprintf(launcher->plan.map, sizeof launcher->plan.map, "%s", entry->path);
        launcher_return_to(launcher, &HOST_PAGE);
    } else {
        launcher_begin_game(launcher, mode_for_maps(launcher->app), entry->path);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct map_entry *entry = &((const struct map_list *)context)->entries[index];
    row->label = entry->name;
    snprintf(row->value, sizeof row->value, "%s", entry->is_folder ? "→" : "");
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    struct open_page *top = launcher_top(launcher);
    menu_draw(&top->menu, sheet, describe, &top->maps);
}

const struct page MAPS_PAGE = {.name = "Maps",
                               .legends = MENU_LEGENDS,
                               .enter = enter,
                               .leave = leave,
                               .choose = choose,
                               .draw = draw};

static const struct page FOLDER_PAGE = {
    .name = "Folder", .legends = MENU_LEGENDS, .leave = leave, .choose = choose, .draw = draw};
