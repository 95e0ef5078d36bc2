// This machine's part in a match: alone, as the host, or joined to another's. All three run the
// same ordering code. Nothing listens and nothing is sent before unit_host() or unit_join(), and
// no call waits for the network.
#pragma once

#include "engine/match/roster.h"
#include "hal/clock.h"
#include "port/controls.h"
#include "port/saved_game.h"
#include "port/session.h"

enum { UNIT_TEXT_SIZE = 400 };

enum unit_phase {
    UNIT_ALONE,
    UNIT_JOINING,   // finding the relay, or getting the level or the state
    UNIT_PLAYING,   // in step with a relay, which may be its own
    UNIT_SEARCHING, // has lost the relay, and looks for it or its successor
    UNIT_ENDED      // in no match: the text says why, and the last level stays in view
};

static inline bool unit_phase_is_linked(enum unit_phase phase)
{
    return phase != UNIT_ALONE && phase != UNIT_ENDED;
}

struct unit_status {
    enum unit_phase phase;
    char text[UNIT_TEXT_SIZE]; // what is happening, for the screen; "" if there is nothing to tell
    int progress;              // per cent of a download, or -1
    bool hosting;              // runs the relay: by choice, or as the successor
    bool leading;              // may kick and lock
    int slot;
    uint32_t tick;         // the last one played
    uint32_t ticks_played; // by this unit, since the match began for it
    uint32_t levels;       // counts the levels that have come into view
    uint32_t autosaves;    // alone: counts the bookmarks made at a level's start
    bool finished;         // alone: the game is over, and no more ticks are played
    int resyncs;           // how often its state had drifted
    // While searching: since when, and how many units come before this one as the next host.
    int64_t lost_at;
    int rank;
};

// What to play. NULL is the default: the command line's game, its mode if the game is that one, and
// the mode's first level.
struct unit_choice {
    const char *game, *mode, *map;
};

// How a lost relay is replaced. The old one is tried for `wait`; then the unit of rank N hosts
// after N times `step`, unless it has found a host by then. Nobody searches beyond `limit`.
struct unit_succession {
    int64_t wait, step, limit;
};

#define UNIT_USUAL_SUCCESSION                                                \
    ((struct unit_succession){INT64_C(2) * NS_PER_SECOND, NS_PER_SECOND / 2, \
                              INT64_C(60) * NS_PER_SECOND})

struct unit;

// `options` and `controls` must outlast the unit. An empty `name` gets a random one. Levels that
// others play are looked for in `maps_folder` too. Returns NULL when memory runs out.
struct unit *unit_open(const struct options *options, struct controls *controls, const char *name,
                       const char *maps_folder);
// Accepts NULL.
void unit_close(struct unit *unit);

// Both replace the present match. If the level is refused that match goes on, and `why` says what
// was wrong. So it does if the port is taken, unless this unit was hosting.
enum exit_status unit_play_alone(struct unit *unit, struct unit_choice choice,
                                 char why[SESSION_WHY_SIZE]);
enum exit_status unit_host(struct unit *unit, struct unit_choice choice,
                           char why[SESSION_WHY_SIZE]);
// `address` is NAME[:PORT] or A.B.C.D[:PORT]. The status tells how it goes. `choice` counts only
// if this is the first unit at a warren-relay.
void unit_join(struct unit *unit, const char *address, struct unit_choice choice);
// Gives up the slot, and hands over if hosting. The phase is then UNIT_ENDED.
void unit_leave(struct unit *unit);

// These are for a unit that is alone in a mode that is saved, on a level that is not too large.
bool unit_can_save(const struct unit *unit);
// Both return false if memory runs out. `game` lasts until the unit is next called.
bool unit_bookmark(struct unit *unit, enum bookmark_kind kind);
bool unit_saved_game(struct unit *unit, struct saved_game *game);
bool unit_has_bookmark(const struct unit *unit, enum bookmark_kind kind);
bool unit_is_at_bookmark(const struct unit *unit, enum bookmark_kind kind);
// To that bookmark or, failing that, an earlier one. Returns false if there is none.
bool unit_go_back(struct unit *unit, enum bookmark_kind kind);
// As unit_play_alone(), from the latest bookmark that the game accepts. `why` is "" if that is the
// latest of all.
enum exit_status unit_resume(struct unit *unit, const struct saved_game *game,
                             char why[SESSION_WHY_SIZE]);

// Talks to the relay and plays the ticks that are due. When `paused`, a unit that is alone plays
// none, and one in a match holds Start.
void unit_advance(struct unit *unit, int64_t now, bool paused);
// When unit_advance() is next needed, even with a menu open or the screen away.
int64_t unit_deadline(const struct unit *unit);
// Returns false, having drawn nothing, if there is no level yet. `bare` is the world alone.
bool unit_draw(struct unit *unit, const struct canvas *canvas, bool bare);
// What to begin to hear with the frame that was just drawn. Returns how many.
int unit_listen(struct unit *unit, struct sound_request requests[SOUND_REQUESTS_MAX]);
// True once the tick of --until has been played.
bool unit_is_over(const struct unit *unit);

struct unit_status unit_status(const struct unit *unit);
// Names, pings, game, mode, map and lock. Names and titles are other people's text.
const struct roster *unit_roster(const struct unit *unit);
// The level in view, whose `game` is NULL until there is one; and its path, or else its title.
const struct session *unit_session(const struct unit *unit);
const char *unit_map(const struct unit *unit);
const struct level_label *unit_label(const struct unit *unit);
const char *unit_title(const struct unit *unit); // for menus
const char *unit_name(const struct unit *unit);

struct unit_news {
    char line[UNIT_TEXT_SIZE]; // "Clover joined" and the like
    char detail[48];           // what a log adds to it
};

// Returns false when there is no more.
bool unit_next_news(struct unit *unit, struct unit_news *news);

// The relay ignores both unless the unit is leading.
void unit_kick(struct unit *unit, int slot);
void unit_lock(struct unit *unit, bool locked);

// For a network that goes with its host and takes time to make again. It may be changed during a
// search.
void unit_set_succession(struct unit *unit, struct unit_succession succession);
// One more place to look for the match while searching, for when addresses have changed. A port of
// 0 is the match's own.
void unit_suggest(struct unit *unit, uint32_t address, uint16_t port);
