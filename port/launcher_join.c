// The matches on this network, the networks that other units make, and a typed address.
#include <stdio.h>
#include <stdlib.h>

#include "hal/clock.h"
#include "port/launcher.h"

static void join(struct launcher *launcher, const char *address)
{
    app_keep_name(launcher->app);
    saves_keep(launcher->app);
    unit_join(launcher->app->unit, address, (struct unit_choice){0});
    launcher_close(launcher);
}

void launcher_join(struct launcher *launcher, struct endpoint endpoint)
{
    char text[ENDPOINT_TEXT_SIZE];
    join(launcher, socket_describe(endpoint, text));
}

static void submit_address(struct launcher *launcher)
{
    struct app *app = launcher->app;
    const char *text = launcher->keyboard.text + strspn(launcher->keyboard.text, " ");
    message_set_text(app->preferences.address, sizeof app->preferences.address, text,
                     strcspn(text, " "));
    if (app->preferences.address[0]) {
        app_save_preferences(app);
        join(launcher, app->preferences.address);
    }
}

static void enter_address(struct launcher *launcher)
{
    launcher->keyboard = (struct keyboard){0};
    for (const char *last = launcher->app->preferences.address; *last; last++) {
        keyboard_type(&launcher->keyboard, *last);
    }
}

static bool handle_address(struct launcher *launcher, const struct control_event *event)
{
    return launcher_type(launcher, event, submit_address);
}

static void draw_address(struct launcher *launcher, struct sheet *sheet)
{
    keyboard_draw(&launcher->keyboard, sheet, "The host's address or name");
}

static const struct page ADDRESS_PAGE = {.name = "Address",
                                         .legends = TYPING_LEGENDS,
                                         .mode = CONTROLS_TYPING,
                                         .enter = enter_address,
                                         .handle = handle_address,
                                         .draw = draw_address};

// The rows are the matches, then the networks, and last the way to type an address.
static const struct found_match *match_at(const struct launcher *launcher, int row)
{
    return row < launcher->finder.count ? &launcher->finder.matches[row] : NULL;
}

static const struct wifi_sighting *network_at(const struct launcher *launcher, int row)
{
    row -= launcher->finder.count;
    return row >= 0 && row < launcher->listed_count ? &launcher->listed[row] : NULL;
}

// A text that stays with a row's match or network; "" for the last row.
static void identify(const struct launcher *launcher, int row, char key[WIFI_NAME_SIZE])
{
    key[0] = '\0';
    if (match_at(launcher, row)) {
        socket_describe(match_at(launcher, row)->endpoint, key);
    } else if (network_at(launcher, row)) {
        memcpy(key, network_at(launcher, row)->name, WIFI_NAME_SIZE);
    }
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct wifi_sighting *)a)->name, ((const struct wifi_sighting *)b)->name);
}

static void list_networks(struct launcher *launcher)
{
    const struct app *app = launcher->app;
    launcher->listed_count = 0;
    for (int i = 0; app->settings.owns_wifi && i < app->wifi_status.seen_count; i++) {
        const struct wifi_sighting *seen = &app->wifi_status.seen[i];
        if (seen->security == WIFI_PASSWORD && hotspot_is_named_so(seen->name)) {
            launcher->listed[launcher->listed_count++] = *seen;
        }
    }
    qsort(launcher->listed, launcher->listed_count, sizeof *launcher->listed, by_name);
}

// The cursor stays on its row while others come and go. In an empty list it waits for the first.
static void poll(struct launcher *launcher)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    struct finder *finder = &launcher->finder;
    char chosen[WIFI_NAME_SIZE], key[WIFI_NAME_SIZE];
    identify(launcher, menu->cursor, chosen);
    bool waiting = menu->count <= 1;

    for (int fresh = finder_poll(finder, clock_now()); fresh > 0; fresh--) {
        identify(launcher, finder->count - fresh, key);
        app_log("found a match at %s", key);
    }
    list_networks(launcher);

    menu->count = finder->count + launcher->listed_count + 1;
    menu->cursor = 0;
    for (int row = 0; row < menu->count && !waiting; row++) {
        identify(launcher, row, key);
        menu->cursor = strcmp(key, chosen) == 0 ? row : menu->cursor;
    }
    launcher_keep_beat(launcher);
}

