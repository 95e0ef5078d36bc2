// The table that a display module's entryPoint() returns. The display NAME is hal/display/NAME.c
// and NAME_*.c, built as modules/NAME.so.
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "hal/diagnosis.h"
#include "hal/input_report.h"
#include "hal/wakeup.h"

enum { DISPLAY_SIGNATURE = 808, DISPLAY_INTERFACE_VERSION = 1 };

// The pace of a display that has none of its own.
enum { DISPLAY_FRAME_NS = 1000000000 / 60 };

struct display; // each module's own

enum display_format { DISPLAY_NATIVE, DISPLAY_XRGB8888, DISPLAY_RGB565 };

struct display_request {
    const char *device;         // a node or a connector; NULL takes the best
    enum display_format format; // a preference
    int width, height;          // for a display with no size of its own; 0 leaves it the choice
    struct input_sink input;    // for a display with its own keyboard; called from `service`
};

// Where the next frame goes. The pixels may be uncached, and must not be read.
struct display_buffer {
    void *pixels;
    int index; // 0 or 1. A buffer keeps its contents until the status says `stale`.
    int width, height, pitch;
    enum display_format format;
    int quarter_turns; // clockwise, that the picture needs to be upright on this panel
};

struct display_status {
    bool busy;        // the last frame is still on its way, or it is too soon to begin the next
    bool stale;       // what was presented is gone; said once
    bool lost;        // the device has gone: close it
    bool outranked;   // a better display has been plugged in: close it, and open afresh
    bool unfocused;   // the player is busy with another window
    int64_t frame_ns; // the least time between frames; 0 where `busy` sets the pace
};

struct display_interface {
    int version;
    bool covers_console; // it draws over the text console, and has no keyboard of its own
    bool shares_pads;    // the player sits at this machine, so that its gamepads are theirs

    // Returns 0, and then the last line that it added describes the display, or -errno after adding
    // at least one problem. -EBUSY means that another program has the screen.
    int (*open)(struct display **display, const struct display_request *request,
                struct diagnosis *diagnosis);
    void (*close)(struct display *display);

    // Handles what has happened, without blocking, and adds what to wake for next. `status`
    // arrives zeroed.
    void (*service)(struct display *display, struct display_status *status, struct wakeup *wakeup);
    // Draw and present only when neither busy nor suspended, and before the next `service`.
    struct display_buffer (*buffer)(struct display *display);
    void (*present)(struct display *display);

    // The rest may be NULL.

    // Lists what `open` would find, and changes nothing on any screen.
    void (*survey)(struct diagnosis *diagnosis);
    // Hands the device to another virtual terminal, or takes it back.
    void (*suspend)(struct display *display, bool suspended);
    void (*resize)(struct display *display, int width, int height);
    void (*capture_mouse)(struct display *display, bool captured);
    // Undoes what would outlive the process. Called from the handler of a fatal signal.
    void (*rescue)(struct display *display);
};

static inline struct display_buffer display_buffer_in_memory(void *pixels, int width, int height)
{
    return (struct display_buffer){.pixels = pixels,
                                   .width = width,
                                   .height = height,
                                   .pitch = width * (int)sizeof(uint32_t),
                                   .format = DISPLAY_XRGB8888};
}

static inline bool display_has_desktop(void)
{
    const char *x11 = getenv("DISPLAY");
    const char *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && x11[0]) || (wayland && wayland[0]);
}

static inline int display_out_of_memory(struct diagnosis *diagnosis)
{
    diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "Out of memory");
    return -ENOMEM;
}

// Defines what a display module exports.
#define DISPLAY_MODULE(table)                                            \
    __attribute__((visibility("default"))) int getSignature(void);       \
    __attribute__((visibility("default"))) const void *entryPoint(void); \
    int getSignature(void)                                               \
    {                                                                    \
        return DISPLAY_SIGNATURE;                                        \
    }                                                                    \
    const void *entryPoint(void)                                         \
    {                                                                    \
        return &(table);                                                 \
    }
