#include "port/discovery.h"

#include <sys/select.h>

#include "hal/clock.h"

// On Wi-Fi nobody acknowledges a broadcast, so several in a row may be lost.
#define QUERY_INTERVAL (INT64_C(200) * NS_PER_MS)
#define FORGET_AFTER (INT64_C(4) * NS_PER_SECOND)

// A query is padded to this size and no answer is longer than its query, so a forged sender's
// address gains nobody anything.
enum { DATAGRAM_SIZE = 256, READS_MAX = 4 * FINDER_MATCHES_MAX };

// A socket that is bound to one address hears no broadcast, so it takes the network's instead.
static uint32_t address_to_hear_on(uint32_t bound)
{
    struct subnet subnets[SUBNETS_MAX];
    for (int i = bound ? socket_list_subnets(subnets) - 1 : -1; i >= 0; i--) {
        if (subnet_holds(subnets[i], bound)) {
            return subnet_broadcast(subnets[i]);
        }
    }
    return bound;
}

void responder_open(struct responder *responder, struct endpoint relay)
{
    int fd =
        socket_open_datagrams((struct endpoint){address_to_hear_on(relay.address), PROTOCOL_PORT});
    if (fd < 0 || fd >= FD_SETSIZE) {
        socket_close(&fd);
    }
    *responder = (struct responder){fd, relay};
}

static struct advert advertise(const struct roster *roster, uint16_t port)
{
    const struct level_label *level = &roster->terms.level;
    struct advert advert = {.id = roster->identity.id,
                            .port = port,
                            .players = (uint8_t)roster_count_here(roster),
                            .locked = roster->terms.locked};
    if (roster_leader(roster) != NO_SLOT) {
        memcpy(advert.leader, roster->members[roster_leader(roster)].name, sizeof advert.leader);
    }
    memcpy(advert.game, level->game, sizeof advert.game);
    memcpy(advert.mode, level->mode, sizeof advert.mode);
    memcpy(advert.title, level->title, sizeof advert.title);
    return advert;
}

void responder_answer(const struct responder *responder, const struct roster *roster,
                      const struct link_options *options)
{
    uint8_t bytes[DATAGRAM_SIZE];
    struct endpoint asker;
    struct message message;
    int size = socket_receive_from(responder->fd, bytes, sizeof bytes, &asker);
    if (size <= 0 || message_read(bytes, size, &message) <= 0 || message.type != MESSAGE_QUERY ||
        !link_options_admit(options, asker.address)) {
        return;
    }
    struct byte_queue answer = {bytes, size, 0};
    message = (struct message){.type = MESSAGE_ADVERT,
                               .advert = advertise(roster, responder->relay.port)};
    if (message_write(&answer, &message)) {
        socket_send_to(responder->fd, bytes, answer.size, responder->relay.address, asker);
    }
}

int finder_open(struct finder *finder, const struct link_options *options)
{
    int fd = socket_open_datagrams((struct endpoint){options->bind, 0});
    if (fd < 0) {
        return fd;
    }
    *finder = (struct finder){.options = options, .fd = fd};
    return 0;
}

void finder_close(struct finder *finder)
{
    if (finder->options) {
        socket_close(&finder->fd);
    }
    *finder = (struct finder){0};
}

// Not to 255.255.255.255, which needs a default route and then reaches one network alone. A network
// that fails now may work the next time.
static void ask(const struct finder *finder)
{
    uint8_t bytes[DATAGRAM_SIZE] = {0};
    message_write(&BYTE_QUEUE_IN(bytes), &(struct message){.type = MESSAGE_QUERY});
    uint32_t bound = finder->options->bind;
    struct subnet subnets[SUBNETS_MAX];
    int count = socket_list_subnets(subnets);
    for (int i = 0; i < count; i++) {
        if (bound == ADDRESS_ANY || subnet_holds(subnets[i], bound)) {
            socket_send_to(finder->fd, bytes, sizeof bytes, bound,
                           (struct endpoint){subnet_broadcast(subnets[i]), PROTOCOL_PORT});
        }
    }
}

static void forget_the_silent(struct finder *finder, int64_t now)
{
    int kept = 0;
    for (int i = 0; i < finder->count; i++) {
        if (now - finder->matches[i].heard_at < FORGET_AFTER) {
            finder->matches[kept++] = finder->matches[i];
        }
    }
    finder->count = kept;
}

// A match may answer on several networks, and moves when its host changes.
static void note(struct finder *finder, const struct found_match *heard)
{
    for (int i = 0; i < finder->count; i++) {
        struct found_match *known = &finder->matches[i];
        bool same_place = known->endpoint.address == heard->endpoint.address &&
                          known->endpoint.port == heard->endpoint.port;
        if (same_place || (heard->advert.id && known->advert.id == heard->advert.id)) {
            if (same_place || heard->heard_at - known->heard_at > NS_PER_SECOND) {
                *known = *heard;
            }
            return;
        }
    }
    if (finder->count < FINDER_MATCHES_MAX) {
        finder->matches[finder->count++] = *heard;
    }
}

int finder_poll(struct finder *finder, int64_t now)
{
    if (!finder->options) {
        return 0;
    }
    if (now >= finder->next_query) {
        ask(finder);
        finder->next_query = now + QUERY_INTERVAL;
    }
    forget_the_silent(finder, now);
    int known = finder->count;
    for (int reads = 0; reads < READS_MAX; reads++) {
        uint8_t bytes[DATAGRAM_SIZE];
        struct endpoint from;
        struct message message;
        int size = socket_receive_from(finder->fd, bytes, sizeof bytes, &from);
        if (size <= 0) {
            break;
        }
        if (message_read(bytes, size, &message) > 0 && message.type == MESSAGE_ADVERT &&
            link_options_admit(finder->options, from.address)) {
            bool other = message.version != PROTOCOL_VERSION;
            from.port = other ? PROTOCOL_PORT : message.advert.port;
            note(finder, &(struct found_match){from, other, message.advert, now});
        }
    }
    return finder->count - known;
}
