// A unit's own: what its files share.
#pragma once

#include "engine/match/forming.h"
#include "engine/match/pace.h"
#include "engine/match/playout.h"
#include "port/unit_link.h"
#include "port/unit_loader.h"

enum unit_kind { KIND_NONE, KIND_ALONE, KIND_LINKED };

// What unit_next_news() has told of.
struct unit_news {
    struct member members[PLAYERS_MAX];
    bool playing, searching, hosting, downloading;
    int resyncs;
};

struct unit {
    const struct options *options;
    struct controls *controls;
    char name[ROSTER_NAME_SIZE];
    enum unit_kind kind;
    char ending[UNIT_TEXT_SIZE]; // why there is no match

    struct unit_loader loader;
    struct unit_link link;
    struct unit_news told;

    struct pace pace; // of this player's commands
    struct playout playout;
    struct forming forming;
    bool paused;
    int64_t advanced_at;
    uint32_t seen_tick; // and `seen_lag`: what the last frame showed
    uint8_t seen_lag;

    struct replica replica;
    // Alone, these take the place of a relay and a socket.
    struct hub hub;
    struct peer peer;
};
