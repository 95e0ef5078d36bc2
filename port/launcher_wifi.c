// Picking a Wi-Fi network, typing its password, and waiting to join it. A network is saved only
// once it has been joined.
#include <stdio.h>
#include <string.h>

#include "port/checkup.h"
#include "port/launcher.h"

_Static_assert(KEYBOARD_TEXT_MAX + 1 == WIFI_PASSWORD_SIZE, "the longest password can be typed");

static void draw_status(const struct launcher *launcher, struct sheet *sheet)
{
    char line[CHECKUP_LINE_SIZE];
    checkup_describe_wifi(&launcher->app->wifi_status, line);
    line[0] = (char)(line[0] - 'a' + 'A');
    sheet_paragraph(sheet, line, COLOUR_QUIET);
}

bool launcher_has_joined(const struct launcher *launcher, const char *name)
{
    const struct wifi_status *status = &launcher->app->wifi_status;
    return status->state == WIFI_JOINED && strcmp(status->name, name) == 0;
}

static void enter_joining(struct launcher *launcher)
{
    app_want_wifi(launcher->app, &launcher->network);
}

static void leave_joining(struct launcher *launcher)
{
    if (!launcher_has_joined(launcher, launcher->network.name)) {
        app_want_wifi(launcher->app, NULL);
    }
}

// A wrong password leads back to the keyboard, with the text there to mend.
static void poll_joining(struct launcher *launcher)
{
    struct app *app = launcher->app;
    if (launcher_has_joined(launcher, launcher->network.name)) {
        app->preferences.wifi = launcher->network;
        app_save_preferences(app);
        launcher_return_to(launcher, &WIFI_PAGE);
    } else if (app->wifi_status.state == WIFI_WRONG_PASSWORD) {
        launcher_pop(launcher);
    }
}

static void draw_joining(struct launcher *launcher, struct sheet *sheet)
{
    sheet_take_top(sheet, sheet->free.height / 2 - SHEET_LINE);
    draw_status(launcher, sheet);
}

static const struct page JOINING_PAGE = {.name = "Joining",
                                         .legends = WAITING_LEGENDS,
                                         .enter = enter_joining,
                                         .leave = leave_joining,
                                         .poll = poll_joining,
                                         .draw = draw_joining};

static void submit_password(struct launcher *launcher)
{
    if (wifi_password_is_valid(launcher->keyboard.text)) {
        memcpy(launcher->network.password, launcher->keyboard.text, WIFI_PASSWORD_SIZE);
        launcher_push(launcher, &JOINING_PAGE, NULL);
    } else {
        app_complain(launcher->app, "A Wi-Fi password has 8 to 63 characters.");
    }
}

static bool handle_password(struct launcher *launcher, const struct control_event *event)
{
    return launcher_type(launcher, event, submit_password);
}

static void draw_password(struct launcher *launcher, struct sheet *sheet)
{
    keyboard_draw(&launcher->keyboard, sheet, "Password");
}

static const struct page PASSWORD_PAGE = {.name = "Password",
                                          .legends = TYPING_LEGENDS,
                                          .mode = CONTROLS_TYPING,
                                          .handle = handle_password,
                                          .draw = draw_password};

// A network keeps its row once it is listed, so that a new scan never moves one under the cursor.
static void poll_list(struct launcher *launcher)
{
    const struct wifi_status *status = &launcher->app->wifi_status;
    for (int i = 0; i < status->seen_count; i++) {
        int row = 0;
        while (row < launcher->listed_count &&
               strcmp(launcher->listed[row].name, status->seen[i].name) != 0) {
            row++;
        }
        if (row < WIFI_SEEN_MAX) {
            launcher->listed[row] = status->seen[i];
            launcher->listed_count = int_max(launcher->listed_count, row + 1);
        }
    }
    menu_set_count(&launcher_top(launcher)->menu, launcher->listed_count);
}

void launcher_set_scanning(struct launcher *launcher, enum wifi_scanning scanning)
{
    if (launcher->app->wifi) {
        wifi_set_scanning(launcher->app->wifi, scanning);
    }
}

static void enter_list(struct launcher *launcher)
{
    if (!launcher->app->wifi) {
        app_want_wifi(launcher->app, NULL);
    }
    launcher_set_scanning(launcher, WIFI_SCAN_ALL);
}

static void leave_list(struct launcher *launcher)
{
    launcher_set_scanning(launcher, WIFI_SCAN_NONE);
    launcher->listed_count = 0;
}

static bool handle_list(struct launcher *launcher, const struct control_event *event)
{
    struct app *app = launcher->app;
    if (!is_press(event, BUTTON_X) || !app->preferences.wifi.name[0]) {
        return false;
    }
    app->preferences.wifi = (struct wifi_network){0};
    app_save_preferences(app);
    app_want_wifi(app, NULL);
    return true;
}

static void choose(struct launcher *launcher, int row)
{
    const struct wifi_sighting *sighting = &launcher->listed[row];
    if (sighting->security == WIFI_UNSUPPORTED) {
        launcher_show_message(launcher, sighting->name,
                              "Warren joins open networks and those with a WPA or WPA2 password. "
                              "This one uses WEP, WPA3 alone or a company's log-in.");
        return;
    }
    launcher_set_scanning(launcher, WIFI_SCAN_NONE);
    launcher->network = (struct wifi_network){0};
    memcpy(launcher->network.name, sighting->name, WIFI_NAME_SIZE);
    launcher->keyboard = (struct keyboard){0};
    launcher_push(launcher, sighting->security == WIFI_OPEN ? &JOINING_PAGE : &PASSWORD_PAGE,
                  sighting->name);
}

int launcher_signal_bars(const struct wifi_sighting *sighting)
{
    enum { NO_BARS_DBM = -95, DBM_PER_BAR = 10 };
    return int_clamp((sighting->signal - NO_BARS_DBM) / DBM_PER_BAR, 1, 4);
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct wifi_sighting *sighting = &launcher->listed[index];
    bool saved = strcmp(sighting->name, launcher->app->preferences.wifi.name) == 0;
    row->label = sighting->name;
    row->signal = launcher_signal_bars(sighting);
    snprintf(row->value, sizeof row->value, "%s",
             saved                             ? "Saved"
             : sighting->security == WIFI_OPEN ? "Open"
                                               : "");
}

static void draw_list(struct launcher *launcher, struct sheet *sheet)
{
    draw_status(launcher, sheet);
    sheet_take_top(sheet, 3);
    if (launcher->listed_count == 0 && launcher->app->wifi_status.state >= WIFI_IDLE) {
        sheet_paragraph(sheet, "Looking for networks…", COLOUR_TEXT);
    }
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher);
}

const struct page WIFI_PAGE = {
    .name = "Wi-Fi",
    .legends = (const struct legend[]){{"A", "Join"}, {"B", "Back"}, {"X", "Forget saved"}, {0}},
    .enter = enter_list,
    .leave = leave_list,
    .handle = handle_list,
    .choose = choose,
    .poll = poll_list,
    .draw = draw_list};
