// A WAV file's bytes in memory, as a source. It aborts on a read that the contract forbids.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "engine/mixer/wav.h"

struct memory_wav {
    const uint8_t *bytes;
    uint32_t size;
    bool broken;
};

static inline bool memory_wav_read(void *context, uint32_t offset, uint8_t *bytes, uint32_t count)
{
    const struct memory_wav *file = context;
    if ((uint64_t)offset + count > file->size) {
        abort();
    }
    memcpy(bytes, file->bytes + offset, count);
    return !file->broken;
}

static inline struct wav_source memory_wav_source(struct memory_wav *file)
{
    return (struct wav_source){file, file->size, memory_wav_read};
}
