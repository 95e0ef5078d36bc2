// All that it takes to go on with a game that was played alone, and its form in storage.
// docs/saves.md gives the format.
#pragma once

#include "engine/match/tick_code.h"
#include "hal/slots.h"
#include "port/level_bundle.h"

enum { SAVED_GAME_VERSION = 1 };

// The game's own state between two ticks, and where the counting of ticks and commands stood.
struct bookmark {
    struct tick_history history;
    uint8_t *state; // NULL for no bookmark
    size_t size;
};

// From the latest to the earliest. Dying never goes back to the first: it may hold a player who
// switched off with a rocket in the air.
enum bookmark_kind {
    BOOKMARK_LEFT,   // where play stopped
    BOOKMARK_CHOSEN, // where the player last chose Save, in this level
    BOOKMARK_START,  // the level's
    BOOKMARK_KINDS
};

// The bundle and the states are borrowed.
struct saved_game {
    struct level_label label;
    char title[ROSTER_TITLE_SIZE]; // what the level calls itself
    char path[PATH_MAX];           // where it came from; it is never opened
    uint32_t levels_finished;      // since this game began, which need not have been at the first
    struct level_bundle bundle;
    struct bookmark bookmarks[BOOKMARK_KINDS];
};

// The record's bytes are the caller's to free, and NULL if memory has run out.
struct record saved_game_encode(const struct saved_game *game);

// The record is untrusted, and `game` points into it. Returns false if it is malformed, or of a
// later version.
bool saved_game_decode(struct saved_game *game, const struct record *record);
