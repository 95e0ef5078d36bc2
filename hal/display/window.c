// A desktop window, through SDL2.
#include <SDL.h>
#include <errno.h>
#include <stdlib.h>

#include "hal/clock.h"
#include "hal/display.h"

enum { USUAL_WIDTH = 960, USUAL_HEIGHT = 600, SIDE_MIN = 64 };

// Scancodes go by position, so WASD is the same four keys on a French keyboard.
static const uint8_t KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_UP] = KEY_UP,
    [SDL_SCANCODE_DOWN] = KEY_DOWN,
    [SDL_SCANCODE_LEFT] = KEY_LEFT,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
    [SDL_SCANCODE_W] = KEY_W,
    [SDL_SCANCODE_A] = KEY_A,
    [SDL_SCANCODE_S] = KEY_S,
    [SDL_SCANCODE_D] = KEY_D,
    [SDL_SCANCODE_E] = KEY_E,
    [SDL_SCANCODE_M] = KEY_M,
    [SDL_SCANCODE_P] = KEY_P,
    [SDL_SCANCODE_Q] = KEY_Q,
    [SDL_SCANCODE_1] = KEY_1,
    [SDL_SCANCODE_2] = KEY_2,
    [SDL_SCANCODE_3] = KEY_3,
    [SDL_SCANCODE_4] = KEY_4,
    [SDL_SCANCODE_COMMA] = KEY_COMMA,
    [SDL_SCANCODE_PERIOD] = KEY_DOT,
    [SDL_SCANCODE_SPACE] = KEY_SPACE,
    [SDL_SCANCODE_RETURN] = KEY_ENTER,
    [SDL_SCANCODE_KP_ENTER] = KEY_KPENTER,
    [SDL_SCANCODE_LSHIFT] = KEY_LEFTSHIFT,
    [SDL_SCANCODE_RSHIFT] = KEY_RIGHTSHIFT,
    [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
    [SDL_SCANCODE_TAB] = KEY_TAB,
    [SDL_SCANCODE_GRAVE] = KEY_GRAVE,
    [SDL_SCANCODE_ESCAPE] = KEY_ESC,
    [SDL_SCANCODE_F1] = KEY_F1,
    [SDL_SCANCODE_F2] = KEY_F2,
};

struct display {
    struct input_sink input;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    uint32_t *pixels;
    int width, height;
    bool captured;
};

static void send_input(struct display *display, enum input_kind kind, int code, int value)
{
    input_send(&display->input, kind, INPUT_DEVICE_DISPLAY, code, value);
}

static void handle_event(struct display *display, const SDL_Event *event,
                         struct display_status *status)
{
    switch (event->type) {
    case SDL_QUIT:
        send_input(display, INPUT_QUIT, 0, 0);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && KEYS[event->key.keysym.scancode]) {
            send_input(display, INPUT_KEY, KEYS[event->key.keysym.scancode],
                       event->type == SDL_KEYDOWN);
        }
        break;
    case SDL_TEXTINPUT:
        for (const char *at = event->text.text; *at >= ' ' && *at <= '~'; at++) {
            send_input(display, INPUT_TEXT, *at, 0);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            send_input(display, INPUT_KEY, BTN_LEFT, event->type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEMOTION:
        if (display->captured && SDL_GetKeyboardFocus()) {
            send_input(display, INPUT_MOTION, REL_X, event->motion.xrel);
        }
        break;
    case SDL_WINDOWEVENT:
        status->stale |= event->window.event == SDL_WINDOWEVENT_EXPOSED;
        break;
    default:
        break;
    }
}

// Returns false if there is no memory for the window's present size.
static bool follow_size(struct display *display, struct display_status *status)
{
    int width;
    int height;
    SDL_GetWindowSize(display->window, &width, &height);
    if (width == display->width && height == display->height) {
        return true;
    }
    SDL_Texture *texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    if (display->texture) {
        SDL_DestroyTexture(display->texture);
    }
    free(display->pixels);
    display->texture = texture;
    display->pixels = calloc((size_t)width * height, sizeof *display->pixels);
    display->width = width;
    display->height = height;
    status->stale = true;
    return display->texture && display->pixels;
}

static void window_service(struct display *display, struct display_status *status,
                           struct wakeup *wakeup)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        handle_event(display, &event, status);
    }
    status->lost = !follow_size(display, status);
    status->unfocused = !SDL_GetKeyboardFocus();
    status->frame_ns = DISPLAY_FRAME_NS;
    // SDL has no descriptor to sleep on.
    wakeup_by(wakeup, clock_now() + DISPLAY_FRAME_NS);
}

