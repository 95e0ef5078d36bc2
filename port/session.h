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

// Starts the game, mode and pose of `options` on `map`, or on the mode's first level if that is
// NULL. Warnings and errors go to stderr. On a failure there is nothing to close, and `why` holds
// one clean line for a screen.
enum exit_status session_open(struct session *session, const struct options *options,
                              const char *map, char why[SESSION_WHY_SIZE]);

// The same in steps, for a match. After a failure the session must still be closed.
struct session_plan {
    const char *game, *mode; // a NULL mode is the game's default
    uint64_t seed;
    uint32_t depth;                 // how many levels came before this one
    const struct session *outgoing; // the one in view, to share art with; may be NULL or zeroed
    bool together;                  // with others, which changes that default
    bool to_be_saved;               // if its mode is one that is saved
    bool strict;
    bool unseen; // nothing will be drawn
    bool quiet;  // nothing goes to stderr
};

// Sets the rules and the mode.
enum exit_status session_choose(struct session *session, const struct session_plan *plan,
                                char why[SESSION_WHY_SIZE]);
// Returns false if the chosen mode is not for playing alone, or not for playing together.
bool session_suits(const struct session *session, const struct session_plan *plan,
                   char why[SESSION_WHY_SIZE]);
// The bundle is untrusted, and borrowed.
enum exit_status session_start_bundle(struct session *session, const struct session_plan *plan,
                                      struct level_bundle bundle, char why[SESSION_WHY_SIZE]);
// Starts on the file at `path`. If that is "", it becomes the mode's first, or stays so if the mode
// has no files. A level that is to be shared or saved is also packed: the caller frees `bundle`,
// whatever the status. It stays empty for one that is too large to save.
enum exit_status session_start(struct session *session, const struct session_plan *plan,
                               char path[PATH_MAX], struct level_bundle *bundle,
                               char why[SESSION_WHY_SIZE]);
enum exit_status session_take_pose(struct session *session, const struct options *options,
                                   char why[SESSION_WHY_SIZE]);

// Prints the level that the game generates from --seed.
enum exit_status session_generate(const struct options *options);

// The mode whose title and hints to show. The game must have started.
static inline const struct game_mode *session_played_as(const struct session *session)
{
    const struct game_interface *rules = session->rules;
    return rules->played_as ? &rules->modes[rules->played_as(session->game)] : session->mode;
}

// Moves the first player. Returns false if nobody can stand there.
bool session_place(struct session *session, struct pose pose);

// Accepts a zeroed session.
void session_close(struct session *session);
