// Bytes on their way to or from a stream, in storage of a fixed size that the owner provides.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The bytes are always at the front, so that only as much memory is touched as was ever needed.
struct byte_queue {
    uint8_t *bytes;
    size_t capacity, size;
};

#define BYTE_QUEUE_IN(array) ((struct byte_queue){(array), sizeof(array), 0})

static inline size_t byte_queue_room(const struct byte_queue *queue)
{
    return queue->capacity - queue->size;
}

static inline void byte_queue_drop(struct byte_queue *queue, size_t count)
{
    queue->size -= count;
    memmove(queue->bytes, queue->bytes + count, count ? queue->size : 0);
}

// Moves up to `limit` bytes, as room allows. Returns how many.
static inline size_t byte_queue_move(struct byte_queue *to, struct byte_queue *from, size_t limit)
{
    size_t count = from->size < limit ? from->size : limit;
    count = count < byte_queue_room(to) ? count : byte_queue_room(to);
    memcpy(to->bytes + to->size, from->bytes, count);
    to->size += count;
    byte_queue_drop(from, count);
    return count;
}
