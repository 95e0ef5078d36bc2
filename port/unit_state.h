// A unit's own: what its files share.
#pragma once

#include "engine/match/forming.h"
#include "engine/match/pace.h"
#include "engine/match/playout.h"
#include "port/unit_link.h"
#include "port/unit_loader.h"

enum unit_kind { KIND_NONE, KIND_ALONE, KIND_LINKED };

// What unit_next_news() has told of.
struct unit_told {
    struct member members[PLAYERS_MAX];
    bool has_played; // until then the roster is not news, but how things are
    bool playing, searching, hosting, downloading;
    int resyncs;
    bool went_back; // and that is yet to be told
    uint32_t went_back_to;
};

struct unit {
    const struct options *options;
    struct controls *controls;
    char name[ROSTER_NAME_SIZE];
    enum unit_kind kind;
    char ending[UNIT_TEXT_SIZE]; // why there is no match

    struct unit_loader loader;
    struct unit_link link;
    struct unit_told told;

    struct pace pace; // of this player's commands
    struct playout playout;
    struct forming forming;
    bool paused; // and alone
    bool in_menus;
    bool was_in_menus; // since the last command
    int64_t advanced_at;
    uint32_t seen_tick; // and `seen_lag`: what the last frame showed
    uint8_t seen_lag;
    struct game_view drawn; // that frame's, which lasts until the next advance

    struct replica replica;
    // Alone, these take the place of a relay and a socket.
    struct hub hub;
    struct peer peer;
    struct bookmark bookmarks[BOOKMARK_KINDS]; // their states are the unit's own
    uint32_t bookmarked_level;                 // the loader's `shown`, when they were made
    uint32_t autosaves, levels_finished;
};

// unit.c
void unit_begin(struct unit *unit, enum unit_kind kind, struct unit_choice choice);
enum exit_status unit_load(struct unit *unit, struct unit_level *level, struct unit_choice choice,
                           bool together, char why[SESSION_WHY_SIZE]);
// Makes a match of the level in view, with only this unit in it.
void unit_found_match(struct unit *unit);
// Returns false if the match has had to end.
bool unit_tend_level(struct unit *unit);
void unit_give_command(struct unit *unit);

// unit_alone.c
void unit_advance_alone(struct unit *unit, int64_t now);
bool unit_is_finished(const struct unit *unit);
void unit_forget_bookmarks(struct unit *unit);
