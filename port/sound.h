// What a unit is heard to do. Files are read, and the device is fed, on threads of their own, so no
// call here waits for either. docs/sound.md has the rest.
//
// Every call takes NULL for `sound`, and then does nothing: that is a unit with no sound.
#pragma once

#include <stdbool.h>

#include "engine/match/sound_request.h"
#include "hal/diagnosis.h"

enum {
    SOUND_DEVICE_SIZE = 96,
    SOUND_VOLUME_MAX = 10,
    SOUND_USUAL_EFFECTS = 8,
    SOUND_USUAL_MUSIC = 6
};

#define SOUND_NO_DEVICE "none"
#define SOUND_MENU_MOVE "sounds/menu-move.wav"
#define SOUND_MENU_CHOOSE "sounds/menu-choose.wav"
#define SOUND_MENU_BACK "sounds/menu-back.wav"
#define SOUND_TITLE_MUSIC "music/title.wav"

struct sound_settings {
    char device[SOUND_DEVICE_SIZE]; // as ALSA names it; "" for its default, or SOUND_NO_DEVICE
    bool mono;                      // there is one speaker, and it must get both sides
};

struct sound;

// Touches no device or file, and starts no thread, until there is something to hear. Returns NULL
// if the settings ask for silence, or memory runs out.
struct sound *sound_open(const struct sound_settings *settings);
void sound_close(struct sound *sound);

// Takes all that a frame asks for. Music goes on between calls, and fades when one leaves it out.
// A file that cannot be played is complained of once, through port/packs.h.
void sound_play(struct sound *sound, const struct sound_request *requests, int count);

// An effect of the core's own, such as SOUND_MENU_MOVE. It is heard in a pause too.
void sound_cue(struct sound *sound, const char *file);

// A pause starts no effects but cues. It holds the music where it is, unless other music is asked
// for.
void sound_pause(struct sound *sound, bool paused);

// Each from 0 to SOUND_VOLUME_MAX. They begin as SOUND_USUAL_EFFECTS and SOUND_USUAL_MUSIC.
void sound_set_volumes(struct sound *sound, int effects, int music);

// For the doctor. With `probe` the device is tried now, which may take a second; without, what is
// known of it is told. Either way the cards are listed, which takes some milliseconds.
void sound_examine(struct sound *sound, bool probe, struct diagnosis *diagnosis);
