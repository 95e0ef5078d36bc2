// The display in use, with the console and the signals that go with it, and the one place where
// the program sleeps. A main loop is:
//
//     bool ready = screen_wait(screen, deadline, playing || menu_changed);
//     while (controls_next(controls, &event)) { ... }
//     if (ready) { struct canvas canvas = screen_canvas(screen); ...; screen_present(screen); }
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/render/canvas.h"
#include "hal/diagnosis.h"
#include "port/controls.h"

#define SCREEN_NO_DEADLINE INT64_MAX

// All zero chooses everything automatically. The strings must outlast the screen.
struct screen_settings {
    const char *display; // a module's name
    const char *device;  // /dev/dri/card1, a connector such as HDMI-A-1, or /dev/fb1
    bool has_format, has_rotation;
    enum pixel_format format; // a preference: a device that lacks it uses the other
    enum rotation rotation;   // overrides the panel's own orientation
    int scale;                // 0 is the smallest that the board can afford
    int width, height;        // the first wish, as for screen_wish()
    bool wait;                // take only DRM or fbdev, and be away until there is one
};

struct screen;

// True if screen_open() would try DRM or fbdev before anything else. Opens nothing.
bool screen_is_on_device(const struct screen_settings *settings);

// Opens the display, and then the input devices that suit it. Returns NULL after saying on stderr
// why each display failed. Only one screen can be open. Until it is closed, SIGINT, SIGTERM and
// SIGHUP arrive as CONTROL_QUIT.
struct screen *screen_open(const struct screen_settings *settings, struct controls *controls);
// Gives the console back. Accepts NULL.
void screen_close(struct screen *screen);

// Goes over to the display module `name`. If that cannot be opened the old one stays, and false is
// returned after adding why to `reasons`. Not between screen_canvas() and screen_present().
bool screen_switch(struct screen *screen, const char *name, struct diagnosis *reasons);
// The name of the module in use, or "" while one is awaited.
const char *screen_display(const struct screen *screen);

// A level's wish for a picture size, or 0 by 0 for none. A window takes that size; a full screen
// shows it at the largest whole scale that fits, centred on black.
void screen_wish(struct screen *screen, int width, int height);
// Takes a new rotation and scale from `settings`.
void screen_adjust(struct screen *screen, const struct screen_settings *settings);

// Reads input, and sleeps until there is a control event, `deadline` (of hal/clock.h) has passed or
// a frame is due. Returns true in the last case, and the caller must then draw and present one. A
// frame is due when the display can take it, and either `want_frame` is set or the picture was lost
// (at the start, on a resize, on coming back from another virtual terminal).
bool screen_wait(struct screen *screen, int64_t deadline, bool want_frame);

// After screen_wait() returned true. The size can differ from frame to frame, and in a terminal can
// be tiny. `kernel`, `workers` and `overlay` are left for the caller to set.
struct canvas screen_canvas(struct screen *screen);
void screen_present(struct screen *screen);

// True while another virtual terminal has the screen or the display is unplugged. No frame is due.
bool screen_is_away(const struct screen *screen);

// Adds which display is in use, and how.
void screen_describe(const struct screen *screen, struct diagnosis *diagnosis);
