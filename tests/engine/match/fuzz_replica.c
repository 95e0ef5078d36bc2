// A unit that is playing takes anything from its relay, and can then become the host of whatever it
// was told. The input is a row of frames, each with a length of one byte.
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "tests/support/fuzz.h"
#include "tests/support/toy_match.h"

static void settle(struct toy_unit *toy, struct hub *hub)
{
    toy_connect(toy, hub);
    for (int i = 0; i < 6; i++) {
        toy_exchange(toy, hub, SIZE_MAX);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct hub hub;
    static struct toy_unit toy;
    struct replica *replica = &toy.replica;
    memset(&hub, 0, sizeof hub);
    hub_open(&hub, toy_random);
    toy_open(&toy);
    settle(&toy, &hub);
    // START is too long for a fuzzer to stumble on.
    if (size > 0 && data[0] & 1) {
        message_write(&replica->inbox, &(struct message){.type = MESSAGE_START, .flag = true});
    }
    for (int at = 1; at < (int)size && replica->stage != REPLICA_OFFLINE; at += 1 + data[at]) {
        int length = int_min(data[at], (int)size - at - 1);
        uint8_t *end = replica->inbox.bytes + replica->inbox.size;
        memcpy(end, (uint8_t[]){length, 0}, 2);
        memcpy(end + 2, data + at + 1, length);
        replica->inbox.size += 2 + length;
        toy_think(&toy);
        toy_command(&toy);
        replica->outbox.size = 0;
    }
    replica_disconnect(replica, FAREWELL_NONE);
    memset(&hub, 0, sizeof hub);
    hub_open(&hub, toy_random);
    hub_inherit(&hub, &replica->roster, &replica->history, replica->slot);
    settle(&toy, &hub);
    hub_beat(&hub, 0);
    toy_exchange(&toy, &hub, SIZE_MAX);
    replica_close(replica);
    return 0;
}
