#include "engine/mixer/mixer.h"

#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "engine/mixer/sample.h"

// A voice at full gain fills 16 + GAIN_BITS bits of the sum, which has room for sixteen of them.
enum { GAIN_BITS = 12, GAIN_ONE = 1 << GAIN_BITS };
_Static_assert(MIXER_VOICES + 2 <= 16, "the voices, the music and the stump must fit the sum");

// Steps of gain. Music takes 40 ms to come and 0.4 s to go. The limiter gets down within a
// millisecond or so, and back in a quarter of a second.
enum { FADE_IN_A_BLOCK = GAIN_ONE / 8, FADE_OUT_A_BLOCK = GAIN_ONE / 80 };
enum { ATTACK_A_SAMPLE = GAIN_ONE / 32, RELEASE_A_BLOCK = GAIN_ONE / 100 };
enum { CEILING = 30000 }; // doubling the rate can overshoot the samples
enum { STUMP_DECAY = 16, STUMP_MAX = INT16_MAX * GAIN_ONE };

struct sum {
    int32_t samples[MIXER_BLOCK][MIXER_SIDES];
};

struct input {
    const int16_t *samples;
    int32_t gains[MIXER_SIDES];
};

static int32_t gain_of(int loudness, int volume)
{
    return loudness * volume * GAIN_ONE / (MIXER_FULL * MIXER_FULL);
}

static int32_t voice_gain(const struct mixer *mixer, const struct mixer_voice *voice, int side)
{
    return gain_of(voice->loudness.sides[side], mixer->effects_volume);
}

static void cut_off(struct mixer *mixer, struct mixer_voice *voice)
{
    for (int side = 0; voice->clip && voice->played > 0 && side < MIXER_SIDES; side++) {
        int32_t last = voice->clip->samples[voice->played - 1] * voice_gain(mixer, voice, side);
        mixer->stump[side] = int_clamp(mixer->stump[side] + last, -STUMP_MAX, STUMP_MAX);
    }
    voice->clip = NULL;
}

// Effects begin loud and die away, so one counts for less the longer it has played.
static int worth(const struct mixer_voice *voice)
{
    if (!voice->clip) {
        return 0;
    }
    enum { HALF_LIFE_BITS = 12 }; // a sixth of a second
    int loudness = voice->loudness.sides[0] + voice->loudness.sides[1];
    return 1 + (loudness * 16 >> int_min(voice->played >> HALF_LIFE_BITS, 16));
}

// Of those that play `clip`, or of all if that is NULL. Of two that are equal, the older.
static struct mixer_voice *least_worth(struct mixer *mixer, const struct clip *clip)
{
    struct mixer_voice *least = NULL;
    int lowest = 0;
    for (struct mixer_voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        int value = worth(voice);
        if ((!clip || voice->clip == clip) &&
            (!least || value < lowest || (value == lowest && voice->played > least->played))) {
            least = voice;
            lowest = value;
        }
    }
    return least;
}

void mixer_start(struct mixer *mixer, const struct clip *clip, struct loudness loudness)
{
    int twins = 0;
    for (struct mixer_voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        // Copies that began together would add up to one sound, far too loud.
        if (voice->clip == clip && voice->played == 0) {
            for (int side = 0; side < MIXER_SIDES; side++) {
                uint8_t *level = &voice->loudness.sides[side];
                *level = (uint8_t)int_max(*level, loudness.sides[side]);
            }
            return;
        }
        twins += voice->clip == clip;
    }
    struct mixer_voice wanted = {clip, 0, loudness};
    struct mixer_voice *taken = least_worth(mixer, twins < MIXER_VOICES_A_CLIP ? NULL : clip);
    if (taken && worth(taken) <= worth(&wanted)) {
        cut_off(mixer, taken);
        *taken = wanted;
    }
}

void mixer_stop_effects(struct mixer *mixer)
{
    for (int i = 0; i < MIXER_VOICES; i++) {
        cut_off(mixer, &mixer->voices[i]);
    }
}

bool mixer_is_playing(const struct mixer *mixer, const struct clip *clip)
{
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (mixer->voices[i].clip && (!clip || mixer->voices[i].clip == clip)) {
            return true;
        }
    }
    return false;
}

bool mixer_music_is_heard(const struct mixer *mixer)
{
    return mixer->music_gain[0] || mixer->music_gain[1];
}

void mixer_cut_music(struct mixer *mixer)
{
    memset(mixer->music_gain, 0, sizeof mixer->music_gain);
}

