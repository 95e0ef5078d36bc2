// Keeps a replica supplied with the level that its match is on: finds it, fetches it or, for the
// reference, chooses it. Loading is done on a thread, so that the screen and the link stay alive.
#pragma once

#include <pthread.h>

#include "engine/match/replica.h"
#include "port/unit_level.h"

enum { LOADER_SHELF_SIZE = 8 };

enum loader_task {
    LOADER_IDLE,
    LOADER_FIND,
    LOADER_UNPACK,
    LOADER_CHOOSE,
    LOADER_FOLLOW,
    LOADER_RESTART
};

// All zeroes is idle, with no level.
struct unit_loader {
    struct unit_level current; // in view
    struct unit_level next;    // loaded, and waiting for the match to come to it

    uint32_t shown; // how many levels have been current

    char maps_folder[PATH_MAX];
    // What to offer if the match has no level. The map, which may be "", is also looked in first.
    char game[NAME_MAX], mode[NAME_MAX], map[PATH_MAX];
    uint64_t seed;
    bool restarts; // a game that is over begins again

    struct level_label missing; // was looked for in vain
    struct shelved {
        uint64_t hash;
        struct level_bundle bundle;
    } shelf[LOADER_SHELF_SIZE]; // what was downloaded before, latest first

    // The thread has what follows, and reads what is above, until it is `done`.
    enum loader_task task;
    bool threaded;
    pthread_t thread;
    atomic_bool done, cancelled;
    struct match_terms terms; // as the task began
    struct level_bundle bundle;
    enum exit_status status;
    char why[SESSION_WHY_SIZE];
};

// Does what the replica needs next. With `wait`, loads in this thread. Returns false, with the
// reason in `why`, if this unit cannot play the match's level.
bool unit_loader_tend(struct unit_loader *loader, struct replica *replica, bool wait);

// Ends any task. `current` stays.
void unit_loader_stop(struct unit_loader *loader);
// Takes over `level` as the current one. No task may be running.
void unit_loader_show(struct unit_loader *loader, struct unit_level *level);
void unit_loader_close(struct unit_loader *loader);
