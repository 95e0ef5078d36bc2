// The relay: one select() loop that gives a hub its sockets and its clock. It runs alone as
// warren-relay, or on a thread of the unit that hosts.
#pragma once

#include "engine/match/hub.h"
#include "port/link_options.h"

struct relay;

// Begins to listen at `endpoint`, whose port is filled in if it was 0. Returns 0 or -errno.
int relay_open(struct relay **relay, struct endpoint *endpoint, const struct link_options *options);

// For setting the hub up before the relay runs.
struct hub *relay_hub(struct relay *relay);

// Serves until `stop_fd` can be read, and then says goodbye to everybody.
void relay_run(struct relay *relay, int stop_fd);

// Runs it on a thread of its own, until it is closed. Returns 0 or -errno.
int relay_start(struct relay *relay);

// Accepts NULL.
void relay_close(struct relay *relay);
