// A game module, started on a level.
#pragma once

#include <stdbool.h>

#include "engine/match/game.h"
#include "hal/module.h"
#include "port/level_bundle.h"
#include "port/options.h"

enum { SESSION_WHY_SIZE = 512 };

struct session {
    struct module module;
    const struct game_interface *rules;
    const struct game_mode *mode;
    struct game *game;
};

// Starts the game, mode and pose of `options` on `map`. Warnings and errors go to stderr. On a
// failure there is nothing to close, and `why` holds one clean line for a screen.
enum exit_status session_open(struct session *session, const struct options *options,
                              const char *map, char why[SESSION_WHY_SIZE]);

// The same in steps, for a match. After a failure the session must still be closed.
struct session_plan {
    const char *game, *mode; // a NULL mode is the game's default
    uint64_t seed;
    const struct session *outgoing; // the one in view, to share art with; may be NULL or zeroed
    bool together;                  // with others, which changes that default
    bool strict;
    bool unseen; // nothing will be drawn
    bool quiet;  // nothing goes to stderr
};

// Sets the rules and the mode.
enum exit_status session_choose(struct session *session, const struct session_plan *plan,
                                char why[SESSION_WHY_SIZE]);
bool session_start(struct session *session, const struct session_plan *plan,
                   const struct level_source *level);
// Also packs the level, unless `bundle` is NULL. The caller frees that, whatever the status.
enum exit_status session_start_file(struct session *session, const struct session_plan *plan,
                                    const char *map, struct level_bundle *bundle,
                                    char why[SESSION_WHY_SIZE]);
enum exit_status session_take_pose(struct session *session, const struct options *options,
                                   char why[SESSION_WHY_SIZE]);

// Moves the first player. Returns false if nobody can stand there.
bool session_place(struct session *session, struct pose pose);

// Accepts a zeroed session.
void session_close(struct session *session);
