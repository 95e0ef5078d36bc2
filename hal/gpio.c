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
    bool pressed;       // as last reported
    bool latest;        // the level last seen, bounce or not
    int64_t changed_at; // by the edges' clock
    int64_t settles_at; // by ours; 0 once it has stopped bouncing
    bool has_edge;      // one has been read, and waits for earlier ones of other pins
    struct gpio_edge edge;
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

static void report(struct gpio *gpio, int index, bool pressed)
{
    gpio->pins[index].pressed = pressed;
    input_send(&gpio->sink, INPUT_KEY, INPUT_DEVICE_GPIO, gpio->wiring.buttons[index].code,
               pressed);
}

static void give_up_pin(struct gpio *gpio, int index, int error)
{
    report(gpio, index, false);
    gpio_line_close(gpio->pins[index].line);
    gpio->pins[index] = (struct pin){.error = -error};
}

// A change counts at once, so debouncing adds no delay. The line is then ignored for a while.
static void change(struct gpio *gpio, int index, int64_t at)
{
    struct pin *pin = &gpio->pins[index];
    pin->changed_at = at;
    pin->settles_at = clock_now() + BOUNCE_NS;
    if (pin->latest != pin->pressed) {
        report(gpio, index, pin->latest);
    }
}

static void settle(struct gpio *gpio, int index)
{
    struct pin *pin = &gpio->pins[index];
    pin->settles_at = 0;
    if (pin->latest != pin->pressed) {
        change(gpio, index, pin->changed_at + BOUNCE_NS);
    }
}

// Edges are judged by their own times, so that two taps during one slow frame are two.
static void take_edge(struct gpio *gpio, int index)
{
    struct pin *pin = &gpio->pins[index];
    while (pin->settles_at && pin->edge.at - pin->changed_at >= BOUNCE_NS) {
        settle(gpio, index);
    }
    pin->has_edge = false;
    pin->latest = pin->edge.pressed;
    if (!pin->settles_at) {
        change(gpio, index, pin->edge.at);
    }
}

// Each line has its own queue. Returns the pin with the oldest edge of them all, or -1.
static int find_next_edge(struct gpio *gpio)
{
    struct pollfd queues[GPIO_BUTTONS_MAX];
    for (int i = 0; i < gpio->wiring.count; i++) {
        const struct pin *pin = &gpio->pins[i];
        queues[i] = (struct pollfd){
            .fd = pin->line && !pin->has_edge ? gpio_line_fd(pin->line) : -1, .events = POLLIN};
    }
    poll(queues, gpio->wiring.count, 0);
    int oldest = -1;
    for (int i = 0; i < gpio->wiring.count; i++) {
        struct pin *pin = &gpio->pins[i];
        if (queues[i].revents) {
            pin->has_edge = true;
            int result = gpio_line_read_edge(pin->line, &pin->edge);
            if (result) {
                give_up_pin(gpio, i, result);
            }
        }
        if (pin->has_edge && (oldest < 0 || pin->edge.at < gpio->pins[oldest].edge.at)) {
            oldest = i;
        }
    }
    return oldest;
}

// The last edge is no guide to the level: the kernel drops edges when its queue is full.
static void settle_by_level(struct gpio *gpio, int index)
{
    int level = gpio_line_read_level(gpio->pins[index].line);
    if (level < 0) {
        give_up_pin(gpio, index, level);
        return;
    }
    gpio->pins[index].latest = level;
    settle(gpio, index);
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
    // Bounded, so that a line with a clock signal on it cannot hold up the game.
    int next = find_next_edge(gpio);
    for (int edges = 0; next >= 0 && edges < EDGES_AT_ONCE; edges++) {
        take_edge(gpio, next);
        next = find_next_edge(gpio);
    }
    int64_t now = clock_now();
    for (int i = 0; i < gpio->wiring.count; i++) {
        const struct pin *pin = &gpio->pins[i];
        if (pin->settles_at && now >= pin->settles_at && !pin->has_edge) {
            settle_by_level(gpio, i);
        }
        if (pin->line) {
            wakeup_on(wakeup, gpio_line_fd(pin->line), POLLIN);
            wakeup_by(wakeup, pin->has_edge     ? now
                              : pin->settles_at ? pin->settles_at
                                                : WAKEUP_NEVER);
        }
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
