// Opens and changes the display, and lays the picture out on it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hal/clock.h"
#include "hal/node_watch.h"
#include "hal/signals.h"
#include "port/controls_devices.h"
#include "port/screen_layout.h"
#include "port/screen_state.h"

// A cable that is plugged in makes no new node, so a missing display is looked for now and then.
#define SEARCH_NS NS_PER_SECOND
// A boot splash or a launcher may still be on its way out.
#define HANDOVER_NS (250 * NS_PER_MS)
enum { HANDOVER_TRIES = 4 };

static void rescue(void *context)
{
    const struct screen *screen = context;
    if (screen->choice.display && screen->choice.interface->rescue) {
        screen->choice.interface->rescue(screen->choice.display);
    }
    console_rescue(&screen->console);
}

int screen_find_display(struct screen *screen, bool devices_only, struct diagnosis *reasons)
{
    struct screen_settings settings =
        screen->switched_to[0] ? screen_settings_with(&screen->settings, screen->switched_to)
                               : screen->settings;
    reasons->count = 0;
    screen_lose_picture(screen);
    screen->search_at = clock_now() + SEARCH_NS;
    return screen_choose(&screen->choice, &settings, devices_only, controls_sink(screen->controls),
                         reasons);
}

static bool choose_first(struct screen *screen)
{
    struct diagnosis reasons;
    bool waits = screen->settings.wait && screen_is_on_device(&screen->settings);
    int result = screen_find_display(screen, waits, &reasons);
    for (int tries = 0; result == -EBUSY && tries < HANDOVER_TRIES; tries++) {
        wakeup_sleep(&(struct wakeup){.deadline = clock_now() + HANDOVER_NS});
        result = screen_find_display(screen, waits, &reasons);
    }
    if (!result) {
        return true;
    }
    fprintf(stderr, "warren: %s:\n", waits ? "waiting for a display" : "found no display");
    for (int i = 0; i < reasons.count; i++) {
        fprintf(stderr, "  %s\n", reasons.lines[i].text);
    }
    if (!waits) {
        fputs("`warren MAP --save` writes a picture without one.\n", stderr);
    }
    return waits;
}

static int open_devices(struct screen *screen)
{
    const struct display_interface *interface = screen->choice.interface;
    if (interface && !interface->covers_console) {
        return interface->shares_pads ? controls_attach(screen->controls, EVDEV_PADS) : 0;
    }
    // Over SSH the console belongs to somebody else, and a grab has to keep the keys from it.
    bool has_console = !console_take(&screen->console);
    int result = controls_attach(screen->controls, has_console ? EVDEV_ALL : EVDEV_GRABBED);

    struct diagnosis diagnosis = {0};
    controls_describe_faults(screen->controls, &diagnosis);
    for (int i = 0; i < diagnosis.count; i++) {
        if (diagnosis.lines[i].kind == DIAGNOSIS_PROBLEM) {
            fprintf(stderr, "warren: %s\n", diagnosis.lines[i].text);
        }
    }
    return result;
}

struct screen *screen_open(const struct screen_settings *settings, struct controls *controls)
{
    int result = -ENOMEM;
    struct screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        goto explain;
    }
    screen->settings = *settings;
    screen->controls = controls;
    screen->node_watch = node_watch_open();
    result = signals_open(rescue, screen);
    if (result) {
        goto explain;
    }
    if (!choose_first(screen)) {
        goto close_screen;
    }
    result = open_devices(screen);
    if (!result) {
        return screen;
    }

explain:
    fprintf(stderr, "warren: cannot open the screen: %s\n", strerror(-result));
close_screen:
    screen_close(screen);
    return NULL;
}

void screen_close(struct screen *screen)
{
    if (!screen) {
        return;
    }
    controls_detach(screen->controls);
    screen_choice_close(&screen->choice);
    console_give_back(&screen->console);
    signals_close();
    if (screen->node_watch >= 0) {
        close(screen->node_watch);
    }
    free(screen);
}

// Whether the display `name` goes with the same console and input devices as the one in use.
static bool keeps_devices(const struct screen *screen, const char *name)
{
    const struct display_interface *old = screen->choice.interface;
    struct module module;
    char why[DIAGNOSIS_LINE_SIZE];
    if (modules_open(&module, MODULE_DISPLAY, name, why, sizeof why)) {
        return true; // there will be no change
    }
    const struct display_interface *new = module.table;
    bool keeps =
        old ? old->covers_console == new->covers_console && old->shares_pads == new->shares_pads
            : new->covers_console;
    module_close(&module);
    return keeps;
}

