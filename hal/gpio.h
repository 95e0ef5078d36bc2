// Buttons wired between GPIO lines and ground, reported as the keys of one device.
#pragma once

#include <stdbool.h>

#include "hal/diagnosis.h"
#include "hal/input_report.h"
#include "hal/wakeup.h"

enum { GPIO_BUTTONS_MAX = 16 };

struct gpio_button {
    const char *name; // for messages
    int line;
    int code; // the key to report
};

struct gpio_wiring {
    const char *chip; // a label; "" is the header of any Raspberry Pi
    int count;
    struct gpio_button buttons[GPIO_BUTTONS_MAX];
};

struct gpio;

// Takes the lines that it can get: gpio_describe() tells of the others. The strings of `wiring`
// must outlast the object. Returns 0 or -ENOMEM.
int gpio_open(struct gpio **gpio, const struct gpio_wiring *wiring, struct input_sink sink);
// Accepts NULL.
void gpio_close(struct gpio *gpio);

// Reports presses and releases in the order that they came, without blocking. `rescan` looks again
// for a missing chip.
void gpio_service(struct gpio *gpio, bool rescan, struct wakeup *wakeup);

void gpio_describe(const struct gpio *gpio, struct diagnosis *diagnosis);
// Lists the chips, and touches no line.
void gpio_survey(struct diagnosis *diagnosis);
