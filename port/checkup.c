#include "port/checkup.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "port/doctor.h"
#include "port/packs.h"
#include "port/paths.h"

const char *checkup_storage_fault(int status)
{
    switch (-status) {
    case ENOSPC:
    case EDQUOT:
        return "the card or disk is full";
    case EROFS:
        return "the card or disk is read-only";
    case EBADMSG:
        return "both copies are damaged";
    case EPROTONOSUPPORT:
        return "a newer Warren wrote the saved ones";
    default:
        return strerror(-status);
    }
}

void checkup_describe_wifi(const struct wifi_status *status, char line[CHECKUP_LINE_SIZE])
{
    static const char *const words[] = {
        [WIFI_ABSENT] = "no radio, or wpa_supplicant is not running",
        [WIFI_FORBIDDEN] = "left to the system's own network settings",
        [WIFI_IDLE] = "not joined",
        [WIFI_JOINING] = "joining ",
        [WIFI_NOT_FOUND] = "cannot find ",
        [WIFI_WRONG_PASSWORD] = "wrong password for ",
        [WIFI_JOINED] = "joined ",
    };
    bool made = status->state == WIFI_JOINED && status->access_point;
    bool addressed = status->state == WIFI_JOINED && status->address[0];
    snprintf(line, CHECKUP_LINE_SIZE, "%s%s%s%s", made ? "made " : words[status->state],
             status->state > WIFI_IDLE ? status->name : "", addressed ? ", address " : "",
             addressed ? status->address : "");
}

static void examine_settings(struct diagnosis *diagnosis, const struct app *app)
{
    const struct settings *settings = &app->settings;
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Settings");
    for (int i = 0; i < settings->problems.count; i++) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "%s", settings->problems.lines[i].text);
    }
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "File: %s%s", settings->path,
                  access(settings->path, F_OK) == 0 ? "" : " (not there)");
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Handheld: %s",
                  settings->handheld[0] ? settings->handheld : "none chosen");
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Your maps: %s", settings->maps_folder);
    char mods_folder[PATH_MAX], mods[DIAGNOSIS_LINE_SIZE];
    paths_owners(mods_folder, "mods");
    packs_describe(mods, sizeof mods);
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Your mods: %s (%s)", mods_folder, mods);

    int error = app->storage_error;
    if (!error && access(settings->state_folder, W_OK) < 0 && errno != ENOENT) {
        error = -errno;
    }
    diagnosis_add(diagnosis, error ? DIAGNOSIS_PROBLEM : DIAGNOSIS_FACT, "Saved in: %s%s%s",
                  settings->state_folder, error ? ", but " : "",
                  error ? checkup_storage_fault(error) : "");
}

static void examine_wifi(struct diagnosis *diagnosis, const struct app *app)
{
    struct wifi_status status = app->wifi_status;
    if (!app->screen) {
        wifi_probe(WIFI_SOCKETS, &status);
    } else if (!app->wifi) {
        return;
    }
    char line[CHECKUP_LINE_SIZE];
    checkup_describe_wifi(&status, line);
    bool wanted = app->settings.wifi_name[0] || app->preferences.wifi.name[0];
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Network");
    diagnosis_add(diagnosis,
                  wanted && status.state != WIFI_JOINED ? DIAGNOSIS_PROBLEM : DIAGNOSIS_FACT,
                  "Wi-Fi: %s", line);
    if (wanted && !app->settings.wifi_country[0]) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT,
                      "Without `country` under [wifi] in warren.ini, some channels are not used.");
    }
}

// From the command line the device is tried afresh. A running unit must not wait for it.
static void examine_sound(struct diagnosis *diagnosis, const struct app *app)
{
    struct sound *own = app->screen ? NULL : sound_open(&app->settings.sound);
    sound_examine(own ? own : app->sound, own, diagnosis);
    sound_close(own);
}

void checkup_examine(struct diagnosis *diagnosis, const struct app *app)
{
    diagnosis->count = 0;
    doctor_examine(diagnosis, app->screen, app->controls);
    examine_sound(diagnosis, app);
    examine_settings(diagnosis, app);
    examine_wifi(diagnosis, app);
}

enum exit_status checkup_run(const struct options *options)
{
    struct app *app = app_open(options);
    if (!app) {
        perror("warren");
        return STATUS_FAILED;
    }
    struct diagnosis diagnosis;
    checkup_examine(&diagnosis, app);
    doctor_print(&diagnosis, stdout);
    app_close(app);
    return STATUS_OK;
}
