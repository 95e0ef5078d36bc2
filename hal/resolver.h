// Looks up a machine's name on a thread of its own: with no name server in reach that takes many
// seconds, and cannot be interrupted.
#pragma once

#include <stdint.h>

struct resolver;

// Returns 0 or -errno.
int resolver_open(struct resolver **resolver, const char *name);

// Returns 0 with an IPv4 address as in hal/socket.h, -EINPROGRESS, or -ENOENT.
int resolver_poll(const struct resolver *resolver, uint32_t *address);

// Does not wait for the answer. Accepts NULL.
void resolver_close(struct resolver *resolver);
