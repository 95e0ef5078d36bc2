// The table that a game module's entryPoint() returns.
//
// A game is a deterministic machine: the same level, seed and ticks give the same state on every
// architecture. It reads no clock and no device, and allocates in `start` alone.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/match/command.h"
#include "engine/match/game_drawing.h"
#include "engine/match/game_files.h"
#include "engine/match/level_source.h"
#include "engine/match/sound_request.h"
#include "engine/maths/fixed.h"
#include "engine/render/canvas.h"
#include "engine/ui/chrome.h"

enum { GAME_SIGNATURE = 404, GAME_INTERFACE_VERSION = 1 };

struct game; // each module's own

enum game_levels {
    GAME_LEVELS_FILES,     // those of the mode's `folder`
    GAME_LEVELS_GENERATED, // `generate` writes them
    GAME_LEVELS_NONE       // the level's text is empty
};

struct game_mode {
    const char *name;  // for the command line and the wire
    const char *title; // for menus
    // The folder under maps/ whose levels the mode goes through in the order of their names; "" is
    // maps/ itself. The first is the default, unless `first_level` names another in that folder.
    const char *folder, *first_level;
    const struct legend *pad_hint, *keyboard_hint; // the controls, shown as play begins

    enum game_levels levels;
    bool saved;         // when it is played alone, the core saves it and resumes it
    bool alone_only;    // it is not offered to a host
    bool together_only; // nor to somebody alone
};

struct game_setup {
    const struct level_source *level; // not used after `start` returns
    uint64_t seed;
    int mode; // an index into `modes`
    const struct game_files *files;
    const struct game_drawing *drawing; // both last for as long as the game
    bool unseen;                        // nothing will be drawn or heard
    // The game that this one is to replace, if that is running and of the same module; else NULL.
    // The two may share art, so that a change of level neither loads it again nor holds it twice.
    // Another thread may step and draw it meanwhile, but not stop it.
    struct game *outgoing;
};

// Whose view to draw, and how far ahead of the last tick it is.
struct game_view {
    int player;
    const struct command *unconfirmed; // sent, but in no tick yet; oldest first
    int unconfirmed_count;
    struct command forming; // what the player is doing now; its `turn` so far counts in full
    fixed fraction;         // how much of the next tick has passed, 0 to FIXED_ONE
    bool bare;              // the world alone: no map or other overlay of the game's
    // Others are drawn this many 256ths of a tick before the last one: count it down between ticks.
    uint8_t lag;
    const char *names[PLAYERS_MAX]; // UTF-8, by slot; NULL for one that has none
    bool keyboard;                  // prompts should name Space and Shift, and not A and B
};

enum game_request_kind {
    GAME_REQUEST_NONE,
    GAME_REQUEST_NEXT_LEVEL, // start a new game of this mode, on its next level
    // Alone, go back to the last save of this level. Without one, and in a match, nothing happens:
    // the game must go on by itself in the end.
    GAME_REQUEST_LAST_SAVE,
    // The game is over. Alone, its save is forgotten and the title is shown; a match starts again
    // from the mode's first level.
    GAME_REQUEST_END,
    // For one tick alone: this is the level's start, to go back to, and not its first tick.
    GAME_REQUEST_AUTOSAVE
};

struct game_request {
    enum game_request_kind kind;
};

enum { GAME_REPLY_SIZE = 200 };

struct game_interface {
    int version;
    const char *title;
    const struct game_mode *modes; // ends with a NULL name; the first is the default when alone
    int together_mode;             // the default when hosting

    // Returns NULL after reporting why to the level's source.
    struct game *(*start)(const struct game_setup *setup);
    void (*stop)(struct game *game);
    // A game's first tick may have any number, and everybody in it is new to the game.
    void (*step)(struct game *game, const struct tick *tick);

    // Stores every pixel of the canvas. Changes nothing that `save` or `hash` would show.
    void (*draw)(struct game *game, const struct game_view *view, const struct canvas *canvas);

    // Returns the size of the state, and writes it if `capacity` allows.
    size_t (*save)(const struct game *game, uint8_t *bytes, size_t capacity);
    // The bytes are untrusted. Returns false, with the state unchanged, if they are not valid.
    bool (*load)(struct game *game, const uint8_t *bytes, size_t size);
    uint64_t (*hash)(const struct game *game);

    // Sets the buttons, stick and turn of the command that a bot would give after the view's
    // unconfirmed ones. It aims at the last tick with no lag: the command must say that it saw so.
    // Changes nothing that `save` or `hash` would show.
    void (*bot)(struct game *game, const struct game_view *view, struct command *command);

    // The rest may be NULL.

    const char *picture; // for the launcher: an image's name, 160x120
    const char *logo;    // for the title screen, in place of `title`: at most 200x64, with alpha

    // What the game wants of the core. It follows from the state, so every unit sees it at the same
    // tick, and the game goes on asking, and can be stepped and drawn, until the core acts.
    struct game_request (*request)(const struct game *game);

    // Brings what the players keep from `last`, which asked for the next level, into `game`, which
    // has had no tick. Every unit calls it between the same two ticks, or loads a snapshot instead.
    void (*carry_over)(struct game *game, const struct game *last);

    // Gives what the view's player should begin to hear, of all that has happened since the last
    // call, and the music. Returns how many. Changes nothing that `save` or `hash` would show.
    int (*listen)(struct game *game, const struct game_view *view,
                  struct sound_request requests[SOUND_REQUESTS_MAX]);

    // Returns the size of a level's text, and writes it if `capacity` allows. `depth` is how many
    // levels came before it.
    size_t (*generate)(uint64_t seed, int depth, char *text, size_t capacity);

    // Of all but the level that the state depends on, such as definitions. Units agree on it before
    // they play together.
    uint64_t (*content_hash)(const struct game *game);

    // 0 until the player's run is over, and again when another begins. The core keeps the best.
    uint32_t (*final_score)(const struct game *game, int player);

    // Carries out a line from the debug console, and answers it; "help" lists the commands. Returns
    // false if it is none of them. The core calls it only when alone.
    bool (*console)(struct game *game, int player, const char *line, char reply[GAME_REPLY_SIZE]);

    // What the level calls itself, in UTF-8, for menus; NULL or "" if it has no name of its own.
    const char *(*level_title)(const struct game *game);

    // The mode whose title and hints suit this level, if that is not always the one it began with.
    int (*played_as)(const struct game *game);

    // True while a screen of the game's own, such as a briefing, is up: the hints wait for play.
    bool (*shows_screen)(const struct game *game);

    // True once a game that is played alone cannot go on from here. The player may not save then,
    // which would replace the save that they are about to need.
    bool (*is_lost)(const struct game *game);

    // Moves a player, for pictures and benchmarks. Returns false if nobody can stand there.
    bool (*place)(struct game *game, int player, struct pose pose);
    // The picture size that the level asks for, or 0 by 0.
    void (*wished_size)(const struct game *game, int *width, int *height);
};

static inline enum game_request_kind game_request_of(const struct game_interface *rules,
                                                     const struct game *game)
{
    return rules->request ? rules->request(game).kind : GAME_REQUEST_NONE;
}

// A game module defines these two. They return GAME_SIGNATURE and its table.
__attribute__((visibility("default"))) int getSignature(void);
__attribute__((visibility("default"))) const void *entryPoint(void);
