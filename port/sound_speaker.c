// The thread that mixes and feeds the device. It holds the device only while there is sound.
#include <errno.h>
#include <stdio.h>

#include "engine/maths/integer.h"
#include "hal/audio.h"
#include "hal/clock.h"
#include "hal/module.h"
#include "hal/thread.h"
#include "port/paths.h"
#include "port/sound_state.h"

#define BLOCK_TIME ((int64_t)MIXER_BLOCK * NS_PER_SECOND / MIXER_RATE)
#define RETRY_TIME (INT64_C(500) * NS_PER_MS)
#define LEAD_TIME_MAX (INT64_C(100) * NS_PER_MS)

enum { BLOCK_RATE = MIXER_RATE / MIXER_BLOCK };
// A television takes a second to wake, and an amplifier clicks, so a short silence is played out.
enum { QUIET_MAX = 5 * BLOCK_RATE, PROBE_LENGTH = BLOCK_RATE / 4 }; // in blocks
enum { RETRY_STEPS_MAX = 8 };

struct block {
    int16_t frames[MIXER_OUTPUT_FRAMES][MIXER_SIDES];
};

// The module stays loaded: the libraries behind it leave threads and handlers of their own.
static const struct audio_interface *back_end(void)
{
    char folder[PATH_MAX], path[PATH_MAX], why[DIAGNOSIS_LINE_SIZE];
    struct module module;
    if (!paths_modules(folder) || snprintf(path, sizeof path, "%s/alsa.so", folder) >= PATH_MAX ||
        module_open(&module, path, AUDIO_SIGNATURE, AUDIO_INTERFACE_VERSION, why, sizeof why) < 0) {
        return NULL;
    }
    return module.table;
}

static bool should_play_music(const struct sound *sound)
{
    const struct music *music = &sound->music;
    // A device begins by taking a whole buffer at once, so music waits until enough is read.
    int enough = mixer_music_is_heard(&sound->mixer) ? 1 : MUSIC_RING - MUSIC_REFILL;
    return music->count >= enough && music->loaded == music->wanted &&
           music->loaded != music->held && sound->mixer.music_volume > 0;
}

static bool has_sound(const struct sound *sound)
{
    return mixer_is_playing(&sound->mixer, NULL) || mixer_music_is_heard(&sound->mixer) ||
           should_play_music(sound);
}

static void mix(struct sound *sound, struct block *block)
{
    struct music *music = &sound->music;
    bool playing = should_play_music(sound);
    bool heard = playing || mixer_music_is_heard(&sound->mixer);
    bool taken = heard && music->count > 0;
    sound->mixer.music_loudness = playing ? music->loudness : (struct loudness){0};
    mixer_mix(&sound->mixer, taken ? music->ring[music->first] : NULL, block->frames);
    if (taken) {
        music->first = (music->first + 1) % MUSIC_RING;
        music->count--;
    }
    bool faded_out = heard && !mixer_music_is_heard(&sound->mixer);
    if (faded_out || (taken && music->count == MUSIC_RING - MUSIC_REFILL)) {
        pthread_cond_signal(&sound->reader.news);
    }
}

static void sleep_until(struct sound *sound, int64_t deadline)
{
    while (!sound->closing && clock_now() < deadline) {
        thread_wait(&sound->speaker.news, &sound->lock, deadline);
    }
}

// Returns 0 after a long silence, or -errno.
static int feed(struct sound *sound, const struct audio_interface *table, struct audio *audio)
{
    int64_t earliest = clock_now() - LEAD_TIME_MAX;
    for (int quiet = 0; !sound->closing && quiet < QUIET_MAX;) {
        quiet = has_sound(sound) ? 0 : quiet + 1;
        struct block block;
        mix(sound, &block);
        pthread_mutex_unlock(&sound->lock);
        int status = table->write(audio, block.frames[0], MIXER_OUTPUT_FRAMES);
        pthread_mutex_lock(&sound->lock);
        if (status < 0) {
            return status;
        }
        // A device with no clock, such as `null` or a file, would take all the processor's time.
        earliest += BLOCK_TIME - BLOCK_TIME / 64;
        sleep_until(sound, earliest);
    }
    return 0;
}

static int use_device(struct sound *sound, const struct audio_interface **table)
{
    pthread_mutex_unlock(&sound->lock);
    *table = *table ? *table : back_end();
    struct audio *audio = NULL;
    int status =
        *table ? (*table)->open(&audio, sound->settings.device, MIXER_OUTPUT_RATE) : -ELIBACC;
    pthread_mutex_lock(&sound->lock);
    if (status < 0) {
        return status;
    }
    sound->fault = 0;
    sound->device_open = true;
    status = feed(sound, *table, audio);
    sound->device_open = false;
    pthread_mutex_unlock(&sound->lock);
    (*table)->close(audio);
    pthread_mutex_lock(&sound->lock);
    return status;
}

// What is asked for meanwhile is dropped: it would be stale by the time that it could be heard.
static void wait_to_retry(struct sound *sound, int failures)
{
    mixer_cut_music(&sound->mixer);
    pthread_cond_signal(&sound->reader.news);
    sleep_until(sound, clock_now() + int_min(failures, RETRY_STEPS_MAX) * RETRY_TIME);
    mixer_stop_effects(&sound->mixer);
}

void *sound_speaker_run(void *argument)
{
    struct sound *sound = argument;
    const struct audio_interface *table = NULL;
    int failures = 0; // in a row
    pthread_mutex_lock(&sound->lock);
    while (!sound->closing) {
        if (!has_sound(sound)) {
            pthread_cond_wait(&sound->speaker.news, &sound->lock);
            continue;
        }
        int status = use_device(sound, &table);
        failures = sound->fault ? failures + 1 : 1;
        sound->fault = status;
        if (status < 0) {
            wait_to_retry(sound, failures);
        }
    }
    pthread_mutex_unlock(&sound->lock);
    return NULL;
}

int sound_speaker_probe(const struct sound_settings *settings)
{
    const struct audio_interface *table = back_end();
    struct audio *audio;
    int status = table ? table->open(&audio, settings->device, MIXER_OUTPUT_RATE) : -ELIBACC;
    if (status < 0) {
        return status;
    }
    const struct block silence = {0};
    for (int i = 0; status == 0 && i < PROBE_LENGTH; i++) {
        status = table->write(audio, silence.frames[0], MIXER_OUTPUT_FRAMES);
    }
    table->close(audio);
    return status;
}

void sound_speaker_survey(struct diagnosis *diagnosis)
{
    const struct audio_interface *table = back_end();
    if (table) {
        table->survey(diagnosis);
    }
}
