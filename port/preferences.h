// What the player chose in the launcher, and its form in storage.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "engine/match/roster.h"
#include "engine/ui/keyboard.h"
#include "hal/slots.h"
#include "hal/wifi.h"
#include "port/controls.h"
#include "port/save_store.h"

#define PREFERENCES_NAME "preferences"
enum { PREFERENCES_VERSION = 1, PREFERENCES_VISITED = 6 };

// Zero or "" is no choice made.
struct preferences {
    int backlight; // per cent
    int rotation;  // 1 more than an enum rotation
    int scale;
    int effects, music;          // 1 more than the volume
    int turning;                 // per cent of the usual speed, for a mouse or a stick
    char game[ROSTER_NAME_SIZE]; // the last one chosen
    char save[SAVE_NAME_SIZE];   // the last one written or loaded
    char bindings[CONTROLS_BINDINGS_SIZE];
    struct wifi_network wifi;
    char name[ROSTER_NAME_SIZE];         // drawn at random, for when warren.ini gives none
    char address[KEYBOARD_TEXT_MAX + 1]; // the last one typed
    struct wifi_network hotspot;         // the one that this unit makes
    struct wifi_network visited[PREFERENCES_VISITED]; // other units', the latest first
};

// There is room for the names and the numbers' digits in what is added here.
struct preferences_bytes {
    uint8_t bytes[sizeof(struct preferences) + 512];
};

// The record points into `buffer`.
struct record preferences_encode(const struct preferences *preferences,
                                 struct preferences_bytes *buffer);

// Passes over a field that is unknown or out of range. Returns false for a later version.
bool preferences_decode(struct preferences *preferences, const struct record *record);
