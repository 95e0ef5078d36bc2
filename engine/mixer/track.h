// A WAV file as the mixer wants it: mono, at MIXER_RATE, and read from its beginning on.
#pragma once

#include "engine/mixer/wav.h"

enum { TRACK_PHASES = 64, TRACK_TAPS_MAX = 64, TRACK_WINDOW = 512 };

struct track {
    struct wav wav;
    bool loops;    // or else silence follows its end
    uint32_t next; // the frame to read from the file

    // A windowed sinc, in TRACK_PHASES rows of `taps`, one for each place between two frames.
    int taps;
    int16_t weights[TRACK_PHASES * TRACK_TAPS_MAX];
    int16_t window[TRACK_WINDOW]; // the frames about the place that has been reached
    uint32_t place, step;         // in the window, as 16.16
};

// Returns NULL, or why not, as wav_open() does.
const char *track_open(struct track *track, struct wav_source source, bool loops);

// How many samples once through it takes.
uint64_t track_length(const struct track *track);

// Returns false if the source fails.
bool track_read(struct track *track, int16_t *samples, int count);
