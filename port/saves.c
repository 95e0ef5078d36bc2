#include "port/saves.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "port/app.h"
#include "port/checkup.h"

static void name_save(char name[SAVE_NAME_SIZE], const char *game, const char *mode, bool of_map)
{
    snprintf(name, SAVE_NAME_SIZE, "%.23s.%.23s%s", game, mode, of_map ? ".map" : "");
}

// On success the record's bytes are the caller's to free, and `game` points into them.
static int read_save(const struct app *app, const char *name, struct record *record,
                     struct saved_game *game, bool *fell_back)
{
    int status = save_store_read(&app->saves.store, name, record, fell_back);
    if (status == 0 && !saved_game_decode(game, record)) {
        free(record->bytes);
        return record->version > SAVED_GAME_VERSION ? -EPROTONOSUPPORT : -EBADMSG;
    }
    return status == -ENOTDIR ? -ENOENT : status;
}

static bool describe(const struct app *app, struct save_entry *entry)
{
    struct record record;
    struct saved_game game;
    int status = read_save(app, entry->name, &record, &game, &(bool){false});
    if (status == 0) {
        memcpy(entry->level, game.title, sizeof entry->level);
        entry->earned = game.bookmarks[BOOKMARK_CHOSEN].state || game.levels_finished > 0;
        free(record.bytes);
    }
    return status != -ENOENT;
}

bool saves_look_up(const struct app *app, const struct game_mode *mode, bool of_map,
                   struct save_entry *entry)
{
    *entry = (struct save_entry){0};
    name_save(entry->name, unit_label(app->unit)->game, mode->name, of_map);
    snprintf(entry->mode, sizeof entry->mode, "%s", of_map ? "A map" : mode->title);
    return mode->saved && describe(app, entry);
}

static uint64_t stamp_of(const struct saves *saves)
{
    return slots_stamp(saves->store.folder, saves->name);
}

// A window that was forgotten must not, as it closes, undo an evening's play in another.
static void yield_to_other_copy(struct app *app)
{
    struct saves *saves = &app->saves;
    bool settled = saves->saving == SAVING_NOT_YET || saves->saving == SAVING_DONE;
    uint64_t stamp = saves->automatic && settled ? stamp_of(saves) : 0;
    if (stamp && stamp != saves->stamp) {
        saves->automatic = false;
        save_store_let_go(&saves->store, saves->name);
        app_complain(app, "Another copy of Warren has saved this game since. That save is kept, so "
                          "this one is not saved unless you choose Save.");
    }
}

bool saves_would_replace(struct app *app, struct save_entry *entry)
{
    yield_to_other_copy(app);
    *entry = (struct save_entry){0};
    memcpy(entry->name, app->saves.name, sizeof entry->name);
    return !app->saves.automatic && describe(app, entry);
}

static void note(struct app *app, int status)
{
    struct saves *saves = &app->saves;
    if (status < 0) {
        saves->saving = SAVING_FAILED;
        app_complain(app, "Game not saved: %s. It lasts until Warren ends.",
                     checkup_storage_fault(status));
    } else if (saves->saving == SAVING_UNDER_WAY && !save_store_is_busy(&saves->store)) {
        saves->saving = SAVING_DONE;
        saves->stamp = stamp_of(saves);
        app->changed = true;
        app_note(app, "saved at tick %" PRIu32, saves->tick);
    }
}

// So that the next start finds it.
static void remember(struct app *app)
{
    struct preferences *preferences = &app->preferences;
    if (strcmp(preferences->save, app->saves.name) != 0) {
        memcpy(preferences->save, app->saves.name, sizeof preferences->save);
        app_save_preferences(app);
    }
}

static void write_save(struct app *app)
{
    struct saves *saves = &app->saves;
    struct unit_status status = unit_status(app->unit);
    struct saved_game game;
    saves->autosaves = status.autosaves;
    saves->ticks_played = status.ticks_played;
    saves->tick = status.tick;
    saves->altered = false;
    saves->saving = SAVING_UNDER_WAY;
    note(app, unit_saved_game(app->unit, &game)
                  ? save_store_write(&saves->store, saves->name, saved_game_encode(&game))
                  : -ENOMEM);
    remember(app);
}

static bool is_automatic(struct app *app)
{
    if (!unit_can_save(app->unit)) {
        return false;
    }
    yield_to_other_copy(app);
    return app->saves.automatic;
}

void saves_keep(struct app *app)
{
    struct unit_status status = unit_status(app->unit);
    bool moved_on = app->saves.altered || status.ticks_played != app->saves.ticks_played;
    if (moved_on && !status.finished && is_automatic(app)) {
        write_save(app);
    }
}

// What cannot be read may be of a later version, which a write would refuse to replace.
static void clear_the_way(struct app *app)
{
    struct save_entry entry;
    if (saves_would_replace(app, &entry) && !entry.level[0]) {
        note(app, save_store_remove(&app->saves.store, app->saves.name));
    }
    app->saves.automatic = true;
    app->saves.stamp = stamp_of(&app->saves);
}

void saves_save(struct app *app)
{
    clear_the_way(app);
    if (unit_bookmark(app->unit, BOOKMARK_CHOSEN)) {
        write_save(app);
    } else {
        note(app, -ENOMEM);
    }
}

void saves_go_back(struct app *app, enum bookmark_kind kind)
{
    if (unit_go_back(app->unit, kind) && is_automatic(app)) {
        write_save(app);
    }
}

void saves_forget(struct app *app)
{
    if (is_automatic(app)) {
        note(app, save_store_remove(&app->saves.store, app->saves.name));
    }
    app->saves.automatic = false;
}

