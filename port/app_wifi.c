// Which network the unit is on: home Wi-Fi, or one that a unit has made.
#include <string.h>

#include "hal/clock.h"
#include "port/app.h"
#include "port/checkup.h"

static void take_status(struct app *app)
{
    char before[CHECKUP_LINE_SIZE];
    char after[CHECKUP_LINE_SIZE];
    struct wifi_status old = app->wifi_status;
    if (!wifi_update(app->wifi, &app->wifi_status)) {
        return;
    }
    app->changed = true;
    checkup_describe_wifi(&old, before);
    checkup_describe_wifi(&app->wifi_status, after);
    if (strcmp(before, after) == 0) {
        return;
    }
    if (app->wifi_status.state == WIFI_WRONG_PASSWORD) {
        app_complain(app, "Wi-Fi: %s", after);
    } else {
        app_log("Wi-Fi: %s", after);
    }
}

static void tend_hotspot(struct app *app, int64_t now)
{
    struct hotspot *hotspot = &app->hotspot;
    struct unit_status status = unit_status(app->unit);
    uint32_t maker = hotspot_maker_address(hotspot, &app->wifi_status);
    if (maker) {
        unit_suggest(app->unit, maker, 0);
    }
    struct hotspot_view view = {&status, unit_roster(app->unit), &app->wifi_status};
    switch (hotspot_tend(hotspot, &view, now)) {
    case HOTSPOT_CHANGE_ROLE:
        app_want_wifi(app, NULL);
        break;
    case HOTSPOT_GO_HOME:
        app_leave_hotspot(app);
        break;
    case HOTSPOT_FAILED:
        app_complain(app, "This radio has not made the network. Try another one to host on.");
        break;
    case HOTSPOT_CARRY_ON:
        break;
    }
}

void app_poll_wifi(struct app *app, int64_t now)
{
    if (app->wifi) {
        take_status(app);
        tend_hotspot(app, now);
    }
}

void app_want_wifi(struct app *app, const struct wifi_network *network)
{
    struct wifi_wishes wishes = {0};
    memcpy(wishes.country, app->settings.wifi_country, sizeof wishes.country);
    wishes.networks[0] = network ? *network : app->preferences.wifi;
    wishes.count = wishes.networks[0].name[0] != '\0';
    if (app->hotspot.role != WIFI_STATION) {
        wishes.networks[0] = app->hotspot.network;
        wishes.count = 1;
        wishes.role = app->hotspot.role;
    } else if (!network) {
        settings_add_networks(&app->settings, &wishes);
    }
    int status = app->wifi ? 0 : wifi_open(&app->wifi, WIFI_SOCKETS);
    if (status < 0) {
        app_complain(app, "Wi-Fi: %s", strerror(-status));
        return;
    }
    wifi_want(app->wifi, &wishes);
    take_status(app);
}

void app_enter_hotspot(struct app *app, const struct wifi_network *network, bool making)
{
    app->hotspot = (struct hotspot){
        .role = making ? WIFI_ACCESS_POINT : WIFI_GUEST, .network = *network, .since = clock_now()};
    unit_set_succession(app->unit, HOTSPOT_SUCCESSION);
    app_want_wifi(app, NULL);
}

void app_leave_hotspot(struct app *app)
{
    if (app->hotspot.role != WIFI_STATION) {
        app->hotspot = (struct hotspot){0};
        unit_set_succession(app->unit, UNIT_USUAL_SUCCESSION);
        app_want_wifi(app, NULL);
    }
}
