// Loads and opens the display that the settings ask for, or the first that works.
#pragma once

#include <stdbool.h>

#include "hal/display.h"
#include "port/modules.h"
#include "port/screen.h"

struct screen_choice {
    char name[MODULE_NAME_SIZE];
    struct module module;
    const struct display_interface *interface;
    struct display *display;
    int card_count; // at the time of choosing
    char description[DIAGNOSIS_LINE_SIZE];
};

// With `devices_only`, neither a window nor a terminal will do. Returns 0, or -errno after adding
// to `reasons` why each display failed, under its name.
int screen_choose(struct screen_choice *choice, const struct screen_settings *settings,
                  bool devices_only, struct input_sink input, struct diagnosis *reasons);

// `settings` with another display, which keeps the device only if that is one of its own.
struct screen_settings screen_settings_with(const struct screen_settings *settings,
                                            const char *display);

// True if the choice was an automatic one among devices, and a card has come since. An SPI panel's
// driver often loads after the one for HDMI and composite video.
bool screen_choice_is_outdated(const struct screen_choice *choice,
                               const struct screen_settings *settings);

// Accepts a zeroed choice, and leaves it so.
void screen_choice_close(struct screen_choice *choice);

// Adds what each display would find. One that would fail is a problem only if all would.
void screen_survey(struct diagnosis *diagnosis);
