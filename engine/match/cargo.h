// Levels and snapshots on their way from the reference to a joining unit, a chunk at a time. The
// receiver asks for a window at a time, so the relay never has to hold more than that.
#pragma once

#include "engine/match/message.h"

// The receiving end. All zeroes is idle.
struct download {
    bool active;
    struct portion next;
    uint32_t asked_at; // the offset in the last FETCH
    uint32_t size;     // 0 until the first chunk
    uint8_t *bytes;
};

// These two put their FETCH messages in `outbox`.
void download_start(struct download *download, enum cargo cargo, uint32_t tag,
                    struct byte_queue *outbox);
// Ignores a chunk that is not the next. Returns false if it is too large, or memory runs out.
bool download_take(struct download *download, const struct message *chunk,
                   struct byte_queue *outbox);
void download_stop(struct download *download);

static inline bool download_is_complete(const struct download *download)
{
    return download->size > 0 && download->next.offset == download->size;
}

struct load {
    uint32_t tag, size;
    const uint8_t *bytes;
};

// The sending end. All zeroes is idle.
struct supply {
    struct load level; // borrowed
    struct order {
        struct portion next;
        uint32_t end;
        struct load snapshot;
        uint8_t *owned; // the snapshot's bytes
    } orders[PLAYERS_MAX];
    int turn;
};

void supply_take_order(struct supply *supply, const struct message *fetch);
// Takes over the snapshot's bytes, and frees them once they are sent.
void supply_stock(struct supply *supply, int slot, uint32_t tick, uint8_t *bytes, uint32_t size);
// Writes one chunk, for each slot in turn. Returns false if none is wanted, or there is no room.
bool supply_send(struct supply *supply, struct byte_queue *outbox);
void supply_clear(struct supply *supply);
