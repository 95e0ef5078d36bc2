#include "port/unit_link.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "hal/clock.h"
#include "port/stream.h"
#include "port/unit_search.h"

// The relay pings twice a second, even between levels.
#define SILENCE_MAX (INT64_C(2) * NS_PER_SECOND)
// Long enough for a host that was started at the same moment.
#define JOIN_TIME (INT64_C(5) * NS_PER_SECOND)

enum { READS_MAX = 8, CHUNKS_PER_SEND = 8 };

__attribute__((format(printf, 2, 3))) static void fail(struct unit_link *link, const char *format,
                                                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(link->failure, sizeof link->failure, format, arguments);
    va_end(arguments);
}

void unit_link_open(struct unit_link *link, struct replica *replica,
                    const struct link_options *options)
{
    *link = (struct unit_link){
        .replica = replica, .options = options, .succession = UNIT_USUAL_SUCCESSION, .fd = -1};
    for (int i = 0; i < DIALS; i++) {
        link->dials[i].fd = -1;
    }
}

void unit_link_close(struct unit_link *link)
{
    if (link->fd >= 0) {
        replica_send(link->replica, &(struct message){.type = MESSAGE_LEAVE});
        stream_send(link->fd, &link->replica->outbox);
    }
    socket_close(&link->fd);
    search_stop(link);
    resolver_close(link->resolver);
    relay_close(link->relay);
    struct unit_succession succession = link->succession;
    unit_link_open(link, link->replica, link->options);
    link->succession = succession;
}

int unit_link_host(struct unit_link *link, struct relay *relay, struct endpoint listening,
                   int64_t now)
{
    struct replica *replica = link->replica;
    struct hub *hub = relay_hub(relay);
    hub_inherit(hub, &replica->roster, &replica->history, replica->slot);
    // Only a match that has had a relay has anything to succeed.
    link->provisional = hub->roster.identity.provisional = link->dials[DIAL_RELAY].to.port != 0;
    hub->roster.identity.epoch += link->provisional;
    int status = relay_start(relay);
    if (status < 0) {
        relay_close(relay);
        link->provisional = false;
        return status;
    }
    link->relay = relay;
    link->listening = listening;
    link->lost_at = now;
    socket_close(&link->dials[DIAL_FORMER].fd);
    link->dials[DIAL_FORMER] = link->dials[DIAL_RELAY];
    listening.address = listening.address ? listening.address : ADDRESS_LOOPBACK;
    link->dials[DIAL_RELAY] = (struct dial){.to = listening, .fd = -1};
    return 0;
}

void unit_link_join(struct unit_link *link, const char *address, int64_t now)
{
    snprintf(link->address, sizeof link->address, "%s", address);
    link->lost_at = now;
    struct endpoint *to = &link->dials[DIAL_RELAY].to;
    char name[LINK_NAME_SIZE];
    to->port = link_options_endpoint(link->options).port;
    if (!link_options_split(address, name, &to->port)) {
        fail(link, "%s is not an address or a name, with an optional :PORT", link->address);
    } else if (!socket_parse_address(name, &to->address) &&
               resolver_open(&link->resolver, name) < 0) {
        fail(link, "Cannot look up %s", link->address);
    }
}

void unit_link_suggest(struct unit_link *link, struct endpoint endpoint)
{
    endpoint.port = endpoint.port ? endpoint.port : link->dials[DIAL_RELAY].to.port;
    for (int i = DIAL_SUGGESTED; i < DIALS; i++) {
        if (link->dials[i].to.address == endpoint.address &&
            link->dials[i].to.port == endpoint.port) {
            return;
        }
    }
    struct dial *dial = &link->dials[DIAL_SUGGESTED + link->suggestions];
    link->suggestions = (link->suggestions + 1) % (DIALS - DIAL_SUGGESTED);
    socket_close(&dial->fd);
    *dial = (struct dial){.to = endpoint, .fd = -1};
}

static void resolve(struct unit_link *link, int64_t now)
{
    int status = resolver_poll(link->resolver, &link->dials[DIAL_RELAY].to.address);
    if (status == -EINPROGRESS) {
        return;
    }
    resolver_close(link->resolver);
    link->resolver = NULL;
    link->lost_at = now;
    if (status < 0) {
        fail(link, "Cannot find a machine called %s", link->address);
    }
}

