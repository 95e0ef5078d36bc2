#include "engine/mixer/track.h"

#include <string.h>

#include "engine/maths/fixed.h"
#include "engine/maths/integer.h"
#include "engine/mixer/mixer.h"
#include "engine/mixer/sample.h"

// The sinc has LOBES on each side. For a file of a higher rate it is stretched, to take out what
// the mixer's rate cannot hold.
enum { LOBES = 4, TAPS_AT_ONCE = 4, WEIGHT_BITS = 14, PHASE_SHIFT = FIXED_BITS - 6 };
_Static_assert(TRACK_PHASES << PHASE_SHIFT == FIXED_ONE, "the phases divide one frame");
_Static_assert(2 * LOBES * WAV_RATE_MAX / MIXER_RATE <= TRACK_TAPS_MAX, "the highest rate fits");

// Under a Hann window, and pi times too large.
static fixed sinc(fixed lobes)
{
    enum { PI = 205887, HALF_TURN_BITS = 31 };
    if (lobes == 0 || lobes <= -LOBES * FIXED_ONE || lobes >= LOBES * FIXED_ONE) {
        return lobes == 0 ? PI : 0;
    }
    component sine = angle_direction((angle)lobes << (HALF_TURN_BITS - FIXED_BITS)).y;
    component cosine = angle_direction((angle)(lobes / LOBES) << (HALF_TURN_BITS - FIXED_BITS)).x;
    return unit_scale((fixed)((int64_t)sine * 4 / lobes), UNIT_ONE / 2 + cosine / 2);
}

// The weights of each phase add up to one, so that none is louder than another.
static void weigh_phase(struct track *track, int phase, fixed lobes_a_frame)
{
    fixed values[TRACK_TAPS_MAX];
    int64_t total = 0;
    int taps = track->taps;
    for (int tap = 0; tap < taps; tap++) {
        int distance = (tap - (taps / 2 - 1)) * TRACK_PHASES - phase;
        values[tap] = sinc(distance * lobes_a_frame / TRACK_PHASES);
        total += values[tap];
    }
    for (int tap = 0; total > 0 && tap < taps; tap++) {
        track->weights[phase * taps + tap] =
            (int16_t)((int64_t)values[tap] * (1 << WEIGHT_BITS) / total);
    }
}

static void prepare_resampling(struct track *track)
{
    int higher = int_max(track->wav.rate, MIXER_RATE);
    track->taps = int_divide_up(2 * LOBES * higher, MIXER_RATE * TAPS_AT_ONCE) * TAPS_AT_ONCE;
    for (int phase = 0; phase < TRACK_PHASES; phase++) {
        weigh_phase(track, phase, MIXER_RATE * FIXED_ONE / higher);
    }
    track->step = (uint32_t)(((int64_t)track->wav.rate * FIXED_ONE + MIXER_RATE / 2) / MIXER_RATE);
    // What comes before the first frame is silence, which is all that the window holds as yet.
    memset(track->window, 0, sizeof track->window);
    track->place = (uint32_t)(TRACK_WINDOW - (track->taps / 2 - 1)) << FIXED_BITS;
}

const char *track_open(struct track *track, struct wav_source source, bool loops)
{
    const char *why = wav_open(&track->wav, source);
    track->loops = loops;
    track->next = 0;
    if (!why && track->wav.rate != MIXER_RATE) {
        prepare_resampling(track);
    }
    return why;
}

uint64_t track_length(const struct track *track)
{
    uint64_t rate = (uint64_t)track->wav.rate;
    return ((uint64_t)track->wav.frames * MIXER_RATE + rate - 1) / rate;
}

static bool read_frames(struct track *track, int16_t *samples, int count)
{
    while (count > 0 && (track->loops || track->next < track->wav.frames)) {
        track->next = track->next < track->wav.frames ? track->next : 0;
        uint32_t left = track->wav.frames - track->next;
        int piece = left < (uint32_t)count ? (int)left : count;
        if (!wav_read(&track->wav, track->next, samples, piece)) {
            return false;
        }
        track->next += (uint32_t)piece;
        samples += piece;
        count -= piece;
    }
    memset(samples, 0, (size_t)count * sizeof *samples);
    return true;
}

static bool slide_window(struct track *track)
{
    int passed = (int)(track->place >> FIXED_BITS);
    int kept = TRACK_WINDOW - passed;
    memmove(track->window, track->window + passed, (size_t)kept * sizeof *track->window);
    track->place %= FIXED_ONE;
    return read_frames(track, track->window + kept, passed);
}

static int16_t convolve(const int16_t *frames, const int16_t *weights, int taps)
{
    int32_t sum = 0;
    for (const int16_t *end = frames + taps; frames < end; frames += TAPS_AT_ONCE) {
        sum += frames[0] * weights[0] + frames[1] * weights[1] + frames[2] * weights[2] +
               frames[3] * weights[3];
        weights += TAPS_AT_ONCE;
    }
    return sample_saturate(sum >> WEIGHT_BITS);
}

bool track_read(struct track *track, int16_t *samples, int count)
{
    if (track->wav.rate == MIXER_RATE) {
        return read_frames(track, samples, count);
    }
    int taps = track->taps;
    for (int i = 0; i < count; i++) {
        if ((int)(track->place >> FIXED_BITS) + taps > TRACK_WINDOW && !slide_window(track)) {
            return false;
        }
        int phase = (int)(track->place % FIXED_ONE >> PHASE_SHIFT);
        samples[i] = convolve(track->window + (track->place >> FIXED_BITS),
                              track->weights + phase * taps, taps);
        track->place += track->step;
    }
    return true;
}