static void enter(struct launcher *launcher)
{
    struct app *app = launcher->app;
    int status = launcher->finder.options ? 0 : finder_open(&launcher->finder, &app->options->link);
    if (status < 0) {
        app_complain(app, "Cannot look for matches: %s", strerror(-status));
    }
    launcher_set_scanning(launcher,
                          app->settings.owns_wifi ? WIFI_SCAN_OWN_CHANNELS : WIFI_SCAN_NONE);
    poll(launcher);
}

static void leave(struct launcher *launcher)
{
    launcher_set_scanning(launcher, WIFI_SCAN_NONE);
    finder_close(&launcher->finder);
    launcher->listed_count = 0;
}

static void choose(struct launcher *launcher, int row)
{
    const struct found_match *match = match_at(launcher, row);
    if (match && match->other_version) {
        launcher_show_message(launcher, "Another version",
                              "That match runs another version of Warren. Put the same version on "
                              "every unit.");
    } else if (match) {
        launcher_join(launcher, match->endpoint);
    } else if (network_at(launcher, row)) {
        launcher_set_scanning(launcher, WIFI_SCAN_NONE);
        launcher_visit_hotspot(launcher, network_at(launcher, row)->name);
    } else {
        launcher_push(launcher, &ADDRESS_PAGE, NULL);
    }
}

static void describe_match(const struct found_match *match, struct menu_row *row)
{
    const struct advert *advert = &match->advert;
    row->label = match->other_version ? "Another version"
                 : advert->leader[0]  ? advert->leader
                                      : "An empty relay";
    if (advert->locked) {
        snprintf(row->value, sizeof row->value, "Locked");
    } else if (!match->other_version) {
        snprintf(row->value, sizeof row->value, "%d of %d", advert->players, PLAYERS_MAX);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    const struct launcher *launcher = context;
    const struct wifi_sighting *network = network_at(launcher, index);
    if (match_at(launcher, index)) {
        describe_match(match_at(launcher, index), row);
    } else if (network) {
        row->label = hotspot_owner(network->name);
        row->signal = launcher_signal_bars(network);
    } else {
        row->label = "Type an address";
    }
}

static void draw_detail(const struct launcher *launcher, int row, struct sheet *sheet)
{
    const struct found_match *match = match_at(launcher, row);
    const struct wifi_sighting *network = network_at(launcher, row);
    struct rect lower = sheet_take_bottom(sheet, SHEET_LINE);
    struct rect upper = sheet_take_bottom(sheet, SHEET_LINE);
    char what[UNIT_TEXT_SIZE] = "", where[ENDPOINT_TEXT_SIZE] = "";
    if (match) {
        const struct advert *advert = &match->advert;
        launcher_describe_level(launcher, advert->game, advert->mode, advert->title, what);
        socket_describe(match->endpoint, where);
    } else if (network) {
        bool known = hotspot_recall_code(&launcher->app->preferences, network->name);
        snprintf(what, sizeof what, "A unit's own network");
        snprintf(where, sizeof where, "%s", known ? "Its code is known" : "It needs a code");
    }
    sheet_text(sheet, upper, ALIGN_CENTRE, what, COLOUR_TEXT);
    sheet_text(sheet, lower, ALIGN_CENTRE, where, COLOUR_QUIET);
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    struct menu *menu = &launcher_top(launcher)->menu;
    if (!sheet_is_cramped(sheet)) {
        launcher_draw_waiting(launcher, sheet, "Looking for matches");
        draw_detail(launcher, menu->cursor, sheet);
    }
    menu_draw(menu, sheet, describe, launcher);
    if (menu->count == 1) {
        sheet_take_top(sheet, MENU_ROW_HEIGHT + SHEET_MARGIN);
        sheet_paragraph(sheet, "One of you picks Host, and shows up here.", COLOUR_QUIET);
    }
}

const struct page JOIN_PAGE = {.name = "Join",
                               .legends =
                                   (const struct legend[]){{"A", "Join"}, {"B", "Back"}, {0}},
                               .enter = enter,
                               .leave = leave,
                               .choose = choose,
                               .poll = poll,
                               .draw = draw};
