#include "port/app.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hal/clock.h"
#include "hal/power.h"
#include "port/checkup.h"
#include "port/packs.h"
#include "port/printable.h"

#define NOTICE_TIME (INT64_C(10) * NS_PER_SECOND)
#define BUSY_POLL (INT64_C(250) * NS_PER_MS)
#define IDLE_POLL (INT64_C(5) * NS_PER_SECOND)

__attribute__((format(printf, 1, 0))) static void log_line(const char *format, va_list arguments)
{
    char line[PATH_MAX];
    vsnprintf(line, sizeof line, format, arguments);
    fputs("warren: ", stderr);
    printable_write_string(line, stderr);
    fputc('\n', stderr);
}

void app_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments);
    va_end(arguments);
}

void app_note(const struct app *app, const char *format, ...)
{
    if (app->settings.kiosk || !isatty(STDERR_FILENO)) {
        va_list arguments;
        va_start(arguments, format);
        log_line(format, arguments);
        va_end(arguments);
    }
}

void app_complain(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app_log("%s", app->notice);
    app->notice_end = 0; // its time begins when it can be seen
    app->changed = true;
}

void app_dismiss_notice(struct app *app)
{
    app->changed |= app->notice[0] != '\0';
    app->notice[0] = '\0';
}

void app_tell_problems(struct app *app)
{
    const struct diagnosis *problems = &app->settings.problems;
    for (int i = 0; i < problems->count; i++) {
        app_log("%s", problems->lines[i].text);
    }
    if (problems->count > 0 && !app->notice[0]) {
        snprintf(app->notice, sizeof app->notice, "%s%s", problems->lines[0].text,
                 problems->count > 1 ? " (more under Settings, Doctor)" : "");
    }
}

static void note_storage(struct app *app, int status)
{
    if (status < 0) {
        app->storage_error = status;
        app_complain(app, "Settings not saved: %s. They last until Warren ends.",
                     checkup_storage_fault(status));
    }
}

static void note_scores(struct app *app, int status)
{
    if (status < 0) {
        app_complain(app, "High scores not saved: %s.", checkup_storage_fault(status));
    }
}

static void finish_writing(struct app *app)
{
    saves_keep(app);
    saves_flush(app);
    note_scores(app, storage_flush(&app->scores.storage));
    note_storage(app, storage_flush(&app->storage));
}

static void load_preferences(struct app *app)
{
    app->storage.folder = app->settings.state_folder;
    app->storage.name = PREFERENCES_NAME;
    struct record record;
    int status = slots_read(app->storage.folder, app->storage.name, &record);
    if (status == 0) {
        status = preferences_decode(&app->preferences, &record) ? 0 : -EPROTONOSUPPORT;
        free(record.bytes);
    }
    if (status < 0 && status != -ENOENT) {
        diagnosis_add(&app->settings.problems, DIAGNOSIS_PROBLEM,
                      "The saved settings in %s are not used: %s", app->storage.folder,
                      checkup_storage_fault(status));
    }
}

struct app *app_open(const struct options *options)
{
    struct app *app = calloc(1, sizeof *app);
    if (!app) {
        return NULL;
    }
    app->options = options;
    settings_load(&app->settings);
    load_preferences(app);
    app->saves.store.folder = app->scores.storage.folder = app->settings.state_folder;
    memcpy(app->settings.controls.bindings, app->preferences.bindings, CONTROLS_BINDINGS_SIZE);
    app->settings.controls.expects_pad = app->settings.kiosk || app->settings.handheld[0];
    app->controls = controls_open(&app->settings.controls);
    const char *name = app->settings.name[0] ? app->settings.name : app->preferences.name;
    app->unit = unit_open(options, app->controls, name, app->settings.maps_folder);
    if (!app->controls || !app->unit) {
        unit_close(app->unit);
        controls_close(app->controls);
        free(app);
        return NULL;
    }
    return app;
}

void app_close(struct app *app)
{
    finish_writing(app);
    save_store_close(&app->saves.store);
    sound_close(app->sound);
    unit_close(app->unit);
    screen_close(app->screen);
    controls_close(app->controls);
    wifi_close(app->wifi);
    free(app);
}

struct screen_settings app_screen_settings(const struct app *app)
{
    const struct options *options = app->options;
    const struct preferences *preferences = &app->preferences;
    struct screen_settings screen = app->settings.screen;
    bool has_display = app->screen && screen_display(app->screen)[0];
    screen.display = has_display ? screen_display(app->screen) : options->display;
    screen.device = options->device ? options->device : screen.device;
    if (options->has_format) {
        screen.has_format = true;
        screen.format = options->format;
    }
    if (options->has_rotation || preferences->rotation) {
        screen.has_rotation = true;
        screen.rotation =
            options->has_rotation ? (int)options->rotation : preferences->rotation - 1;
    }
    if (options->scale || preferences->scale) {
        screen.scale = options->scale ? options->scale : preferences->scale;
    }
    screen.width = options->width;
    screen.height = options->height;
    const struct session *session = unit_session(app->unit);
    if (!screen.width && session->game && session->rules->wished_size) {
        session->rules->wished_size(session->game, &screen.width, &screen.height);
    }
    return screen;
}

