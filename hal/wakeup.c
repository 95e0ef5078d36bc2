#include "hal/wakeup.h"

#include <assert.h>
#include <stddef.h>
#include <time.h>

#include "hal/clock.h"

void wakeup_on(struct wakeup *wakeup, int fd, short events)
{
    assert(wakeup->count < WAKEUP_FDS_MAX);
    wakeup->fds[wakeup->count++] = (struct pollfd){.fd = fd, .events = events};
}

void wakeup_by(struct wakeup *wakeup, int64_t deadline)
{
    if (deadline < wakeup->deadline) {
        wakeup->deadline = deadline;
    }
}

void wakeup_sleep(struct wakeup *wakeup)
{
    int64_t left = wakeup->deadline - clock_now();
    if (left <= 0) {
        return;
    }
    struct timespec timeout = {.tv_sec = left / NS_PER_SECOND, .tv_nsec = left % NS_PER_SECOND};
    ppoll(wakeup->fds, wakeup->count, wakeup->deadline == WAKEUP_NEVER ? NULL : &timeout, NULL);
}
