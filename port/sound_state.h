// What the three threads of sound share: the one that asks (sound.c), the one that reads files
// (sound_reader.c) and the one that feeds the device (sound_speaker.c). One lock guards it all, and
// is never held over a call to a file or a device.
#pragma once

#include <pthread.h>

#include "engine/mixer/mixer.h"
#include "port/sound.h"
#include "port/sound_bank.h"

enum { MUSIC_RING = 100, MUSIC_REFILL = 20 }; // in blocks: half a second, and a tenth

struct music {
    struct sound_file *wanted;
    struct sound_file *held; // by a pause
    struct loudness loudness;

    struct sound_file *loaded; // the ring has its samples
    int16_t ring[MUSIC_RING][MIXER_BLOCK];
    int first, count;
};

struct sound_thread {
    pthread_t id;
    pthread_cond_t news;
    bool started;
};

struct sound {
    struct sound_settings settings;
    pthread_mutex_t lock;
    struct sound_thread reader, speaker;
    bool closing, paused;

    struct sound_bank bank;
    struct music music;
    struct mixer mixer;

    bool device_open;
    int fault; // why the device did not serve when last tried, as -errno
};

// The threads. Each takes the sound, and runs until it is closing.
void *sound_reader_run(void *argument);
void *sound_speaker_run(void *argument);

// Opens the device and plays a moment's silence. Returns 0 or -errno: -ELIBACC with no back end.
int sound_speaker_probe(const struct sound_settings *settings);
void sound_speaker_survey(struct diagnosis *diagnosis);
