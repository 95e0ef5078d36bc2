// Keyboards, mice and pads under /dev/input.
#pragma once

#include <stdbool.h>

#include "hal/input_report.h"
#include "hal/wakeup.h"

enum evdev_scope {
    EVDEV_PADS,   // under a desktop, which delivers the keyboard and mouse itself
    EVDEV_ALL,    // other readers, such as a launcher's quit hotkey, still see everything
    EVDEV_GRABBED // all, and keyboards are hidden from a console that could not be muted
};

struct evdev;

// Reports the devices that are there already. Returns 0 or -ENOMEM.
int evdev_open(struct evdev **evdev, enum evdev_scope scope, struct input_sink sink);
// Reports each device as removed. Accepts NULL.
void evdev_close(struct evdev *evdev);

// Reports all that has happened, without blocking. `rescan` also looks for new devices.
void evdev_service(struct evdev *evdev, bool rescan, struct wakeup *wakeup);

// A node that the last scan had no permission for, or NULL.
const char *evdev_denied(const struct evdev *evdev);

// The kernel's name for a key (INPUT_KEY) or an axis (INPUT_AXIS); "?" if it has none.
const char *evdev_code_name(enum input_kind kind, int code);
// The code of a key's name, or -1.
int evdev_key_code(const char *name);
