// The sound files that have been asked for, by name. An effect's samples stay in memory until the
// room is needed; music has only its name here.
#pragma once

#include <stddef.h>

#include "engine/match/sound_request.h"
#include "engine/mixer/mixer.h"

enum { SOUND_FILES_MAX = 160, SOUND_NAME_SIZE = 128, SOUND_BANK_BYTES = 512 << 10 };

enum sound_file_state {
    SOUND_FILE_UNREAD,
    SOUND_FILE_AWAITED, // by somebody who asked to hear it
    SOUND_FILE_READY,
    SOUND_FILE_BAD // it has been complained of, and is not tried again
};

struct sound_file {
    enum sound_kind kind;
    enum sound_file_state state;
    int64_t asked_at; // last, by hal/clock.h
    struct loudness loudness;
    struct clip clip;
    char name[SOUND_NAME_SIZE];
};

struct sound_bank {
    int count;
    uint32_t hashes[SOUND_FILES_MAX]; // of the names, and apart so that a search stays in the cache
    struct sound_file files[SOUND_FILES_MAX];
    size_t bytes;
};

// Finds or adds a file. A full bank gives up the effect that is longest unused. Returns NULL if
// there is none, or the name is too long.
struct sound_file *sound_bank_find(struct sound_bank *bank, const struct mixer *mixer,
                                   enum sound_kind kind, const char *name);

// Takes over the clip's samples. Drops others' that the mixer is not playing, to keep to its size.
void sound_bank_store(struct sound_bank *bank, const struct mixer *mixer, struct sound_file *file,
                      struct clip clip);

void sound_bank_free(struct sound_bank *bank);
