// Setting up a match: its game, mode and map, and the network that it is on. Nothing listens before
// Start.
#include <stdio.h>

#include "hal/entropy.h"
#include "port/launcher.h"

enum row { ROW_START, ROW_GAME, ROW_MODE, ROW_MAP, ROW_NETWORK, ROW_COUNT };

// Goes round the game's modes from `index`. Returns false if none of them is for a host.
static bool pick_mode(struct session *chosen, int index, int step)
{
    const struct game_mode *modes = chosen->rules->modes;
    int count = 0;
    while (modes[count].name) {
        count++;
    }
    for (int tried = 0; tried < count; tried++) {
        chosen->mode = &modes[(index + count + tried * step) % count];
        if (!chosen->mode->alone_only) {
            return true;
        }
    }
    return false;
}

// Likewise for the games. If none will do, nothing is chosen.
static void pick_game(struct host_plan *plan, int index, int step)
{
    int count = plan->games.count;
    plan->map[0] = '\0';
    for (int tried = 0; tried < count; tried++) {
        char why[SESSION_WHY_SIZE];
        plan->game = (index + count + tried * step) % count;
        struct session_plan wanted = {
            .game = plan->games.entries[plan->game].name, .together = true, .quiet = true};
        session_close(&plan->chosen);
        if (session_choose(&plan->chosen, &wanted, why) == STATUS_OK &&
            pick_mode(&plan->chosen, plan->chosen.rules->together_mode, 1)) {
            return;
        }
    }
    session_close(&plan->chosen);
}

static bool is_offered(const struct launcher *launcher, int row)
{
    const struct game_mode *mode = launcher->plan.chosen.mode;
    return mode && (row != ROW_MAP || mode->levels == GAME_LEVELS_FILES);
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
    struct host_plan *plan = &launcher->plan;
    if (plan->games.count == 0) {
        modules_list(&plan->games, MODULE_GAME, &(struct diagnosis){0});
        int in_view = 0;
        for (int i = 0; i < plan->games.count; i++) {
            in_view =
                strcmp(plan->games.entries[i].name, unit_label(launcher->app->unit)->game) == 0
                    ? i
                    : in_view;
        }
        pick_game(plan, in_view, 1);
    }
    launcher_offer_rows(launcher, ROW_COUNT, is_offered);
}

static void leave(struct launcher *launcher)
{
    session_close(&launcher->plan.chosen);
    launcher->plan = (struct host_plan){0};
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
    struct unit_choice choice = {.game = plan->games.entries[plan->game].name,
                                 .mode = plan->chosen.mode->name,
                                 .map = plan->map[0] && is_offered(launcher, ROW_MAP) ? plan->map
                                                                                      : NULL};
    char why[SESSION_WHY_SIZE];
    app_keep_name(launcher->app);
    saves_keep(app);
    if (unit_host(app->unit, choice, why) != STATUS_OK) {
        launcher_show_message(launcher, "Cannot host", why);
        return;
    }
    if (makes_network(launcher)) {
        hotspot_name_own(&app->preferences, unit_name(app->unit), entropy_next());
        app_save_preferences(app);
        app_enter_hotspot(app, &app->preferences.hotspot, true);
    }
    launcher_open(launcher, &PAUSE_PAGE);
    launcher_push(launcher, &LOBBY_PAGE, NULL);
}

static void adjust(struct launcher *launcher, enum row row, int step)
{
    struct host_plan *plan = &launcher->plan;
    if (row == ROW_GAME) {
        pick_game(plan, plan->game + step, step);
    } else if (row == ROW_MODE) {
        pick_mode(&plan->chosen, (int)(plan->chosen.mode - plan->chosen.rules->modes) + step, step);
    } else if (row == ROW_MAP) {
        plan->map[0] = '\0';
    } else if (row == ROW_NETWORK && can_make_network(launcher->app)) {
        plan->network = makes_network(launcher) ? HOST_ON_PRESENT : HOST_ON_OWN;
    }
    launcher_offer_rows(launcher, ROW_COUNT, is_offered);
}

static bool handle(struct launcher *launcher, const struct control_event *event)
{
    if (!is_press(event, BUTTON_LEFT | BUTTON_RIGHT)) {
        return false;
    }
    adjust(launcher, launcher_row(launcher, launcher_top(launcher)->menu.cursor),
           event->value == BUTTON_RIGHT ? 1 : -1);
    return true;
}

static void choose(struct launcher *launcher, int index)
{
    int row = launcher_row(launcher, index);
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
    static const char *const labels[ROW_COUNT] = {"Start", "Game", "Mode", "Map", "Network"};
    const struct launcher *launcher = context;
    const struct host_plan *plan = &launcher->plan;
    char text[ENDPOINT_TEXT_SIZE];
    int which = launcher_row(launcher, index);
    row->label = labels[which];
    row->adjustable = (which == ROW_GAME && plan->games.count > 1) || which == ROW_MODE ||
                      (which == ROW_NETWORK && can_make_network(launcher->app));
    if (which == ROW_GAME) {
        snprintf(row->value, sizeof row->value, "%s", plan->chosen.rules->title);
    } else if (which == ROW_MODE) {
        snprintf(row->value, sizeof row->value, "%s", plan->chosen.mode->title);
    } else if (which == ROW_MAP) {
        const char *name = plan->map[0] ? basename(plan->map) : "The usual";
        snprintf(row->value, sizeof row->value, "%.*s", map_title_length(name), name);
    } else if (which == ROW_NETWORK) {
        snprintf(row->value, sizeof row->value, "%s", network_of(launcher, text));
    }
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher);
    sheet_take_top(sheet, launcher_top(launcher)->menu.count * MENU_ROW_HEIGHT + SHEET_MARGIN);
    if (!launcher->plan.chosen.mode) {
        sheet_paragraph(sheet, "No game here is for playing together.", COLOUR_TROUBLE);
    } else if (makes_network(launcher)) {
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
                               .leave = leave,
                               .handle = handle,
                               .choose = choose,
                               .poll = launcher_find_address,
                               .draw = draw};
