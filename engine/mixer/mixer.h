// Mixes effects and music. It works at half the output's rate, which halves the cost of a voice and
// loses only what no small speaker gives. A zeroed mixer is silent, and has its volumes at 0.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MIXER_RATE = 24000, // of all that goes in, which is mono
    MIXER_BLOCK = 120,  // samples mixed at a time: 5 ms
    MIXER_OUTPUT_RATE = 2 * MIXER_RATE,
    MIXER_OUTPUT_FRAMES = 2 * MIXER_BLOCK,
    MIXER_VOICES = 11, // which pair off, with the music
    MIXER_VOICES_A_CLIP = 3,
    MIXER_SIDES = 2, // left, then right
    MIXER_FULL = 255 // the loudness or volume at which a sample comes out as it went in
};

struct clip {
    int16_t *samples;
    int count;
};

struct loudness {
    uint8_t sides[MIXER_SIDES];
};

struct mixer_voice {
    const struct clip *clip; // NULL while it is free
    int played;
    struct loudness loudness;
};

struct mixer {
    // The caller sets these three at any time. The music fades to them.
    uint8_t effects_volume, music_volume;
    struct loudness music_loudness;

    struct mixer_voice voices[MIXER_VOICES];
    int32_t music_gain[MIXER_SIDES];
    int32_t stump[MIXER_SIDES];      // where voices were cut off; it dies away, in place of a click
    int32_t reduction;               // how far the limiter has turned everything down
    int32_t history[MIXER_SIDES][3]; // the last samples, for doubling the rate
};

// With no voice free, takes the one with least left to be heard, unless this has less still. The
// clip must last for as long as mixer_is_playing() it.
void mixer_start(struct mixer *mixer, const struct clip *clip, struct loudness loudness);
void mixer_stop_effects(struct mixer *mixer);

// NULL asks about any clip.
bool mixer_is_playing(const struct mixer *mixer, const struct clip *clip);

// False once the music has faded out, and can be changed or held without a click.
bool mixer_music_is_heard(const struct mixer *mixer);
// Ends a fade at once, for when there is nothing to hear it on.
void mixer_cut_music(struct mixer *mixer);

// `music` is its next block, or NULL. What would be too loud is turned down, not clipped.
void mixer_mix(struct mixer *mixer, const int16_t music[MIXER_BLOCK],
               int16_t output[MIXER_OUTPUT_FRAMES][MIXER_SIDES]);
