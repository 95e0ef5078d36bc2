// Moves bytes between a socket and the queues that the protocol works on.
#pragma once

#include "engine/match/byte_queue.h"
#include "hal/socket.h"

// Both return how many bytes moved, or -errno.
static inline int stream_receive(int fd, struct byte_queue *inbox)
{
    int count = socket_read(fd, inbox->bytes + inbox->size, byte_queue_room(inbox));
    inbox->size += count > 0 ? count : 0;
    return count;
}

static inline int stream_send(int fd, struct byte_queue *outbox)
{
    int count = outbox->size ? socket_write(fd, outbox->bytes, outbox->size) : 0;
    byte_queue_drop(outbox, count > 0 ? count : 0);
    return count;
}
