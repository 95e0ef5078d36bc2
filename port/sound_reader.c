// The thread that reads sound files: each effect whole, and music a little ahead of the speaker.
#include <stdlib.h>

#include "hal/clock.h"
#include "port/packs.h"
#include "port/sound_state.h"
#include "port/sound_track.h"

#define TOO_LATE (INT64_C(250) * NS_PER_MS) // an effect would no longer go with what is seen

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
    struct clip clip = {0};
    if (!lock_again(sound, file, sound_track_read_effect(file, &clip))) {
        free(clip.samples);
        return;
    }
    sound_bank_store(&sound->bank, &sound->mixer, file, clip);
    if (clock_now() - file->asked_at < TOO_LATE) {
        mixer_start(&sound->mixer, &file->clip, file->loudness);
    }
}

static void change_music(struct sound *sound, struct sound_track *opened)
{
    struct music *music = &sound->music;
    struct sound_file *file = music->loaded = music->wanted;
    music->first = music->count = 0;
    bool playable = file && file->state != SOUND_FILE_BAD;
    pthread_mutex_unlock(&sound->lock);
    sound_track_close(opened);
    if (playable) {
        lock_again(sound, file, sound_track_open(opened, file));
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
    if (lock_again(sound, music->loaded, read ? NULL : SOUND_TRACK_UNREADABLE)) {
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
    struct sound_track opened = {0};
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
    sound_track_close(&opened);
    return NULL;
}
