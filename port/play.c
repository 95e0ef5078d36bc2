#include "port/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/render/still.h"
#include "hal/clock.h"
#include "hal/workers.h"
#include "port/launcher.h"
#include "port/paths.h"

#define DEFAULT_MAP "warren.cub"
#define REFUSAL_TIME (INT64_C(10) * NS_PER_SECOND)
// However slow the display, ticks are played often enough that none is taken for a stall.
#define TICK_POLL (INT64_C(100) * NS_PER_MS)

enum { HINT_TICKS = 6 * TICKS_PER_SECOND };

struct play {
    struct app *app;
    struct launcher launcher;
    struct overlay overlay;
    struct workers workers;
    const char *shown; // the name of the page in the last frame, or the map
};

static bool is_playing(const struct play *play)
{
    return play->launcher.depth == 0;
}

static void handle_in_play(struct play *play, const struct control_event *event)
{
    struct app *app = play->app;
    bool escape = event->kind == CONTROL_ESCAPE;
    if (escape && app->options->map) {
        app->leaving = true;
    } else if (escape || is_press(event, BUTTON_Y | BUTTON_START)) {
        app_dismiss_notice(app);
        launcher_push(&play->launcher, &HOME_PAGE, NULL);
    }
}

static void handle(struct play *play, const struct control_event *event)
{
    if (event->kind == CONTROL_QUIT) {
        play->app->leaving = true;
    } else if (event->kind == CONTROL_POWER_OFF) {
        app_power_off(play->app);
    } else if (event->kind == CONTROL_SCRAMBLED) {
        launcher_push(&play->launcher, &REBIND_PAGE, NULL);
    } else if (is_playing(play)) {
        handle_in_play(play, event);
    } else {
        // A device that comes or goes changes what controls_trouble() says.
        play->app->changed |= event->kind == CONTROL_CHANGED;
        launcher_handle(&play->launcher, event);
    }
}

static void draw_hint(const struct app *app, struct sheet *sheet)
{
    const struct game_mode *mode = app->solo.session.mode;
    chrome_hint(sheet, settings_expect_pad(&app->settings) ? mode->pad_hint : mode->keyboard_hint);
}

static void compose(struct play *play, const struct canvas *canvas)
{
    struct app *app = play->app;
    overlay_clear(&play->overlay);
    int width = canvas_picture_width(canvas);
    int height = canvas_picture_height(canvas);
    struct sheet sheet = sheet_begin(&play->overlay, width, height);
    if (!is_playing(play)) {
        struct sheet page = sheet;
        play->launcher.screen_width = width * canvas->scale;
        play->launcher.screen_height = height * canvas->scale;
        launcher_draw(&play->launcher, &page);
        sheet.free.height = page.free.y + page.free.height; // notices leave the legends in view
    } else if (app->options->no_overlay) {
        return;
    }
    bool has_player = app->solo.session.game && !app->options->bot;
    const char *trouble = has_player ? controls_trouble(app->controls) : NULL;
    if (trouble) {
        chrome_notice(&sheet, trouble);
    } else if (has_player && is_playing(play) && app->solo.sequencer.tick < HINT_TICKS) {
        draw_hint(app, &sheet);
    }
    if (app->notice[0]) {
        chrome_notice(&sheet, app->notice);
    }
}

// For a journal or a serial console; somebody at a terminal can see for themselves.
static void log_what_is_shown(struct play *play, const struct canvas *canvas)
{
    const char *shown =
        is_playing(play) ? play->app->solo.map : launcher_top(&play->launcher)->page->name;
    if (shown == play->shown || !shown[0]) {
        return;
    }
    play->shown = shown;
    if (isatty(STDERR_FILENO) && !play->app->settings.kiosk) {
        return;
    }
    if (is_playing(play)) {
        app_log("playing %s at %dx%d", shown, canvas_picture_width(canvas),
                canvas_picture_height(canvas));
    } else {
        app_log("launcher: %s", shown);
    }
}

