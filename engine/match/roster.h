// What the relay and every unit know about a match, apart from the game's state.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "engine/match/command.h"

enum { NO_SLOT = 255, ROSTER_NAME_SIZE = 24, ROSTER_TITLE_SIZE = 48, ROSTER_MODS_SIZE = 80 };
enum { LEVEL_BUNDLE_SIZE_MAX = 32 << 20, SNAPSHOT_BYTES_MAX = 16 << 20 };

// IPv4, as numbers: 127.0.0.1 is 0x7f000001.
static inline bool address_is_loopback(uint32_t address)
{
    return address >> 24 == 127;
}

enum member_state { MEMBER_NONE, MEMBER_AWAY, MEMBER_HERE };

struct member {
    uint8_t state;    // an enum member_state
    bool fresh;       // has not been in a tick yet
    uint32_t address; // as the relay sees it
    uint16_t port;    // where it would listen as the next host
    // In a unit's roster, a secret that only the unit and this member hold. With it either proves
    // its slot when the other is the host.
    uint64_t key;
    char name[ROSTER_NAME_SIZE]; // no control characters; meant as UTF-8
};

// All that it takes to start the same game on every unit.
struct level_label {
    char game[ROSTER_NAME_SIZE], mode[ROSTER_NAME_SIZE]; // letters, digits, - and _
    char title[ROSTER_TITLE_SIZE];                       // to show; never a path
    uint64_t seed;
    uint64_t hash; // of the bundle
    uint32_t size, text_size;
    uint32_t depth;              // how many levels came before it
    bool listed;                 // it is the one of that title among the mode's own
    uint64_t content;            // the game's `content_hash`, or 0
    char mods[ROSTER_MODS_SIZE]; // their names, to explain a difference in that
};

static inline bool level_label_equals(const struct level_label *a, const struct level_label *b)
{
    return a->seed == b->seed && a->hash == b->hash && a->size == b->size &&
           strcmp(a->game, b->game) == 0 && strcmp(a->mode, b->mode) == 0;
}

struct match_terms {
    uint32_t round;    // counts levels from 1; 0 until one is chosen
    uint8_t reference; // whose state is right, or NO_SLOT
    bool locked;
    struct level_label level;
};

struct match_identity {
    uint64_t id;
    uint32_t epoch;   // how often the host has changed
    uint8_t host;     // NO_SLOT under warren-relay
    bool provisional; // a successor whom nobody has followed yet
};

struct roster {
    struct match_identity identity;
    struct match_terms terms;
    struct member members[PLAYERS_MAX];
    uint16_t pings[PLAYERS_MAX]; // round trips to the relay, in milliseconds
};

// Who may remove a player and lock the match.
static inline int roster_leader(const struct roster *roster)
{
    return roster->identity.host != NO_SLOT ? roster->identity.host : roster->terms.reference;
}

static inline int roster_count_here(const struct roster *roster)
{
    int count = 0;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        count += roster->members[slot].state == MEMBER_HERE;
    }
    return count;
}
