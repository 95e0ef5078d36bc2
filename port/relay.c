#include "port/relay.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/select.h>
#include <unistd.h>

#include "engine/match/pace.h"
#include "engine/maths/integer.h"
#include "hal/clock.h"
#include "hal/entropy.h"
#include "hal/thread.h"
#include "port/discovery.h"
#include "port/stream.h"

enum {
    CONNECTIONS_MAX = 4 * PLAYERS_MAX, // the players, and those who are coming or going
    ACCEPTS_PER_ROUND = 8,
    HELLO_BEATS = HUB_BEHIND_BEATS,
    // Closing a socket that still gets data resets it, and the last words may then be lost.
    GOODBYE_BEATS = TICKS_PER_SECOND / 4
};

struct connection {
    int fd;
    bool broken, finished_writing;
    uint32_t since; // the beat at which it was accepted, or last had a slot
    struct peer peer;
};

struct relay {
    struct link_options options;
    int listener;
    struct responder responder;
    bool resting; // from accepting, until the next beat
    int count;
    struct connection *connections[CONNECTIONS_MAX]; // oldest first
    struct pace pace;
    int stop_fd; // of the thread, or -1
    pthread_t thread;
    struct hub hub;
};

int relay_open(struct relay **relay, struct endpoint *endpoint, const struct link_options *options)
{
    int listener = socket_listen(endpoint);
    if (listener < 0) {
        return listener;
    }
    struct relay *made = listener < FD_SETSIZE ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        close(listener);
        return listener < FD_SETSIZE ? -ENOMEM : -EMFILE;
    }
    made->options = *options;
    made->listener = listener;
    responder_open(&made->responder, *endpoint);
    made->stop_fd = -1;
    hub_open(&made->hub, entropy_next);
    *relay = made;
    return 0;
}

struct hub *relay_hub(struct relay *relay)
{
    return &relay->hub;
}

static bool is_seated(const struct connection *connection)
{
    return connection->peer.stage != PEER_GREETED && connection->peer.stage != PEER_CLOSED;
}

static void hang_up(struct relay *relay, int index)
{
    struct connection *connection = relay->connections[index];
    hub_dismiss(&relay->hub, &connection->peer, FAREWELL_NONE);
    close(connection->fd);
    free(connection);
    for (relay->count--; index < relay->count; index++) {
        relay->connections[index] = relay->connections[index + 1];
    }
}

// The oldest that has no slot gives way; by preference one from the newcomer's own address, so that
// a crowd from one machine pushes out only itself.
static void make_room(struct relay *relay, uint32_t address)
{
    int oldest = -1;
    for (int i = 0; i < relay->count; i++) {
        const struct connection *connection = relay->connections[i];
        if (!is_seated(connection) && connection->peer.address == address) {
            oldest = i;
            break;
        }
        oldest = oldest < 0 && !is_seated(connection) ? i : oldest;
    }
    hang_up(relay, oldest);
}

// Returns false when there is nobody more for now.
static bool accept_one(struct relay *relay)
{
    uint32_t address;
    int fd = socket_accept(relay->listener, &address);
    if (fd < 0) {
        relay->resting = fd != -EAGAIN; // out of descriptors, the listener would stay readable
        return false;
    }
    struct connection *connection = fd < FD_SETSIZE ? malloc(sizeof *connection) : NULL;
    if (!connection) {
        close(fd);
        return true;
    }
    if (relay->count == CONNECTIONS_MAX) {
        make_room(relay, address);
    }
    connection->fd = fd;
    connection->broken = connection->finished_writing = false;
    connection->since = relay->hub.beat;
    hub_accept(&relay->hub, &connection->peer, address,
               link_options_admit(&relay->options, address) ? FAREWELL_NONE : FAREWELL_NOT_LOCAL);
    relay->connections[relay->count++] = connection;
    return true;
}

// Returns false if the connection has had its time.
static bool flush(struct relay *relay, struct connection *connection)
{
    struct peer *peer = &connection->peer;
    if (connection->broken || stream_send(connection->fd, &peer->outbox) < 0) {
        return false;
    }
    if (peer->stage == PEER_CLOSED && peer->outbox.size == 0 && !connection->finished_writing) {
        socket_stop_writing(connection->fd);
        connection->finished_writing = true;
    }
    if (is_seated(connection)) {
        connection->since = relay->hub.beat;
    }
    return relay->hub.beat - connection->since <=
           (peer->stage == PEER_CLOSED ? GOODBYE_BEATS : HELLO_BEATS);
}

