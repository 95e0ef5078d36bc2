// The debug console. A keyboard types straight into it; a pad opens a page of keys.
#include <stdio.h>

#include "port/debug_console.h"
#include "port/launcher.h"

_Static_assert((int)LAUNCHER_TEXT_SIZE >= (int)DEBUG_REPLY_SIZE, "a reply fits");

static void run(struct launcher *launcher, const char *line)
{
    snprintf(launcher->last_command, sizeof launcher->last_command, "%s", line);
    debug_console_run(launcher->app, line, launcher->answer);
    launcher_top(launcher)->menu = (struct menu){0};
}

static void submit(struct launcher *launcher)
{
    struct keyboard typed = launcher->keyboard;
    launcher->keyboard = (struct keyboard){0};
    launcher_return_to(launcher, &CONSOLE_PAGE);
    if (typed.length > 0) {
        run(launcher, typed.text);
        app_note(launcher->app, "console: %s: %s", typed.text, launcher->answer);
    }
}

static bool handle_keys(struct launcher *launcher, const struct control_event *event)
{
    return launcher_type(launcher, event, submit);
}

static void draw_keys(struct launcher *launcher, struct sheet *sheet)
{
    keyboard_draw(&launcher->keyboard, sheet, "A command");
}

static const struct page KEYS_PAGE = {
    .name = "Command",
    .legends =
        (const struct legend[]){{"A", "Type"}, {"B", "Del"}, {"X", "Shift"}, {"Y", "Run"}, {0}},
    .mode = CONTROLS_TYPING,
    .handle = handle_keys,
    .draw = draw_keys};

static void enter(struct launcher *launcher)
{
    if (!launcher_top(launcher)->menu.count) {
        launcher->keyboard = (struct keyboard){0};
    }
    if (!launcher->last_command[0]) {
        run(launcher, "help");
    }
}

static void recall(struct launcher *launcher)
{
    launcher->keyboard = (struct keyboard){0};
    for (const char *last = launcher->last_command; *last; last++) {
        keyboard_type(&launcher->keyboard, *last);
    }
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    if (event->kind == CONTROL_TEXT && event->value == '`') {
        launcher_pop(launcher);
    } else if (is_press(event, BUTTON_X)) {
        recall(launcher);
    } else if (is_press(event, BUTTON_A)) {
        launcher_push(launcher, &KEYS_PAGE, NULL);
    } else {
        return event->kind != CONTROL_PRESS && launcher_type(launcher, event, submit);
    }
    return true;
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    static const struct legend with_pad[] = {{"A", "Type"}, {"X", "Last"}, {"B", "Back"}, {0}};
    static const struct legend with_keys[] = {
        {"Enter", "Run"}, {"Tab", "Last"}, {"Esc", "Back"}, {0}};
    char echo[sizeof launcher->last_command + 2];
    snprintf(echo, sizeof echo, "> %s", launcher->last_command);
    struct passage passages[] = {{echo, COLOUR_ACCENT}, {launcher->answer, COLOUR_TEXT}};
    chrome_page(sheet, "Console", &launcher->indicators,
                controls_on_keyboard(launcher->app->controls) ? with_keys : with_pad);
    keyboard_draw_field(&launcher->keyboard, sheet, sheet_take_bottom(sheet, MENU_ROW_HEIGHT),
                        "A command");
    menu_draw_text(&launcher_top(launcher)->menu, sheet, passages, COUNT_OF(passages));
}

const struct page CONSOLE_PAGE = {.name = "Console",
                                  .mode = CONTROLS_TYPING,
                                  .unframed = true,
                                  .enter = enter,
                                  .handle = handle,
                                  .draw = draw};