static void lose(struct unit_link *link, int64_t now)
{
    struct replica *replica = link->replica;
    replica_disconnect(replica, FAREWELL_NONE);
    socket_close(&link->fd);
    int farewell = replica->farewell;
    if (farewell != FAREWELL_NONE && farewell != FAREWELL_BEHIND && farewell != FAREWELL_CLOSING) {
        fail(link, "%s: %s", replica->ticks_played ? "Out of the match" : "Cannot join",
             farewell_text(farewell));
    } else if (replica->slot != NO_SLOT) {
        link->lost_at = now;
        link->host_left = farewell == FAREWELL_CLOSING;
        link->rank = search_rank(replica);
    }
}

static void listen_to_relay(struct unit_link *link, int64_t now)
{
    struct replica *replica = link->replica;
    int count = 1;
    for (int i = 0; i < READS_MAX && count > 0 && replica->stage != REPLICA_OFFLINE; i++) {
        count = stream_receive(link->fd, &replica->inbox);
        link->heard_at = count > 0 ? now : link->heard_at;
        replica_read(replica);
    }
    if (count < 0 || replica->stage == REPLICA_OFFLINE || now - link->heard_at > SILENCE_MAX) {
        lose(link, now);
    }
}

static void adopt(struct unit_link *link, int index, int64_t now)
{
    struct replica *replica = link->replica;
    struct dial dial = link->dials[index];
    link->dials[index].fd = -1;
    search_stop(link);
    if (index != DIAL_RELAY) {
        socket_close(&link->fd);
        link->dials[DIAL_RELAY].to = dial.to;
    }
    if (index != DIAL_RELAY && link->relay) { // what was played alone does not count
        relay_close(link->relay);
        link->relay = NULL;
        link->provisional = false;
        replica_disconnect(replica, FAREWELL_NONE);
        journal_forget(&replica->journal);
    }
    link->fd = dial.fd;
    link->heard_at = now;
    replica->self.port = link->options->port && !link->relay ? link->options->port : dial.to.port;
    replica_connect(replica, dial.to.address);
}

// A match that was all on this machine stays so.
static uint32_t address_to_listen_on(const struct unit_link *link)
{
    const struct member *members = link->replica->roster.members;
    bool local = address_is_loopback(link->dials[DIAL_RELAY].to.address);
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        local &= members[slot].state == MEMBER_NONE || address_is_loopback(members[slot].address);
    }
    return link->options->bind || !local ? link->options->bind
                                         : members[link->replica->slot].address;
}

// If the port is taken, it is most likely by a successor on the same machine: the search goes on.
static void succeed(struct unit_link *link, int64_t now)
{
    struct endpoint endpoint = {address_to_listen_on(link), link->replica->self.port};
    struct relay *relay;
    if (relay_open(&relay, &endpoint, link->options) == 0) {
        unit_link_host(link, relay, endpoint, now);
    }
}

static void search(struct unit_link *link, int64_t now)
{
    const struct unit_succession *rules = &link->succession;
    int64_t time = now - link->lost_at;
    int found = search_step(link, now);
    if (found >= 0) {
        adopt(link, found, now);
    } else if (link->replica->slot == NO_SLOT) {
        if (time > JOIN_TIME) {
            fail(link, "No match at %s: %s", link->address,
                 link->dial_error ? strerror(-link->dial_error) : "nothing answers");
        }
    } else if (link->fd < 0 && time > rules->limit) {
        fail(link, "Out of the match: no host was found");
    } else if (!link->relay && now >= search_wait_end(link) + link->rank * rules->step) {
        succeed(link, now);
    }
}

void unit_link_receive(struct unit_link *link, int64_t now)
{
    if (link->resolver) {
        resolve(link, now);
    }
    if (link->fd >= 0) {
        listen_to_relay(link, now);
    }
    if (link->provisional && link->replica->stage > REPLICA_JOINING &&
        (roster_count_here(&link->replica->roster) > 1 ||
         now - link->lost_at > link->succession.limit)) {
        link->provisional = false;
        search_stop(link);
    }
    if ((link->fd < 0 || link->provisional) && !link->resolver && !link->failure[0] &&
        !replica_has_ended(link->replica)) {
        search(link, now);
    }
}

// A chunk is added only when all else has gone, so commands never queue behind a download. A
// failure shows at the next read, after whatever the relay said last.
void unit_link_send(struct unit_link *link)
{
    struct replica *replica = link->replica;
    for (int chunks = 0; link->fd >= 0; chunks++) {
        stream_send(link->fd, &replica->outbox);
        if (replica->outbox.size > 0 || chunks == CHUNKS_PER_SEND ||
            !supply_send(&replica->supply, &replica->outbox)) {
            break;
        }
    }
}
