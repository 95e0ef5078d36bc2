// One frame: the game, what the core lays over it, and what is heard with it.
#include "engine/render/still.h"
#include "engine/ui/title.h"
#include "hal/clock.h"
#include "port/play_state.h"

#define SPLASH_LOGO "art/title/logo.png"

enum { HINT_TICKS = 6 * TICKS_PER_SECOND };
enum { HUD_SHARE = 8 }; // games keep their counters in the bottom eighth

static bool is_at_title(const struct play *play)
{
    return !play_is_playing(play) && play->launcher.stack[0].page == &TITLE_PAGE;
}

// With no menu or screen of the game's own.
static bool shows_plain_play(const struct play *play)
{
    const struct session *session = unit_session(play->app->unit);
    return play_is_playing(play) && session->game &&
           !(session->rules->shows_screen && session->rules->shows_screen(session->game));
}

// Counts the ticks since the last frame. The hint begins again with each game.
static bool is_hint_due(struct play *play, const struct unit_status *status)
{
    bool due = shows_plain_play(play);
    if (status->ticks_played < play->ticks_played) {
        play->ticks_hinted = 0;
    } else if (due) {
        play->ticks_hinted += status->ticks_played - play->ticks_played;
    }
    play->ticks_played = status->ticks_played;
    return due && play->ticks_hinted < HINT_TICKS;
}

static void draw_hint(const struct app *app, struct sheet *sheet)
{
    const struct game_mode *mode = session_played_as(unit_session(app->unit));
    const struct legend *hint =
        controls_on_keyboard(app->controls) ? mode->keyboard_hint : mode->pad_hint;
    if (hint) {
        chrome_hint(sheet, hint);
    }
}

static void draw_link(const struct play *play, const struct unit_status *status,
                      struct sheet *sheet)
{
    if (status->progress >= 0) {
        chrome_progress(sheet, status->progress);
    }
    // News would hide a menu's last rows.
    if (status->text[0] || (play->news[0] && play_is_playing(play))) {
        chrome_notice(sheet, status->text[0] ? status->text : play->news);
    }
}

static void draw_splash(struct play *play, const struct sheet *sheet)
{
    if (!play->splash.pixels) {
        launcher_load_image(&play->splash, SPLASH_LOGO, TITLE_LOGO_WIDTH_MAX,
                            TITLE_LOGO_HEIGHT_MAX);
    }
    title_draw_splash(sheet, &(struct title){.name = "Warren", .logo = &play->splash});
}

static void compose(struct play *play, const struct canvas *canvas)
{
    struct app *app = play->app;
    overlay_clear(&play->overlay);
    int width = canvas_picture_width(canvas);
    int height = canvas_picture_height(canvas);
    struct sheet sheet = sheet_begin(&play->overlay, width, height);
    if (!play_is_playing(play)) {
        struct sheet page = sheet;
        play->launcher.screen_width = width * canvas->scale;
        play->launcher.screen_height = height * canvas->scale;
        launcher_draw(&play->launcher, &page);
        sheet.free.height = page.free.y + page.free.height; // notices leave the legends in view
    } else if (app->options->no_overlay) {
        return;
    } else if (!unit_session(app->unit)->game) {
        draw_splash(play, &sheet);
    } else if (app->timings.shown && app->timings.text[0]) {
        chrome_corner_note(&sheet, app->timings.text);
    }
    if (shows_plain_play(play) && !sheet_is_cramped(&sheet)) {
        sheet_take_bottom(&sheet, sheet.free.height / HUD_SHARE);
    }
    struct unit_status status = unit_status(app->unit);
    bool has_player = unit_session(app->unit)->game && !app->options->bot;
    const char *trouble = has_player ? controls_trouble(app->controls) : NULL;
    if (trouble) {
        chrome_notice(&sheet, trouble);
    } else if (is_hint_due(play, &status) && has_player) {
        draw_hint(app, &sheet);
    }
    draw_link(play, &status, &sheet);
    if (app->notice[0]) {
        chrome_notice(&sheet, app->notice);
    }
}

static void log_what_is_shown(struct play *play, const struct canvas *canvas)
{
    const char *shown = play_is_playing(play) ? unit_map(play->app->unit)
                                              : launcher_top(&play->launcher)->page->name;
    uint32_t level = unit_status(play->app->unit).levels;
    if (!shown[0] || (shown == play->shown && level == play->shown_level)) {
        return;
    }
    play->shown_level = level;
    play->shown = shown;
    if (play_is_playing(play)) {
        app_note(play->app, "playing %s at %dx%d", shown, canvas_picture_width(canvas),
                 canvas_picture_height(canvas));
    } else {
        app_note(play->app, "launcher: %s", shown);
    }
}

static void make_sound(const struct play *play)
{
    const struct app *app = play->app;
    struct sound_request requests[SOUND_REQUESTS_MAX];
    bool paused = !play_is_playing(play) && !app_is_linked(app);
    int count = 0;
    if (is_at_title(play)) {
        requests[count++] =
            (struct sound_request){SOUND_MUSIC, SOUND_TITLE_MUSIC, SOUND_FULL, SOUND_FULL};
    } else if (!paused) {
        count = unit_listen(app->unit, requests);
    }
    sound_pause(app->sound, paused && !is_at_title(play));
    sound_play(app->sound, requests, count);
}

void play_draw_frame(struct play *play)
{
    struct app *app = play->app;
    struct canvas canvas = screen_canvas(app->screen);
    int64_t began = clock_now();
    app->changed = false; // a page that moves sets it again
    compose(play, &canvas);
    canvas.kernel = app->options->kernel;
    canvas.workers = play->workers.context ? &play->workers : NULL;
    canvas.overlay = &play->overlay;
    // The game's own lettering would show through a menu's.
    if (!unit_draw(app->unit, &canvas, app->options->no_overlay || !play_is_playing(play))) {
        still_draw(&canvas, COLOUR_DARK & 0xffffff);
    }
    int64_t now = clock_now();
    screen_present(app->screen);
    if (play_is_playing(play) && play->shown) {
        timings_add(&app->timings, now, now - began);
    } else {
        timings_restart(&app->timings, now);
    }
    bool first = !play->shown;
    log_what_is_shown(play, &canvas);
    if (app->sound) {
        make_sound(play);
    }
    // Even with nothing to join: a run that crashed may have left its own network up.
    if (first && app->settings.owns_wifi && !app->wifi) {
        app_want_wifi(app, NULL);
    }
}
