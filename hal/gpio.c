#include "hal/gpio.h"

#include <errno.h>
#include <glob.h>
#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/clock.h"
#include "hal/gpio_line.h"

enum { NAME_SIZE = 32, EDGES_AT_ONCE = 64 };
#define BOUNCE_NS (20 * NS_PER_MS)
#define CHIP_NODES "/dev/gpiochip*"

struct pin {
    struct gpio_line *line; // NULL if it could not be had, for the reason in `error`
    int error;
    char owner[NAME_SIZE];
    bool pressed;
    int64_t settles_at; // 0 once it has stopped bouncing
};

struct gpio {
    struct gpio_wiring wiring;
    struct input_sink sink;
    char path[NAME_SIZE];   // of the chip; "" until it is found
    char denied[NAME_SIZE]; // a chip whose label could not be read for want of permission
    struct pin pins[GPIO_BUTTONS_MAX];
};

// Numbers are no guide: the Pi 5's header has been gpiochip4 and gpiochip0.
static bool is_wanted_chip(const char *wanted, const char *label)
{
    if (wanted[0]) {
        return strcmp(label, wanted) == 0;
    }
    return strcmp(label, "pinctrl-bcm2835") == 0 || strcmp(label, "pinctrl-bcm2711") == 0 ||
           strcmp(label, "pinctrl-rp1") == 0;
}

static bool find_chip(struct gpio *gpio)
{
    glob_t found = {0};
    glob(CHIP_NODES, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && !gpio->path[0]; i++) {
        char label[NAME_SIZE];
        int result = gpio_line_chip_label(found.gl_pathv[i], label, sizeof label);
        if (result == -EACCES) {
            snprintf(gpio->denied, sizeof gpio->denied, "%s", found.gl_pathv[i]);
        } else if (!result && is_wanted_chip(gpio->wiring.chip, label)) {
            snprintf(gpio->path, sizeof gpio->path, "%s", found.gl_pathv[i]);
        }
    }
    globfree(&found);
    return gpio->path[0];
}

static void take_lines(struct gpio *gpio)
{
    struct input_device added = {.name = "GPIO buttons", .bus = BUS_HOST};
    bool any = false;
    for (int i = 0; i < gpio->wiring.count; i++) {
        const struct gpio_button *button = &gpio->wiring.buttons[i];
        struct pin *pin = &gpio->pins[i];
        pin->error =
            -gpio_line_open(&pin->line, gpio->path, button->line, pin->owner, sizeof pin->owner);
        added.keys[button->code] = true;
        if (pin->line) {
            // A line that is low from the start is not a press. If it is a power switch of the
            // other polarity, that would turn the unit off at every boot.
            pin->pressed = gpio_line_read_level(pin->line) == 1;
            any = true;
        }
    }
    if (any) {
        gpio->sink.report(gpio->sink.context, &(struct input_report){
                                                  .kind = INPUT_ADDED,
                                                  .device = INPUT_DEVICE_GPIO,
                                                  .added = &added,
                                              });
    }
}

// The first edge counts at once, so debouncing adds no delay. The line is then ignored for a while.
static void accept_level(struct gpio *gpio, int index, bool pressed)
{
    struct pin *pin = &gpio->pins[index];
    if (!pin->settles_at && pressed != pin->pressed) {
        pin->pressed = pressed;
        pin->settles_at = clock_now() + BOUNCE_NS;
        input_send(&gpio->sink, INPUT_KEY, INPUT_DEVICE_GPIO, gpio->wiring.buttons[index].code,
                   pressed);
    }
}

static bool has_edge(const struct pin *pin)
{
    return poll(&(struct pollfd){.fd = gpio_line_fd(pin->line), .events = POLLIN}, 1, 0) > 0;
}

// Returns 0, or -errno if the line has stopped working.
static int read_pin(struct gpio *gpio, int index)
{
    struct pin *pin = &gpio->pins[index];
    // Bounded, so that a line with a clock signal on it cannot hold up the game.
    for (int edges = 0; edges < EDGES_AT_ONCE && has_edge(pin); edges++) {
        int edge = gpio_line_read_edge(pin->line);
        if (edge < 0) {
            return edge;
        }
        accept_level(gpio, index, edge);
    }
    if (pin->settles_at && clock_now() >= pin->settles_at) {
        // The last edge is no guide to the level: the kernel drops edges when its queue is full.
        int level = gpio_line_read_level(pin->line);
        if (level < 0) {
            return level;
        }
        pin->settles_at = 0;
        accept_level(gpio, index, level);
    }
    return 0;
}

