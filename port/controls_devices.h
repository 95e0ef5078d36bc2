// The other side of port/controls.h: how the screen and the doctor feed it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/diagnosis.h"
#include "hal/evdev.h"
#include "hal/input_report.h"
#include "hal/wakeup.h"
#include "port/controls.h"

// Takes the reports of every source.
struct input_sink controls_sink(struct controls *controls);

// Sets the time of the reports that follow, and does what is due by then.
void controls_advance(struct controls *controls, int64_t now);
// When controls_advance() next has something to do, or WAKEUP_NEVER.
int64_t controls_deadline(const struct controls *controls);
bool controls_have_events(const struct controls *controls);

// While the player is elsewhere, only the power switch and the display's own keys are heard.
void controls_set_deaf(struct controls *controls, bool deaf);
bool controls_want_mouse(const struct controls *controls);
// The virtual terminal that Alt and a function key asked for since the last call, or 0.
int controls_take_console_switch(struct controls *controls);

// Opens the evdev devices of `scope` and, unless that is EVDEV_PADS, the pins. Returns 0 or -errno.
int controls_attach(struct controls *controls, enum evdev_scope scope);
// Accepts controls that were never attached.
void controls_detach(struct controls *controls);
void controls_service(struct controls *controls, bool rescan, struct wakeup *wakeup);

// True if some device may not be opened, and none of the others is a keyboard.
bool controls_lack_permission(const struct controls *controls);

void controls_describe_devices(const struct controls *controls, struct diagnosis *diagnosis);
// The missing permissions, and how each pin fares.
void controls_describe_faults(const struct controls *controls, struct diagnosis *diagnosis);
