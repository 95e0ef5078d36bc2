// The thread that reads sound files: each effect whole, and music a little ahead of the speaker.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/mixer/track.h"
#include "hal/clock.h"
#include "port/packs.h"
#include "port/regular_file.h"
#include "port/sound_state.h"

#define UNREADABLE "it cannot be read to its end"
#define TOO_LATE (INT64_C(250) * NS_PER_MS) // an effect would no longer go with what is seen

enum { EFFECT_SAMPLES_MAX = 10 * MIXER_RATE };

struct track_file {
    struct regular_file file;
    struct track track;
};

static bool read_bytes(void *context, uint32_t offset, uint8_t *bytes, uint32_t count)
{
    const struct regular_file *file = context;
    return pread(fileno(file->stream), bytes, count, offset) == (ssize_t)count;
}

// Returns NULL, or why not.
static const char *open_track(struct track_file *opened, const struct sound_file *file)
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
    return track_read(track, clip->samples, clip->count) ? NULL : UNREADABLE;
}

// Ends a stretch without the lock. Returns whether all went well with the file.
static bool lock_again(struct sound *sound, struct sound_file *file, const char *why)
{
    if (why) {
        packs_complain(file->name, why);
    }
    pthread_mutex_lock(&sound->lock);
    file->state = why ? SOUND_FILE_BAD : file->state;
    return !why;
}

static void load_effect(struct sound *sound, struct sound_file *file)
{
    pthread_mutex_unlock(&sound->lock);
    struct track_file opened;
    struct clip clip = {0};
    const char *why = open_track(&opened, file);
    why = why ? why : read_clip(&opened.track, &clip);
    regular_file_close(&opened.file);
    if (!lock_again(sound, file, why)) {
        free(clip.samples);
        return;
    }
    sound_bank_store(&sound->bank, &sound->mixer, file, clip);
    if (clock_now() - file->asked_at < TOO_LATE) {
        mixer_start(&sound->mixer, &file->clip, file->loudness);
    }
}

static void change_music(struct sound *sound, struct track_file *opened)
{
    struct music *music = &sound->music;
    struct sound_file *file = music->loaded = music->wanted;
    music->first = music->count = 0;
    bool playable = file && file->state != SOUND_FILE_BAD;
    pthread_mutex_unlock(&sound->lock);
    regular_file_close(&opened->file);
    if (playable) {
        lock_again(sound, file, open_track(opened, file));
    } else {
        pthread_mutex_lock(&sound->lock);
    }
}

// The speaker does not look at blocks until they are counted.
static void refill_music(struct sound *sound, struct track *track)
{
    _Static_assert(MUSIC_RING % MUSIC_REFILL == 0, "a refill must not wrap round the ring");
    struct music *music = &sound->music;
    int end = (music->first + music->count) % MUSIC_RING;
    pthread_mutex_unlock(&sound->lock);
    bool read = true;
    for (int i = 0; read && i < MUSIC_REFILL; i++) {
        read = track_read(track, music->ring[end + i], MIXER_BLOCK);
    }
    if (lock_again(sound, music->loaded, read ? NULL : UNREADABLE)) {
        music->count += MUSIC_REFILL;
    }
}

static bool has_room_for_music(const struct music *music)
{
    return music->loaded && music->loaded->state != SOUND_FILE_BAD &&
           music->count <= MUSIC_RING - MUSIC_REFILL;
}

static struct sound_file *awaited_effect(struct sound_bank *bank)
{
    for (int i = 0; i < bank->count; i++) {
        if (bank->files[i].state == SOUND_FILE_AWAITED) {
            return &bank->files[i];
        }
    }
    return NULL;
}

void *sound_reader_run(void *argument)
{
    struct sound *sound = argument;
    struct music *music = &sound->music;
    struct track_file opened = {0};
    pthread_mutex_lock(&sound->lock);
    while (!sound->closing) {
        struct sound_file *effect = awaited_effect(&sound->bank);
        if (music->loaded != music->wanted && !mixer_music_is_heard(&sound->mixer)) {
            change_music(sound, &opened);
        } else if (has_room_for_music(music) && (!effect || music->count < MUSIC_RING / 2)) {
            refill_music(sound, &opened.track);
        } else if (effect) {
            load_effect(sound, effect);
        } else {
            pthread_cond_wait(&sound->reader.news, &sound->lock);
        }
        pthread_cond_signal(&sound->speaker.news);
    }
    pthread_mutex_unlock(&sound->lock);
    regular_file_close(&opened.file);
    return NULL;
}
