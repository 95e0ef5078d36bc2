// The options that warren and warren-relay share: where to listen, and whom to admit.
#pragma once

#include "hal/socket.h"

enum { LINK_ALLOWED_MAX = 8, LINK_NAME_SIZE = 256 };

// What getopt_long is to return for --bind, --port and --allow.
enum { OPTION_BIND = 256, OPTION_PORT, OPTION_ALLOW };

#define LINK_OPTIONS_HELP                                                                  \
    "  --bind ADDRESS        use only this address of the machine\n"                       \
    "  --port N              the TCP port to listen on (7744); 0 takes any that is free\n" \
    "  --allow CIDR          admit this network too, besides the machine's own; up to 8 times\n"

// All zeroes is every address, the usual port, and directly attached networks alone.
struct link_options {
    uint32_t bind;
    bool has_port;
    uint16_t port;
    int allowed_count;
    struct subnet allowed[LINK_ALLOWED_MAX];
};

// Returns NULL, or what is wrong with the value.
const char *link_options_take(struct link_options *options, int option, const char *value);

struct endpoint link_options_endpoint(const struct link_options *options);

// Whether the address is on a directly attached network, or an allowed one.
bool link_options_admit(const struct link_options *options, uint32_t address);

// Takes NAME[:PORT] apart. With no port in the text, `*port` stays, unless it is 0.
bool link_options_split(const char *text, char name[LINK_NAME_SIZE], uint16_t *port);
