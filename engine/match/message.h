// What units and the relay say to each other, and its form in the stream. docs/protocol.md tells
// what each message means.
#pragma once

#include "engine/match/byte_queue.h"
#include "engine/match/roster.h"
#include "engine/match/tick_code.h"

enum {
    PROTOCOL_VERSION = 1,
    PROTOCOL_PORT = 7744,
    CHUNK_SIZE_MAX = 4096,
    FETCH_WINDOW = 8 * CHUNK_SIZE_MAX,
    FRAME_SIZE_MAX = CHUNK_SIZE_MAX + 32 // with its length
};

enum message_type {
    MESSAGE_GREETING = 1,
    MESSAGE_HELLO,
    MESSAGE_BYE,
    MESSAGE_WELCOME,
    MESSAGE_MEMBER,
    MESSAGE_TERMS,
    MESSAGE_OFFER,
    MESSAGE_SYNC,
    MESSAGE_START,
    MESSAGE_SAVE,
    MESSAGE_FETCH,
    MESSAGE_CHUNK,
    MESSAGE_READY,
    MESSAGE_COMMAND,
    MESSAGE_TICK,
    MESSAGE_CHECK,
    MESSAGE_PING,
    MESSAGE_PONG,
    MESSAGE_KICK,
    MESSAGE_LOCK,
    MESSAGE_LEAVE,
    MESSAGE_QUERY, // these two are datagrams, and never in a stream
    MESSAGE_ADVERT
};

// Why a connection ends.
enum farewell {
    FAREWELL_NONE,
    FAREWELL_VERSION,
    FAREWELL_FULL,
    FAREWELL_LOCKED,
    FAREWELL_NOT_LOCAL,
    FAREWELL_KICKED,
    FAREWELL_NONSENSE,
    FAREWELL_FLOOD,
    FAREWELL_BEHIND,
    FAREWELL_REPLACED,
    FAREWELL_CLOSING,
    FAREWELL_LEFT,
    FAREWELL_BAD_SNAPSHOT
};

enum cargo { CARGO_LEVEL, CARGO_SNAPSHOT };

// A place in a level's bundle or a snapshot.
struct portion {
    uint8_t cargo; // an enum cargo
    uint32_t tag;  // the level's round, or the snapshot's tick
    uint32_t offset;
};

static inline bool portion_is_of(const struct portion *a, const struct portion *b)
{
    return a->cargo == b->cargo && a->tag == b->tag;
}

// What a relay tells of its match to whoever looks for one.
struct advert {
    uint64_t id;
    uint16_t port; // for TCP, at the address that the advert came from
    uint8_t players;
    bool locked;
    char leader[ROSTER_NAME_SIZE]; // "" at an empty warren-relay, as are the rest
    char game[ROSTER_NAME_SIZE], mode[ROSTER_NAME_SIZE], title[ROSTER_TITLE_SIZE];
};

// Each type uses only the fields that name it.
struct message {
    uint8_t type;
    uint16_t version; // GREETING, HELLO, QUERY, ADVERT. If not ours, nothing else was read.
    uint8_t slot;     // HELLO, WELCOME, MEMBER, SAVE, FETCH, CHUNK, KICK
    uint8_t farewell; // BYE
    bool flag;        // START: a snapshot must be fetched. LOCK: locked.
    uint32_t number;  // SYNC: a round. READY, CHECK: a tick. PING, PONG: a stamp. CHUNK: the total.
    union {
        struct match_identity identity; // GREETING
        struct member member;           // MEMBER; HELLO has its key, port and name
        struct match_terms terms;       // TERMS; OFFER has its level
        struct tick_history history;    // START
        struct portion portion;         // FETCH, CHUNK
        struct command command;         // COMMAND
        uint64_t hash;                  // CHECK
        uint16_t pings[PLAYERS_MAX];    // PING
        struct advert advert;           // ADVERT
    };
    const uint8_t *bytes; // TICK, CHUNK; as read, they point into the stream
    size_t size;
};

// Returns false, and adds nothing, if there is no room.
bool message_write(struct byte_queue *queue, const struct message *message);

// Reads the frame that `bytes` begin with. Returns its size, 0 if it is not all there yet, or -1 if
// it is not valid. Slots are in range, and text is ended and has no control characters.
int message_read(const uint8_t *bytes, size_t size, struct message *message);

// For people: "the match is full".
const char *farewell_text(int farewell);

// Copies as much as fits, without cutting a UTF-8 character in two.
void message_set_text(char *field, size_t field_size, const char *text, size_t length);