// Two at once, since loading and storing the sum costs as much as the multiplying.
static void add_pair(struct sum *sum, struct input a, struct input b, int count)
{
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        int32_t *pair = sum->samples[i];
        pair[0] = pair[0] + a.samples[i] * a.gains[0] + b.samples[i] * b.gains[0];
        pair[1] = pair[1] + a.samples[i] * a.gains[1] + b.samples[i] * b.gains[1];
    }
}

static void add_alone(struct sum *sum, struct input input, int count)
{
    add_pair(sum, input, (struct input){.samples = input.samples}, count);
}

// `waiting` is a whole block that has no partner yet, or has no samples.
static void add_voice(struct mixer *mixer, struct mixer_voice *voice, struct sum *sum,
                      struct input *waiting)
{
    int count = int_min(MIXER_BLOCK, voice->clip->count - voice->played);
    struct input input = {voice->clip->samples + voice->played,
                          {voice_gain(mixer, voice, 0), voice_gain(mixer, voice, 1)}};
    if (count < MIXER_BLOCK) {
        add_alone(sum, input, count);
    } else if (waiting->samples) {
        add_pair(sum, *waiting, input, count);
        waiting->samples = NULL;
    } else {
        *waiting = input;
    }
    voice->played += count;
    if (voice->played == voice->clip->count) {
        voice->clip = NULL;
    }
}

static void fade_music(struct mixer *mixer)
{
    for (int side = 0; side < MIXER_SIDES; side++) {
        int32_t *gain = &mixer->music_gain[side];
        *gain = int_clamp(gain_of(mixer->music_loudness.sides[side], mixer->music_volume),
                          *gain - FADE_OUT_A_BLOCK, *gain + FADE_IN_A_BLOCK);
    }
}

static void add_stump(struct mixer *mixer, struct sum *sum)
{
    for (int side = 0; side < MIXER_SIDES; side++) {
        int32_t stump = mixer->stump[side];
        for (int i = 0; i < MIXER_BLOCK && abs(stump) >= GAIN_ONE; i++) {
            stump -= stump / STUMP_DECAY;
            sum->samples[i][side] += stump;
        }
        mixer->stump[side] = abs(stump) >= GAIN_ONE ? stump : 0;
    }
}

// Leaves the sum in 16 bits, but for the first samples of a sudden peak.
static void limit(struct mixer *mixer, struct sum *sum)
{
    int peak = 0;
    for (int i = 0; i < MIXER_BLOCK; i++) {
        peak = int_max(peak, abs(sum->samples[i][0]));
        peak = int_max(peak, abs(sum->samples[i][1]));
    }
    peak >>= GAIN_BITS;
    int32_t gain = GAIN_ONE - mixer->reduction;
    int32_t safe = peak > CEILING ? CEILING * GAIN_ONE / peak : GAIN_ONE;
    int32_t target = int_min(safe, gain + RELEASE_A_BLOCK);
    for (int i = 0; i < MIXER_BLOCK; i++) {
        gain = int_max(target, gain - ATTACK_A_SAMPLE);
        sum->samples[i][0] = (sum->samples[i][0] >> GAIN_BITS) * gain >> GAIN_BITS;
        sum->samples[i][1] = (sum->samples[i][1] >> GAIN_BITS) * gain >> GAIN_BITS;
    }
    mixer->reduction = GAIN_ONE - gain;
}

// Each new sample lies on the cubic through its four neighbours.
static void double_rate(struct mixer *mixer, const struct sum *sum, int side,
                        int16_t output[][MIXER_SIDES])
{
    int32_t *history = mixer->history[side];
    int32_t a = history[0];
    int32_t b = history[1];
    int32_t c = history[2];
    for (int i = 0; i < MIXER_BLOCK; i++) {
        int32_t d = sample_saturate(sum->samples[i][side]);
        output[2 * i][side] = (int16_t)b;
        output[2 * i + 1][side] = sample_saturate((9 * (b + c) - a - d) >> 4);
        a = b;
        b = c;
        c = d;
    }
    history[0] = a;
    history[1] = b;
    history[2] = c;
}

void mixer_mix(struct mixer *mixer, const int16_t music[MIXER_BLOCK],
               int16_t output[MIXER_OUTPUT_FRAMES][MIXER_SIDES])
{
    struct sum sum = {0};
    fade_music(mixer);
    struct input waiting = {music, {mixer->music_gain[0], mixer->music_gain[1]}};
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (mixer->voices[i].clip) {
            add_voice(mixer, &mixer->voices[i], &sum, &waiting);
        }
    }
    if (waiting.samples) {
        add_alone(&sum, waiting, MIXER_BLOCK);
    }
    add_stump(mixer, &sum);
    limit(mixer, &sum);
    for (int side = 0; side < MIXER_SIDES; side++) {
        double_rate(mixer, &sum, side, output);
    }
}
