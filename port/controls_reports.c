// Follows what each device reports, and gives each press its meaning.
#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "hal/keymap.h"
#include "port/controls_devices.h"
#include "port/controls_mapping.h"
#include "port/controls_state.h"

// The gap between the two keeps a worn stick from chattering.
enum { PRESS_LEVEL = INPUT_AXIS_MAX * 6 / 10, RELEASE_LEVEL = INPUT_AXIS_MAX * 4 / 10 };
// 4096 counts to the full turn.
enum { MOUSE_TURN = 256 * 65536 / 4096 };

static bool bind_handheld_keys(const struct controls *controls, struct controls_device *device)
{
    bool any = false;
    for (int role = 0; role < CONTROLS_BUTTONS; role++) {
        int code = controls->settings.keys[role];
        if (code > 0 && code < KEY_CNT && device->identity.keys[code]) {
            device->layout.roles[code] = role;
            any = true;
        }
    }
    return any;
}

// Each layer goes over the last, from the most general to the owner's own.
static void lay_out(const struct controls *controls, int number)
{
    struct controls_device *device = controls->devices[number];
    const struct input_device *identity = &device->identity;
    layout_usual(&device->layout, identity);
    device->layout_name = device->layout.is_keyboard ? "keyboard" : "usual layout";
    bool may_be_built_in = number != INPUT_DEVICE_GPIO && identity->bus != BUS_BLUETOOTH;
    if (may_be_built_in && bind_handheld_keys(controls, device)) {
        device->layout_name = "the handheld's keys";
    }
    if (mapping_apply(&device->layout, identity, controls->sdl_mappings, MAPPING_BY_MODEL)) {
        device->layout_name = "SDL_GAMECONTROLLERCONFIG";
    }
    if (mapping_apply(&device->layout, identity, controls->settings.bindings, MAPPING_BY_NAME)) {
        device->layout_name = "rebound";
    }
    layout_finish(&device->layout, identity);
}

void controls_lay_out_all(struct controls *controls)
{
    for (int number = INPUT_DEVICE_DISPLAY + 1; number < INPUT_DEVICES_MAX; number++) {
        if (controls->devices[number]) {
            lay_out(controls, number);
        }
    }
    controls_merge(controls);
}

static void remove_device(struct controls *controls, int number)
{
    free(controls->devices[number]);
    controls->devices[number] = NULL;
    for (int step = 0; controls->mode == CONTROLS_REBIND && step < controls->rebinding.step;
         step++) {
        if (controls->rebinding.answers[step].device == number) {
            controls_rebind_give_up(controls);
        }
    }
}

static void add_device(struct controls *controls, int number, const struct input_device *identity)
{
    remove_device(controls, number);
    controls->devices[number] = calloc(1, sizeof *controls->devices[number]);
    if (controls->devices[number]) {
        controls->devices[number]->identity = *identity;
        lay_out(controls, number);
    }
}

static bool is_either_down(const struct controls_device *device, int left, int right)
{
    return device->sources[left].is_down || device->sources[right].is_down;
}

// What the console would do itself, were it not muted.
static bool take_shortcut(struct controls *controls, const struct controls_device *device, int key)
{
    if (key == KEY_C && is_either_down(device, KEY_LEFTCTRL, KEY_RIGHTCTRL)) {
        controls_emit(controls, CONTROL_QUIT, 0);
        return true;
    }
    int terminal = key >= KEY_F1 && key <= KEY_F10    ? key - KEY_F1 + 1
                   : key == KEY_F11 || key == KEY_F12 ? key - KEY_F11 + 11
                                                      : 0;
    if (terminal && is_either_down(device, KEY_LEFTALT, KEY_RIGHTALT)) {
        controls->console_switch = terminal;
        return true;
    }
    return false;
}

static bool take_typed(struct controls *controls, int number, int key)
{
    bool shifted = is_either_down(controls->devices[number], KEY_LEFTSHIFT, KEY_RIGHTSHIFT);
    char character = keymap_character(key, shifted);
    if (key == KEY_ENTER || key == KEY_KPENTER) {
        controls_emit(controls, CONTROL_ENTER, 0);
    } else if (key == KEY_BACKSPACE) {
        controls_emit(controls, CONTROL_ERASE, 0);
    } else if (!character) {
        return key == KEY_LEFTSHIFT || key == KEY_RIGHTSHIFT;
    } else if (number != INPUT_DEVICE_DISPLAY) {
        // A window or a terminal knows the user's own layout, and sends the text by itself.
        controls_emit(controls, CONTROL_TEXT, character);
    }
    return true;
}

