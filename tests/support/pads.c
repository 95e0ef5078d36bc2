#include "tests/support/pads.h"

#include <linux/input.h>
#include <stdlib.h>
#include <string.h>

#include "hal/clock.h"
#include "tests/support/control_words.h"

struct input_device pads_device(const char *name, const int *keys, const int *axes)
{
    struct input_device device = {
        .bus = BUS_USB, .vendor = 0x1209, .product = 0x3100, .version = 0x0111};
    snprintf(device.name, sizeof device.name, "%s", name);
    for (; *keys != PADS_END; keys++) {
        device.keys[*keys] = true;
    }
    for (; *axes != PADS_END; axes++) {
        device.axes[*axes] = true;
    }
    return device;
}

struct input_device pads_gamepad(void)
{
    return pads_device(
        "Gamepad",
        (int[]){BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, PADS_END},
        (int[]){ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, PADS_END});
}

struct input_device pads_keyboard(void)
{
    struct input_device device = {.name = "Keyboard", .bus = BUS_USB, .vendor = 1, .product = 1};
    memset(device.keys + KEY_ESC, true, KEY_POWER);
    return device;
}

struct pads pads_open(const struct controls_settings *settings)
{
    static const struct controls_settings DEFAULTS;
    struct pads pads = {controls_open(settings ? settings : &DEFAULTS), 1};
    if (!pads.controls) {
        abort();
    }
    controls_advance(pads.controls, pads.now);
    return pads;
}

void pads_plug(struct pads *pads, int number, struct input_device device)
{
    struct input_sink sink = controls_sink(pads->controls);
    sink.report(sink.context,
                &(struct input_report){.kind = INPUT_ADDED, .device = number, .added = &device});
    for (int axis = 0; axis < ABS_CNT; axis++) {
        if (device.axes[axis]) {
            bool is_trigger = axis == ABS_Z || axis == ABS_RZ;
            pads_send(pads, INPUT_AXIS, number, axis, is_trigger ? -INPUT_AXIS_MAX : 0);
        }
    }
}

void pads_send(struct pads *pads, enum input_kind kind, int number, int code, int value)
{
    struct input_sink sink = controls_sink(pads->controls);
    input_send(&sink, kind, number, code, value);
}

void pads_tap(struct pads *pads, int number, int key)
{
    pads_send(pads, INPUT_KEY, number, key, 1);
    pads_send(pads, INPUT_KEY, number, key, 0);
}

void pads_pass_ms(struct pads *pads, int ms)
{
    for (int i = 0; i < ms; i++) {
        pads->now += NS_PER_MS;
        controls_advance(pads->controls, pads->now);
    }
}

struct command pads_take(struct pads *pads)
{
    struct command command = {0};
    controls_take(pads->controls, &command);
    return command;
}

const char *pads_events(struct pads *pads)
{
    static char words[4096];
    size_t length = 0;
    words[1] = '\0';
    for (struct control_event event; controls_next(pads->controls, &event);) {
        if (event.kind != CONTROL_CHANGED) {
            words[length++] = ' ';
            control_word(&event, words + length, sizeof words - length);
            length += strlen(words + length);
        }
    }
    return words + 1;
}
