#include "engine/mixer/track.h"
#include "tests/engine/mixer/memory_wav.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct memory_wav file = {data, (uint32_t)size, false};
    struct track track;
    int16_t samples[3 * TRACK_WINDOW];
    if (!track_open(&track, memory_wav_source(&file), size % 2) &&
        (track_length(&track) == 0 || !track_read(&track, samples, 3 * TRACK_WINDOW))) {
        abort();
    }
    return 0;
}
