// What Y or Start opens in play.
#include <stdio.h>

#include "port/launcher.h"

enum row {
    ROW_RESUME,
    ROW_SAVE,
    ROW_LOAD,
    ROW_RESTART,
    ROW_MATCH,
    ROW_SETTINGS,
    ROW_TITLE,
    ROW_LEAVE,
    ROW_COUNT
};

static bool is_worth_saving(const struct session *session)
{
    return session->game && session->mode->saved &&
           !(session->rules->is_lost && session->rules->is_lost(session->game));
}

static bool is_offered(const struct launcher *launcher, int row)
{
    const struct app *app = launcher->app;
    switch (row) {
    case ROW_SAVE:
        return !app_is_linked(app) && is_worth_saving(unit_session(app->unit));
    case ROW_LOAD:
    case ROW_RESTART:
        return unit_can_save(app->unit);
    case ROW_MATCH:
        return app_is_linked(app);
    case ROW_TITLE:
        return !app_is_linked(app) && unit_session(app->unit)->game;
    default:
        return true;
    }
}

// A match can end at any moment, so this is done for each frame too.
static void enter(struct launcher *launcher)
{
    struct open_page *top = launcher_top(launcher);
    const struct app *app = launcher->app;
    const char *name = app->settings.name[0] ? app->settings.name : app->preferences.name;
    launcher_offer_rows(launcher, ROW_COUNT, is_offered);
    snprintf(top->title, sizeof top->title, "%s%s%s", app_is_linked(app) ? "In a match" : "Paused",
             name[0] ? " · " : "", name);
}

static void save(struct launcher *launcher)
{
    saves_save(launcher->app);
}

static void load(struct launcher *launcher)
{
    saves_go_back(launcher->app, BOOKMARK_CHOSEN);
    launcher_close(launcher);
}

static void restart(struct launcher *launcher)
{
    saves_go_back(launcher->app, BOOKMARK_START);
    launcher_close(launcher);
}

static void choose_save(struct launcher *launcher)
{
    struct save_entry entry;
    if (!unit_can_save(launcher->app->unit)) {
        launcher_show_message(launcher, "Cannot save",
                              "A save holds its map and the map's own images, up to 2 MiB of them. "
                              "This map has more.");
    } else if (saves_would_replace(launcher->app, &entry)) {
        launcher_ask_to_replace(launcher, &entry, save);
    } else {
        save(launcher);
    }
}

static void choose(struct launcher *launcher, int index)
{
    bool has_own = unit_has_bookmark(launcher->app->unit, BOOKMARK_CHOSEN);
    switch (launcher_row(launcher, index)) {
    case ROW_RESUME:
        launcher_close(launcher);
        break;
    case ROW_SAVE:
        choose_save(launcher);
        break;
    case ROW_LOAD:
        launcher_ask(launcher, "Load",
                     has_own ? "Go back to where you last saved?"
                             : "You have not saved in this level. Go back to its start?",
                     (struct question){"Go back", "Play on", load});
        break;
    case ROW_RESTART:
        launcher_ask(launcher, "Restart level",
                     has_own ? "Go back to the start of this level? Your save in it will be lost."
                             : "Go back to the start of this level?",
                     (struct question){"Restart", "Play on", restart});
        break;
    case ROW_MATCH:
        launcher_push(launcher, &LOBBY_PAGE, NULL);
        break;
    case ROW_SETTINGS:
        launcher_push(launcher, &SETTINGS_PAGE, NULL);
        break;
    case ROW_TITLE:
        saves_keep(launcher->app);
        launcher_open(launcher, &TITLE_PAGE);
        break;
    default:
        launcher_leave(launcher);
    }
}

static const char *state_of_saving(const struct app *app)
{
    const struct saves *saves = &app->saves;
    if (!saves->automatic) {
        return "Not saved";
    }
    if (saves->saving == SAVING_UNDER_WAY) {
        return "Saving…";
    }
    if (saves->saving == SAVING_FAILED) {
        return "Failed";
    }
    return saves->saving == SAVING_DONE && unit_is_at_bookmark(app->unit, BOOKMARK_CHOSEN) ? "Saved"
                                                                                           : "";
}

static void describe(const void *context, int index, struct menu_row *row)
{
    static const char *const labels[ROW_COUNT] = {"Resume", "Save",     "Load",     "Restart level",
                                                  "Match",  "Settings", "Main menu"};
    const struct launcher *launcher = context;
    int which = launcher_row(launcher, index);
    row->label = which == ROW_LEAVE ? launcher_leaving_label(launcher) : labels[which];
    if (which == ROW_SAVE) {
        snprintf(row->value, sizeof row->value, "%s", state_of_saving(launcher->app));
    }
}

static void draw_heading(const struct app *app, struct sheet *sheet, int room)
{
    const struct session *session = unit_session(app->unit);
    if (!session->game || room < 2 * SHEET_LINE) {
        return;
    }
    const char *title = unit_title(app->unit);
    const char *mode = session_played_as(session)->title;
    const char *above = strcmp(title, mode) == 0 ? session->rules->title : mode;
    int spare = room - 2 * SHEET_LINE;
    sheet_take_top(sheet, int_max(0, spare - SHEET_MARGIN) * 2 / 5);
    sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, above, COLOUR_QUIET);
    sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, title, COLOUR_ACCENT);
    sheet_take_top(sheet, int_min(spare, SHEET_MARGIN));
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    enter(launcher);
    draw_heading(launcher->app, sheet, sheet->free.height - menu->count * MENU_ROW_HEIGHT);
    sheet_narrow(sheet);
    menu_draw(menu, sheet, describe, launcher);
}

const struct page PAUSE_PAGE = {.name = "Pause",
                                .legends =
                                    (const struct legend[]){{"A", "Choose"}, {"B", "Resume"}, {0}},
                                .enter = enter,
                                .choose = choose,
                                .draw = draw};