int gpio_open(struct gpio **gpio, const struct gpio_wiring *wiring, struct input_sink sink)
{
    struct gpio *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return -ENOMEM;
    }
    opened->wiring = *wiring;
    opened->sink = sink;
    if (find_chip(opened)) {
        take_lines(opened);
    }
    *gpio = opened;
    return 0;
}

void gpio_close(struct gpio *gpio)
{
    if (!gpio) {
        return;
    }
    for (int i = 0; i < gpio->wiring.count; i++) {
        if (gpio->pins[i].line) {
            gpio_line_close(gpio->pins[i].line);
        }
    }
    input_send(&gpio->sink, INPUT_REMOVED, INPUT_DEVICE_GPIO, 0, 0);
    free(gpio);
}

void gpio_service(struct gpio *gpio, bool rescan, struct wakeup *wakeup)
{
    if (rescan && !gpio->path[0] && find_chip(gpio)) {
        take_lines(gpio);
    }
    for (int i = 0; i < gpio->wiring.count; i++) {
        struct pin *pin = &gpio->pins[i];
        if (!pin->line) {
            continue;
        }
        pin->error = -read_pin(gpio, i);
        if (pin->error) {
            input_send(&gpio->sink, INPUT_KEY, INPUT_DEVICE_GPIO, gpio->wiring.buttons[i].code, 0);
            gpio_line_close(pin->line);
            pin->line = NULL;
            continue;
        }
        wakeup_on(wakeup, gpio_line_fd(pin->line), POLLIN);
        wakeup_by(wakeup, pin->settles_at ? pin->settles_at : WAKEUP_NEVER);
    }
}

static void describe_pin(const struct gpio *gpio, int index, struct diagnosis *diagnosis)
{
    const struct gpio_button *button = &gpio->wiring.buttons[index];
    const struct pin *pin = &gpio->pins[index];
    if (pin->line) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Pin %d (%s) on %s is %s", button->line,
                      button->name, gpio->path, pin->pressed ? "pressed" : "released");
    } else if (pin->error == EBUSY) {
        diagnosis_add(
            diagnosis, DIAGNOSIS_PROBLEM,
            "Pin %d (%s) is in use by \"%s\". Free it, or name another pin in warren.ini.",
            button->line, button->name, pin->owner[0] ? pin->owner : "the kernel");
    } else {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "Pin %d (%s) on %s: %s. Check it in warren.ini.", button->line, button->name,
                      gpio->path, pin->error == EINVAL ? "no such input" : strerror(pin->error));
    }
}

void gpio_describe(const struct gpio *gpio, struct diagnosis *diagnosis)
{
    if (gpio->path[0]) {
        for (int i = 0; i < gpio->wiring.count; i++) {
            describe_pin(gpio, i, diagnosis);
        }
    } else if (!gpio_line_library()) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "Pins are set, but this build has no GPIO. Build it again with libgpiod.");
    } else if (gpio->denied[0]) {
        diagnosis_add_unopened(diagnosis, gpio->denied, EACCES);
    } else {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "No GPIO chip is labelled %s. Set `chip` in warren.ini to a label that "
                      "`warren --doctor` lists.",
                      gpio->wiring.chip[0] ? gpio->wiring.chip : "as a Raspberry Pi's header");
    }
}

void gpio_survey(struct diagnosis *diagnosis)
{
    if (!gpio_line_library()) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Built without libgpiod");
        return;
    }
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "libgpiod %s", gpio_line_library());
    glob_t found = {0};
    glob(CHIP_NODES, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char label[NAME_SIZE];
        int result = gpio_line_chip_label(found.gl_pathv[i], label, sizeof label);
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s: %s", found.gl_pathv[i],
                      result ? strerror(-result) : label);
    }
    globfree(&found);
}
