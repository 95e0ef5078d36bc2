// What to sleep until. Each source of events adds its descriptors and its deadline, and one poll()
// waits for them all. Sources never block, so afterwards each can simply be asked for its news.
#pragma once

#include <poll.h>
#include <stdint.h>

enum { WAKEUP_FDS_MAX = 64 };
#define WAKEUP_NEVER INT64_MAX

struct wakeup {
    int64_t deadline; // on the clock of hal/clock.h
    int count;
    struct pollfd fds[WAKEUP_FDS_MAX];
};

// `events` as for poll(). A negative descriptor is ignored.
void wakeup_on(struct wakeup *wakeup, int fd, short events);
void wakeup_by(struct wakeup *wakeup, int64_t deadline);
void wakeup_sleep(struct wakeup *wakeup);
