#include "engine/mixer/wav.h"

#include <string.h>

#include "engine/maths/integer.h"
#include "engine/mixer/sample.h"

#define UNREADABLE "it cannot be read"

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, CHUNKS_MAX = 256 };
enum { FORMAT_PCM = 1, FORMAT_FLOAT = 3, FORMAT_EXTENSIBLE = 0xfffe };
// Places in the `fmt ` chunk. An extensible one has its real format at the head of a GUID.
enum { AT_CHANNELS = 2, AT_RATE = 4, AT_FRAME_SIZE = 12, AT_BITS = 14, AT_SUBFORMAT = 24 };
enum { FORMAT_SIZE = 16, EXTENSIBLE_SIZE = 26 };

struct chunk {
    uint32_t start, size;
};

static uint32_t little_16(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint32_t little_32(const uint8_t *bytes)
{
    return little_16(bytes) | little_16(bytes + 2) << 16;
}

// A file that was written to a pipe, or cut short, claims more than it has: then the rest is taken.
static bool find_chunk(const struct wav_source *source, const char name[4], struct chunk *chunk)
{
    uint32_t at = RIFF_HEADER_SIZE;
    for (int i = 0; i < CHUNKS_MAX && source->size - at >= CHUNK_HEADER_SIZE; i++) {
        uint8_t header[CHUNK_HEADER_SIZE];
        if (!source->read(source->context, at, header, sizeof header)) {
            return false;
        }
        at += CHUNK_HEADER_SIZE;
        uint32_t size = little_32(header + 4);
        uint32_t left = source->size - at;
        if (memcmp(header, name, 4) == 0) {
            *chunk = (struct chunk){at, size < left ? size : left};
            return true;
        }
        if (size >= left) {
            return false;
        }
        at += size + size % 2;
    }
    return false;
}

static const char *read_format(struct wav *wav)
{
    struct chunk chunk;
    if (!find_chunk(&wav->source, "fmt ", &chunk) || chunk.size < FORMAT_SIZE) {
        return "it is damaged: its format is missing";
    }
    uint8_t bytes[EXTENSIBLE_SIZE] = {0};
    if (!wav->source.read(wav->source.context, chunk.start, bytes,
                          chunk.size < sizeof bytes ? chunk.size : sizeof bytes)) {
        return UNREADABLE;
    }
    uint32_t format = little_16(bytes + (little_16(bytes) == FORMAT_EXTENSIBLE ? AT_SUBFORMAT : 0));
    uint32_t rate = little_32(bytes + AT_RATE);
    wav->floating = format == FORMAT_FLOAT;
    wav->channels = (int)little_16(bytes + AT_CHANNELS);
    wav->sample_size = int_divide_up((int)little_16(bytes + AT_BITS), 8);
    if (format != FORMAT_PCM && !wav->floating) {
        return "it is compressed: save it as 16-bit PCM";
    }
    if (wav->sample_size < (wav->floating ? 4 : 1) || wav->sample_size > 4) {
        return "its samples are not of 8, 16, 24 or 32 bits: save it as 16-bit PCM";
    }
    if (wav->channels < 1 || wav->channels > 2) {
        return "it is neither mono nor stereo";
    }
    if (rate < WAV_RATE_MIN || rate > WAV_RATE_MAX) {
        return "its rate is not from 4000 to 192000 Hz";
    }
    wav->rate = (int)rate;
    bool agrees = (int)little_16(bytes + AT_FRAME_SIZE) == wav->channels * wav->sample_size;
    return agrees ? NULL : "it is damaged: its format contradicts itself";
}

const char *wav_open(struct wav *wav, struct wav_source source)
{
    *wav = (struct wav){.source = source};
    uint8_t header[RIFF_HEADER_SIZE] = {0};
    if (source.size >= sizeof header && !source.read(source.context, 0, header, sizeof header)) {
        return UNREADABLE;
    }
    if (memcmp(header, "RIFF", 4) != 0 || memcmp(header + 8, "WAVE", 4) != 0) {
        return "it is not a WAV file, whatever its name: export it as 16-bit PCM WAV";
    }
    const char *why = read_format(wav);
    if (why) {
        return why;
    }
    struct chunk data = {0};
    find_chunk(&source, "data", &data);
    wav->start = data.start;
    wav->frames = data.size / (uint32_t)(wav->channels * wav->sample_size);
    return wav->frames ? NULL : "it has no samples";
}

// From IEEE 754 single precision, in which 1 is full scale.
static int from_floating(uint32_t bits)
{
    enum { FRACTION_BITS = 23, BIAS = 127, FULL_SCALE_BITS = 15 };
    int exponent = (int)(bits >> FRACTION_BITS & 0xff) - BIAS;
    int mantissa = (int)(bits & ((1u << FRACTION_BITS) - 1)) | 1 << FRACTION_BITS;
    int size = exponent >= 0 ? 1 << FULL_SCALE_BITS
                             : mantissa >> int_min(FRACTION_BITS - FULL_SCALE_BITS - exponent, 31);
    return sample_saturate(bits >> 31 ? -size : size);
}

static void decode(const struct wav *wav, const uint8_t *bytes, int16_t *samples, int count)
{
    int size = wav->sample_size;
    if (wav->floating) {
        for (int i = 0; i < count; i++) {
            samples[i] = (int16_t)from_floating(little_32(bytes + i * size));
        }
    } else if (size == 1) {
        for (int i = 0; i < count; i++) {
            samples[i] = (int16_t)((bytes[i] - 128) * 256);
        }
    } else {
        for (int i = 0; i < count; i++) {
            samples[i] = (int16_t)little_16(bytes + i * size + size - 2);
        }
    }
}

bool wav_read(const struct wav *wav, uint32_t first, int16_t *samples, int count)
{
    enum { PIECE = 256 };
    uint8_t bytes[PIECE * 2 * 4];
    int16_t pairs[PIECE * 2];
    uint32_t frame_size = (uint32_t)(wav->channels * wav->sample_size);
    for (int done = 0; done < count; done += PIECE) {
        int frames = int_min(PIECE, count - done);
        if (!wav->source.read(wav->source.context,
                              wav->start + (first + (uint32_t)done) * frame_size, bytes,
                              (uint32_t)frames * frame_size)) {
            return false;
        }
        if (wav->channels == 1) {
            decode(wav, bytes, samples + done, frames);
            continue;
        }
        decode(wav, bytes, pairs, 2 * frames);
        for (int i = 1; i < 2 * frames; i += 2) {
            samples[done + i / 2] = (int16_t)((pairs[i - 1] + pairs[i]) >> 1);
        }
    }
    return true;
}
