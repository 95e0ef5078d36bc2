// A sound file of a pack, read as the mixer wants it. Calls that can fail return NULL, or why not.
#pragma once

#include "engine/mixer/track.h"
#include "port/regular_file.h"
#include "port/sound_bank.h"

#define SOUND_TRACK_UNREADABLE "it cannot be read to its end"

struct sound_track {
    struct regular_file file;
    struct track track;
};

// Music loops. The track must be closed even after a failure; so may one that is zeroed.
const char *sound_track_open(struct sound_track *opened, const struct sound_file *file);
void sound_track_close(struct sound_track *opened);

// Reads all of an effect. The caller frees the clip's samples, even after a failure.
const char *sound_track_read_effect(const struct sound_file *file, struct clip *clip);
