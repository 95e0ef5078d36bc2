#include "hal/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATH_SIZE = 32 };

struct node {
    struct libevdev *handle; // NULL in a free slot
    char path[PATH_SIZE];
    bool has_sticks;
};

struct evdev {
    enum evdev_scope scope;
    struct input_sink sink;
    char denied[PATH_SIZE];
    struct node nodes[INPUT_DEVICES_MAX]; // by device number
};

static bool has_key(const struct libevdev *handle, int code)
{
    return libevdev_has_event_code(handle, EV_KEY, code);
}

// Touch screens, tablets and the motion sensors of a DualShock have ABS_X too.
static bool has_sticks(const struct libevdev *handle)
{
    bool points = has_key(handle, BTN_TOUCH) || has_key(handle, BTN_LEFT);
    bool senses = libevdev_has_property(handle, INPUT_PROP_ACCELEROMETER) ||
                  (!libevdev_has_event_type(handle, EV_KEY) &&
                   libevdev_has_event_code(handle, EV_ABS, ABS_Z));
    return libevdev_has_event_type(handle, EV_ABS) && !points && !senses;
}

static bool is_wanted(const struct evdev *evdev, const struct libevdev *handle)
{
    if (evdev->scope == EVDEV_PADS) {
        return !has_key(handle, KEY_ENTER) &&
               (has_key(handle, BTN_GAMEPAD) || has_key(handle, BTN_JOYSTICK));
    }
    return libevdev_has_event_type(handle, EV_KEY) || has_sticks(handle);
}

// Drivers may report values beyond the range that they declare.
static void report_axis(const struct evdev *evdev, int device, int code, int value)
{
    const struct input_absinfo *axis = libevdev_get_abs_info(evdev->nodes[device].handle, code);
    if (!axis || axis->minimum == axis->maximum) {
        return;
    }
    int64_t span = (int64_t)axis->maximum - axis->minimum;
    int64_t scaled = (2 * ((int64_t)value - axis->minimum) - span) * INPUT_AXIS_MAX / span;
    if (llabs(scaled) > INPUT_AXIS_MAX) {
        scaled = scaled < 0 ? -INPUT_AXIS_MAX : INPUT_AXIS_MAX;
    }
    input_send(&evdev->sink, INPUT_AXIS, device, code, (int)scaled);
}

static void report_added(const struct evdev *evdev, int device)
{
    const struct node *node = &evdev->nodes[device];
    struct input_device added = {.bus = libevdev_get_id_bustype(node->handle),
                                 .vendor = libevdev_get_id_vendor(node->handle),
                                 .product = libevdev_get_id_product(node->handle),
                                 .version = libevdev_get_id_version(node->handle)};
    snprintf(added.name, sizeof added.name, "%s", libevdev_get_name(node->handle));
    for (int code = 0; code < KEY_CNT; code++) {
        added.keys[code] = has_key(node->handle, code);
    }
    for (int code = 0; code < ABS_CNT; code++) {
        added.axes[code] = node->has_sticks && libevdev_has_event_code(node->handle, EV_ABS, code);
    }
    evdev->sink.report(evdev->sink.context, &(struct input_report){
                                                .kind = INPUT_ADDED,
                                                .device = device,
                                                .added = &added,
                                            });

    // Keys that are down already, such as the Enter that started the program, are not reported.
    for (int code = 0; code < ABS_CNT; code++) {
        if (added.axes[code]) {
            report_axis(evdev, device, code, libevdev_get_event_value(node->handle, EV_ABS, code));
        }
    }
}

// Returns the device number to give `path`, or -1 if it has one or none is free.
static int number_for(const struct evdev *evdev, const char *path)
{
    int vacant = -1;
    for (int device = INPUT_DEVICES_MAX - 1; device >= INPUT_DEVICE_EVDEV; device--) {
        if (!evdev->nodes[device].handle) {
            vacant = device;
        } else if (strcmp(evdev->nodes[device].path, path) == 0) {
            return -1;
        }
    }
    return vacant;
}

