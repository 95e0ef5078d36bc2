// Drives port/sound.h as a main loop does, with the settings of warren.ini. Each line of its input
// is one frame, and is answered with `ok`:
//   play [music|effect FILE LEFT RIGHT]...    cue FILE    pause 0|1    volumes EFFECTS MUSIC
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "port/settings.h"

static const char *word(void)
{
    return strtok(NULL, " \n");
}

static uint8_t number(void)
{
    return (uint8_t)strtol(word(), NULL, 10);
}

static void play(struct sound *sound)
{
    struct sound_request requests[SOUND_REQUESTS_MAX];
    int count = 0;
    for (const char *kind; count < SOUND_REQUESTS_MAX && (kind = word()); count++) {
        requests[count].kind = strcmp(kind, "music") == 0 ? SOUND_MUSIC : SOUND_EFFECT;
        requests[count].file = word();
        requests[count].left = number();
        requests[count].right = number();
    }
    sound_play(sound, requests, count);
}

int main(void)
{
    static struct settings settings;
    settings_load(&settings);
    struct sound *sound = sound_open(&settings.sound);
    sound_set_volumes(sound, SOUND_VOLUME_MAX, SOUND_VOLUME_MAX);
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        const char *verb = strtok(line, " \n");
        if (strcmp(verb, "play") == 0) {
            play(sound);
        } else if (strcmp(verb, "cue") == 0) {
            sound_cue(sound, word());
        } else if (strcmp(verb, "pause") == 0) {
            sound_pause(sound, number());
        } else {
            int effects = number();
            sound_set_volumes(sound, effects, number());
        }
        puts("ok");
        fflush(stdout);
    }
    sound_close(sound);
    return 0;
}
