// Getting onto another unit's network: pressing its code, and waiting for the match on it. A code
// is remembered once it has worked.
#include <stdio.h>

#include "engine/ui/arrow_code.h"
#include "hal/clock.h"
#include "port/launcher.h"

static const struct page CODE_PAGE;

static void enter_linking(struct launcher *launcher)
{
    app_enter_hotspot(launcher->app, &launcher->network, false);
    launcher->finder.count = 0; // those were on the network that it has left
}

static void leave_linking(struct launcher *launcher)
{
    if (!app_is_linked(launcher->app)) {
        app_leave_hotspot(launcher->app);
    }
}

static void ask_for_code(struct launcher *launcher)
{
    memset(launcher->network.password, 0, sizeof launcher->network.password);
    launcher_push(launcher, &CODE_PAGE, hotspot_owner(launcher->network.name));
}

static void poll_linking(struct launcher *launcher)
{
    struct app *app = launcher->app;
    struct finder *finder = &launcher->finder;
    launcher_keep_beat(launcher);
    if (app->wifi_status.state == WIFI_WRONG_PASSWORD) {
        launcher_pop(launcher);
        ask_for_code(launcher);
        app_complain(app, "That is not the code. Try again.");
        return;
    }
    struct subnet network = {hotspot_maker_address(&app->hotspot, &app->wifi_status), HOTSPOT_MASK};
    if (!network.address) {
        return;
    }
    finder_poll(finder, clock_now());
    for (int i = 0; i < finder->count; i++) {
        if (subnet_holds(network, finder->matches[i].endpoint.address)) {
            hotspot_remember(&app->preferences, &launcher->network);
            app_save_preferences(app);
            launcher_join(launcher, finder->matches[i].endpoint);
            return;
        }
    }
}

static void draw_linking(struct launcher *launcher, struct sheet *sheet)
{
    const struct wifi_status *wifi = &launcher->app->wifi_status;
    sheet_take_top(sheet, sheet->free.height / 2 - SHEET_LINE);
    launcher_draw_waiting(launcher, sheet,
                          wifi->state == WIFI_NOT_FOUND ? "Looking for the network"
                          : wifi->state != WIFI_JOINED  ? "Joining the network"
                          : !wifi->address[0]           ? "Getting an address"
                                                        : "Looking for the match");
}

static const struct page LINKING_PAGE = {.name = "Linking",
                                         .legends = WAITING_LEGENDS,
                                         .enter = enter_linking,
                                         .leave = leave_linking,
                                         .poll = poll_linking,
                                         .draw = draw_linking};

static bool handle_code(struct launcher *launcher, const struct control_event *event)
{
    char *code = launcher->network.password;
    if (event->kind != CONTROL_PRESS || !arrow_code_press(code, event->value)) {
        return false;
    }
    if (strlen(code) == ARROW_CODE_LENGTH) {
        launcher_pop(launcher);
        launcher_set_scanning(launcher, WIFI_SCAN_NONE);
        launcher_push(launcher, &LINKING_PAGE, hotspot_owner(launcher->network.name));
    }
    return true;
}

static void draw_code(struct launcher *launcher, struct sheet *sheet)
{
    sheet_take_top(sheet, (sheet->free.height - ARROW_CODE_HEIGHT) / 2 - 2 * SHEET_LINE);
    sheet_paragraph(sheet, "Press the arrows that the host's Match page shows.", COLOUR_QUIET);
    sheet_take_top(sheet, SHEET_MARGIN);
    arrow_code_draw(launcher->network.password, sheet, sheet_take_top(sheet, ARROW_CODE_HEIGHT));
}

static const struct page CODE_PAGE = {
    .name = "Code",
    .legends = (const struct legend[]){{"←↑↓→", "Code"}, {"B", "Undo"}, {0}},
    .handle = handle_code,
    .draw = draw_code};

void launcher_visit_hotspot(struct launcher *launcher, const char *name)
{
    struct wifi_network *network = &launcher->network;
    const char *code = hotspot_recall_code(&launcher->app->preferences, name);
    snprintf(network->name, sizeof network->name, "%s", name);
    if (code) {
        snprintf(network->password, sizeof network->password, "%s", code);
        launcher_push(launcher, &LINKING_PAGE, hotspot_owner(name));
    } else {
        ask_for_code(launcher);
    }
}
