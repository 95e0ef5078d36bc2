// One thing that a player did, from any source: evdev, GPIO, a window or a terminal.
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

enum { INPUT_AXIS_MAX = 32767, INPUT_NAME_SIZE = 64 };

// Devices are numbered from 0 to INPUT_DEVICES_MAX - 1. A number is reused after INPUT_REMOVED.
enum { INPUT_DEVICE_DISPLAY, INPUT_DEVICE_GPIO, INPUT_DEVICE_EVDEV, INPUT_DEVICES_MAX = 34 };

struct input_device {
    char name[INPUT_NAME_SIZE];
    uint16_t bus, vendor, product, version;
    bool keys[KEY_CNT];
    bool axes[ABS_CNT];
};

enum input_kind {
    INPUT_KEY,     // code is a KEY_* or BTN_*; value is 1 or 0
    INPUT_AXIS,    // code is an ABS_*; value is within INPUT_AXIS_MAX of 0
    INPUT_MOTION,  // code is REL_X; value is in mouse counts
    INPUT_TEXT,    // code is a printable ASCII character, from a window or a terminal
    INPUT_ADDED,   // a device came. The display's own keyboard is always there.
    INPUT_REMOVED, // a device went: whatever it held is released
    INPUT_QUIT     // the window was closed, or the terminal hung up
};

struct input_report {
    enum input_kind kind;
    int device;
    int code, value;
    const struct input_device *added; // with INPUT_ADDED, for the length of the call
};

struct input_sink {
    void *context;
    void (*report)(void *context, const struct input_report *report);
};

static inline void input_send(const struct input_sink *sink, enum input_kind kind, int device,
                              int code, int value)
{
    struct input_report report = {.kind = kind, .device = device, .code = code, .value = value};
    sink->report(sink->context, &report);
}
