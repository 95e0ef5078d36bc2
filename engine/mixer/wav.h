// Reads a WAV file a piece at a time, as mono at the file's own rate. It takes PCM of 8 to 32 bits
// and 32-bit floating point, with one channel or two. The bytes are untrusted.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WAV_RATE_MIN = 4000, WAV_RATE_MAX = 192000 };

struct wav_source {
    void *context;
    uint32_t size;
    // Is asked only for bytes below `size`. Returns false unless it got them all.
    bool (*read)(void *context, uint32_t offset, uint8_t *bytes, uint32_t count);
};

struct wav {
    struct wav_source source;
    int rate, channels;
    int sample_size; // in bytes
    bool floating;
    uint32_t start;  // of the samples, in the file
    uint32_t frames; // at least 1
};

// Returns NULL, or why not: a clause for the file's author.
const char *wav_open(struct wav *wav, struct wav_source source);

// Reads frames that the file has, from `first` on. Returns false if the source fails.
bool wav_read(const struct wav *wav, uint32_t first, int16_t *samples, int count);
