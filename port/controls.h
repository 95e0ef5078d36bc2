// Every keyboard, mouse, pad and GPIO button, merged into one generic pad. docs/controls.md has the
// layouts. Devices are opened by screen_open() and read inside screen_wait().
#pragma once

#include <stdbool.h>

#include "engine/match/command.h"

enum { CONTROLS_BUTTONS = 12, CONTROLS_BINDINGS_SIZE = 1024, CONTROLS_CHIP_SIZE = 32 };

struct controls_pin {
    bool wired;
    int line; // its offset on the chip: the BCM number on a Raspberry Pi
};

// All zero is a machine with no handheld chosen. Arrays go by the bit number of enum button.
struct controls_settings {
    char gpio_chip[CONTROLS_CHIP_SIZE]; // a label; "" is the header of any Raspberry Pi
    struct controls_pin pins[CONTROLS_BUTTONS];
    struct controls_pin power_pin; // pulled low to switch off
    int keys[CONTROLS_BUTTONS];    // the handheld's evdev key codes; 0 keeps the usual layout
    int power_key;                 // the evdev key code that switches off, or 0
    char bindings[CONTROLS_BINDINGS_SIZE]; // what controls_bindings() gave in an earlier run
    bool expects_pad; // the machine is a handheld, whose buttons may pose as a keyboard
};

enum controls_mode {
    CONTROLS_PLAY,   // the first mode; a window captures the mouse
    CONTROLS_MENU,   // sticks and WASD press the D-pad, and a held direction repeats
    CONTROLS_TYPING, // as a menu, but a keyboard's keys type instead of pressing buttons
    CONTROLS_REBIND  // see controls_rebind_wanted()
};

enum control_kind {
    CONTROL_PRESS,     // value is one enum button; in play too
    CONTROL_TEXT,      // while typing: value is a printable ASCII character
    CONTROL_ERASE,     // while typing: Backspace
    CONTROL_ENTER,     // while typing: Enter
    CONTROL_ESCAPE,    // Esc
    CONTROL_CONSOLE,   // the ` key, unless it types
    CONTROL_QUIT,      // a signal, a closed window, Ctrl+C, or Select and Start held for a second
    CONTROL_POWER_OFF, // the handheld's switch
    CONTROL_SCRAMBLED, // any four buttons of a pad were held for two seconds: offer to rebind it
    CONTROL_REBOUND, // rebinding ended, and the mode is CONTROLS_MENU. value is 1 if there are new
                     // bindings to store, 0 if it was given up.
    CONTROL_CHANGED  // outside play: a device, a held button or the button wanted has changed
};

struct control_event {
    enum control_kind kind;
    int value;
};

struct controls;

// Copies the settings and reads SDL_GAMECONTROLLERCONFIG. Returns NULL when memory runs out.
struct controls *controls_open(const struct controls_settings *settings);
// After screen_close(). Accepts NULL.
void controls_close(struct controls *controls);

// What is held during a change of mode counts for nothing until it is pressed again.
void controls_set_mode(struct controls *controls, enum controls_mode mode);

// Returns false when there are no more. Drain these after each screen_wait().
bool controls_next(struct controls *controls, struct control_event *event);

// Both set the buttons, stick and turn of `command`, to nothing outside play. Taps and turning
// gather until they are taken, so that none is lost between ticks.
void controls_peek(struct controls *controls, struct command *command);
void controls_take(struct controls *controls, struct command *command);

// How fast a mouse or a second stick turns, in per cent. 0 is the usual speed.
enum { CONTROLS_TURNING_MAX = 300 };
void controls_set_turning(struct controls *controls, int per_cent);

// For a button test: the buttons held now, in any mode, and the last thing pressed as its device
// names it ("USB Gamepad: BTN_THUMB2 (290)"), or "".
unsigned controls_held(const struct controls *controls);
const char *controls_last_input(const struct controls *controls);

// Whether prompts should name keys: off a handheld, unless the last press was on a pad.
bool controls_on_keyboard(const struct controls *controls);

// NULL if there is something to play with. Otherwise one line, with the cure, for the first screen.
const char *controls_trouble(const struct controls *controls);

// In CONTROLS_REBIND, the button to ask the player for. Past Y, `optional` is set: a button that
// was already given skips this one. Esc, or ten seconds with no press, gives up and changes
// nothing.
enum button controls_rebind_wanted(const struct controls *controls, bool *optional);

// The bindings of every rebound pad, as text to store: one line a pad, in SDL's mapping format.
const char *controls_bindings(const struct controls *controls);
void controls_forget_bindings(struct controls *controls);

// "up", "a", "select" and so on, for a bit number below CONTROLS_BUTTONS.
const char *controls_button_name(int bit);
// The code of an evdev key name such as "BTN_EAST" or "KEY_Z", or -1.
int controls_key_code(const char *name);