static void draw_frame(struct play *play)
{
    struct app *app = play->app;
    struct canvas canvas = screen_canvas(app->screen);
    compose(play, &canvas);
    canvas.kernel = app->options->kernel;
    canvas.workers = play->workers.context ? &play->workers : NULL;
    canvas.overlay = &play->overlay;
    if (app->solo.session.game) {
        solo_draw(&app->solo, app->options, app->controls, &canvas);
    } else {
        still_draw(&canvas, COLOUR_DARK & 0xffffff);
    }
    screen_present(app->screen);
    app->changed = false;
    log_what_is_shown(play, &canvas);
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

// Returns the time by which to look in again.
static int64_t poll_background(struct play *play)
{
    int64_t now = clock_now();
    int64_t next = app_poll(play->app, now);
    if (!is_playing(play)) {
        next = earlier(next, launcher_poll(&play->launcher, now));
        return earlier(next, app_poll(play->app, now)); // the page may have begun a save
    }
    return screen_is_away(play->app->screen) ? next : earlier(next, now + TICK_POLL);
}

// Without a game there is only a refusal to show, and nothing behind it.
static bool is_finished(const struct play *play)
{
    const struct app *app = play->app;
    return app->leaving ||
           (app->solo.session.game ? solo_is_over(&app->solo, app->options) : is_playing(play));
}

static void run_loop(struct play *play, int64_t end)
{
    struct app *app = play->app;
    pace_start(&app->solo.pace, clock_now());
    while (!is_finished(play) && clock_now() < end) {
        int64_t deadline = earlier(end, poll_background(play));
        bool was_away = screen_is_away(app->screen);
        bool frame_due = screen_wait(app->screen, deadline, is_playing(play) || app->changed);

        for (struct control_event event; controls_next(app->controls, &event);) {
            handle(play, &event);
        }
        if (was_away) {
            pace_start(&app->solo.pace, clock_now());
        }
        if (is_playing(play) && app->solo.session.game) {
            solo_advance(&app->solo, app->options, app->controls, clock_now());
        }
        if (frame_due) {
            draw_frame(play);
        }
    }
    launcher_close(&play->launcher);
}

static bool is_scripted(const struct options *options)
{
    return options->bot || options->has_until;
}

// With no map on the command line, a map that has gone bad must not leave a handheld with nothing.
static enum exit_status open_first_map(struct app *app, char why[SESSION_WHY_SIZE])
{
    const struct options *options = app->options;
    if (options->map) {
        return solo_open(&app->solo, options, options->map, why);
    }
    bool named = app->settings.start == START_MAP_FILE;
    const char *wanted = named ? app->settings.start_map : app->preferences.map;
    if (named || (!is_scripted(options) && access(wanted, F_OK) == 0)) {
        enum exit_status status = solo_open(&app->solo, options, wanted, why);
        if (status != STATUS_FAILED) {
            return status;
        }
        app_complain(app, "%s", why);
    }
    char path[PATH_MAX];
    return solo_open(&app->solo, options, paths_map(path, DEFAULT_MAP) ? path : DEFAULT_MAP, why);
}

static void open_first_page(struct play *play)
{
    const struct options *options = play->app->options;
    const struct settings *settings = &play->app->settings;
    if (options->map || is_scripted(options)) {
        return;
    }
    if (settings->start == START_LAUNCHER || settings->start == START_MAPS ||
        (settings->start == START_DEFAULT && !settings->kiosk)) {
        launcher_push(&play->launcher, &HOME_PAGE, NULL);
    }
    if (settings->start == START_MAPS) {
        launcher_push(&play->launcher, &MAPS_PAGE, NULL);
    }
}

static enum exit_status play_game(struct play *play)
{
    struct app *app = play->app;
    if (!app_open_screen(app)) {
        return STATUS_FAILED;
    }
    struct worker_pool *pool = NULL;
    int threads = options_thread_count(app->options);
    if (threads > 1 && workers_open(&pool, threads) == 0) {
        play->workers = (struct workers){pool, workers_run};
    }
    if (app->settings.wifi_name[0] || app->settings.wifi_country[0] ||
        app->preferences.wifi.name[0]) {
        app_want_wifi(app, NULL);
    }
    open_first_page(play);
    run_loop(play, SCREEN_NO_DEADLINE);
    workers_close(pool);
    return STATUS_OK;
}

// On a handheld nobody sees stderr.
static void show_refusal(struct play *play, const char *why)
{
    struct screen_settings screen = app_screen_settings(play->app);
    if (screen_is_on_device(&screen) && app_open_screen(play->app)) {
        launcher_show_refusal(&play->launcher, why);
        run_loop(play, clock_now() + REFUSAL_TIME);
    }
}

enum exit_status play_run(const struct options *options)
{
    struct play *play = calloc(1, sizeof *play);
    struct app *app = play ? app_open(options) : NULL;
    if (!app) {
        perror("warren");
        free(play);
        return STATUS_FAILED;
    }
    play->app = play->launcher.app = app;

    char why[SESSION_WHY_SIZE];
    enum exit_status status = open_first_map(app, why);
    app_tell_problems(app);
    if (status == STATUS_OK) {
        status = play_game(play);
    } else if (status == STATUS_FAILED) {
        show_refusal(play, why);
    }

    // Printed last, when a terminal is itself again.
    bool tell_hash = status == STATUS_OK && options->has_until;
    uint32_t tick = app->solo.sequencer.tick;
    uint64_t hash = tell_hash ? app->solo.session.rules->hash(app->solo.session.game) : 0;
    app_close(app);
    free(play);
    if (tell_hash) {
        printf("tick %" PRIu32 " hash %016" PRIx64 "\n", tick, hash);
    }
    return status;
}
