#include "port/sound.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "hal/clock.h"
#include "hal/thread.h"
#include "port/sound_state.h"

#define LEAVING_TIME (INT64_C(200) * NS_PER_MS)

_Static_assert((int)SOUND_FULL == (int)MIXER_FULL, "a request's loudness is the mixer's");

struct sound *sound_open(const struct sound_settings *settings)
{
    struct sound *sound =
        strcmp(settings->device, SOUND_NO_DEVICE) ? calloc(1, sizeof *sound) : NULL;
    if (sound) {
        sound->settings = *settings;
        pthread_mutex_init(&sound->lock, NULL);
        thread_init_condition(&sound->reader.news);
        thread_init_condition(&sound->speaker.news);
        sound_set_volumes(sound, SOUND_USUAL_EFFECTS, SOUND_USUAL_MUSIC);
    }
    return sound;
}

static void wake(struct sound *sound, struct sound_thread *thread, void *(*run)(void *argument))
{
    thread->started = thread->started || thread_start(&thread->id, run, sound) == 0;
    pthread_cond_signal(&thread->news);
}

static void wake_both(struct sound *sound)
{
    wake(sound, &sound->reader, sound_reader_run);
    wake(sound, &sound->speaker, sound_speaker_run);
}

static bool has_ended(const struct sound_thread *thread, int64_t deadline)
{
    return !thread->started || thread_join_by(thread->id, deadline);
}

void sound_close(struct sound *sound)
{
    if (!sound) {
        return;
    }
    pthread_mutex_lock(&sound->lock);
    sound->closing = true;
    pthread_cond_signal(&sound->reader.news);
    pthread_cond_signal(&sound->speaker.news);
    pthread_mutex_unlock(&sound->lock);

    // A thread that is stuck in a driver is left to end with the program, and keeps the memory.
    int64_t deadline = clock_now() + LEAVING_TIME;
    bool reader_ended = has_ended(&sound->reader, deadline);
    if (has_ended(&sound->speaker, deadline) && reader_ended) {
        sound_bank_free(&sound->bank);
        pthread_cond_destroy(&sound->reader.news);
        pthread_cond_destroy(&sound->speaker.news);
        pthread_mutex_destroy(&sound->lock);
        free(sound);
    }
}

static struct loudness loudness_of(const struct sound *sound, const struct sound_request *request)
{
    uint8_t louder = (uint8_t)int_max(request->left, request->right);
    return sound->settings.mono ? (struct loudness){{louder, louder}}
                                : (struct loudness){{request->left, request->right}};
}

static struct sound_file *find(struct sound *sound, const struct sound_request *request)
{
    return request->file
               ? sound_bank_find(&sound->bank, &sound->mixer, request->kind, request->file)
               : NULL;
}

static void start_effect(struct sound *sound, const struct sound_request *request, int64_t now)
{
    bool audible = sound->mixer.effects_volume && (request->left || request->right);
    struct sound_file *file = audible ? find(sound, request) : NULL;
    if (!file || file->state == SOUND_FILE_BAD) {
        return;
    }
    file->asked_at = now;
    file->loudness = loudness_of(sound, request);
    if (file->state == SOUND_FILE_READY) {
        mixer_start(&sound->mixer, &file->clip, file->loudness);
        pthread_cond_signal(&sound->speaker.news);
    } else {
        file->state = SOUND_FILE_AWAITED;
        wake_both(sound);
    }
}

static void want_music(struct sound *sound, const struct sound_request *request)
{
    struct music *music = &sound->music;
    struct sound_file *file = request ? find(sound, request) : music->held;
    music->loudness = request ? loudness_of(sound, request) : music->loudness;
    if (file != music->wanted) {
        music->wanted = file;
        music->held = NULL;
        wake_both(sound);
    }
}

void sound_play(struct sound *sound, const struct sound_request *requests, int count)
{
    if (!sound) {
        return;
    }
    int64_t now = clock_now();
    const struct sound_request *music = NULL;
    pthread_mutex_lock(&sound->lock);
    for (int i = 0; i < count; i++) {
        if (requests[i].kind == SOUND_MUSIC) {
            music = &requests[i];
        } else if (!sound->paused) {
            start_effect(sound, &requests[i], now);
        }
    }
    want_music(sound, music);
    pthread_mutex_unlock(&sound->lock);
}

void sound_cue(struct sound *sound, const char *file)
{
    if (sound) {
        pthread_mutex_lock(&sound->lock);
        start_effect(sound, &(struct sound_request){SOUND_EFFECT, file, SOUND_FULL, SOUND_FULL},
                     clock_now());
        pthread_mutex_unlock(&sound->lock);
    }
}

void sound_pause(struct sound *sound, bool paused)
{
    if (!sound || paused == sound->paused) {
        return;
    }
    pthread_mutex_lock(&sound->lock);
    sound->paused = paused;
    sound->music.held = paused ? sound->music.wanted : NULL;
    pthread_cond_signal(&sound->speaker.news);
    pthread_mutex_unlock(&sound->lock);
}

// By its square, so that the steps sound about even.
static uint8_t mixer_volume(int volume)
{
    volume = int_clamp(volume, 0, SOUND_VOLUME_MAX);
    return (uint8_t)(volume * volume * MIXER_FULL / (SOUND_VOLUME_MAX * SOUND_VOLUME_MAX));
}

void sound_set_volumes(struct sound *sound, int effects, int music)
{
    if (sound) {
        pthread_mutex_lock(&sound->lock);
        sound->mixer.effects_volume = mixer_volume(effects);
        sound->mixer.music_volume = mixer_volume(music);
        pthread_cond_signal(&sound->speaker.news);
        pthread_mutex_unlock(&sound->lock);
    }
}

static const char *describe_fault(int status)
{
    switch (-status) {
    case ELIBACC:
        return "this Warren was built with ALSA=0, or libasound is not installed";
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return "there is no such device. Name one as `device` under [sound] in warren.ini";
    case EBUSY:
        return "another program is using it";
    case ETIMEDOUT:
        return "it has stopped taking sound";
    default:
        return strerror(-status);
    }
}

void sound_examine(struct sound *sound, bool probe, struct diagnosis *diagnosis)
{
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Sound");
    if (!sound) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Turned off");
        return;
    }
    pthread_mutex_lock(&sound->lock);
    int fault = sound->fault;
    const char *state = sound->device_open ? "playing" : probe ? "works" : "asleep";
    pthread_mutex_unlock(&sound->lock);

    fault = probe ? sound_speaker_probe(&sound->settings) : fault;
    diagnosis_add(diagnosis, fault ? DIAGNOSIS_PROBLEM : DIAGNOSIS_FACT, "Device %s: %s",
                  sound->settings.device[0] ? sound->settings.device : "default",
                  fault ? describe_fault(fault) : state);
    sound_speaker_survey(diagnosis);
}
