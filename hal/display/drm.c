// DRM/KMS: two dumb buffers and page flips, through the legacy calls that every driver has.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "hal/clock.h"
#include "hal/display.h"
#include "hal/display/drm_buffer.h"
#include "hal/display/drm_output.h"
#include "hal/late_start.h"

enum { MISHAPS_MAX = 8 };
#define FLIP_TIMEOUT_NS (250 * NS_PER_MS)
#define RETRY_NS (100 * NS_PER_MS)
#define PROBE_NS NS_PER_SECOND

struct display {
    struct drm_output output;
    drmModeCrtc *earlier;
    enum display_format format;
    struct drm_buffer buffers[2];
    int back;

    bool mode_is_set, stale, lost;
    int64_t probe_at;      // for a better output than a stopgap
    int64_t retry_at;      // of a mode that could not be set
    int64_t flip_deadline; // 0 unless a flip is pending
    unsigned flip_sequence;
    bool has_vblank;
    struct late_start late;
    int mishaps; // flips in a row that were refused or never completed
    bool flips_are_broken, has_complained;
};

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *data)
{
    (void)fd;
    struct display *display = data;
    // SPI panels and virtual cards have no vblank. They complete a flip as soon as they can, and
    // their sequence stays at 0.
    display->has_vblank = sequence != display->flip_sequence;
    display->flip_sequence = sequence;
    display->flip_deadline = 0;
    display->mishaps = 0;
    unsigned hertz = display->output.mode.vrefresh;
    if (display->has_vblank && hertz) {
        // A driver may stamp the end of the blanking, which has yet to come.
        int64_t stamp = seconds * (int64_t)NS_PER_SECOND + microseconds * INT64_C(1000);
        int64_t now = clock_now();
        late_start_shown(&display->late, stamp < now ? stamp : now, NS_PER_SECOND / hertz);
    } else {
        display->late = (struct late_start){0};
    }
}

// Said once: a line for each frame would itself slow down a board that logs to its SD card.
static void abandon_flips(struct display *display, int error)
{
    fprintf(stderr, "warren: page flips fail on %s (%s); setting the mode for each frame instead\n",
            display->output.name, strerror(error));
    display->flips_are_broken = true;
}

static void note_mishap(struct display *display, int error)
{
    display->has_vblank = false;
    display->stale = true;
    if (++display->mishaps == MISHAPS_MAX) {
        abandon_flips(display, error);
    }
}

static void collect_flip(struct display *display)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};
    drmHandleEvent(display->output.fd, &handlers);
    if (display->flip_deadline && clock_now() >= display->flip_deadline) {
        display->flip_deadline = 0;
        note_mishap(display, ETIMEDOUT);
    }
}

static void await_flip(struct display *display)
{
    while (display->flip_deadline) {
        struct wakeup wakeup = {.deadline = display->flip_deadline};
        wakeup_on(&wakeup, display->output.fd, POLLIN);
        wakeup_sleep(&wakeup);
        collect_flip(display);
    }
}

static bool become_master(int fd)
{
    return drmIsMaster(fd) || drmSetMaster(fd) == 0;
}

static void set_mode(struct display *display)
{
    struct drm_output *output = &display->output;
    bool is_master = become_master(output->fd);
    int error =
        -drmModeSetCrtc(output->fd, output->crtc, display->buffers[display->back].framebuffer, 0, 0,
                        &output->connector, 1, &output->mode);
    display->has_vblank = false;
    display->mode_is_set = !error;
    if (!error) {
        display->back ^= 1;
        return;
    }
    display->lost = error == ENODEV;
    display->stale = true;
    display->retry_at = clock_now() + RETRY_NS;
    // After a switch of terminals, the other program may need a moment to let go.
    if (is_master && !display->lost && !display->has_complained) {
        fprintf(stderr, "warren: cannot set the mode of %s: %s\n", output->name, strerror(error));
        display->has_complained = true;
    }
}

static void drm_present(struct display *display)
{
    if (!display->mode_is_set || display->flips_are_broken) {
        set_mode(display);
        return;
    }
    int error = -drmModePageFlip(display->output.fd, display->output.crtc,
                                 display->buffers[display->back].framebuffer,
                                 DRM_MODE_PAGE_FLIP_EVENT, display);
    if (!error) {
        late_start_submitted(&display->late, clock_now());
        display->flip_deadline = clock_now() + FLIP_TIMEOUT_NS;
        display->back ^= 1;
    } else if (error == EBUSY) {
        // No event will come for this one. The frame is dropped, and its buffer drawn in again.
        note_mishap(display, error);
    } else {
        set_mode(display);
        if (display->mode_is_set && ++display->mishaps == MISHAPS_MAX) {
            abandon_flips(display, error);
        }
    }
}

