// A level that a unit has ready to play, and the ways of coming by one. Any of them may take
// seconds on a small board, and none touches anything that another thread uses.
#pragma once

#include <stdatomic.h>

#include "port/session.h"

// All zeroes is none.
struct unit_level {
    struct session session;
    struct level_label label;
    struct level_bundle bundle; // empty unless it is to be shared or saved
    char path[PATH_MAX];        // "" unless it is of a file here
    bool together;
    bool fetched; // it came from another unit
};

void unit_level_close(struct unit_level *level);

// What the level calls itself, or else its label's title.
const char *unit_level_title(const struct unit_level *level);

// Adds to `why` which mods the label was made with, and which are here, if they differ.
void unit_level_blame_mods(const struct level_label *label, const char *whose,
                           char why[SESSION_WHY_SIZE]);

// Each of these leaves `level` as none, and says why, if it fails.

// `map` may be NULL, for the mode's first.
enum exit_status unit_level_open(struct unit_level *level, const struct session_plan *plan,
                                 const char *map, char why[SESSION_WHY_SIZE]);

// Takes over `bundle`, which is untrusted: it is a match's if `together`, or else a saved game's.
enum exit_status unit_level_unpack(struct unit_level *level, const struct level_label *label,
                                   const struct session *outgoing, struct level_bundle bundle,
                                   bool together, char why[SESSION_WHY_SIZE]);

// The mode's next if `last` is one of its own, or else the same again.
enum exit_status unit_level_follow(struct unit_level *level, const struct unit_level *last,
                                   char why[SESSION_WHY_SIZE]);
// The mode's first, with another seed.
enum exit_status unit_level_restart(struct unit_level *level, const struct unit_level *last,
                                    char why[SESSION_WHY_SIZE]);

// Looks for the very same text and images among the mode's own levels, and then in `places`, which
// are maps or folders and end with NULL. Not finding them is no failure: `level` is then none.
enum exit_status unit_level_find(struct unit_level *level, const struct level_label *label,
                                 const struct session *outgoing, const char *const *places,
                                 const atomic_bool *cancelled, char why[SESSION_WHY_SIZE]);
