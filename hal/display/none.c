// A display that nobody sees, for bots and tests. Frames are drawn as usual, into memory.
#include <stdlib.h>

#include "hal/display.h"

enum { WIDTH = 320, HEIGHT = 240 };

struct display {
    uint32_t pixels[WIDTH * HEIGHT];
};

static int none_open(struct display **display, const struct display_request *request,
                     struct diagnosis *diagnosis)
{
    (void)request;
    *display = malloc(sizeof **display);
    if (!*display) {
        return display_out_of_memory(diagnosis);
    }
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%dx%d in memory", WIDTH, HEIGHT);
    return 0;
}

static void none_close(struct display *display)
{
    free(display);
}

static void none_service(struct display *display, struct display_status *status,
                         struct wakeup *wakeup)
{
    (void)display;
    (void)wakeup;
    status->frame_ns = DISPLAY_FRAME_NS;
}

static struct display_buffer none_buffer(struct display *display)
{
    return display_buffer_in_memory(display->pixels, WIDTH, HEIGHT);
}

static void none_present(struct display *display)
{
    (void)display;
}

static const struct display_interface INTERFACE = {
    .version = DISPLAY_INTERFACE_VERSION,
    .open = none_open,
    .close = none_close,
    .service = none_service,
    .buffer = none_buffer,
    .present = none_present,
};

DISPLAY_MODULE(INTERFACE)
