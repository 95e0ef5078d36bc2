// Made-up input devices that report straight to a struct controls, on a made-up clock.
#pragma once

#include <stdint.h>

#include "port/controls_devices.h"

enum { PADS_FIRST = INPUT_DEVICE_EVDEV, PADS_SECOND, PADS_END = -1 };

struct pads {
    struct controls *controls;
    int64_t now;
};

// A USB device. Both lists end with PADS_END.
struct input_device pads_device(const char *name, const int *keys, const int *axes);
// As the kernel's specification has it: two sticks, two triggers and a hat.
struct input_device pads_gamepad(void);
struct input_device pads_keyboard(void);

// NULL is the default settings.
struct pads pads_open(const struct controls_settings *settings);
// Its axes are reported at rest: triggers (ABS_Z, ABS_RZ) at their low end.
void pads_plug(struct pads *pads, int number, struct input_device device);
void pads_send(struct pads *pads, enum input_kind kind, int number, int code, int value);
void pads_tap(struct pads *pads, int number, int key);
void pads_pass_ms(struct pads *pads, int ms);

struct command pads_take(struct pads *pads);
// Drains the events into words such as "up a 'x' escape", leaving out CONTROL_CHANGED. The text
// lasts until the next call.
const char *pads_events(struct pads *pads);