bool app_open_screen(struct app *app)
{
    struct screen_settings settings = app_screen_settings(app);
    app->screen = screen_open(&settings, app->controls);
    if (app->screen && app->preferences.backlight && screen_is_on_device(&settings)) {
        power_set_backlight(POWER_CLASSES, app->preferences.backlight);
    }
    if (app->screen && !(settings.display && strcmp(settings.display, "none") == 0)) {
        app->sound = sound_open(&app->settings.sound);
    }
    app_apply_preferences(app);
    return app->screen != NULL;
}

void app_fit_screen(struct app *app, bool for_menus)
{
    struct screen_settings settings = app_screen_settings(app);
    if (for_menus && screen_is_on_device(&settings)) {
        screen_wish(app->screen, app->options->width, app->options->height);
    } else {
        screen_wish(app->screen, settings.width, settings.height);
    }
}

// One at a time, so that each can be read. They are on stderr already.
static void take_complaint(struct app *app)
{
    _Static_assert(sizeof app->notice >= PACKS_COMPLAINT_SIZE, "a complaint fits in a notice");
    if (!app->notice[0] && packs_take_complaint(app->notice)) {
        app->notice_end = 0;
        app->changed = true;
    }
}

static bool is_writing(const struct app *app)
{
    return storage_is_busy(&app->storage) || storage_is_busy(&app->scores.storage) ||
           save_store_is_busy(&app->saves.store);
}

int64_t app_poll(struct app *app, int64_t now)
{
    saves_poll(app);
    note_scores(app, storage_poll(&app->scores.storage));
    take_complaint(app);
    note_storage(app, storage_poll(&app->storage));
    app_poll_wifi(app, now);
    int64_t next = is_writing(app) ? now + BUSY_POLL
                   : app->wifi     ? now + IDLE_POLL
                                   : SCREEN_NO_DEADLINE;
    if (!app->notice[0] || screen_is_away(app->screen)) {
        return next;
    }
    app->notice_end = app->notice_end ? app->notice_end : now + NOTICE_TIME;
    if (now >= app->notice_end) {
        app_dismiss_notice(app);
    }
    return next < app->notice_end ? next : app->notice_end;
}

void app_save_preferences(struct app *app)
{
    struct preferences_bytes buffer;
    struct record record = preferences_encode(&app->preferences, &buffer);
    app->storage_error = 0;
    note_storage(app, storage_save(&app->storage, &record));
}

int app_effects_volume(const struct app *app)
{
    return app->preferences.effects ? app->preferences.effects - 1 : SOUND_USUAL_EFFECTS;
}

int app_music_volume(const struct app *app)
{
    return app->preferences.music ? app->preferences.music - 1 : SOUND_USUAL_MUSIC;
}

void app_apply_preferences(struct app *app)
{
    sound_set_volumes(app->sound, app_effects_volume(app), app_music_volume(app));
    controls_set_turning(app->controls, app->preferences.turning);
}

void app_keep_name(struct app *app)
{
    if (!app->settings.name[0] && !app->preferences.name[0]) {
        snprintf(app->preferences.name, sizeof app->preferences.name, "%s", unit_name(app->unit));
        app_save_preferences(app);
    }
}

void app_watch_score(struct app *app)
{
    const struct session *session = unit_session(app->unit);
    const struct level_label *label = unit_label(app->unit);
    struct unit_status status = unit_status(app->unit);
    bool in_step = status.phase == UNIT_ALONE || status.phase == UNIT_PLAYING;
    if (in_step && session->game && session->rules->final_score && !app->options->bot) {
        uint32_t score = session->rules->final_score(session->game, status.slot);
        int place =
            high_scores_watch(&app->scores, label->game, label->mode, unit_name(app->unit), score);
        note_scores(app, place);
        if (place > 0) {
            app_keep_name(app);
        }
    }
}

void app_power_off(struct app *app)
{
    finish_writing(app);
    int status = power_off();
    if (status < 0) {
        app_complain(app, "Cannot switch off: %s", strerror(-status));
    } else {
        app_complain(app, "Switching off");
    }
}

bool app_is_linked(const struct app *app)
{
    return unit_phase_is_linked(unit_status(app->unit).phase);
}
