// A match of one, with no socket, and the bookmarks that it can go back to.
#include <stdlib.h>

#include "hal/entropy.h"
#include "port/unit_state.h"

// Everything that either end has to say is said at once, so that time leaves no mark.
static void converse(struct unit *unit)
{
    struct replica *replica = &unit->replica;
    do {
        byte_queue_move(&unit->peer.inbox, &replica->outbox, SIZE_MAX);
        hub_read(&unit->hub, &unit->peer, unit->hub.beat);
        byte_queue_move(&replica->inbox, &unit->peer.outbox, SIZE_MAX);
        replica_read(replica);
        replica_play(replica, INT_MAX);
    } while (unit_tend_level(unit) && replica->outbox.size > 0);
}

// The game cannot tell from the ticks that follow `history` that play ever stopped.
static void play_from(struct unit *unit, struct tick_history history)
{
    struct replica *replica = &unit->replica;
    unit_found_match(unit);
    replica->roster.members[0].fresh = !(history.present & 1);
    memset(&unit->hub, 0, sizeof unit->hub);
    hub_open(&unit->hub, entropy_next);
    hub_inherit(&unit->hub, &replica->roster, &history, 0);
    hub_accept(&unit->hub, &unit->peer, ADDRESS_LOOPBACK, FAREWELL_NONE);
    replica_connect(replica, ADDRESS_LOOPBACK);
    unit->seen_tick = history.number;
    converse(unit);
}

static void forget(struct bookmark *bookmark)
{
    free(bookmark->state);
    bookmark->state = NULL;
}

void unit_forget_bookmarks(struct unit *unit)
{
    for (int kind = 0; kind < BOOKMARK_KINDS; kind++) {
        forget(&unit->bookmarks[kind]);
    }
}

bool unit_can_save(const struct unit *unit)
{
    const struct unit_level *level = &unit->loader.current;
    return unit->kind == KIND_ALONE && level->session.mode->saved && level->bundle.size > 0;
}

bool unit_has_bookmark(const struct unit *unit, enum bookmark_kind kind)
{
    return unit->bookmarks[kind].state != NULL;
}

bool unit_is_at_bookmark(const struct unit *unit, enum bookmark_kind kind)
{
    return unit_has_bookmark(unit, kind) &&
           unit->bookmarks[kind].history.number == unit->replica.history.number;
}

bool unit_bookmark(struct unit *unit, enum bookmark_kind kind)
{
    const struct session *session = unit_session(unit);
    size_t size = session->rules->save(session->game, NULL, 0);
    uint8_t *state = size <= SNAPSHOT_BYTES_MAX ? malloc(size + 1) : NULL;
    if (state) {
        session->rules->save(session->game, state, size);
        forget(&unit->bookmarks[kind]);
        unit->bookmarks[kind] = (struct bookmark){unit->replica.history, state, size};
    }
    return state != NULL;
}

bool unit_saved_game(struct unit *unit, struct saved_game *game)
{
    const struct unit_level *level = &unit->loader.current;
    const char *title = unit_level_title(level);
    bool marked = unit_bookmark(unit, BOOKMARK_LEFT);
    *game = (struct saved_game){
        .label = level->label, .bundle = level->bundle, .levels_finished = unit->levels_finished};
    message_set_text(game->title, sizeof game->title, title, strlen(title));
    memcpy(game->path, level->path, sizeof game->path);
    memcpy(game->bookmarks, unit->bookmarks, sizeof game->bookmarks);
    return marked;
}

// Returns the kind that was loaded: the one given or an earlier one, or else BOOKMARK_KINDS.
static int load_bookmark(const struct session *session, const struct bookmark *bookmarks, int kind)
{
    while (kind < BOOKMARK_KINDS &&
           !(bookmarks[kind].state &&
             session->rules->load(session->game, bookmarks[kind].state, bookmarks[kind].size))) {
        kind++;
    }
    return kind;
}

bool unit_go_back(struct unit *unit, enum bookmark_kind kind)
{
    int loaded = load_bookmark(unit_session(unit), unit->bookmarks, kind);
    if (loaded == BOOKMARK_KINDS) {
        return false;
    }
    if (loaded == BOOKMARK_START) {
        forget(&unit->bookmarks[BOOKMARK_CHOSEN]); // or the next death would lead back to it
    }
    uint32_t ticks_played = unit->replica.ticks_played;
    play_from(unit, unit->bookmarks[loaded].history);
    unit->replica.ticks_played = ticks_played;
    unit->told.went_back = true;
    unit->told.went_back_to = unit->replica.history.number;
    return true;
}

