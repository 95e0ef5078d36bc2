// A game module, started on a level.
#pragma once

#include <stdbool.h>

#include "engine/match/game.h"
#include "hal/module.h"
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

// Moves the first player. Returns false if nobody can stand there.
bool session_place(struct session *session, struct pose pose);

// Accepts a zeroed session.
void session_close(struct session *session);
