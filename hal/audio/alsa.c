// Sound through ALSA, and so through PulseAudio or PipeWire where the system routes it there.
#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "hal/audio.h"

enum { CHANNELS = 2, ALLOW_RESAMPLING = 1, BUFFER_US = 40000, STALL_MS = 1000 };
enum { TRIES_MAX = 16 };

static snd_pcm_t *pcm_of(struct audio *audio)
{
    return (snd_pcm_t *)audio;
}

// Left to itself, the library prints eight lines for each try of a missing card.
static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// The library keeps what it has read of the cards, and would never see one that came later.
static void forget_cards(void)
{
    snd_config_update_free_global();
}

static int open_device(struct audio **audio, const char *device, int rate)
{
    snd_pcm_t *pcm;
    int status = snd_pcm_open(&pcm, device[0] ? device : "default", SND_PCM_STREAM_PLAYBACK,
                              SND_PCM_NONBLOCK);
    forget_cards();
    if (status < 0) {
        return status;
    }
    status = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
                                (unsigned)rate, ALLOW_RESAMPLING, BUFFER_US);
    if (status < 0) {
        snd_pcm_close(pcm);
        return status;
    }
    *audio = (struct audio *)pcm;
    return 0;
}

static void close_device(struct audio *audio)
{
    snd_pcm_close(pcm_of(audio));
}

// After a write that took nothing.
static int make_room(snd_pcm_t *pcm, int status)
{
    if (status == 0 || status == -EAGAIN) {
        status = snd_pcm_wait(pcm, STALL_MS);
        if (status >= 0) {
            return status ? 0 : -ETIMEDOUT;
        }
    }
    // It ran dry, or the machine slept. snd_pcm_recover() could wait for ever on the second.
    return status == -EPIPE || status == -ESTRPIPE ? snd_pcm_prepare(pcm) : status;
}

static int write_frames(struct audio *audio, const int16_t *frames, int count)
{
    for (int tries = 0; tries < TRIES_MAX;) {
        int taken = (int)snd_pcm_writei(pcm_of(audio), frames, (snd_pcm_uframes_t)count);
        if (taken == count) {
            return 0;
        }
        if (taken > 0) {
            frames += taken * CHANNELS;
            count -= taken;
            continue;
        }
        int status = make_room(pcm_of(audio), taken);
        if (status < 0) {
            return status;
        }
        tries++;
    }
    return -ETIMEDOUT;
}

static bool is_muted(snd_mixer_elem_t *control)
{
    int on = 1;
    if (snd_mixer_selem_has_playback_switch(control)) {
        snd_mixer_selem_get_playback_switch(control, SND_MIXER_SCHN_FRONT_LEFT, &on);
    }
    return !on;
}

static void survey_mixer(struct diagnosis *diagnosis, const char *address, const char *id)
{
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0) {
        return;
    }
    if (snd_mixer_attach(mixer, address) == 0 && snd_mixer_selem_register(mixer, NULL, NULL) == 0 &&
        snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *control = snd_mixer_first_elem(mixer); control;
             control = snd_mixer_elem_next(control)) {
            const char *name = snd_mixer_selem_get_name(control);
            if ((strcmp(name, "Master") == 0 || strcmp(name, "PCM") == 0) && is_muted(control)) {
                diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                              "%s is muted. Run: amixer -c %s set %s 80%% unmute", id, id, name);
            }
        }
    }
    snd_mixer_close(mixer);
}

static void survey_card(struct diagnosis *diagnosis, int card, snd_ctl_card_info_t *info)
{
    char address[16];
    snprintf(address, sizeof address, "hw:%d", card);
    snd_ctl_t *control;
    if (snd_ctl_open(&control, address, SND_CTL_NONBLOCK) < 0) {
        return;
    }
    if (snd_ctl_card_info(control, info) == 0) {
        const char *id = snd_ctl_card_info_get_id(info);
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s: device = sysdefault:%s",
                      snd_ctl_card_info_get_name(info), id);
        survey_mixer(diagnosis, address, id);
    }
    snd_ctl_close(control);
}

static void survey(struct diagnosis *diagnosis)
{
    // To the library, a card that may not be opened is no card.
    const char *first = "/dev/snd/controlC0";
    if (access(first, R_OK | W_OK) < 0 && errno != ENOENT) {
        diagnosis_add_unopened(diagnosis, first, errno);
    }
    snd_ctl_card_info_t *info;
    if (snd_ctl_card_info_malloc(&info) < 0) {
        return;
    }
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        survey_card(diagnosis, card, info);
    }
    snd_ctl_card_info_free(info);
    forget_cards();
}

int getSignature(void)
{
    return AUDIO_SIGNATURE;
}

const void *entryPoint(void)
{
    static const struct audio_interface table = {AUDIO_INTERFACE_VERSION, open_device, close_device,
                                                 write_frames, survey};
    snd_lib_error_set_handler(say_nothing);
    return &table;
}