// A Pi that starts before its television has only composite video, and no new node tells of HDMI.
static bool is_outranked(struct display *display, struct wakeup *wakeup)
{
    bool is_due = clock_now() >= display->probe_at;
    if (is_due) {
        display->probe_at = clock_now() + PROBE_NS;
    }
    wakeup_by(wakeup, display->probe_at);
    return is_due && drm_output_is_outranked(&display->output);
}

static void drm_service(struct display *display, struct display_status *status,
                        struct wakeup *wakeup)
{
    collect_flip(display);
    wakeup_on(wakeup, display->output.fd, POLLIN);
    int64_t ready_at =
        display->retry_at > display->late.start ? display->retry_at : display->late.start;
    int64_t busy_until = display->flip_deadline ? display->flip_deadline : ready_at;
    status->busy = display->flip_deadline || busy_until > clock_now();
    if (status->busy) {
        wakeup_by(wakeup, busy_until);
    }
    status->stale = display->stale;
    status->lost = display->lost;
    status->outranked = display->output.is_stopgap && is_outranked(display, wakeup);
    status->frame_ns = display->has_vblank ? 0 : DISPLAY_FRAME_NS;
    display->stale = false;
}

static struct display_buffer drm_buffer(struct display *display)
{
    const struct drm_buffer *back = &display->buffers[display->back];
    return (struct display_buffer){.pixels = back->pixels,
                                   .index = display->back,
                                   .width = display->output.mode.hdisplay,
                                   .height = display->output.mode.vdisplay,
                                   .pitch = back->pitch,
                                   .format = display->format,
                                   .quarter_turns = display->output.quarter_turns};
}

// The next frame becomes master again and sets the mode.
static void drm_suspend(struct display *display, bool suspended)
{
    if (suspended) {
        await_flip(display);
        drmDropMaster(display->output.fd);
    }
    display->mode_is_set = false;
    display->stale = true;
}

static void destroy_buffers(struct display *display)
{
    drm_buffer_destroy(&display->buffers[0], display->output.fd);
    drm_buffer_destroy(&display->buffers[1], display->output.fd);
}

static void drm_close(struct display *display)
{
    await_flip(display);
    drmModeCrtc *earlier = display->earlier;
    if (display->mode_is_set && earlier && earlier->mode_valid) {
        drmModeSetCrtc(display->output.fd, earlier->crtc_id, earlier->buffer_id, earlier->x,
                       earlier->y, &display->output.connector, 1, &earlier->mode);
    }
    drmModeFreeCrtc(earlier);
    destroy_buffers(display);
    // Closing is not enough: the console's guard is a fork, and keeps the card open.
    drmDropMaster(display->output.fd);
    close(display->output.fd);
    free(display);
}

static int create_buffers(struct display *display, bool rgb565)
{
    const struct drm_output *output = &display->output;
    display->format = rgb565 ? DISPLAY_RGB565 : DISPLAY_XRGB8888;
    for (int i = 0; i < 2; i++) {
        int result = drm_buffer_create(&display->buffers[i], output->fd, output->mode.hdisplay,
                                       output->mode.vdisplay, display->format);
        if (result) {
            destroy_buffers(display);
            return result;
        }
    }
    return 0;
}

static int take_output(struct display *display, enum display_format wish,
                       struct diagnosis *diagnosis)
{
    const struct drm_output *output = &display->output;
    if (!become_master(output->fd)) {
        diagnosis_add(
            diagnosis, DIAGNOSIS_PROBLEM,
            "Another program has %s. Quit it, or start from a text console (Ctrl+Alt+F3).",
            output->name);
        return -EBUSY;
    }
    bool rgb565 = wish == DISPLAY_NATIVE ? output->prefers_rgb565 : wish == DISPLAY_RGB565;
    int result = create_buffers(display, rgb565);
    if (result) {
        result = create_buffers(display, !rgb565);
    }
    if (result) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "%s gives no buffer in XRGB8888 or RGB565: %s",
                      output->name, strerror(-result));
        return result;
    }
    display->earlier = drmModeGetCrtc(output->fd, output->crtc);
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s", output->name);
    return 0;
}

static int drm_open(struct display **display, const struct display_request *request,
                    struct diagnosis *diagnosis)
{
    struct display *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return display_out_of_memory(diagnosis);
    }
    int result = drm_output_find(&opened->output, request->device, diagnosis);
    if (result) {
        free(opened);
        return result;
    }
    result = take_output(opened, request->format, diagnosis);
    if (result) {
        drm_close(opened);
        return result;
    }
    *display = opened;
    return 0;
}

static void drm_survey(struct diagnosis *diagnosis)
{
    struct drm_output output;
    if (!drm_output_find(&output, NULL, diagnosis)) {
        close(output.fd);
    }
}

static const struct display_interface INTERFACE = {
    .version = DISPLAY_INTERFACE_VERSION,
    .covers_console = true,
    .open = drm_open,
    .close = drm_close,
    .service = drm_service,
    .buffer = drm_buffer,
    .present = drm_present,
    .survey = drm_survey,
    .suspend = drm_suspend,
};

DISPLAY_MODULE(INTERFACE)
