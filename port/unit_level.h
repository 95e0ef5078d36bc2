// A level that a unit has ready to play, and the ways of coming by one. Any of them may take
// seconds on a small board, and none touches anything that another thread uses.
#pragma once

#include <stdatomic.h>

#include "port/session.h"

// All zeroes is none.
struct unit_level {
    struct session session;
    struct level_label label;
    struct level_bundle bundle; // empty in a match with no network
    char path[PATH_MAX];        // "" if it came from another unit
};

void unit_level_close(struct unit_level *level);

// Each of these leaves `level` as none, and says why, if it fails.

// `map` may be NULL, for the mode's first.
enum exit_status unit_level_open(struct unit_level *level, const struct session_plan *plan,
                                 const char *map, char why[SESSION_WHY_SIZE]);

// Takes over `bundle`, which is untrusted.
enum exit_status unit_level_unpack(struct unit_level *level, const struct level_label *label,
                                   const struct session *outgoing, struct level_bundle bundle,
                                   char why[SESSION_WHY_SIZE]);

// The next in the mode's folder if `last` is one of those, or else the same again.
enum exit_status unit_level_follow(struct unit_level *level, const struct unit_level *last,
                                   char why[SESSION_WHY_SIZE]);

// Looks for the very same text and images in `places`, which are maps or folders and end with NULL.
// Not finding them is no failure: `level` is then none.
enum exit_status unit_level_find(struct unit_level *level, const struct level_label *label,
                                 const struct session *outgoing, const char *const *places,
                                 const atomic_bool *cancelled, char why[SESSION_WHY_SIZE]);
