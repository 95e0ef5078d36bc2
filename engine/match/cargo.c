#include "engine/match/cargo.h"

#include <stdlib.h>

#include "engine/maths/integer.h"

static void ask(struct download *download, struct byte_queue *outbox)
{
    if (message_write(outbox,
                      &(struct message){.type = MESSAGE_FETCH, .portion = download->next})) {
        download->asked_at = download->next.offset;
    }
}

void download_start(struct download *download, enum cargo cargo, uint32_t tag,
                    struct byte_queue *outbox)
{
    download_stop(download);
    *download = (struct download){.active = true, .next = {cargo, tag, 0}};
    ask(download, outbox);
}

bool download_take(struct download *download, const struct message *chunk,
                   struct byte_queue *outbox)
{
    struct portion *next = &download->next;
    if (!download->active || !portion_is_of(next, &chunk->portion) ||
        next->offset != chunk->portion.offset) {
        return true;
    }
    uint32_t limit = next->cargo == CARGO_LEVEL ? LEVEL_BUNDLE_SIZE_MAX : SNAPSHOT_BYTES_MAX;
    if (!download->bytes && chunk->number > 0 && chunk->number <= limit) {
        download->size = chunk->number;
        download->bytes = malloc(download->size);
    }
    if (!download->bytes || chunk->size > download->size - next->offset) {
        return false;
    }
    memcpy(download->bytes + next->offset, chunk->bytes, chunk->size);
    next->offset += chunk->size;
    if (next->offset - download->asked_at >= FETCH_WINDOW / 2 &&
        download->asked_at + FETCH_WINDOW < download->size) {
        ask(download, outbox);
    }
    return true;
}

void download_stop(struct download *download)
{
    free(download->bytes);
    *download = (struct download){0};
}

void supply_take_order(struct supply *supply, const struct message *fetch)
{
    struct order *order = &supply->orders[fetch->slot];
    if (fetch->portion.offset == 0) {
        order->next = fetch->portion;
    }
    order->end = fetch->portion.offset + FETCH_WINDOW;
}

void supply_stock(struct supply *supply, int slot, uint32_t tick, uint8_t *bytes, uint32_t size)
{
    struct order *order = &supply->orders[slot];
    free(order->owned);
    order->owned = bytes;
    order->snapshot = (struct load){tick, size, bytes};
}

// An order may come before its goods: it waits.
static bool send_to(struct supply *supply, int slot, struct byte_queue *outbox)
{
    struct order *order = &supply->orders[slot];
    const struct load *load = order->next.cargo == CARGO_LEVEL ? &supply->level : &order->snapshot;
    int size = int_min((int)order->end, (int)load->size) - (int)order->next.offset;
    if (load->tag != order->next.tag || size <= 0) {
        return false;
    }
    struct message chunk = {.type = MESSAGE_CHUNK,
                            .slot = slot,
                            .portion = order->next,
                            .number = load->size,
                            .bytes = load->bytes + order->next.offset,
                            .size = int_min(size, CHUNK_SIZE_MAX)};
    if (!message_write(outbox, &chunk)) {
        return false;
    }
    order->next.offset += chunk.size;
    if (load == &order->snapshot && order->next.offset == load->size) {
        supply_stock(supply, slot, 0, NULL, 0);
    }
    return true;
}

bool supply_send(struct supply *supply, struct byte_queue *outbox)
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        supply->turn = (supply->turn + 1) % PLAYERS_MAX;
        if (send_to(supply, supply->turn, outbox)) {
            return true;
        }
    }
    return false;
}

void supply_clear(struct supply *supply)
{
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        free(supply->orders[slot].owned);
    }
    *supply = (struct supply){0};
}
