// Beginning a game, and going on with a saved one.
#include <ctype.h>
#include <stdio.h>

#include "port/launcher.h"

static const struct game_mode *modes_of(const struct launcher *launcher)
{
    return unit_session(launcher->app->unit)->rules->modes;
}

void launcher_switch_game(struct launcher *launcher, const char *name)
{
    struct app *app = launcher->app;
    char game[MODULE_NAME_SIZE], why[SESSION_WHY_SIZE];
    snprintf(game, sizeof game, "%s", name);
    bool in_view = !app_is_linked(app) && strcmp(game, unit_label(app->unit)->game) == 0;
    if (!in_view && saves_open_game(app, game, why) != STATUS_OK) {
        launcher_show_message(launcher, "This game cannot be played", why);
        return;
    }
    if (strcmp(game, app->preferences.game) != 0) {
        memcpy(app->preferences.game, game, sizeof game);
        app_save_preferences(app);
    }
    launcher_open(launcher, &TITLE_PAGE);
}

void launcher_ask_to_replace(struct launcher *launcher, const struct save_entry *entry,
                             void (*act)(struct launcher *launcher))
{
    char text[UNIT_TEXT_SIZE];
    snprintf(text, sizeof text, "This replaces your saved game%s%s.",
             entry->level[0] ? " in " : ", which cannot be read", entry->level);
    launcher_ask(launcher, "Replace the saved game?", text,
                 (struct question){"Replace it", "Keep it", act});
}

static void begin(struct launcher *launcher)
{
    char game[ROSTER_NAME_SIZE], why[SESSION_WHY_SIZE];
    struct unit_choice choice = launcher->choice;
    choice.game = memcpy(game, unit_label(launcher->app->unit)->game, sizeof game);
    if (saves_begin(launcher->app, choice, true, why) == STATUS_OK) {
        launcher_close(launcher);
    } else {
        launcher_show_refusal(launcher, why);
    }
}

// A map that was only tried is no loss.
void launcher_begin_game(struct launcher *launcher, const struct game_mode *mode, const char *map)
{
    struct save_entry entry;
    launcher->choice = (struct unit_choice){.mode = mode->name, .map = map};
    saves_keep(launcher->app);
    if (saves_look_up(launcher->app, mode, map, &entry) &&
        (!map || entry.earned || !entry.level[0])) {
        launcher_ask_to_replace(launcher, &entry, begin);
    } else {
        begin(launcher);
    }
}

static bool is_for_one(const struct launcher *launcher, int row)
{
    return !modes_of(launcher)[row].together_only;
}

static void enter_modes(struct launcher *launcher)
{
    int count = 0;
    while (count < PAGE_ROWS_MAX && modes_of(launcher)[count].name) {
        count++;
    }
    launcher_offer_rows(launcher, count, is_for_one);
}

static void choose_mode(struct launcher *launcher, int index)
{
    launcher_begin_game(launcher, &modes_of(launcher)[launcher_row(launcher, index)], NULL);
}

static void describe_mode(const void *context, int index, struct menu_row *row)
{
    row->label = modes_of(context)[launcher_row(context, index)].title;
}

static void draw_modes(struct launcher *launcher, struct sheet *sheet)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    sheet_take_top(sheet, int_max(0, sheet->free.height - menu->count * MENU_ROW_HEIGHT) * 2 / 5);
    sheet_narrow(sheet);
    menu_draw(menu, sheet, describe_mode, launcher);
}

const struct page NEW_GAME_PAGE = {.name = "New game",
                                   .legends = MENU_LEGENDS,
                                   .enter = enter_modes,
                                   .choose = choose_mode,
                                   .draw = draw_modes};

int launcher_list_saves(struct launcher *launcher)
{
    const struct app *app = launcher->app;
    int count = 0;
    for (const struct game_mode *mode = modes_of(launcher); mode->name; mode++) {
        for (int of_map = 0; of_map < 2 && count < PAGE_ROWS_MAX - 1; of_map++) {
            struct save_entry *entry = &launcher->saves[count];
            count += saves_look_up(app, mode, of_map, entry) &&
                     !(app->saves.automatic && strcmp(entry->name, app->saves.name) == 0);
        }
    }
    launcher->saves[count].name[0] = '\0';
    return count;
}

static void enter_saves(struct launcher *launcher)
{
    menu_set_count(&launcher_top(launcher)->menu, launcher_list_saves(launcher));
}

static void choose_save(struct launcher *launcher, int row)
{
    char why[SESSION_WHY_SIZE];
    if (saves_resume(launcher->app, launcher->saves[row].name, why) == STATUS_OK) {
        launcher_open(launcher, &PAUSE_PAGE);
    } else {
        why[0] = (char)toupper((unsigned char)why[0]);
        launcher_show_message(launcher, "This save cannot be loaded", why);
    }
}

static void describe_save(const void *context, int index, struct menu_row *row)
{
    const struct save_entry *entry = (const struct save_entry *)context + index;
    row->label = entry->mode;
    snprintf(row->value, sizeof row->value, "%s",
             entry->level[0] ? entry->level : "Cannot be read");
}

static void draw_saves(struct launcher *launcher, struct sheet *sheet)
{
    menu_draw(&launcher_top(launcher)->menu, sheet, describe_save, launcher->saves);
}

const struct page SAVES_PAGE = {.name = "Saved games",
                                .legends = MENU_LEGENDS,
                                .enter = enter_saves,
                                .choose = choose_save,
                                .draw = draw_saves};
