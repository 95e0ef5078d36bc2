// Finding matches with no address typed. A finder broadcasts queries on each of the machine's
// networks, and the responder of every relay that hears one answers it alone. Nothing here waits.
#pragma once

#include "engine/match/message.h"
#include "port/link_options.h"

enum { FINDER_MATCHES_MAX = 32 };

struct responder {
    int fd; // for select(); -1 if the port is not to be had, and only a typed address will do
    struct endpoint relay;
};

// `relay` is where the relay listens. If that is one address, only its network is answered.
void responder_open(struct responder *responder, struct endpoint relay);
// Reads one datagram, and answers it if it is a query from somebody who would be admitted.
void responder_answer(const struct responder *responder, const struct roster *roster,
                      const struct link_options *options);

struct found_match {
    struct endpoint endpoint;
    bool other_version; // the advert is then empty
    struct advert advert;
    int64_t heard_at;
};

// All zeroes is a finder that is closed.
struct finder {
    const struct link_options *options;
    int fd;
    int64_t next_query;
    int count;
    struct found_match matches[FINDER_MATCHES_MAX]; // in the order in which they were found
};

// Returns 0 or -errno. `options` must outlast the finder.
int finder_open(struct finder *finder, const struct link_options *options);
void finder_close(struct finder *finder);

// Asks again if that is due, and brings the list up to date. Call it several times a second.
// Returns how many matches are new, at the end of the list.
int finder_poll(struct finder *finder, int64_t now);