static enum game_request_kind request_of(const struct unit *unit)
{
    const struct session *session = unit_session(unit);
    return unit->kind == KIND_ALONE ? game_request_of(session->rules, session->game)
                                    : GAME_REQUEST_NONE;
}

bool unit_is_finished(const struct unit *unit)
{
    return !unit->loader.restarts && request_of(unit) == GAME_REQUEST_END;
}

static void keep_bookmarks(struct unit *unit)
{
    enum game_request_kind request = request_of(unit);
    bool new_level = unit->bookmarked_level != unit->loader.shown;
    if (new_level) {
        unit->levels_finished++;
        unit->bookmarked_level = unit->loader.shown;
        unit_forget_bookmarks(unit);
    }
    if ((new_level || request == GAME_REQUEST_AUTOSAVE) && unit_can_save(unit)) {
        forget(&unit->bookmarks[BOOKMARK_CHOSEN]);
        unit->autosaves += unit_bookmark(unit, BOOKMARK_START);
    } else if (request == GAME_REQUEST_LAST_SAVE && !options_are_scripted(unit->options)) {
        // A script would only do the same again, and never come to its last tick.
        unit_go_back(unit, BOOKMARK_CHOSEN);
    }
}

void unit_advance_alone(struct unit *unit, int64_t now)
{
    int due = pace_advance(&unit->pace, now);
    for (; due > 0 && unit->kind == KIND_ALONE && !unit_is_over(unit) && !unit_is_finished(unit);
         due--) {
        unit_give_command(unit);
        converse(unit);
        hub_beat(&unit->hub, unit->hub.beat);
        converse(unit);
        keep_bookmarks(unit);
    }
    unit->playout.lag = FIXED_ONE - 1 - pace_fraction(&unit->pace);
}

enum exit_status unit_play_alone(struct unit *unit, struct unit_choice choice,
                                 char why[SESSION_WHY_SIZE])
{
    struct unit_level level;
    enum exit_status status = unit_load(unit, &level, choice, false, why);
    if (status == STATUS_OK) {
        unit_begin(unit, KIND_ALONE, choice);
        unit_loader_show(&unit->loader, &level);
        play_from(unit, (struct tick_history){0});
        keep_bookmarks(unit);
        unit->levels_finished = 0;
    }
    return status;
}

static void copy_bookmark(struct bookmark *copy, const struct bookmark *bookmark)
{
    *copy = *bookmark;
    copy->state = bookmark->state ? malloc(bookmark->size + 1) : NULL;
    if (copy->state) {
        memcpy(copy->state, bookmark->state, bookmark->size);
    }
}

enum exit_status unit_resume(struct unit *unit, const struct saved_game *game,
                             char why[SESSION_WHY_SIZE])
{
    struct unit_level level;
    int loaded = BOOKMARK_KINDS;
    if (unit_level_unpack(&level, &game->label, unit_session(unit), level_bundle_copy(game->bundle),
                          false, why) == STATUS_OK) {
        loaded = load_bookmark(&level.session, game->bookmarks, BOOKMARK_LEFT);
        snprintf(why, SESSION_WHY_SIZE, "%s",
                 loaded == BOOKMARK_LEFT ? "" : "it holds something that this game does not know");
    }
    if (loaded != BOOKMARK_LEFT) {
        unit_level_blame_mods(&game->label, "The save", why);
    }
    if (loaded == BOOKMARK_KINDS) {
        unit_level_close(&level);
        return STATUS_FAILED;
    }
    memcpy(level.path, game->path, sizeof level.path);
    unit_begin(unit, KIND_ALONE, (struct unit_choice){game->label.game, game->label.mode, NULL});
    unit_loader_show(&unit->loader, &level);
    unit->bookmarked_level = unit->loader.shown;
    unit->levels_finished = game->levels_finished;
    for (int kind = loaded; kind < BOOKMARK_KINDS; kind++) {
        copy_bookmark(&unit->bookmarks[kind], &game->bookmarks[kind]);
    }
    play_from(unit, game->bookmarks[loaded].history);
    if (unit->bookmarked_level != unit->loader.shown) { // it was saved as its level ended
        keep_bookmarks(unit);
    }
    return STATUS_OK;
}
