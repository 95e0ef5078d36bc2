// The inside of struct controls, for port/controls*.c alone.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/diagnosis.h"
#include "hal/input_report.h"
#include "port/controls.h"
#include "port/controls_layout.h"

enum { CONTROLS_EVENTS_MAX = 256 };

struct source_state {
    int16_t level; // 0 to INPUT_AXIS_MAX
    bool is_down;
    bool is_muted;   // it counts for nothing until it has been let go
    bool is_known;   // of an axis: its level has been reported
    bool rests_down; // it was down when its device came, like the far end of a trigger
};

struct controls_device {
    struct input_device identity;
    const char *layout_name;
    struct layout layout;
    struct source_state sources[SOURCE_COUNT];
    int moved_count; // of sources whose level is not 0
};

struct rebinding {
    int step; // the role that is asked for
    int64_t gives_up_at;
    struct {
        int device, source; // -1 if skipped
    } answers[CONTROLS_BUTTONS];
};

// All the devices together. Each set has a bit for each role.
struct merged {
    unsigned active; // down, and not muted
    unsigned held;   // down
    int levels[ROLE_NONE + 1];
    int most_held; // the sources that are down on any one pad
};

// Something that happens once a condition has lasted long enough.
struct hold_timer {
    bool is_held;
    int64_t fires_at; // 0 when not running
};

struct controls {
    struct controls_settings settings;
    const char *sdl_mappings;
    struct controls_device *devices[INPUT_DEVICES_MAX]; // NULL where there is none
    struct evdev *evdev;
    struct gpio *gpio;
    bool is_only_input; // no window or terminal brings a keyboard
    char trouble[DIAGNOSIS_LINE_SIZE];

    enum controls_mode mode;
    bool is_deaf;
    int64_t now;
    struct merged merged;
    unsigned tapped;
    int64_t turn; // in 256ths of a command's unit
    int turning;  // per cent, or 0
    char last_input[DIAGNOSIS_LINE_SIZE];
    bool pad_was_last;
    int console_switch;

    enum role repeating;
    struct hold_timer repeat, quit_chord, scramble_chord;
    struct rebinding rebinding;

    int first_event, event_count;
    struct control_event events[CONTROLS_EVENTS_MAX];
};

// A window gets keys only when they are meant for it, even where no window manager gives it focus.
static inline bool controls_hear(const struct controls *controls, int device)
{
    return !controls->is_deaf || device == INPUT_DEVICE_DISPLAY;
}

void controls_turn(struct controls *controls, int64_t turn);
void controls_emit(struct controls *controls, enum control_kind kind, int value);
// After a change to any device's sources or layout.
void controls_merge(struct controls *controls);
// After a change to the stored bindings.
void controls_lay_out_all(struct controls *controls);

void controls_rebind_begin(struct controls *controls);
void controls_rebind_answer(struct controls *controls, int device, int source);
void controls_rebind_give_up(struct controls *controls);
