// Reads and writes bytes field by field, least significant byte first, within bounds.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// `size` goes on counting past `capacity`, so a pass with no buffer measures.
struct wire_writer {
    uint8_t *bytes;
    size_t capacity, size;
};

// Past the end, every field reads as 0 and `at` exceeds `size`.
struct wire_reader {
    const uint8_t *bytes;
    size_t size, at;
};

// `width` is 1 to 4 bytes.
static inline void wire_put(struct wire_writer *writer, uint32_t value, int width)
{
    for (int i = 0; i < width; i++, writer->size++) {
        if (writer->size < writer->capacity) {
            writer->bytes[writer->size] = (uint8_t)(value >> 8 * i);
        }
    }
}

static inline uint32_t wire_get(struct wire_reader *reader, int width)
{
    uint32_t value = 0;
    for (int i = 0; i < width; i++, reader->at++) {
        if (reader->at < reader->size) {
            value |= (uint32_t)reader->bytes[reader->at] << 8 * i;
        }
    }
    return value;
}

// Whether the fields read so far were exactly the bytes given.
static inline bool wire_is_finished(const struct wire_reader *reader)
{
    return reader->at == reader->size;
}
