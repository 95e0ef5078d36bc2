// What a unit begins with: the command line's wish, or else warren.ini's, or else the last game.
#include "hal/clock.h"
#include "port/play_state.h"

#define SPLASH_TIME (INT64_C(900) * NS_PER_MS)

// A map that has gone bad must not leave a handheld with nothing.
enum exit_status play_open_alone(struct app *app, char why[SESSION_WHY_SIZE])
{
    const struct options *options = app->options;
    if (app->settings.start == START_MAP_FILE && !options->resume &&
        !unit_session(app->unit)->game) {
        struct unit_choice choice = {.map = app->settings.start_map};
        enum exit_status status = saves_begin(app, choice, false, why);
        if (status != STATUS_FAILED) {
            return status;
        }
        app_complain(app, "%s", why);
    }
    if (options_are_scripted(options) && !options->resume) {
        return saves_begin(app, (struct unit_choice){0}, false, why);
    }
    return saves_open_game(app, NULL, why);
}

enum exit_status play_open_first_match(struct app *app, char why[SESSION_WHY_SIZE])
{
    const struct options *options = app->options;
    struct unit_choice choice = {.map = options->map};
    if (options->join) {
        unit_join(app->unit, options->join, choice);
        return STATUS_OK;
    }
    if (options->host) {
        return unit_host(app->unit, choice, why);
    }
    // A seed asks for a new game, and that replaces no save until the player says so.
    bool as_given = options->map || (options->has_seed && !options->resume);
    return as_given ? saves_begin(app, choice, false, why) : play_open_alone(app, why);
}

void play_open_first_page(struct play *play)
{
    const struct app *app = play->app;
    const struct options *options = app->options;
    enum start start = app->settings.start;
    if (options->map || options->host || options->join || options->resume ||
        options_are_scripted(options)) {
        return;
    }
    if (start == START_MAPS) {
        launcher_push(&play->launcher, &TITLE_PAGE, NULL);
        launcher_push(&play->launcher, &MAPS_PAGE, NULL);
    } else if (start == START_LAUNCHER || (start == START_DEFAULT && !app->settings.kiosk)) {
        launcher_push(&play->launcher, &TITLE_PAGE, NULL);
        play->launcher.splash_end = clock_now() + SPLASH_TIME;
    } else if (app->saves.resumed) {
        launcher_push(&play->launcher, &PAUSE_PAGE, NULL);
    }
}
