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

#define REFUSAL_TIME (INT64_C(10) * NS_PER_SECOND)
#define NEWS_TIME (INT64_C(3) * NS_PER_SECOND)

enum { HINT_TICKS = 6 * TICKS_PER_SECOND };

struct play {
    struct app *app;
    struct launcher launcher;
    struct overlay overlay;
    struct workers workers;
    const char *shown; // the name of the page in the last frame, or the map
    uint32_t shown_level;
    bool refusing; // there is only a refusal to show, and nothing behind it
    bool failed;
    uint64_t fitted; // the hash of the level whose wish for a size the screen has
    char news[UNIT_TEXT_SIZE];
    int64_t news_end;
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
    const struct game_mode *mode = unit_session(app->unit)->mode;
    chrome_hint(sheet, settings_expect_pad(&app->settings) ? mode->pad_hint : mode->keyboard_hint);
}

static void draw_link(const struct play *play, const struct unit_status *status,
                      struct sheet *sheet)
{
    if (status->progress >= 0) {
        chrome_progress(sheet, status->progress);
    }
    // News would hide a menu's last rows.
    if (status->text[0] || (play->news[0] && is_playing(play))) {
        chrome_notice(sheet, status->text[0] ? status->text : play->news);
    }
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
    struct unit_status status = unit_status(app->unit);
    bool has_player = unit_session(app->unit)->game && !app->options->bot;
    const char *trouble = has_player ? controls_trouble(app->controls) : NULL;
    if (trouble) {
        chrome_notice(&sheet, trouble);
    } else if (has_player && is_playing(play) && status.ticks_played < HINT_TICKS) {
        draw_hint(app, &sheet);
    }
    draw_link(play, &status, &sheet);
    if (app->notice[0]) {
        chrome_notice(&sheet, app->notice);
    }
}

// For a journal or a serial console; somebody at a terminal can see for themselves.
static void log_what_is_shown(struct play *play, const struct canvas *canvas)
{
    const char *shown =
        is_playing(play) ? unit_map(play->app->unit) : launcher_top(&play->launcher)->page->name;
    uint32_t level = unit_status(play->app->unit).levels;
    if ((shown == play->shown && level == play->shown_level) || !shown[0]) {
        return;
    }
    play->shown_level = level;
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
    if (!unit_draw(app->unit, &canvas, app->options->no_overlay)) {
        still_draw(&canvas, COLOUR_DARK & 0xffffff);
    }
    screen_present(app->screen);
    app->changed = false;
    bool first = !play->shown;
    log_what_is_shown(play, &canvas);
    // Even with nothing to join: a run that crashed may have left its own network up.
    if (first && app->settings.owns_wifi && !app->wifi) {
        app_want_wifi(app, NULL);
    }
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

// Returns the time by which to look in again.
static int64_t poll_background(struct play *play)
{
    int64_t now = clock_now();
    int64_t next = earlier(app_poll(play->app, now), unit_deadline(play->app->unit));
    if (!is_playing(play)) {
        next = earlier(next, launcher_poll(&play->launcher, now));
        return earlier(next, app_poll(play->app, now)); // the page may have begun a save
    }
    return next;
}

static bool is_finished(const struct play *play)
{
    const struct app *app = play->app;
    return app->leaving || (play->refusing ? is_playing(play) : unit_is_over(app->unit));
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
        return unit_play_alone(app->unit, (struct unit_choice){.map = options->map}, why);
    }
    bool named = app->settings.start == START_MAP_FILE;
    const char *wanted = named ? app->settings.start_map : app->preferences.map;
    if (named || (!is_scripted(options) && access(wanted, F_OK) == 0)) {
        enum exit_status status =
            unit_play_alone(app->unit, (struct unit_choice){.map = wanted}, why);
        if (status != STATUS_FAILED) {
            return status;
        }
        app_complain(app, "%s", why);
    }
    return unit_play_alone(app->unit, (struct unit_choice){0}, why);
}

static enum exit_status open_first_match(struct app *app, char why[SESSION_WHY_SIZE])
{
    struct unit_choice choice = {.map = app->options->map};
    if (app->options->join) {
        unit_join(app->unit, app->options->join, choice);
        return STATUS_OK;
    }
    return app->options->host ? unit_host(app->unit, choice, why) : open_first_map(app, why);
}

// A match that the command line asked for ends the program with it. A console plays on alone.
static void mourn_match(struct play *play, const char *ending)
{
    struct app *app = play->app;
    char why[SESSION_WHY_SIZE];
    if (ending[0]) {
        app_complain(app, "%s", ending);
    }
    bool asked = ending[0] && (app->options->host || app->options->join);
    play->failed = (asked && !app->settings.kiosk) || open_first_map(app, why) != STATUS_OK;
    app->leaving |= play->failed;
}

static void advance(struct play *play, int64_t now)
{
    struct app *app = play->app;
    unit_advance(app->unit, now, !is_playing(play) || screen_is_away(app->screen));
    if (now >= play->news_end) {
        play->news[0] = '\0';
    }
    for (struct unit_news news; unit_next_news(app->unit, &news);) {
        app_log("%s%s", news.line, news.detail);
        memcpy(play->news, news.line, sizeof play->news);
        play->news_end = now + NEWS_TIME;
    }
    struct unit_status status = unit_status(app->unit);
    if (status.phase == UNIT_ENDED && !play->refusing) {
        mourn_match(play, status.text);
    }
    app->changed |= status.phase != UNIT_ALONE && !play->refusing; // a match goes on behind menus
    if (status.phase == UNIT_PLAYING && play->fitted != unit_roster(app->unit)->terms.level.hash) {
        play->fitted = unit_roster(app->unit)->terms.level.hash;
        app_fit_screen(app, !is_playing(play));
    }
}

static void run_loop(struct play *play, int64_t end)
{
    struct app *app = play->app;
    advance(play, clock_now());
    while (!is_finished(play) && clock_now() < end) {
        int64_t deadline = earlier(end, poll_background(play));
        bool frame_due = screen_wait(app->screen, deadline, is_playing(play) || app->changed);

        for (struct control_event event; controls_next(app->controls, &event);) {
            handle(play, &event);
        }
        advance(play, clock_now());
        if (frame_due) {
            draw_frame(play);
        }
    }
    launcher_close(&play->launcher);
}

static void open_first_page(struct play *play)
{
    const struct options *options = play->app->options;
    const struct settings *settings = &play->app->settings;
    if (options->map || options->host || options->join || is_scripted(options)) {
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
    return play->failed ? STATUS_FAILED : STATUS_OK;
}

// On a handheld nobody sees stderr.
static void show_refusal(struct play *play, const char *why)
{
    struct screen_settings screen = app_screen_settings(play->app);
    if (screen_is_on_device(&screen) && app_open_screen(play->app)) {
        play->refusing = true;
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
    enum exit_status status = open_first_match(app, why);
    app_tell_problems(app);
    if (status == STATUS_OK) {
        status = play_game(play);
    } else if (status == STATUS_FAILED) {
        show_refusal(play, why);
    }

    // Printed last, when a terminal is itself again.
    const struct session *session = unit_session(app->unit);
    bool tell_hash = status == STATUS_OK && options->has_until && session->game;
    uint32_t tick = unit_status(app->unit).tick;
    uint64_t hash = tell_hash ? session->rules->hash(session->game) : 0;
    app_close(app);
    free(play);
    if (tell_hash) {
        printf("tick %" PRIu32 " hash %016" PRIx64 "\n", tick, hash);
    }
    return status;
}
