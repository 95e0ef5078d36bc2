#include "port/controls_layout.h"

#include <string.h>

enum { KEYS_PER_ROLE = 5 };

// The keys for each role; 0 fills up the rest.
typedef uint16_t key_table[ROLE_NONE][KEYS_PER_ROLE];

static const key_table KEYBOARD = {
    [ROLE_UP] = {KEY_UP},
    [ROLE_DOWN] = {KEY_DOWN},
    [ROLE_LEFT] = {KEY_LEFT},
    [ROLE_RIGHT] = {KEY_RIGHT},
    [ROLE_A] = {KEY_SPACE, KEY_E, KEY_ENTER, KEY_KPENTER, BTN_LEFT},
    [ROLE_B] = {KEY_LEFTSHIFT, KEY_RIGHTSHIFT, KEY_BACKSPACE},
    [ROLE_X] = {KEY_TAB},
    [ROLE_Y] = {KEY_Q},
    [ROLE_L] = {KEY_COMMA},
    [ROLE_R] = {KEY_DOT},
    [ROLE_SELECT] = {KEY_M, KEY_F2},
    [ROLE_START] = {KEY_P, KEY_F1},
    [ROLE_STICK_UP] = {KEY_W},
    [ROLE_STICK_DOWN] = {KEY_S},
    [ROLE_STICK_LEFT] = {KEY_A},
    [ROLE_STICK_RIGHT] = {KEY_D},
    [ROLE_ESCAPE] = {KEY_ESC},
    [ROLE_CONSOLE] = {KEY_GRAVE},
    [ROLE_1] = {KEY_1},
    [ROLE_2] = {KEY_2},
    [ROLE_3] = {KEY_3},
    [ROLE_4] = {KEY_4},
};

// Adafruit's Retrogame and the Picade HAT send an arcade emulator's keys. These go over KEYBOARD.
static const key_table POSING_KEYBOARD = {
    [ROLE_A] = {KEY_LEFTCTRL},
    [ROLE_B] = {KEY_LEFTALT},
    [ROLE_X] = {KEY_Z},
    [ROLE_Y] = {KEY_X},
    [ROLE_L] = {KEY_A},
    [ROLE_R] = {KEY_S},
    [ROLE_SELECT] = {KEY_SPACE, KEY_I},
    [ROLE_START] = {KEY_ENTER, KEY_O},
};

// First the kernel's gamepad specification, then the numbered buttons of a cheap USB pad.
static const key_table PAD = {
    [ROLE_UP] = {BTN_DPAD_UP},
    [ROLE_DOWN] = {BTN_DPAD_DOWN},
    [ROLE_LEFT] = {BTN_DPAD_LEFT},
    [ROLE_RIGHT] = {BTN_DPAD_RIGHT},
    [ROLE_A] = {BTN_A, BTN_THUMB},
    [ROLE_B] = {BTN_B, BTN_THUMB2},
    [ROLE_X] = {BTN_X, BTN_TRIGGER},
    [ROLE_Y] = {BTN_Y, BTN_TOP},
    [ROLE_L] = {BTN_TL, BTN_TOP2},
    [ROLE_R] = {BTN_TR, BTN_PINKIE},
    [ROLE_SELECT] = {BTN_SELECT, BTN_BASE3},
    [ROLE_START] = {BTN_START, BTN_BASE4, BTN_MODE},
};

// xpad, for Xbox 360 wireless receivers.
static const key_table XPAD = {
    [ROLE_LEFT] = {BTN_TRIGGER_HAPPY1},
    [ROLE_RIGHT] = {BTN_TRIGGER_HAPPY2},
    [ROLE_UP] = {BTN_TRIGGER_HAPPY3},
    [ROLE_DOWN] = {BTN_TRIGGER_HAPPY4},
};
enum { VENDOR_MICROSOFT = 0x045e };

static void bind_keys(struct layout *layout, const key_table table)
{
    for (int role = 0; role < ROLE_NONE; role++) {
        for (int i = 0; i < KEYS_PER_ROLE && table[role][i]; i++) {
            layout->roles[table[role][i]] = role;
        }
    }
}

// The role after `negative` goes to the positive half.
static void bind_axis(struct layout *layout, int axis, enum role negative)
{
    layout->roles[source_of_axis(axis, false)] = negative;
    layout->roles[source_of_axis(axis, true)] = negative + 1;
}

void layout_usual(struct layout *layout, const struct input_device *device)
{
    memset(layout->roles, ROLE_NONE, sizeof layout->roles);
    bind_keys(layout, KEYBOARD);
    layout->is_keyboard =
        !device || (device->keys[KEY_Q] && device->keys[KEY_H] && device->keys[KEY_DOT]);
    if (!device) {
        return;
    }
    if (!layout->is_keyboard && device->keys[KEY_LEFTCTRL]) {
        bind_keys(layout, POSING_KEYBOARD);
    }
    bind_keys(layout, PAD);
    if (device->vendor == VENDOR_MICROSOFT && !device->axes[ABS_HAT0X]) {
        bind_keys(layout, XPAD);
    }
    bind_axis(layout, ABS_HAT0X, ROLE_LEFT);
    bind_axis(layout, ABS_HAT0Y, ROLE_UP);
    bind_axis(layout, ABS_X, ROLE_STICK_LEFT);
    bind_axis(layout, ABS_Y, ROLE_STICK_UP);
    // On a pad with numbered buttons, ABS_RX may as well be a trigger or a throttle.
    if (!device->keys[BTN_JOYSTICK]) {
        bind_axis(layout, ABS_RX, ROLE_TURN_LEFT);
    }
}

void layout_unbind(struct layout *layout, enum role role)
{
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (layout->roles[source] == role) {
            layout->roles[source] = ROLE_NONE;
        }
    }
}

// A bit for each role that the device has a source for.
static unsigned roles_present(const struct layout *layout, const struct input_device *device)
{
    unsigned roles = 0;
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (source_is_axis(source) ? device->axes[source_axis(source)] : device->keys[source]) {
            roles |= 1U << layout->roles[source];
        }
    }
    return roles;
}

// The Game HAT's driver and most pads without sticks report their D-pad as ABS_X and ABS_Y. The
// ODROID-Go Advance's stick, a device with no buttons, stays a stick.
void layout_finish(struct layout *layout, const struct input_device *device)
{
    unsigned roles = roles_present(layout, device);
    if (!layout_has_buttons(layout, device) || roles & (1U << ROLE_LEFT | 1U << ROLE_TURN_LEFT)) {
        return;
    }
    for (int source = 0; source < SOURCE_COUNT; source++) {
        int direction = layout->roles[source] - ROLE_STICK_UP;
        if (direction >= ROLE_UP && direction <= ROLE_RIGHT) {
            layout->roles[source] = direction;
        }
    }
}

bool layout_has_buttons(const struct layout *layout, const struct input_device *device)
{
    return roles_present(layout, device) & ((1U << CONTROLS_BUTTONS) - 1);
}

int layout_pad_key(enum role button)
{
    return PAD[button][0];
}
