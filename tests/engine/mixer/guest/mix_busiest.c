// Does what sound does at its busiest, for counting instructions: every voice loud and two of them
// taken over in each sixtieth of a second, with music. Usage: mix_busiest MUSIC.wav SIXTIETHS
#include <stdio.h>

#include "engine/mixer/mixer.h"
#include "engine/mixer/track.h"
#include "tests/engine/mixer/memory_wav.h"

enum { CLIPS = 2 * MIXER_VOICES };

static uint8_t bytes[1 << 20];
static struct track track;
static int16_t samples[MIXER_RATE / 4];

int main(int argc, char **argv)
{
    FILE *stream = argc == 3 ? fopen(argv[1], "rb") : NULL;
    struct memory_wav file = {bytes, stream ? fread(bytes, 1, sizeof bytes, stream) : 0, false};
    if (!stream || fclose(stream) || track_open(&track, memory_wav_source(&file), true) ||
        !track_read(&track, samples, MIXER_RATE / 4)) {
        return 1;
    }
    const struct loudness full = {{MIXER_FULL, MIXER_FULL}};
    struct mixer mixer = {
        .effects_volume = MIXER_FULL, .music_volume = MIXER_FULL, .music_loudness = full};
    struct clip clips[CLIPS];
    for (int i = 0; i < CLIPS; i++) {
        clips[i] = (struct clip){samples, MIXER_RATE / 4};
        mixer_start(&mixer, &clips[i], full);
    }
    int16_t music[MIXER_BLOCK];
    int16_t output[MIXER_OUTPUT_FRAMES][MIXER_SIDES];
    long sixtieths = strtol(argv[2], NULL, 10);
    for (int i = 0, mixed = 0; i < sixtieths; i++) {
        mixer_start(&mixer, &clips[2 * i % CLIPS], full);
        mixer_start(&mixer, &clips[2 * i % CLIPS + 1], full);
        for (; mixed < (i + 1) * MIXER_RATE / 60; mixed += MIXER_BLOCK) {
            track_read(&track, music, MIXER_BLOCK);
            mixer_mix(&mixer, music, output);
        }
    }
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (!mixer.voices[i].clip) {
            return 1;
        }
    }
    return 0;
}
