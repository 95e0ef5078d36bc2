// What a game asks to be heard.
#pragma once

#include <stdint.h>

enum { SOUND_REQUESTS_MAX = 16, SOUND_FULL = 255 };

enum sound_kind {
    SOUND_EFFECT, // plays once
    SOUND_MUSIC   // loops for as long as every call asks for it, and fades out when one does not
};

struct sound_request { // NOLINT(clang-analyzer-optin.performance.Padding): a frame has few
    enum sound_kind kind;
    const char *file;    // a WAV file of a pack (game_files.h); lasts until the game is next called
    uint8_t left, right; // loudness, up to SOUND_FULL
};