static void replace_display(struct screen *screen, const struct screen_choice *choice)
{
    screen_choice_close(&screen->choice);
    screen->choice = *choice;
    screen->status = (struct display_status){0};
    memcpy(screen->switched_to, choice->name, sizeof screen->switched_to);

    // The old display will never say that the key which chose the new one was let go.
    struct input_sink sink = controls_sink(screen->controls);
    for (int key = 0; key < KEY_CNT; key++) {
        input_send(&sink, INPUT_KEY, INPUT_DEVICE_DISPLAY, key, 0);
    }
}

// The new display is opened while the old one still is, so that there is always one to keep. The
// console goes first, since it and a display may each save and restore the same terminal's modes.
bool screen_switch(struct screen *screen, const char *name, struct diagnosis *reasons)
{
    if (strcmp(name, screen->choice.name) == 0) {
        return true;
    }
    bool keeps = keeps_devices(screen, name);
    if (!keeps) {
        controls_detach(screen->controls);
        console_give_back(&screen->console);
    }
    struct screen_settings settings = screen_settings_with(&screen->settings, name);
    struct screen_choice choice;
    bool opened =
        !screen_choose(&choice, &settings, false, controls_sink(screen->controls), reasons);
    if (opened) {
        replace_display(screen, &choice);
    }
    screen_lose_picture(screen);
    int result = keeps ? 0 : open_devices(screen);
    if (result) {
        fprintf(stderr, "warren: cannot open the controls: %s\n", strerror(-result));
    }
    return opened;
}

const char *screen_display(const struct screen *screen)
{
    return screen->choice.name;
}

void screen_wish(struct screen *screen, int width, int height)
{
    if (width == screen->settings.width && height == screen->settings.height) {
        return;
    }
    screen->settings.width = width;
    screen->settings.height = height;
    screen_lose_picture(screen);
    if (screen->choice.display && screen->choice.interface->resize) {
        screen->choice.interface->resize(screen->choice.display, width, height);
    }
}

void screen_adjust(struct screen *screen, const struct screen_settings *settings)
{
    screen->settings.has_rotation = settings->has_rotation;
    screen->settings.rotation = settings->rotation;
    screen->settings.scale = settings->scale;
    screen_lose_picture(screen);
}

static struct canvas whole_canvas(const struct screen *screen, const struct display_buffer *buffer)
{
    const struct screen_settings *settings = &screen->settings;
    return (struct canvas){
        .pixels = buffer->pixels,
        .width = buffer->width,
        .height = buffer->height,
        .pitch = buffer->pitch,
        .format = buffer->format == DISPLAY_RGB565 ? PIXEL_RGB565 : PIXEL_XRGB8888,
        .rotation =
            settings->has_rotation ? settings->rotation : (enum rotation)buffer->quarter_turns,
    };
}

static struct screen_wishes wishes_of(const struct screen *screen)
{
    // A window has taken the wished size already, or its user has chosen another.
    bool fills = screen->choice.interface->resize;
    return (struct screen_wishes){.width = fills ? 0 : screen->settings.width,
                                  .height = fills ? 0 : screen->settings.height,
                                  .scale = screen->settings.scale,
                                  .pixels_max = BOARD_PIXELS_MAX};
}

struct canvas screen_canvas(struct screen *screen)
{
    struct display_buffer buffer = screen->choice.interface->buffer(screen->choice.display);
    struct canvas whole = whole_canvas(screen, &buffer);
    struct canvas canvas = whole;
    struct rect picture = screen_layout(&canvas, wishes_of(screen));
    if (!(screen->cleared_buffers & 1U << buffer.index)) {
        screen->cleared_buffers |= 1U << buffer.index;
        screen_clear_around(&whole, picture);
    }
    return canvas;
}

void screen_present(struct screen *screen)
{
    screen->needs_frame = false;
    screen->choice.interface->present(screen->choice.display);
}

bool screen_is_away(const struct screen *screen)
{
    return screen->switched_away || !screen->choice.display;
}

void screen_describe(const struct screen *screen, struct diagnosis *diagnosis)
{
    if (!screen->choice.display) {
        return;
    }
    struct display_buffer buffer = screen->choice.interface->buffer(screen->choice.display);
    struct canvas canvas = whole_canvas(screen, &buffer);
    screen_layout(&canvas, wishes_of(screen));
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "In use: %s, %s, %dx%d %s, rotation %d, scale %d",
                  screen->choice.name, screen->choice.description, buffer.width, buffer.height,
                  canvas.format == PIXEL_RGB565 ? "RGB565" : "XRGB8888", 90 * (int)canvas.rotation,
                  canvas.scale);
}
