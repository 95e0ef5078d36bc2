// Turns state into bytes that are the same on every architecture, and back. One list of fields
// serves to save and to load, so the two cannot disagree, and every field states its range.
#pragma once

#include "engine/games/raycaster/raycaster.h"
#include "engine/match/wire.h"

struct codec {
    const struct game *game;
    bool loading, valid;
    struct wire_reader in;
    struct wire_writer out;
};

// Each takes the value to save, and returns it or the one loaded. A number is 0 to `most`, which is
// at most UINT16_MAX.
static inline uint32_t codec_bits(struct codec *codec, uint32_t value, int width)
{
    if (codec->loading) {
        return wire_get(&codec->in, width);
    }
    struct wire_writer *out = &codec->out;
    if (out->size + sizeof value <=
        out->capacity) { // one test, for a hash goes through every field
        struct wire_writer field = {out->bytes + out->size, sizeof value, 0};
        out->size += width;
        wire_put(&field, value, width);
    } else {
        wire_put(out, value, width);
    }
    return value;
}

static inline uint64_t codec_bits64(struct codec *codec, uint64_t value)
{
    uint64_t low = codec_bits(codec, (uint32_t)value, 4);
    return (uint64_t)codec_bits(codec, (uint32_t)(value >> 32), 4) << 32 | low;
}

static inline int codec_number(struct codec *codec, int value, int most)
{
    value = (int)codec_bits(codec, value, most > UINT8_MAX ? 2 : 1);
    codec->valid &= value <= most;
    return int_min(value, most);
}

void codec_bytes(struct codec *codec, uint8_t *bytes, size_t size);
void codec_point(struct codec *codec, struct point *point);
void codec_player(struct codec *codec, struct player *player);
void codec_doors(struct codec *codec, struct doors *doors);
void codec_trail(struct codec *codec, struct move *trail, int size);