static bool is_pointer_button(int source)
{
    return (source >= BTN_MOUSE && source < BTN_JOYSTICK) ||
           (source >= BTN_DIGI && source < BTN_WHEEL);
}

// Returns true if the press has done its work, and must not play its role as well.
static bool take_press(struct controls *controls, int number, int source)
{
    const struct controls_device *device = controls->devices[number];
    if (!controls_hear(controls, number)) {
        return true;
    }
    if (device->layout.is_keyboard && take_shortcut(controls, device, source)) {
        return true;
    }
    if (controls->mode == CONTROLS_REBIND) {
        if (source == KEY_ESC) {
            controls_rebind_give_up(controls);
        } else if (number != INPUT_DEVICE_DISPLAY && !is_pointer_button(source)) {
            controls_rebind_answer(controls, number, source);
        }
        return true;
    }
    return controls->mode == CONTROLS_TYPING && device->layout.is_keyboard &&
           take_typed(controls, number, source);
}

static void note_press(struct controls *controls, const struct controls_device *device, int source)
{
    controls->pad_was_last = !device->layout.is_keyboard && !is_pointer_button(source);
    // What is typed may be a password.
    if (controls->is_deaf || controls->mode == CONTROLS_TYPING) {
        return;
    }
    bool is_axis = source_is_axis(source);
    int code = is_axis ? source_axis(source) : source;
    const char *half = source_is_positive(source) ? "+" : "-";
    snprintf(controls->last_input, sizeof controls->last_input, "%s: %s%s (%d)",
             device->identity.name, evdev_code_name(is_axis ? INPUT_AXIS : INPUT_KEY, code),
             is_axis ? half : "", code);
}

// Returns true if the source went down or up.
static bool set_level(struct controls *controls, int number, int source, int level)
{
    struct source_state *state = &controls->devices[number]->sources[source];
    bool was_down = state->is_down;
    controls->devices[number]->moved_count += (level != 0) - (state->level != 0);
    state->level = (int16_t)level;
    state->is_down = level >= (was_down ? RELEASE_LEVEL : PRESS_LEVEL);
    if (source_is_axis(source) && !state->is_known) {
        state->is_known = true;
        state->rests_down = state->is_muted = state->is_down;
    } else if (!state->is_down) {
        state->is_muted = false;
    } else if (!was_down && !state->rests_down) {
        note_press(controls, controls->devices[number], source);
        state->is_muted = take_press(controls, number, source);
    }
    return state->is_down != was_down;
}

static bool report_key(struct controls *controls, const struct input_report *report)
{
    int power_key = report->device == INPUT_DEVICE_GPIO ? KEY_POWER : controls->settings.power_key;
    if (report->value && power_key && report->code == power_key) {
        controls_emit(controls, CONTROL_POWER_OFF, 0);
    }
    return set_level(controls, report->device, report->code, report->value ? INPUT_AXIS_MAX : 0);
}

static bool report_axis(struct controls *controls, const struct input_report *report)
{
    bool negative = set_level(controls, report->device, source_of_axis(report->code, false),
                              int_max(-report->value, 0));
    bool positive = set_level(controls, report->device, source_of_axis(report->code, true),
                              int_max(report->value, 0));
    return negative || positive;
}

static void on_report(void *context, const struct input_report *report)
{
    struct controls *controls = context;
    bool is_there = controls->devices[report->device];
    bool changed = true;
    switch (report->kind) {
    case INPUT_KEY:
        changed = is_there && report->code < KEY_CNT && report_key(controls, report);
        break;
    case INPUT_AXIS:
        changed = is_there && report->code < ABS_CNT && report_axis(controls, report);
        break;
    case INPUT_ADDED:
        add_device(controls, report->device, report->added);
        break;
    case INPUT_REMOVED:
        remove_device(controls, report->device);
        break;
    case INPUT_MOTION:
        if (controls_want_mouse(controls)) {
            controls_turn(controls, (int64_t)report->value * MOUSE_TURN);
        }
        return;
    case INPUT_TEXT:
        if (controls->mode == CONTROLS_TYPING) {
            controls_emit(controls, CONTROL_TEXT, report->code);
        }
        return;
    case INPUT_QUIT:
        controls_emit(controls, CONTROL_QUIT, 0);
        return;
    }
    controls_merge(controls);
    if (changed && controls->mode != CONTROLS_PLAY && !controls->is_deaf) {
        controls_emit(controls, CONTROL_CHANGED, 0);
    }
}

struct input_sink controls_sink(struct controls *controls)
{
    return (struct input_sink){controls, on_report};
}
