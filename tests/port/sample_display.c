// A display from outside the tree, for test_modules.py. It shows nothing, and presses Down and then
// Enter, which on the Display page goes on to the next one. It never lets Enter go.
#include "hal/display.h"

enum { WIDTH = 240, HEIGHT = 160 };

struct display {
    struct input_sink input;
    bool has_shown, has_pressed;
    uint32_t pixels[WIDTH * HEIGHT];
};

static int sample_open(struct display **display, const struct display_request *request,
                       struct diagnosis *diagnosis)
{
    *display = calloc(1, sizeof **display);
    if (!*display) {
        return -ENOMEM;
    }
    (*display)->input = request->input;
    diagnosis->lines[diagnosis->count++] = (struct diagnosis_line){DIAGNOSIS_FACT, "a sample"};
    return 0;
}

static void sample_close(struct display *display)
{
    free(display);
}

static void sample_service(struct display *display, struct display_status *status,
                           struct wakeup *wakeup)
{
    (void)status, (void)wakeup;
    if (display->has_shown && !display->has_pressed) {
        display->has_pressed = true;
        input_send(&display->input, INPUT_KEY, INPUT_DEVICE_DISPLAY, KEY_DOWN, 1);
        input_send(&display->input, INPUT_KEY, INPUT_DEVICE_DISPLAY, KEY_DOWN, 0);
        input_send(&display->input, INPUT_KEY, INPUT_DEVICE_DISPLAY, KEY_ENTER, 1);
    }
}

static struct display_buffer sample_buffer(struct display *display)
{
    return display_buffer_in_memory(display->pixels, WIDTH, HEIGHT);
}

static void sample_present(struct display *display)
{
    display->has_shown = true;
}

static const struct display_interface TABLE = {.version = DISPLAY_INTERFACE_VERSION,
                                               .open = sample_open,
                                               .close = sample_close,
                                               .service = sample_service,
                                               .buffer = sample_buffer,
                                               .present = sample_present};

DISPLAY_MODULE(TABLE)
