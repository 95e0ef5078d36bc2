// What each key and axis of one device does.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/input_report.h"
#include "port/controls.h"

// The buttons come first, at their bit numbers in enum button.
enum role {
    ROLE_UP,
    ROLE_DOWN,
    ROLE_LEFT,
    ROLE_RIGHT,
    ROLE_A,
    ROLE_B,
    ROLE_X,
    ROLE_Y,
    ROLE_L,
    ROLE_R,
    ROLE_SELECT,
    ROLE_START,
    ROLE_STICK_UP, // these four in the D-pad's order
    ROLE_STICK_DOWN,
    ROLE_STICK_LEFT,
    ROLE_STICK_RIGHT,
    ROLE_TURN_LEFT,
    ROLE_TURN_RIGHT,
    ROLE_ESCAPE,
    ROLE_CONSOLE,
    ROLE_1, // these four in the order of their buttons
    ROLE_2,
    ROLE_3,
    ROLE_4,
    ROLE_NONE
};
_Static_assert(1 << ROLE_A == BUTTON_A && 1 << ROLE_START == BUTTON_START, "roles are bit numbers");

// A source is anything that can be pressed: a key, by its code, or one half of an axis.
enum { SOURCE_COUNT = KEY_CNT + 2 * ABS_CNT };

static inline int source_of_axis(int axis, bool positive)
{
    return KEY_CNT + 2 * axis + positive;
}

static inline bool source_is_axis(int source)
{
    return source >= KEY_CNT;
}

static inline int source_axis(int source)
{
    return (source - KEY_CNT) / 2;
}

static inline bool source_is_positive(int source)
{
    return (source - KEY_CNT) % 2;
}

struct layout {
    bool is_keyboard; // one that can type, unlike a handheld's buttons that pose as one
    uint8_t roles[SOURCE_COUNT];
};

// The usual layout for such a device. NULL is the keyboard of a window or a terminal.
void layout_usual(struct layout *layout, const struct input_device *device);

// Takes `role` from whatever has it.
void layout_unbind(struct layout *layout, enum role role);

// To be called after the last change. Gives a pad with nothing else to turn by its stick as a
// D-pad.
void layout_finish(struct layout *layout, const struct input_device *device);

// True if the device has something that presses a button.
bool layout_has_buttons(const struct layout *layout, const struct input_device *device);

// The key that a pad which follows the kernel's specification sends for a button.
int layout_pad_key(enum role button);
