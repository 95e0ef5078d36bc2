// SDL's game controller mappings: `GUID,name,a:b1,dpup:h0.1,leftx:a0~,...`, one line a pad. They
// come from SDL_GAMECONTROLLERCONFIG, and they are how a rebound pad is stored.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "port/controls_layout.h"

enum mapping_match {
    MAPPING_BY_MODEL, // a line for another version of the same product will do
    MAPPING_BY_NAME   // the name must agree too: every gpio-keys device has the same GUID
};

// Applies the line of `text` that fits the device, if there is one, and then returns true. Its
// buttons replace all of a pad's. What cannot be understood is passed over, as SDL does.
bool mapping_apply(struct layout *layout, const struct input_device *device, const char *text,
                   enum mapping_match match);

// Puts a line for the device first in `text`, in place of any that it had. `sources` has one for
// each button, or -1. The last lines make way if there is no room.
void mapping_store(char text[CONTROLS_BINDINGS_SIZE], const struct input_device *device,
                   const int sources[CONTROLS_BUTTONS]);
