// Setting up a match: its mode, its map and the network that it is on. Nothing listens before
// Start.
#include <stdio.h>

#include "hal/entropy.h"
#include "port/launcher.h"

enum row { ROW_START, ROW_MODE, ROW_MAP, ROW_NETWORK, ROW_COUNT };

void launcher_keep_name(struct launcher *launcher)
{
    struct app *app = launcher->app;
    if (!app->settings.name[0] && !app->preferences.name[0]) {
        snprintf(app->preferences.name, sizeof app->preferences.name, "%s", unit_name(app->unit));
        app_save_preferences(app);
    }
}

static const struct game_interface *rules_of(const struct launcher *launcher)
{
    return unit_session(launcher->app->unit)->rules;
}

// This machine's address on a network that others may be on, or 0.
static uint32_t find_address(const struct app *app)
{
    struct subnet subnets[SUBNETS_MAX];
    int count = socket_list_subnets(subnets);
    for (int i = 0; i < count && !app->options->link.bind; i++) {
        if (!address_is_loopback(subnets[i].address)) {
            return subnets[i].address;
        }
    }
    return app->options->link.bind;
}

static bool can_make_network(const struct app *app)
{
    return app->settings.owns_wifi && app->wifi_status.state >= WIFI_IDLE;
}

// Until the player chooses, it makes a network only if it has joined none.
static bool makes_network(const struct launcher *launcher)
{
    const struct app *app = launcher->app;
    enum host_network choice = launcher->plan.network;
    return can_make_network(app) &&
           (choice == HOST_ON_ANY ? app->wifi_status.state != WIFI_JOINED : choice == HOST_ON_OWN);
}

static void enter(struct launcher *launcher)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    if (menu->count == 0) {
        launcher->plan = (struct host_plan){.mode = rules_of(launcher)->together_mode};
    }
    menu_set_count(menu, ROW_COUNT);
}

void launcher_find_address(struct launcher *launcher)
{
    uint32_t address = find_address(launcher->app);
    launcher->app->changed |= address != launcher->address;
    launcher->address = address;
}

static void start(struct launcher *launcher)
{
    struct app *app = launcher->app;
    const struct host_plan *plan = &launcher->plan;
    struct unit_choice choice = {.mode = rules_of(launcher)->modes[plan->mode].name,
                                 .map = plan->map[0] ? plan->map : NULL};
    char why[SESSION_WHY_SIZE];
    launcher_keep_name(launcher);
    if (unit_host(app->unit, choice, why) != STATUS_OK) {
        launcher_show_message(launcher, "Cannot host", why);
        return;
    }
    if (makes_network(launcher)) {
        hotspot_name_own(&app->preferences, unit_name(app->unit), entropy_next());
        app_save_preferences(app);
        app_enter_hotspot(app, &app->preferences.hotspot, true);
    }
    launcher_pop(launcher);
    launcher_push(launcher, &LOBBY_PAGE, NULL);
}

static void adjust(struct launcher *launcher, enum row row, int step)
{
    struct host_plan *plan = &launcher->plan;
    if (row == ROW_MODE) {
        int count = 1;
        while (rules_of(launcher)->modes[count].name) {
            count++;
        }
        plan->mode = (plan->mode + step + count) % count;
    } else if (row == ROW_MAP) {
        plan->map[0] = '\0';
    } else if (row == ROW_NETWORK && can_make_network(launcher->app)) {
        plan->network = makes_network(launcher) ? HOST_ON_PRESENT : HOST_ON_OWN;
    }
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    if (!is_press(event, BUTTON_LEFT | BUTTON_RIGHT)) {
        return false;
    }
    adjust(launcher, launcher_top(launcher)->menu.cursor, event->value == BUTTON_RIGHT ? 1 : -1);
    return true;
}

static void choose(struct launcher *launcher, int row)
{
    if (row == ROW_START) {
        start(launcher);
    } else if (row == ROW_MAP) {
        launcher_push(launcher, &MAPS_PAGE, NULL);
    } else {
        adjust(launcher, row, 1);
    }
}

static const char *network_of(const struct launcher *launcher, char text[ENDPOINT_TEXT_SIZE])
{
    const struct wifi_status *wifi = &launcher->app->wifi_status;
    if (makes_network(launcher)) {
        return "Make one";
    }
    if (wifi->state == WIFI_JOINED) {
        return wifi->name;
    }
    uint32_t address = launcher->address;
    return address ? socket_describe((struct endpoint){address, 0}, text) : "None";
}

static void describe(const void *context, int index, struct menu_row *row)
{
    static const char *const labels[ROW_COUNT] = {"Start", "Mode", "Map", "Network"};
    const struct launcher *launcher = context;
    const struct host_plan *plan = &launcher->plan;
    char text[ENDPOINT_TEXT_SIZE];
    row->label = labels[index];
    row->adjustable =
        index == ROW_MODE || (index == ROW_NETWORK && can_make_network(launcher->app));
    if (index == ROW_MODE) {
        snprintf(row->value, sizeof row->value, "%s", rules_of(launcher)->modes[plan->mode].title);
    } else if (index == ROW_MAP) {
        const char *name = plan->map[0] ? basename(plan->map) : "The usual";
        snprintf(row->value, sizeof row->value, "%.*s", map_title_length(name), name);
    } else if (index == ROW_NETWORK) {
        snprintf(row->value, sizeof row->value, "%s", network_of(launcher, text));
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher);
    sheet_take_top(sheet, ROW_COUNT * MENU_ROW_HEIGHT + SHEET_MARGIN);
    if (makes_network(launcher)) {
        sheet_paragraph(sheet, "No router is needed. The others pick Join and press your code.",
                        COLOUR_QUIET);
    } else if (launcher->address) {
        sheet_paragraph(sheet, "The others pick Join, on the same network.", COLOUR_QUIET);
    } else {
        sheet_paragraph(sheet, "Nobody can join until there is a network.", COLOUR_TROUBLE);
    }
}

const struct page HOST_PAGE = {.name = "Host",
                               .legends = MENU_LEGENDS,
                               .enter = enter,
                               .handle = handle,
                               .choose = choose,
                               .poll = launcher_find_address,
                               .draw = draw};
