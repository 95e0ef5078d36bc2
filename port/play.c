#include "port/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "hal/clock.h"
#include "port/play_state.h"

#define REFUSAL_TIME (INT64_C(10) * NS_PER_SECOND)
#define NEWS_TIME (INT64_C(3) * NS_PER_SECOND)

static void handle_in_play(struct play *play, const struct control_event *event)
{
    struct app *app = play->app;
    bool escape = event->kind == CONTROL_ESCAPE;
    if (escape && app->options->map) {
        app->leaving = true;
    } else if (escape || is_press(event, BUTTON_Y | BUTTON_START)) {
        app_dismiss_notice(app);
        sound_cue(app->sound, SOUND_MENU_CHOOSE);
        launcher_push(&play->launcher, &PAUSE_PAGE, NULL);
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
    } else if (event->kind == CONTROL_CONSOLE && !play->refusing) {
        launcher_push(&play->launcher, &CONSOLE_PAGE, NULL);
    } else if (play_is_playing(play)) {
        handle_in_play(play, event);
    } else {
        // A device that comes or goes changes what controls_trouble() says.
        play->app->changed |= event->kind == CONTROL_CHANGED;
        launcher_handle(&play->launcher, event);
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
    if (!play_is_playing(play)) {
        next = earlier(next, launcher_poll(&play->launcher, now));
        return earlier(next, app_poll(play->app, now)); // the page may have begun a save
    }
    return next;
}

static bool is_finished(const struct play *play)
{
    const struct app *app = play->app;
    return app->leaving || (play->refusing ? play_is_playing(play) : unit_is_over(app->unit));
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
    play->failed = (asked && !app->settings.kiosk) || play_open_alone(app, why) != STATUS_OK;
    app->leaving |= play->failed;
    // Nobody is thrown from one fight into another, nor torn from the settings.
    bool busy = !play_is_playing(play) && launcher_top(&play->launcher)->page != &PAUSE_PAGE &&
                launcher_top(&play->launcher)->page != &LOBBY_PAGE;
    if (!play->failed && !busy && !options_are_scripted(app->options)) {
        launcher_open(&play->launcher, &TITLE_PAGE);
    }
}

static void finish_game(struct play *play)
{
    struct app *app = play->app;
    char game[ROSTER_NAME_SIZE], why[SESSION_WHY_SIZE];
    memcpy(game, unit_label(app->unit)->game, sizeof game);
    app_note(app, "The game is over");
    saves_forget(app);
    play->failed = saves_open_game(app, game, why) != STATUS_OK;
    app->leaving |= play->failed;
    launcher_open(&play->launcher, &TITLE_PAGE);
}

static void take_news(struct play *play, int64_t now)
{
    if (now >= play->news_end) {
        play->news[0] = '\0';
    }
    for (struct unit_news news; unit_next_news(play->app->unit, &news);) {
        if (app_is_linked(play->app)) {
            app_log("%s%s", news.line, news.detail);
        } else {
            app_note(play->app, "%s%s", news.line, news.detail);
        }
        memcpy(play->news, news.line, sizeof play->news);
        play->news_end = now + NEWS_TIME;
    }
}

static void advance(struct play *play, int64_t now)
{
    struct app *app = play->app;
    unit_advance(app->unit, now, !play_is_playing(play) || screen_is_away(app->screen));
    app->timings.stepping += clock_now() - now;
    app_watch_score(app);
    take_news(play, now);
    struct unit_status status = unit_status(app->unit);
    if (status.phase == UNIT_ENDED && !play->refusing) {
        mourn_match(play, status.text);
    } else if (status.finished) {
        finish_game(play);
    }
    app->changed |= status.phase != UNIT_ALONE && !play->refusing; // a match goes on behind menus
    if (play->fitted != status.levels) {
        play->fitted = status.levels;
        app_fit_screen(app, !play_is_playing(play));
    }
}

static void run_loop(struct play *play, int64_t end)
{
    struct app *app = play->app;
    advance(play, clock_now());
    while (!is_finished(play) && clock_now() < end) {
        int64_t deadline = earlier(end, poll_background(play));
        bool frame_due = screen_wait(app->screen, deadline, play_is_playing(play) || app->changed);

        for (struct control_event event; controls_next(app->controls, &event);) {
            handle(play, &event);
        }
        advance(play, clock_now());
        if (frame_due) {
            play_draw_frame(play);
        }
    }
    launcher_close(&play->launcher);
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
    play_open_first_page(play);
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
    enum exit_status status = play_open_first_match(app, why);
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
    image_free(&play->splash);
    free(play);
    if (tell_hash) {
        printf("tick %" PRIu32 " hash %016" PRIx64 "\n", tick, hash);
    }
    return status;
}
