// The best few scores of each mode of each game, kept in the state folder.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/match/roster.h"
#include "hal/storage.h"

enum { HIGH_SCORES_VERSION = 1, HIGH_SCORES_KEPT = 5, HIGH_SCORE_TABLES_MAX = 64 };

struct high_score {
    uint32_t score; // 0 in a place that nobody holds
    char name[ROSTER_NAME_SIZE];
};

struct high_score_table {
    char game[ROSTER_NAME_SIZE], mode[ROSTER_NAME_SIZE];
    struct high_score places[HIGH_SCORES_KEPT]; // the best first
};

// Set `storage.folder` and zero the rest. Nothing is read before it is needed. Poll and flush
// `storage` as hal/storage.h asks.
struct high_scores {
    struct storage storage;
    bool loaded;
    int load_error; // -errno; then nothing is saved over what is there, unless that is damaged
    uint32_t last_seen;
    int count;
    struct high_score_table tables[HIGH_SCORE_TABLES_MAX];
};

// Call it after each advance with the game's `final_score` for this unit's own player, unless a bot
// plays. A score counts once, when it appears, and not again if a saved game shows it once more.
// Returns its place from 1, 0 for none, or -errno if it has a place but will not be saved.
int high_scores_watch(struct high_scores *scores, const char *game, const char *mode,
                      const char *name, uint32_t final_score);

// The tables of a game, one for each mode that has scores. Returns NULL past the last.
const struct high_score_table *high_scores_table(struct high_scores *scores, const char *game,
                                                 int index);

// The stored form. Encoding returns the size, and writes if `capacity` allows. Decoding returns
// false, and leaves no tables, if the record is of a later version or malformed.
size_t high_scores_encode(const struct high_scores *scores, uint8_t *bytes, size_t capacity);
bool high_scores_decode(struct high_scores *scores, const struct record *record);
