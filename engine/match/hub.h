// The relay's mind: it gives out slots, orders commands into ticks and passes on what a joining
// unit needs. Bytes and beats go in and bytes come out. It knows no game and no socket, and it
// waits for nobody.
#pragma once

#include "engine/match/message.h"
#include "engine/match/sequencer.h"

enum {
    HUB_BEHIND_BEATS = 5 * TICKS_PER_SECOND,
    // Five seconds of the busiest ticks, and a window of chunks.
    PEER_OUTBOX_SIZE = 96 << 10
};

enum peer_stage {
    PEER_GREETED,
    PEER_LOADING,  // has a slot, and is getting the level
    PEER_WAITING,  // has asked to start
    PEER_STARTING, // gets ticks, but has no state to apply them to yet
    PEER_READY,
    PEER_CLOSED // the hub has let go: send what is left in the outbox, and hang up
};

// One connection. Its owner fills the inbox and empties the outbox.
struct peer {
    struct byte_queue inbox, outbox;
    enum peer_stage stage;
    uint32_t address;
    int slot;
    int allowance;       // messages that it may still send
    uint32_t heard_beat; // of the last ping that it answered
    uint32_t start_tick;
    struct portion next; // the chunk that may be passed to it next,
    uint32_t fetch_end;  // and how far it has asked
    uint8_t inbox_bytes[2 * FRAME_SIZE_MAX], outbox_bytes[PEER_OUTBOX_SIZE];
};

struct seat {
    struct peer *peer;
    uint32_t since;             // the beat at which it came, or went away
    uint64_t keys[PLAYERS_MAX]; // shared with each other member; 0 if from an earlier host
};

// Time is counted in beats, so that a relay that was itself held up blames nobody else.
struct hub {
    uint64_t (*random)(void); // must be unpredictable: it makes the keys
    void (*tell)(int slot, const struct member *member, const char *what); // may be NULL
    struct roster roster;
    struct seat seats[PLAYERS_MAX];
    struct sequencer sequencer;
    struct tick_history history;
    uint32_t beat;
    uint16_t unpublished; // members that have changed since the last beat
    uint32_t ping_stamps[HUB_BEHIND_BEATS / TICKS_PER_SECOND * 2]; // of the latest pings
};

// `hub` must be zeroed.
void hub_open(struct hub *hub, uint64_t (*random)(void));

// Carries on a match from what the unit in slot `host` knows of it. Everybody starts as away, and
// nothing moves until that unit has connected.
void hub_inherit(struct hub *hub, const struct roster *roster, const struct tick_history *history,
                 int host);

// Sets up `peer` and greets it, or else sends it away for the given reason.
void hub_accept(struct hub *hub, struct peer *peer, uint32_t address, enum farewell refusal);

// Acts on the whole messages in the inbox. `now` is in milliseconds, from any origin.
void hub_read(struct hub *hub, struct peer *peer, uint32_t now);

// True if the peer is likely to send only commands, which are no use before the next beat. Not
// waking for each of them halves the relay's work.
bool hub_can_wait(const struct hub *hub, const struct peer *peer);

// Lets go of a peer, whose slot is kept for a while unless it left or did wrong. FAREWELL_NONE is
// for a connection that broke. Does nothing to a peer that is closed.
void hub_dismiss(struct hub *hub, struct peer *peer, enum farewell farewell);

// Sixty times a second.
void hub_beat(struct hub *hub, uint32_t now);

// Dismisses everybody, so that they choose a new host at once.
void hub_close(struct hub *hub);