// By the end of a level there is something to lose, and any message at the start is long gone.
static void remind(struct app *app)
{
    struct saves *saves = &app->saves;
    if (!saves->automatic && !saves->reminded && unit_can_save(app->unit) &&
        unit_status(app->unit).levels != saves->first_level &&
        !options_are_scripted(app->options)) {
        saves->reminded = true;
        app_complain(app, "This game is not being saved. To keep it, pause and choose Save.");
    }
}

void saves_poll(struct app *app)
{
    struct saves *saves = &app->saves;
    if (unit_status(app->unit).autosaves != saves->autosaves) {
        saves_keep(app);
        remind(app);
    }
    note(app, save_store_poll(&saves->store));
}

void saves_flush(struct app *app)
{
    note(app, save_store_flush(&app->saves.store));
}

// A write of the last game that is under way goes on, and is told of when it ends.
static void take_on(struct app *app, const char *name, bool resumed)
{
    struct saves *saves = &app->saves;
    snprintf(saves->name, sizeof saves->name, "%s", name);
    saves->automatic = saves->resumed = resumed;
    saves->stamp = stamp_of(saves);
    saves->first_level = unit_status(app->unit).levels;
    saves->reminded = false;
    saves->ticks_played = 0;
    saves->altered = false;
    saves->autosaves = unit_status(app->unit).autosaves - !resumed;
    saves->saving = saves->saving == SAVING_UNDER_WAY ? SAVING_UNDER_WAY : SAVING_NOT_YET;
}

enum exit_status saves_begin(struct app *app, struct unit_choice choice, bool automatic,
                             char why[SESSION_WHY_SIZE])
{
    saves_keep(app);
    enum exit_status status = unit_play_alone(app->unit, choice, why);
    if (status == STATUS_OK) {
        char name[SAVE_NAME_SIZE];
        const struct level_label *label = unit_label(app->unit);
        name_save(name, label->game, label->mode, choice.map);
        take_on(app, name, false);
    }
    if (status == STATUS_OK && automatic && unit_can_save(app->unit)) {
        clear_the_way(app);
    }
    return status;
}

// Returns -ENOENT if there is no such save, and any other error with the reason in `why`.
static int resume(struct app *app, const char *name, char *why)
{
    struct record record;
    struct saved_game game;
    bool fell_back;
    int status = read_save(app, name, &record, &game, &fell_back);
    if (status < 0) {
        snprintf(why, SESSION_WHY_SIZE, "%s",
                 status == -EPROTONOSUPPORT ? "a newer Warren saved it"
                                            : checkup_storage_fault(status));
        return status;
    }
    status = unit_resume(app->unit, &game, why) == STATUS_OK ? 0 : -EINVAL;
    free(record.bytes);
    if (status < 0) {
        return status;
    }
    // Going on from an earlier bookmark would write over a later one that a mod could bring back.
    take_on(app, name, true);
    app->saves.automatic = !why[0];
    app_note(app, "resumed %s at tick %" PRIu32, name, unit_status(app->unit).tick);
    if (why[0]) {
        app_complain(app,
                     "This is an earlier save. The last cannot be loaded, and is kept until "
                     "you save: %s",
                     why);
    } else if (fell_back) {
        app_complain(app, "The last save was damaged, so this is the one before it.");
    }
    return 0;
}

enum exit_status saves_resume(struct app *app, const char *name, char why[SESSION_WHY_SIZE])
{
    saves_keep(app);
    if (resume(app, name, why) < 0) {
        return STATUS_FAILED;
    }
    remember(app);
    return STATUS_OK;
}

static int resume_or_complain(struct app *app, const char *name, const char *outcome)
{
    char why[SESSION_WHY_SIZE];
    int status = resume(app, name, why);
    if (status < 0 && status != -ENOENT) {
        app_complain(app, "The saved game cannot be loaded: %s%s %s", why,
                     strchr(".?", why[strlen(why) - 1]) ? "" : ".", outcome);
    }
    return status;
}

static enum exit_status open_game(struct app *app, const char *game, char *why)
{
    const struct options *options = app->options;
    struct unit_choice choice = {game, strcmp(game, options->game) == 0 ? options->mode : NULL,
                                 NULL};
    choice.mode = options->host || options->join ? NULL : choice.mode;
    struct session session;
    enum exit_status status =
        session_choose(&session, &(struct session_plan){.game = game, .mode = choice.mode}, why);
    if (status == STATUS_OK) {
        char own[SAVE_NAME_SIZE], last[SAVE_NAME_SIZE], prefix[SAVE_NAME_SIZE];
        name_save(own, game, session.mode->name, false);
        name_save(prefix, game, "", false);
        memcpy(last, app->preferences.save, sizeof last);
        bool other =
            !choice.mode && strcmp(last, own) != 0 && strncmp(last, prefix, strlen(prefix)) == 0;
        int found =
            other ? resume_or_complain(app, last, "It is kept under Saved games.") : -ENOENT;
        if (found < 0) {
            found = resume_or_complain(
                app, own, "It is kept, so this new one is not saved unless you choose Save.");
        }
        choice.mode = session.mode->name;
        status = found == 0 ? STATUS_OK : saves_begin(app, choice, found == -ENOENT, why);
    }
    session_close(&session);
    return status;
}

enum exit_status saves_open_game(struct app *app, const char *game, char why[SESSION_WHY_SIZE])
{
    const struct options *options = app->options;
    const char *last = app->preferences.game;
    saves_keep(app);
    if (game) {
        return open_game(app, game, why);
    }
    // The last game may have been taken off the card since.
    if (last[0] && !options->has_game && !options->mode && strcmp(last, options->game) != 0) {
        if (open_game(app, last, why) == STATUS_OK) {
            return STATUS_OK;
        }
        app_complain(app, "%s", why);
    }
    return open_game(app, options->game, why);
}
