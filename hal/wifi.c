#include "hal/wifi.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "hal/clock.h"
#include "hal/thread.h"
#include "hal/wifi_link.h"

// No event tells of an address from DHCP, or of wpa_supplicant's coming and going.
enum { EAGER_POLL_MS = 500, SETTLED_POLL_MS = 5000 };
#define SCAN_INTERVAL (INT64_C(8) * NS_PER_SECOND)
#define QUICK_SCAN_INTERVAL (INT64_C(2) * NS_PER_SECOND)

struct wifi {
    const char *folder;
    pthread_t thread;
    int stop, nudge; // eventfds

    pthread_mutex_t lock; // for the next four; never held across a wait
    struct wifi_wishes wishes;
    bool wishes_are_new;
    enum wifi_scanning scanning;
    struct wifi_status status;

    struct wifi_link link; // the thread's own
};

bool wifi_password_is_valid(const char *password)
{
    size_t length = strlen(password);
    for (size_t i = 0; i < length; i++) {
        if (iscntrl((unsigned char)password[i])) {
            return false;
        }
    }
    return length >= 8 &&
           (length < 64 || (length == 64 && strspn(password, "0123456789abcdefABCDEF") == 64));
}

// What the thread learnt about wishes that have since been replaced is no longer news.
static void publish(struct wifi *wifi)
{
    struct wifi_status *status = &wifi->link.status;
    pthread_mutex_lock(&wifi->lock);
    status->revision = wifi->status.revision;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    if (!wifi->wishes_are_new && memcmp(status, &wifi->status, sizeof *status) != 0) {
        status->revision++;
        memcpy(&wifi->status, status, sizeof *status);
    }
    pthread_mutex_unlock(&wifi->lock);
}

// Returns whether the wishes are new.
static bool take_orders(struct wifi *wifi, enum wifi_scanning *scanning)
{
    pthread_mutex_lock(&wifi->lock);
    bool changed = wifi->wishes_are_new;
    wifi->link.wishes = wifi->wishes;
    wifi->wishes_are_new = false;
    *scanning = wifi->scanning;
    pthread_mutex_unlock(&wifi->lock);
    return changed;
}

// Returns false when it is time to stop.
static bool rest(struct wifi *wifi, int events, int timeout_ms)
{
    struct pollfd fds[] = {{wifi->stop, POLLIN, 0}, {wifi->nudge, POLLIN, 0}, {events, POLLIN, 0}};
    poll(fds, 3, timeout_ms);
    eventfd_t count;
    eventfd_read(wifi->nudge, &count);
    return !fds[0].revents;
}

static void converse(struct wifi *wifi)
{
    struct wifi_link *link = &wifi->link;
    int64_t next_scan = 0;
    for (bool first = true;; first = false) {
        enum wifi_scanning scanning;
        if (take_orders(wifi, &scanning) || first) {
            wifi_link_send_wishes(link);
        }
        // After failing to reach an access point that has gone, wpa_supplicant puts its next scan
        // off by up to ten seconds, and a successor may be there by then.
        if (link->wishes.role == WIFI_GUEST && link->status.state != WIFI_JOINED) {
            scanning = WIFI_SCAN_OWN_CHANNELS;
        }
        if (scanning && clock_now() >= next_scan) {
            wifi_link_scan(link, scanning);
            next_scan =
                clock_now() + (scanning == WIFI_SCAN_ALL ? SCAN_INTERVAL : QUICK_SCAN_INTERVAL);
        }
        wifi_link_refresh(link);
        if (link->supplicant.error) {
            return;
        }
        publish(wifi);
        // After a quick change of network, the address may still be the last one's.
        bool eager = link->status.state == WIFI_JOINED &&
                     (!link->status.address[0] || link->wishes.role != WIFI_STATION);
        if (!rest(wifi, link->supplicant.events,
                  eager || scanning ? EAGER_POLL_MS : SETTLED_POLL_MS)) {
            return;
        }
    }
}

static struct wifi_status out_of_reach(int error)
{
    return (struct wifi_status){.state = error == -EACCES ? WIFI_FORBIDDEN : WIFI_ABSENT};
}

static void *run(void *argument)
{
    struct wifi *wifi = argument;
    int attempts = 0;
    do {
        int error = supplicant_open(&wifi->link.supplicant, wifi->folder, wifi->stop);
        if (!error) {
            converse(wifi);
            supplicant_close(&wifi->link.supplicant);
        }
        enum wifi_scanning scanning;
        take_orders(wifi, &scanning);
        wifi->link.status = out_of_reach(error);
        publish(wifi);
        // After a minute, this is probably a board with no radio.
    } while (rest(wifi, -1, ++attempts < 60000 / EAGER_POLL_MS ? EAGER_POLL_MS : SETTLED_POLL_MS));
    return NULL;
}

static void release(struct wifi *wifi)
{
    close(wifi->stop);
    close(wifi->nudge);
    free(wifi);
}

int wifi_open(struct wifi **wifi, const char *folder)
{
    struct wifi *made = malloc(sizeof *made);
    if (!made) {
        return -ENOMEM;
    }
    *made = (struct wifi){.folder = folder,
                          .stop = eventfd(0, EFD_CLOEXEC),
                          .nudge = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                          .lock = PTHREAD_MUTEX_INITIALIZER};
    int status =
        made->stop < 0 || made->nudge < 0 ? -errno : thread_start(&made->thread, run, made);
    if (status < 0) {
        release(made);
        return status;
    }
    *wifi = made;
    return 0;
}

void wifi_close(struct wifi *wifi)
{
    if (wifi) {
        eventfd_write(wifi->stop, 1);
        pthread_join(wifi->thread, NULL);
        release(wifi);
    }
}

void wifi_want(struct wifi *wifi, const struct wifi_wishes *wishes)
{
    pthread_mutex_lock(&wifi->lock);
    wifi->wishes = *wishes;
    wifi->wishes_are_new = true;
    if (wifi->status.state > WIFI_IDLE) {
        wifi->status.state = WIFI_IDLE;
        wifi->status.revision++;
    }
    pthread_mutex_unlock(&wifi->lock);
    eventfd_write(wifi->nudge, 1);
}

void wifi_set_scanning(struct wifi *wifi, enum wifi_scanning scanning)
{
    pthread_mutex_lock(&wifi->lock);
    wifi->scanning = scanning;
    pthread_mutex_unlock(&wifi->lock);
    eventfd_write(wifi->nudge, 1);
}

bool wifi_update(struct wifi *wifi, struct wifi_status *status)
{
    pthread_mutex_lock(&wifi->lock);
    bool changed = status->revision != wifi->status.revision;
    if (changed) {
        *status = wifi->status;
    }
    pthread_mutex_unlock(&wifi->lock);
    return changed;
}

void wifi_probe(const char *folder, struct wifi_status *status)
{
    struct wifi_link link = {.status.state = WIFI_IDLE};
    int error = supplicant_open(&link.supplicant, folder, -1);
    if (!error) {
        wifi_link_refresh(&link);
        supplicant_close(&link.supplicant);
    }
    *status = error ? out_of_reach(error) : link.status;
}
