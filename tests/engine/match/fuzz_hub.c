// Whatever two peers send, a third that is the reference plays on and understands all that it gets.
// The input is a row of pieces: a byte that says who sends and whether a beat follows, a length,
// and a frame without its own length.
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "tests/support/fuzz.h"
#include "tests/support/toy_match.h"

static void send_frame(struct hub *hub, struct peer *peer, const uint8_t *bytes, int size, bool raw)
{
    if (peer->stage == PEER_CLOSED) {
        hub_accept(hub, peer, 2, FAREWELL_NONE);
        message_write(&peer->inbox, &(struct message){.type = MESSAGE_HELLO, .slot = NO_SLOT});
    }
    struct wire_writer out = {peer->inbox.bytes, peer->inbox.capacity, peer->inbox.size};
    wire_put(&out, size, raw ? 0 : 2);
    for (int i = 0; i < size; i++) {
        wire_put(&out, bytes[i], 1);
    }
    peer->inbox.size = out.size;
    hub_read(hub, peer, hub->beat);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct hub hub;
    static struct toy_unit toy;
    static struct peer peers[2];
    memset(&hub, 0, sizeof hub);
    hub_open(&hub, toy_random);
    toy_open(&toy);
    toy_connect(&toy, &hub);
    while (toy.peer.stage != PEER_READY) {
        toy_exchange(&toy, &hub, SIZE_MAX);
    }
    peers[0].stage = peers[1].stage = PEER_CLOSED;
    for (int at = 0; at + 2 <= (int)size; at += 2 + data[at + 1]) {
        int length = int_min(data[at + 1], (int)size - at - 2);
        send_frame(&hub, &peers[data[at] & 1], data + at + 2, length, data[at] & 2);
        if (data[at] & 4) {
            hub_beat(&hub, hub.beat);
        }
        toy_exchange(&toy, &hub, SIZE_MAX);
        if (toy.replica.stage != REPLICA_PLAYING || toy.peer.stage != PEER_READY) {
            abort();
        }
    }
    replica_close(&toy.replica);
    return 0;
}