static void watch(int fd, fd_set *set, int *highest)
{
    if (fd >= 0) {
        FD_SET(fd, set);
        *highest = int_max(*highest, fd);
    }
}

// Sleeps until there is something to read or room to write, or the next beat.
static void wait_for_work(struct relay *relay, int stop_fd, fd_set *readable)
{
    fd_set writable;
    FD_ZERO(readable);
    FD_ZERO(&writable);
    int highest = -1;
    watch(stop_fd, readable, &highest);
    watch(relay->resting ? -1 : relay->listener, readable, &highest);
    watch(relay->responder.fd, readable, &highest);
    for (int i = 0; i < relay->count; i++) {
        const struct connection *connection = relay->connections[i];
        watch(hub_can_wait(&relay->hub, &connection->peer) ? -1 : connection->fd, readable,
              &highest);
        watch(connection->peer.outbox.size ? connection->fd : -1, &writable, &highest);
    }
    int64_t left = pace_next(&relay->pace) - clock_now();
    struct timeval timeout = {.tv_usec = left > 0 ? left / 1000 + 1 : 0};
    bool idle = relay->count == 0 && !relay->resting;
    if (select(highest + 1, readable, &writable, NULL, idle ? NULL : &timeout) < 0) {
        FD_ZERO(readable);
    }
    if (idle) {
        pace_start(&relay->pace, clock_now());
    }
}

// Returns false if asked to stop.
static bool serve(struct relay *relay, int stop_fd)
{
    fd_set readable;
    wait_for_work(relay, stop_fd, &readable);
    int64_t now = clock_now();
    uint32_t milliseconds = (uint32_t)(now / NS_PER_MS);
    int beats = pace_advance(&relay->pace, now);

    // One read each, so that no flood holds up the others.
    for (int i = 0; i < relay->count; i++) {
        struct connection *connection = relay->connections[i];
        if (beats > 0 || FD_ISSET(connection->fd, &readable)) {
            connection->broken = stream_receive(connection->fd, &connection->peer.inbox) < 0;
            hub_read(&relay->hub, &connection->peer, milliseconds);
        }
    }
    if (relay->responder.fd >= 0 && FD_ISSET(relay->responder.fd, &readable)) {
        responder_answer(&relay->responder, &relay->hub.roster, &relay->options);
    }
    bool knocking = relay->listener >= 0 && FD_ISSET(relay->listener, &readable);
    for (int i = 0; knocking && i < ACCEPTS_PER_ROUND; i++) {
        knocking = accept_one(relay);
    }
    for (; beats > 0; beats--) {
        hub_beat(&relay->hub, milliseconds);
        relay->resting = false;
    }
    for (int i = relay->count - 1; i >= 0; i--) {
        if (!flush(relay, relay->connections[i])) {
            hang_up(relay, i);
        }
    }
    return stop_fd < 0 || !FD_ISSET(stop_fd, &readable);
}

void relay_run(struct relay *relay, int stop_fd)
{
    pace_start(&relay->pace, clock_now());
    while (serve(relay, stop_fd)) {
    }
    socket_close(&relay->listener);
    socket_close(&relay->responder.fd);
    hub_close(&relay->hub);
    for (int i = 0; i < relay->count; i++) {
        hub_dismiss(&relay->hub, &relay->connections[i]->peer, FAREWELL_NONE);
    }
    while (relay->count > 0) {
        serve(relay, -1);
    }
}

static void *run_thread(void *argument)
{
    struct relay *relay = argument;
    relay_run(relay, relay->stop_fd);
    return NULL;
}

int relay_start(struct relay *relay)
{
    relay->stop_fd = eventfd(0, EFD_CLOEXEC);
    int status = relay->stop_fd < 0             ? -errno
                 : relay->stop_fd >= FD_SETSIZE ? -EMFILE
                                                : thread_start(&relay->thread, run_thread, relay);
    if (status < 0) {
        socket_close(&relay->stop_fd);
    }
    return status;
}

void relay_close(struct relay *relay)
{
    if (!relay) {
        return;
    }
    if (relay->stop_fd >= 0) {
        eventfd_write(relay->stop_fd, 1);
        pthread_join(relay->thread, NULL);
        close(relay->stop_fd);
    }
    socket_close(&relay->listener);
    socket_close(&relay->responder.fd);
    free(relay);
}