static struct display_buffer window_buffer(struct display *display)
{
    return display_buffer_in_memory(display->pixels, display->width, display->height);
}

static void window_present(struct display *display)
{
    SDL_UpdateTexture(display->texture, NULL, display->pixels, window_buffer(display).pitch);
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

static SDL_Point size_on_desktop(int width, int height)
{
    SDL_Point size = {width ? width : USUAL_WIDTH, height ? height : USUAL_HEIGHT};
    SDL_Rect desktop;
    if (!SDL_GetDisplayUsableBounds(0, &desktop)) {
        size = (SDL_Point){SDL_min(size.x, desktop.w), SDL_min(size.y, desktop.h)};
    }
    return size;
}

static void window_resize(struct display *display, int width, int height)
{
    SDL_Point size = size_on_desktop(width, height);
    if (size.x != display->width || size.y != display->height) {
        SDL_SetWindowSize(display->window, size.x, size.y);
        SDL_SetWindowPosition(display->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

static void window_capture_mouse(struct display *display, bool captured)
{
    if (captured != display->captured) {
        display->captured = captured;
        SDL_SetRelativeMouseMode(captured);
    }
}

static void window_close(struct display *display)
{
    // The renderer takes its texture with it.
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    SDL_Quit();
    free(display->pixels);
    free(display);
}

static bool has_desktop(struct diagnosis *diagnosis)
{
    if (display_has_desktop()) {
        return true;
    }
    diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                  "This is not a desktop session: neither DISPLAY nor WAYLAND_DISPLAY is set.");
    return false;
}

static bool create_window(struct display *display, const struct display_request *request)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Left to itself, SDL answers a dead DISPLAY with a window that nobody can see.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    if (SDL_Init(SDL_INIT_VIDEO)) {
        return false;
    }
    SDL_Point size = size_on_desktop(request->width, request->height);
    display->window = SDL_CreateWindow("Warren", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.x, size.y, SDL_WINDOW_RESIZABLE);
    if (!display->window) {
        return false;
    }
    SDL_SetWindowMinimumSize(display->window, SIDE_MIN, SIDE_MIN);
    display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    return display->renderer && follow_size(display, &(struct display_status){0});
}

static int window_open(struct display **display, const struct display_request *request,
                       struct diagnosis *diagnosis)
{
    if (!has_desktop(diagnosis)) {
        return -ENODEV;
    }
    struct display *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return display_out_of_memory(diagnosis);
    }
    opened->input = request->input;
    if (!create_window(opened, request)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "The desktop gives no window: %s",
                      SDL_GetError());
        window_close(opened);
        return -ENODEV;
    }
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s", SDL_GetCurrentVideoDriver());
    *display = opened;
    return 0;
}

static void window_survey(struct diagnosis *diagnosis)
{
    if (has_desktop(diagnosis)) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "This is a desktop session");
    }
}

static const struct display_interface INTERFACE = {
    .version = DISPLAY_INTERFACE_VERSION,
    .shares_pads = true,
    .open = window_open,
    .close = window_close,
    .service = window_service,
    .buffer = window_buffer,
    .present = window_present,
    .survey = window_survey,
    .resize = window_resize,
    .capture_mouse = window_capture_mouse,
};

DISPLAY_MODULE(INTERFACE)
