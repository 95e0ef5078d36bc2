// The table that a game module's entryPoint() returns.
//
// A game is a deterministic machine: the same level, seed and ticks give the same state on every
// architecture. It reads no clock and no device, and allocates in `start` alone.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/match/command.h"
#include "engine/match/level_source.h"
#include "engine/maths/fixed.h"
#include "engine/render/canvas.h"

enum { GAME_SIGNATURE = 404, GAME_INTERFACE_VERSION = 1 };

struct game; // each module's own

struct game_setup {
    const struct level_source *level; // not used after `start` returns
    uint64_t seed;
    int mode; // an index into `modes`
};

// Whose view to draw, and how far ahead of the last tick it is.
struct game_view {
    int player;
    const struct command *unconfirmed; // sent, but in no tick yet; oldest first
    int unconfirmed_count;
    struct command forming; // what the player is doing now; its `turn` so far counts in full
    fixed fraction;         // how much of the next tick has passed, 0 to FIXED_ONE
    bool bare;              // the world alone: no map or other overlay of the game's
};

struct game_interface {
    int version;
    const char *title;
    const char *const *modes; // ends with NULL; the first is the default

    // Returns NULL after reporting why to the level's source.
    struct game *(*start)(const struct game_setup *setup);
    void (*stop)(struct game *game);
    void (*step)(struct game *game, const struct tick *tick);

    // Stores every pixel of the canvas. Changes nothing that `save` or `hash` would show.
    void (*draw)(struct game *game, const struct game_view *view, const struct canvas *canvas);

    // Returns the size of the state, and writes it if `capacity` allows.
    size_t (*save)(const struct game *game, uint8_t *bytes, size_t capacity);
    // The bytes are untrusted. Returns false, with the state unchanged, if they are not valid.
    bool (*load)(struct game *game, const uint8_t *bytes, size_t size);
    uint64_t (*hash)(const struct game *game);

    // Sets the buttons, stick and turn of the command that a bot in this slot would give next.
    void (*bot)(const struct game *game, int player, struct command *command);

    // The rest may be NULL.

    // Moves a player, for pictures and benchmarks. Returns false if nobody can stand there.
    bool (*place)(struct game *game, int player, struct pose pose);
    // The picture size that the level asks for, or 0 by 0.
    void (*wished_size)(const struct game *game, int *width, int *height);
};

// A game module defines these two. They return GAME_SIGNATURE and its table.
__attribute__((visibility("default"))) int getSignature(void);
__attribute__((visibility("default"))) const void *entryPoint(void);
