// A sound device. Its back end is a module, so that the library behind it is not loaded before the
// first frame, and a machine without that library still plays.
//
// Any call may take long: none belongs on the thread that draws. None prints anything.
#pragma once

#include <stdint.h>

#include "hal/diagnosis.h"

enum { AUDIO_SIGNATURE = 1212, AUDIO_INTERFACE_VERSION = 1 };

struct audio; // each back end's own

struct audio_interface {
    int version;

    // `device` is "" for the system's default. Returns 0 or -errno; a busy one is not waited for.
    int (*open)(struct audio **audio, const char *device, int rate);
    // Drops what has not been heard yet.
    void (*close)(struct audio *audio);

    // Takes `count` pairs of left and right, waiting for room. Returns 0, or -errno when only
    // closing will help: -ETIMEDOUT if the device has stopped taking any.
    int (*write)(struct audio *audio, const int16_t *frames, int count);

    // Lists the sound cards, each with a name that `open` takes, and tells of any that is muted.
    void (*survey)(struct diagnosis *diagnosis);
};

// The back end defines these two. They return AUDIO_SIGNATURE and its table.
// NOLINTBEGIN(readability-redundant-declaration): a game's header declares them too.
__attribute__((visibility("default"))) int getSignature(void);
__attribute__((visibility("default"))) const void *entryPoint(void);
// NOLINTEND(readability-redundant-declaration)
