// A unit's end of the protocol: it keeps one copy of a game in step with a hub. Bytes go in and
// bytes come out. Its owner connects it, finds levels for it and says when to play ticks.
#pragma once

#include "engine/match/cargo.h"
#include "engine/match/game.h"
#include "engine/match/journal.h"

enum replica_stage {
    REPLICA_OFFLINE, // `farewell` says why
    REPLICA_JOINING,
    REPLICA_NEEDS_LEVEL, // the owner must call replica_use_game(), or offer or fetch a level
    REPLICA_WAITING,     // for the relay to start it
    REPLICA_STARTING,    // fetching a snapshot, and keeping the ticks that follow it
    REPLICA_PLAYING
};

enum { REPLICA_CHECKS_KEPT = 8 };

struct replica {
    struct byte_queue inbox, outbox;
    enum replica_stage stage;
    int farewell; // an enum farewell, or a number from a later version

    struct member self; // the name and port to introduce it by
    int slot;           // NO_SLOT until it has had one
    uint32_t relay_address;
    struct roster roster;

    const struct game_interface *rules;
    struct game *game;           // NULL unless it is of the roster's level
    bool has_state;              // `game` has been in step, if perhaps not up to now
    bool carries_over;           // it lacks one, but its last game was in step and asked to go on
    bool has_offered;            // and had no answer yet
    struct tick_history history; // of the ticks played
    struct tick_history start;   // that goes with the snapshot on its way
    struct byte_queue script;    // the ticks not yet played, and what lies between them
    int waiting;                 // how many of those are ticks
    bool has_end;                // no tick after `end` is played
    uint32_t end;
    uint32_t ticks_played;

    struct journal journal;
    struct download download;
    struct supply supply;
    struct {
        uint32_t tick;
        uint64_t hash;
    } checks[REPLICA_CHECKS_KEPT];
    int resyncs;

    uint8_t inbox_bytes[2 * FETCH_WINDOW], outbox_bytes[4 * FRAME_SIZE_MAX];
    uint8_t script_bytes[256 << 10]; // half a minute of a full match, for a large snapshot
};

// `replica` must be zeroed, or closed.
void replica_open(struct replica *replica, const struct member *self);
void replica_close(struct replica *replica);

// A new stream begins, in which the relay speaks first. The old slot is reclaimed if it can be.
void replica_connect(struct replica *replica, uint32_t relay_address);
// The stream has ended. Plays the ticks that came before that.
void replica_disconnect(struct replica *replica, int farewell);

// Acts on the whole messages in the inbox.
void replica_read(struct replica *replica);
// Sends a KICK, LOCK or LEAVE, if connected.
void replica_send(struct replica *replica, const struct message *message);

static inline bool replica_is_reference(const struct replica *replica)
{
    return replica->stage > REPLICA_JOINING && replica->roster.terms.reference == replica->slot;
}

// The reference alone: asks that everybody move to this level.
void replica_offer(struct replica *replica, const struct level_label *level);
// Starts `download`, which the owner takes when it is complete.
void replica_fetch_level(struct replica *replica);
// `game` is of the roster's level. It and `bundle` are borrowed until `replica->game` is NULL.
void replica_use_game(struct replica *replica, const struct game_interface *rules,
                      struct game *game, const uint8_t *bundle);

// Plays up to `count` of the waiting ticks.
void replica_play(struct replica *replica, int count);

static inline bool replica_has_ended(const struct replica *replica)
{
    return replica->has_end && replica->has_state && replica->history.number >= replica->end;
}

// Commands are taken during a dropout too, for a while, and sent when there is a relay again.
bool replica_wants_command(const struct replica *replica);
void replica_command(struct replica *replica, struct command *command);

// Fills in the player, the unconfirmed commands and the names.
struct game_view replica_view(const struct replica *replica);