static void add_node(struct evdev *evdev, const char *path)
{
    int device = number_for(evdev, path);
    if (device < 0) {
        return;
    }
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        if (errno == EACCES) {
            snprintf(evdev->denied, sizeof evdev->denied, "%s", path);
        }
        return;
    }
    struct libevdev *handle = NULL;
    if (libevdev_new_from_fd(fd, &handle) || !is_wanted(evdev, handle)) {
        libevdev_free(handle);
        close(fd);
        return;
    }
    if (evdev->scope == EVDEV_GRABBED && has_key(handle, KEY_ENTER)) {
        libevdev_grab(handle, LIBEVDEV_GRAB);
    }
    struct node *node = &evdev->nodes[device];
    *node = (struct node){.handle = handle, .has_sticks = has_sticks(handle)};
    snprintf(node->path, sizeof node->path, "%s", path);
    report_added(evdev, device);
}

static void remove_node(struct evdev *evdev, int device)
{
    struct node *node = &evdev->nodes[device];
    close(libevdev_get_fd(node->handle));
    libevdev_free(node->handle);
    node->handle = NULL;
    input_send(&evdev->sink, INPUT_REMOVED, device, 0, 0);
}

// The first scan and every hot-plug take this one path, so they cannot come to differ.
static void scan(struct evdev *evdev)
{
    evdev->denied[0] = '\0';
    glob_t found = {0};
    glob("/dev/input/event*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        add_node(evdev, found.gl_pathv[i]);
    }
    globfree(&found);
}

static void report_event(const struct evdev *evdev, int device, const struct input_event *event)
{
    enum { AUTOREPEAT = 2 };
    if (event->type == EV_KEY && event->value != AUTOREPEAT) {
        input_send(&evdev->sink, INPUT_KEY, device, event->code, event->value != 0);
    } else if (event->type == EV_REL && event->code == REL_X) {
        input_send(&evdev->sink, INPUT_MOTION, device, REL_X, event->value);
    } else if (event->type == EV_ABS && evdev->nodes[device].has_sticks) {
        report_axis(evdev, device, event->code, event->value);
    }
}

static void read_node(struct evdev *evdev, int device)
{
    // After SYN_DROPPED libevdev replays what changed meanwhile, but only to a reader in its sync
    // mode. Without that a release is missed, and the key sticks.
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(evdev->nodes[device].handle, mode, &event);
        if (status >= 0) {
            report_event(evdev, device, &event);
        } else if (status != -EAGAIN) {
            remove_node(evdev, device);
            return;
        } else if (mode == LIBEVDEV_READ_FLAG_NORMAL) {
            return;
        }
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

int evdev_open(struct evdev **evdev, enum evdev_scope scope, struct input_sink sink)
{
    struct evdev *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return -ENOMEM;
    }
    opened->scope = scope;
    opened->sink = sink;
    scan(opened);
    *evdev = opened;
    return 0;
}

void evdev_close(struct evdev *evdev)
{
    for (int device = INPUT_DEVICE_EVDEV; evdev && device < INPUT_DEVICES_MAX; device++) {
        if (evdev->nodes[device].handle) {
            remove_node(evdev, device);
        }
    }
    free(evdev);
}

void evdev_service(struct evdev *evdev, bool rescan, struct wakeup *wakeup)
{
    // Reading comes first: a pad that reconnects has the path of one that is not yet known to be
    // gone.
    for (int device = INPUT_DEVICE_EVDEV; device < INPUT_DEVICES_MAX; device++) {
        if (evdev->nodes[device].handle) {
            read_node(evdev, device);
        }
    }
    if (rescan) {
        scan(evdev);
    }
    for (int device = INPUT_DEVICE_EVDEV; device < INPUT_DEVICES_MAX; device++) {
        if (evdev->nodes[device].handle) {
            wakeup_on(wakeup, libevdev_get_fd(evdev->nodes[device].handle), POLLIN);
        }
    }
}

const char *evdev_denied(const struct evdev *evdev)
{
    return evdev->denied[0] ? evdev->denied : NULL;
}

const char *evdev_code_name(enum input_kind kind, int code)
{
    const char *name = libevdev_event_code_get_name(kind == INPUT_AXIS ? EV_ABS : EV_KEY, code);
    return name ? name : "?";
}

int evdev_key_code(const char *name)
{
    return libevdev_event_code_from_name(EV_KEY, name);
}
