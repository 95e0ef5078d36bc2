// Presses a uinput pad's Left PRESSES times, each at a random moment while the picture is still,
// and then ends the game. For each it prints, in microseconds:
//
//   submitted  from the press to the flip of the first frame that differs
//   shown      from the press to the vblank at which that flip took place
//   cost       from the game's last waking to that flip
//   refresh    the mode's
#include <dlfcn.h>
#include <inttypes.h>
#include <libevdev/libevdev-uinput.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "hal/clock.h"

// libdrm is loaded with the display module, out of RTLD_NEXT's reach.
#define REAL(function) ((__typeof__(function) *)dlsym(dlopen("libdrm.so.2", RTLD_NOW), #function))

enum { FIRST_FLIPS = 60, STILL_FLIPS = 3, FRAMEBUFFERS_MAX = 256, ROWS_APART = 8 };

static struct libevdev_uinput *pad;
static sem_t stillness;
static _Atomic int64_t pressed_at; // 0 while the button is up
static int64_t woke_at, refresh, unshown_press;
static int still_flips = -FIRST_FLIPS;
static void (*on_flip)(int fd, unsigned sequence, unsigned seconds, unsigned micros, void *data);

static void send_left(int value)
{
    libevdev_uinput_write_event(pad, EV_KEY, BTN_DPAD_LEFT, value);
    libevdev_uinput_write_event(pad, EV_SYN, SYN_REPORT, 0);
}

static void *press(void *count)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    unsigned seed = 1;
    for (long left = strtol(count, NULL, 10); sem_wait(&stillness) == 0 && left > 0; left--) {
        usleep((useconds_t)(rand_r(&seed) % (2 * refresh / 1000)));
        pressed_at = clock_now();
        send_left(1);
    }
    kill(getpid(), SIGTERM);
    return NULL;
}

__attribute__((constructor)) static void plug_in(void)
{
    static const unsigned buttons[] = {BTN_SOUTH,     BTN_EAST,      BTN_DPAD_UP,
                                       BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT};
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, "Test pad");
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        libevdev_enable_event_code(device, EV_KEY, buttons[i], NULL);
    }
    pthread_t thread;
    if (libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &pad) ||
        !getenv("PRESSES") || sem_init(&stillness, 0, 0) ||
        pthread_create(&thread, NULL, press, getenv("PRESSES"))) {
        abort();
    }
    libevdev_free(device);
}

int ppoll(struct pollfd *fds, nfds_t nfds, const struct timespec *timeout, const sigset_t *ss)
{
    static __typeof__(ppoll) *real;
    real = real ? real : (__typeof__(ppoll) *)dlsym(RTLD_NEXT, "ppoll");
    int result = real(fds, nfds, timeout, ss);
    woke_at = clock_now();
    return result;
}

struct picture {
    const uint32_t *words;
    size_t rows, row_words;
};

static struct picture map_picture(int fd, uint32_t crtc_id, uint32_t fb_id)
{
    drmModeModeInfo mode = REAL(drmModeGetCrtc)(fd, crtc_id)->mode;
    refresh = (int64_t)mode.htotal * mode.vtotal * NS_PER_MS / mode.clock;
    drmModeFB *fb = REAL(drmModeGetFB)(fd, fb_id);
    struct drm_mode_map_dumb map = {.handle = fb->handle};
    REAL(drmIoctl)(fd, DRM_IOCTL_MODE_MAP_DUMB, &map);
    return (struct picture){
        mmap(NULL, (size_t)fb->pitch * fb->height, PROT_READ, MAP_SHARED, fd, (off_t)map.offset),
        fb->height, fb->pitch / sizeof(uint32_t)};
}

static bool has_changed(int fd, uint32_t crtc_id, uint32_t fb_id)
{
    static struct picture pictures[FRAMEBUFFERS_MAX];
    static uint64_t last_sum;
    struct picture *picture = &pictures[fb_id % FRAMEBUFFERS_MAX];
    *picture = picture->words ? *picture : map_picture(fd, crtc_id, fb_id);
    uint64_t sum = 0;
    for (size_t row = 0; row < picture->rows; row += ROWS_APART) {
        for (size_t i = 0; i < picture->row_words; i++) {
            sum = sum * 31 + picture->words[row * picture->row_words + i];
        }
    }
    bool changed = sum != last_sum;
    last_sum = sum;
    return changed;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    static __typeof__(drmModePageFlip) *real;
    real = real ? real : REAL(drmModePageFlip);
    int64_t now = clock_now(), pressed = pressed_at;
    int result = real(fd, crtc_id, fb_id, flags, user_data);
    if (!has_changed(fd, crtc_id, fb_id)) {
        if (++still_flips == STILL_FLIPS) {
            sem_post(&stillness);
        }
    } else if (pressed) {
        printf("submitted=%" PRId64 " cost=%" PRId64 " refresh=%" PRId64, (now - pressed) / 1000,
               (now - woke_at) / 1000, refresh / 1000);
        unshown_press = pressed;
        still_flips = 0;
        pressed_at = 0;
        send_left(0);
    } else if (still_flips > 0 && still_flips < STILL_FLIPS) {
        still_flips = 0;
    }
    return result;
}

static void note_flip(int fd, unsigned sequence, unsigned seconds, unsigned micros, void *data)
{
    if (unshown_press) {
        printf(" shown=%" PRId64 "\n", seconds * INT64_C(1000000) + micros - unshown_press / 1000);
        unshown_press = 0;
    }
    on_flip(fd, sequence, seconds, micros, data);
}

int drmHandleEvent(int fd, drmEventContextPtr evctx)
{
    static __typeof__(drmHandleEvent) *real;
    real = real ? real : REAL(drmHandleEvent);
    on_flip = evctx->page_flip_handler;
    return real(fd, &(drmEventContext){.version = 2, .page_flip_handler = note_flip});
}
