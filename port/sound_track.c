#include "port/sound_track.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "port/packs.h"

enum { EFFECT_SAMPLES_MAX = 10 * MIXER_RATE };

static bool read_bytes(void *context, uint32_t offset, uint8_t *bytes, uint32_t count)
{
    const struct regular_file *file = context;
    return pread(fileno(file->stream), bytes, count, offset) == (ssize_t)count;
}

const char *sound_track_open(struct sound_track *opened, const struct sound_file *file)
{
    char path[PATH_MAX];
    packs_find(path, file->name);
    const char *why = regular_file_open(&opened->file, path);
    if (why) {
        return why;
    }
    uint32_t size = opened->file.size < UINT32_MAX ? (uint32_t)opened->file.size : UINT32_MAX;
    return track_open(&opened->track, (struct wav_source){&opened->file, size, read_bytes},
                      file->kind == SOUND_MUSIC);
}

void sound_track_close(struct sound_track *opened)
{
    regular_file_close(&opened->file);
}

static const char *read_clip(struct track *track, struct clip *clip)
{
    if (track_length(track) > EFFECT_SAMPLES_MAX) {
        return "it is longer than the 10 seconds that an effect may last";
    }
    clip->count = (int)track_length(track);
    clip->samples = malloc((size_t)clip->count * sizeof *clip->samples);
    if (!clip->samples) {
        return strerror(ENOMEM);
    }
    return track_read(track, clip->samples, clip->count) ? NULL : SOUND_TRACK_UNREADABLE;
}

const char *sound_track_read_effect(const struct sound_file *file, struct clip *clip)
{
    struct sound_track opened;
    const char *why = sound_track_open(&opened, file);
    why = why ? why : read_clip(&opened.track, clip);
    sound_track_close(&opened);
    return why;
}
