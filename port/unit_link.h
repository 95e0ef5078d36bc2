// Keeps a replica connected: dials the relay, notices when it is gone, looks for it again, and
// becomes the relay when this unit's turn comes. docs/protocol.md gives the rules.
#pragma once

#include "engine/match/replica.h"
#include "hal/resolver.h"
#include "port/relay.h"
#include "port/unit.h"

// A dial for each member, and then these.
enum { DIAL_RELAY = PLAYERS_MAX, DIAL_FORMER, DIAL_SUGGESTED, DIALS = DIAL_SUGGESTED + 4 };

struct dial {
    struct endpoint to; // a port of 0 is nowhere
    int fd;
    int64_t deadline;   // for giving up this attempt or, with no descriptor, for making the next
    int64_t greeted_at; // or 0
};

struct unit_link {
    struct replica *replica;
    const struct link_options *options;
    struct unit_succession succession;

    char address[80]; // as it was typed
    struct resolver *resolver;
    struct dial dials[DIALS];
    int suggestions;
    int dial_error; // the last, as -errno

    int fd; // -1 while searching
    int64_t heard_at, lost_at;
    int rank;
    bool host_left; // and said so: there is no point in waiting for it

    struct relay *relay; // NULL unless hosting
    struct endpoint listening;
    bool provisional; // a successor that nobody has followed, and that goes on searching

    char failure[UNIT_TEXT_SIZE]; // once it is not "", the link does nothing more
};

void unit_link_open(struct unit_link *link, struct replica *replica,
                    const struct link_options *options);
// Leaves the match, and makes the link as it was when opened, but for `succession`.
void unit_link_close(struct unit_link *link);

// Hosts the match that the replica's roster describes, with a relay that is open and not yet
// running, and that the link takes over. Returns 0 or -errno.
int unit_link_host(struct unit_link *link, struct relay *relay, struct endpoint listening,
                   int64_t now);
void unit_link_join(struct unit_link *link, const char *address, int64_t now);
void unit_link_suggest(struct unit_link *link, struct endpoint endpoint);

// Before and after the replica's work.
void unit_link_receive(struct unit_link *link, int64_t now);
void unit_link_send(struct unit_link *link);
