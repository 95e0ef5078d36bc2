// Choosing a game: the list, and under it the picture and the high scores of the one at the cursor.
#include <inttypes.h>
#include <stdio.h>

#include "port/launcher.h"

enum { PICTURE_WIDTH = 160, PICTURE_HEIGHT = 120, SCORES_WIDTH = 124, GAP = 6 };

static const struct module_entry *chosen(struct launcher *launcher)
{
    return &launcher->modules.entries[launcher_top(launcher)->menu.cursor];
}

static int count_tables(struct launcher *launcher)
{
    int count = 0;
    while (high_scores_table(&launcher->app->scores, chosen(launcher)->name, count)) {
        count++;
    }
    return count;
}

// Scores are kept under a mode's name, and only its game knows its title.
static void choose_table(struct launcher *launcher, int index)
{
    struct showcase *showcase = &launcher->showcase;
    showcase->table_index = index;
    showcase->table = high_scores_table(&launcher->app->scores, chosen(launcher)->name, index);
    if (!showcase->table) {
        return;
    }
    struct session session;
    struct session_plan plan = {showcase->table->game, showcase->table->mode, .quiet = true};
    char why[SESSION_WHY_SIZE];
    session_choose(&session, &plan, why);
    snprintf(showcase->mode, sizeof showcase->mode, "%s",
             session.mode ? session.mode->title : plan.mode);
    session_close(&session);
}

static void show_chosen(struct launcher *launcher)
{
    const char *picture = chosen(launcher)->picture;
    image_free(&launcher->showcase.picture);
    launcher_load_image(&launcher->showcase.picture, picture[0] ? picture : NULL, PICTURE_WIDTH,
                        PICTURE_HEIGHT);
    choose_table(launcher, 0);
}

static void enter(struct launcher *launcher)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    if (menu->count > 0) {
        return;
    }
    launcher_list_modules(launcher, MODULE_GAME);
    menu_set_count(menu, launcher->modules.count);
    for (int i = 0; i < menu->count; i++) {
        if (strcmp(launcher->modules.entries[i].name, unit_label(launcher->app->unit)->game) == 0) {
            menu->cursor = i;
        }
    }
    show_chosen(launcher);
}

static void leave(struct launcher *launcher)
{
    image_free(&launcher->showcase.picture);
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    int tables = count_tables(launcher);
    if (is_press(event, BUTTON_UP | BUTTON_DOWN)) {
        menu_press(&launcher_top(launcher)->menu, event->value);
        show_chosen(launcher);
    } else if (!is_press(event, BUTTON_LEFT | BUTTON_RIGHT)) {
        return false;
    } else if (tables > 0) {
        int step = event->value == BUTTON_RIGHT ? 1 : tables - 1;
        choose_table(launcher, (launcher->showcase.table_index + step) % tables);
    }
    return true;
}

static void choose(struct launcher *launcher, int row)
{
    // Loading can outlast the wait before a held direction repeats, which would then move the next
    // page's cursor. A change of mode drops what is held; that page sets its own.
    controls_set_mode(launcher->app->controls, CONTROLS_PLAY);
    launcher_switch_game(launcher, launcher->modules.entries[row].name);
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct module_entry *entry = &launcher->modules.entries[index];
    row->label = entry->title;
    if (strcmp(entry->name, unit_label(launcher->app->unit)->game) == 0) {
        snprintf(row->value, sizeof row->value, "Playing");
    }
}

// On a narrow screen the middle of it is shown.
static void draw_picture(const struct image *picture, const struct sheet *sheet, struct rect area)
{
    int zoom = sheet->zoom;
    sheet_fill(sheet, area, COLOUR_FAINT);
    if (!picture->pixels) {
        sheet_text(sheet, area, ALIGN_CENTRE, "No picture", COLOUR_QUIET);
        return;
    }
    overlay_image(
        sheet->overlay, picture, (area.x + (area.width - picture->width) / 2) * zoom,
        (area.y + (area.height - picture->height) / 2) * zoom, zoom,
        (struct rect){area.x * zoom, area.y * zoom, area.width * zoom, area.height * zoom});
}

static void draw_scores(struct launcher *launcher, struct sheet *sheet)
{
    const struct showcase *showcase = &launcher->showcase;
    sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_LEFT, "High scores", COLOUR_ACCENT);
    struct rect heading = sheet_take_top(sheet, SHEET_LINE);
    if (count_tables(launcher) > 1) {
        heading.width -= sheet_text(sheet, heading, ALIGN_RIGHT, "←→", COLOUR_QUIET) + GAP;
    }
    sheet_text(sheet, heading, ALIGN_LEFT, showcase->table ? showcase->mode : "None yet",
               COLOUR_QUIET);
    sheet_take_top(sheet, GAP);
    for (int i = 0; showcase->table && i < HIGH_SCORES_KEPT; i++) {
        const struct high_score *place = &showcase->table->places[i];
        if (place->score == 0 || sheet->free.height < SHEET_LINE) {
            return;
        }
        char score[16];
        snprintf(score, sizeof score, "%" PRIu32, place->score);
        struct rect line = sheet_take_top(sheet, SHEET_LINE);
        line.width -= sheet_text(sheet, line, ALIGN_RIGHT, score, COLOUR_TEXT) + GAP;
        sheet_text(sheet, line, ALIGN_LEFT, place->name, COLOUR_QUIET);
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    struct sheet list = *sheet;
    if (!sheet_is_cramped(sheet)) {
        struct sheet below = *sheet;
        int height = int_min(PICTURE_HEIGHT, sheet->free.height - 2 * MENU_ROW_HEIGHT - 2 * GAP);
        below.free = rect_inset(sheet_take_bottom(&list, height + 2 * GAP), 0, GAP);
        struct rect picture = below.free;
        picture.width = int_min(PICTURE_WIDTH, picture.width - SCORES_WIDTH - GAP);
        draw_picture(&launcher->showcase.picture, sheet, picture);
        below.free.x += picture.width + GAP;
        below.free.width -= picture.width + GAP;
        draw_scores(launcher, &below);
    }
    menu_draw(menu, &list, describe, launcher);
}

void launcher_list_modules(struct launcher *launcher, enum module_kind kind)
{
    struct diagnosis skipped = {0};
    modules_list(&launcher->modules, kind, &skipped);
    for (int i = 0; i + 1 < skipped.count; i++) {
        app_log("%s", skipped.lines[i].text);
    }
    if (skipped.count > 0) {
        app_complain(launcher->app, "%s%s", skipped.lines[skipped.count - 1].text,
                     skipped.count > 1 ? " (and others)" : "");
    }
}

const struct page GAMES_PAGE = {.name = "Games",
                                .legends = MENU_LEGENDS,
                                .enter = enter,
                                .leave = leave,
                                .handle = handle,
                                .choose = choose,
                                .draw = draw};
