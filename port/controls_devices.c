#include "port/controls_devices.h"

#include <errno.h>
#include <string.h>

#include "hal/clock.h"
#include "hal/gpio.h"
#include "port/controls_state.h"

#define LET_GO_NS NS_PER_SECOND

static struct gpio_wiring wiring_of(const struct controls_settings *settings)
{
    _Static_assert(CONTROLS_BUTTONS < (int)GPIO_BUTTONS_MAX, "the power switch needs a place");
    struct gpio_wiring wiring = {.chip = settings->gpio_chip};
    for (int role = 0; role < CONTROLS_BUTTONS; role++) {
        if (settings->pins[role].wired) {
            wiring.buttons[wiring.count++] = (struct gpio_button){
                controls_button_name(role), settings->pins[role].line, layout_pad_key(role)};
        }
    }
    if (settings->power_pin.wired) {
        wiring.buttons[wiring.count++] =
            (struct gpio_button){"power", settings->power_pin.line, KEY_POWER};
    }
    return wiring;
}

static bool has_device(const struct controls *controls,
                       bool (*is_wanted)(const struct controls_device *device))
{
    for (int number = INPUT_DEVICE_DISPLAY + 1; number < INPUT_DEVICES_MAX; number++) {
        if (controls->devices[number] && is_wanted(controls->devices[number])) {
            return true;
        }
    }
    return false;
}

// One that poses as a keyboard counts too.
static bool is_keyboard(const struct controls_device *device)
{
    return device->layout.is_keyboard || device->identity.keys[KEY_UP];
}

static bool can_play(const struct controls_device *device)
{
    return layout_has_buttons(&device->layout, &device->identity) &&
           (is_keyboard(device) || !device->identity.keys[BTN_LEFT]);
}

// The console hears these keys; it has no use for a pad's.
static bool has_key_down(const struct controls_device *device)
{
    for (int key = 0; key < BTN_MISC; key++) {
        if (device->sources[key].is_down) {
            return true;
        }
    }
    return false;
}

static void find_trouble(struct controls *controls)
{
    struct diagnosis diagnosis = {0};
    controls_describe_faults(controls, &diagnosis);
    diagnosis_add(&diagnosis, DIAGNOSIS_PROBLEM,
                  "No controls found. Plug in a keyboard or pad, or set handheld= in warren.ini.");
    const struct diagnosis_line *first = diagnosis.lines;
    while (first->kind != DIAGNOSIS_PROBLEM) {
        first++;
    }
    if (strcmp(controls->trouble, first->text) != 0) {
        memcpy(controls->trouble, first->text, sizeof controls->trouble);
        controls_emit(controls, CONTROL_CHANGED, 0);
    }
}

int controls_attach(struct controls *controls, enum evdev_scope scope)
{
    controls->is_only_input = scope != EVDEV_PADS;
    int result = evdev_open(&controls->evdev, scope, controls_sink(controls));
    struct gpio_wiring wiring = wiring_of(&controls->settings);
    if (!result && controls->is_only_input && wiring.count > 0) {
        result = gpio_open(&controls->gpio, &wiring, controls_sink(controls));
    }
    find_trouble(controls);
    return result;
}

void controls_detach(struct controls *controls)
{
    // A key still down, such as the Esc that ended the game, would repeat into the shell.
    int64_t deadline = clock_now() + LET_GO_NS;
    while (controls->evdev && !controls->is_deaf && clock_now() < deadline) {
        struct wakeup wakeup = {.deadline = deadline};
        evdev_service(controls->evdev, false, &wakeup);
        if (!has_device(controls, has_key_down)) {
            break;
        }
        wakeup_sleep(&wakeup);
    }
    evdev_close(controls->evdev);
    gpio_close(controls->gpio);
    controls->evdev = NULL;
    controls->gpio = NULL;
    controls->is_only_input = false;
}

void controls_service(struct controls *controls, bool rescan, struct wakeup *wakeup)
{
    if (controls->evdev) {
        evdev_service(controls->evdev, rescan, wakeup);
    }
    if (controls->gpio) {
        gpio_service(controls->gpio, rescan, wakeup);
    }
    if (rescan && controls->is_only_input) {
        find_trouble(controls);
    }
    wakeup_by(wakeup, controls_deadline(controls));
}

bool controls_lack_permission(const struct controls *controls)
{
    return controls->evdev && evdev_denied(controls->evdev) && !has_device(controls, is_keyboard);
}

const char *controls_trouble(const struct controls *controls)
{
    return controls->is_only_input && !has_device(controls, can_play) ? controls->trouble : NULL;
}

void controls_describe_devices(const struct controls *controls, struct diagnosis *diagnosis)
{
    for (int number = INPUT_DEVICE_DISPLAY + 1; number < INPUT_DEVICES_MAX; number++) {
        const struct controls_device *device = controls->devices[number];
        if (device) {
            const struct input_device *identity = &device->identity;
            const char *kind = identity->keys[BTN_LEFT] ? "mouse" : "no buttons";
            diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s (%04x:%04x): %s", identity->name,
                          identity->vendor, identity->product,
                          can_play(device) ? device->layout_name : kind);
        }
    }
    if (controls_trouble(controls) && !evdev_denied(controls->evdev) && !controls->gpio) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "%s", controls->trouble);
    }
}

void controls_describe_faults(const struct controls *controls, struct diagnosis *diagnosis)
{
    if (controls->evdev && evdev_denied(controls->evdev)) {
        diagnosis_add_unopened(diagnosis, evdev_denied(controls->evdev), EACCES);
    }
    if (controls->gpio) {
        gpio_describe(controls->gpio, diagnosis);
    }
}
