// What the owner wrote in warren.ini, over what their handheld's file says. docs/settings.md lists
// the keys.
#pragma once

#include <limits.h>

#include "hal/diagnosis.h"
#include "hal/wifi.h"
#include "port/controls.h"
#include "port/screen.h"
#include "port/sound.h"

enum { SETTINGS_WORD_SIZE = 64, SETTINGS_QUOTES = 2 };

enum start { START_DEFAULT, START_PLAY, START_LAUNCHER, START_MAPS, START_MAP_FILE };

struct settings {
    bool kiosk;     // the machine boots into Warren, and has nothing to quit to
    bool owns_wifi; // and nothing else uses its radio: it may make a network, as the card image can

    // "" if the environment names no such place.
    char path[PATH_MAX];
    char maps_folder[PATH_MAX]; // the owner's own
    char state_folder[PATH_MAX];

    char name[SETTINGS_WORD_SIZE];
    char handheld[SETTINGS_WORD_SIZE];
    enum start start;
    char start_map[PATH_MAX];

    struct controls_settings controls;
    struct screen_settings screen;
    char device[SETTINGS_WORD_SIZE]; // what screen.device points to
    struct sound_settings sound;

    // As written, with any quotes.
    char wifi_name[WIFI_NAME_SIZE + SETTINGS_QUOTES];
    char wifi_password[WIFI_PASSWORD_SIZE + SETTINGS_QUOTES];
    char wifi_country[3];

    struct diagnosis problems; // a setting that is wrong is left out, and the rest apply
};

// Finds the files through the environment.
void settings_load(struct settings *settings);

// Appends warren.ini's network. Quotes around a name or a password may or may not be part of it,
// so there can be up to four readings, and the access point decides.
void settings_add_networks(const struct settings *settings, struct wifi_wishes *wishes);
