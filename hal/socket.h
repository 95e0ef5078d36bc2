// TCP and UDP over IPv4. Nothing here blocks or raises SIGPIPE, and failures are -errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ADDRESS_ANY = 0, ADDRESS_LOOPBACK = 0x7f000001, ENDPOINT_TEXT_SIZE = 22, SUBNETS_MAX = 256 };

// Both are plain numbers, in the machine's byte order.
struct endpoint {
    uint32_t address;
    uint16_t port;
};

struct subnet {
    uint32_t address, mask;
};

static inline bool subnet_holds(struct subnet subnet, uint32_t address)
{
    return ((subnet.address ^ address) & subnet.mask) == 0;
}

static inline uint32_t subnet_broadcast(struct subnet subnet)
{
    return subnet.address | ~subnet.mask;
}

// A.B.C.D, and A.B.C.D[/BITS]. Each sets its result only on success.
bool socket_parse_address(const char *text, uint32_t *address);
bool socket_parse_subnet(const char *text, struct subnet *subnet);
// A.B.C.D:PORT, or A.B.C.D if the port is 0. Returns `text`.
const char *socket_describe(struct endpoint endpoint, char text[ENDPOINT_TEXT_SIZE]);

// This machine's address and mask on each interface that is up, loopback included. Returns how
// many.
int socket_list_subnets(struct subnet subnets[SUBNETS_MAX]);
// Whether the address is on the network of one of this machine's interfaces.
bool socket_is_neighbour(uint32_t address);

// These three return a descriptor. A port of 0 is replaced by the one that the system chose.
int socket_listen(struct endpoint *endpoint);
int socket_accept(int listener, uint32_t *address);
// The connection is still being made: reading tells of a failure. `from` may be ADDRESS_ANY.
int socket_connect(struct endpoint to, uint32_t from);

// These three return a count of bytes, which is 0 if they would have had to wait. The end of the
// stream is -EPIPE.
int socket_read(int fd, uint8_t *bytes, size_t size);
int socket_peek(int fd, uint8_t *bytes, size_t size);
int socket_write(int fd, const uint8_t *bytes, size_t size);

// Returns a descriptor for datagrams. One with a port shares it with other programs, which all hear
// each broadcast. One with port 0 gets a port of its own, and may broadcast.
int socket_open_datagrams(struct endpoint endpoint);
// Both return a count of bytes, as above. What does not fit is dropped. `from` is this machine's
// address to send from, or ADDRESS_ANY.
int socket_receive_from(int fd, uint8_t *bytes, size_t size, struct endpoint *sender);
int socket_send_to(int fd, const uint8_t *bytes, size_t size, uint32_t from, struct endpoint to);

// The other end reads what was written, and then the end of the stream.
void socket_stop_writing(int fd);
// Sets `*fd` to -1, and accepts that.
void socket_close(int *fd);
