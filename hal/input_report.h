// One thing that a player did, from any source: evdev, GPIO, a window or a terminal.
#pragma once

enum { INPUT_AXIS_MAX = 32767 };

enum input_kind {
    INPUT_KEY,     // code is a KEY_* or BTN_* of <linux/input-event-codes.h>; value 1 or 0
    INPUT_AXIS,    // code is an ABS_*; value is within INPUT_AXIS_MAX of 0
    INPUT_MOTION,  // code is REL_X or REL_Y; value is in mouse counts
    INPUT_ADDED,   // a device came
    INPUT_REMOVED, // a device went or lost the focus: whatever it held is released
    INPUT_QUIT     // the window was closed, or the terminal hung up
};

struct input_report {
    enum input_kind kind;
    int device;
    int code, value;
};

struct input_sink {
    void *context;
    void (*report)(void *context, const struct input_report *report);
};
