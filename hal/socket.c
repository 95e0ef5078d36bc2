#include "hal/socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BACKLOG = 128, UNSENT_MAX = 8 << 10, SOCKET_FLAGS = SOCK_NONBLOCK | SOCK_CLOEXEC };

bool socket_parse_address(const char *text, uint32_t *address)
{
    struct in_addr parsed;
    if (inet_pton(AF_INET, text, &parsed) != 1) {
        return false;
    }
    *address = ntohl(parsed.s_addr);
    return true;
}

bool socket_parse_subnet(const char *text, struct subnet *subnet)
{
    char address[INET_ADDRSTRLEN], digits[3] = "32";
    int end = 0;
    sscanf(text, "%15[0-9.]%n/%2[0-9]%n", address, &end, digits, &end);
    long bits = strtol(digits, NULL, 10);
    if (end == 0 || text[end] || bits > 32 || !socket_parse_address(address, &subnet->address)) {
        return false;
    }
    subnet->mask = bits ? UINT32_MAX << (32 - bits) : 0;
    return true;
}

const char *socket_describe(struct endpoint endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    inet_ntop(AF_INET, &(struct in_addr){htonl(endpoint.address)}, text, INET_ADDRSTRLEN);
    if (endpoint.port) {
        snprintf(text + strlen(text), sizeof ":65535", ":%u", endpoint.port);
    }
    return text;
}

static uint32_t address_of(const struct sockaddr *address)
{
    struct sockaddr_in copy;
    memcpy(&copy, address, sizeof copy);
    return ntohl(copy.sin_addr.s_addr);
}

int socket_list_subnets(struct subnet subnets[SUBNETS_MAX])
{
    struct ifaddrs *all;
    if (getifaddrs(&all) < 0) {
        return 0;
    }
    int count = 0;
    for (const struct ifaddrs *one = all; one && count < SUBNETS_MAX; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET && one->ifa_flags & IFF_UP) {
            subnets[count++] =
                (struct subnet){address_of(one->ifa_addr), address_of(one->ifa_netmask)};
        }
    }
    freeifaddrs(all);
    return count;
}

bool socket_is_neighbour(uint32_t address)
{
    struct subnet subnets[SUBNETS_MAX];
    for (int i = socket_list_subnets(subnets) - 1; i >= 0; i--) {
        if (subnet_holds(subnets[i], address)) {
            return true;
        }
    }
    return false;
}

static struct sockaddr_in to_system(struct endpoint endpoint)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(endpoint.port),
                                .sin_addr = {htonl(endpoint.address)}};
}

static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

static int tune(int fd)
{
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    // A tick must not queue in the kernel behind much of a download.
    set_option(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_MAX);
    // Wi-Fi loses packets in runs, and each loss would otherwise double the wait.
    set_option(fd, IPPROTO_TCP, TCP_THIN_LINEAR_TIMEOUTS, 1);
    return fd;
}

static int fail(int fd)
{
    int error = errno;
    socket_close(&fd);
    return -error;
}

int socket_listen(struct endpoint *endpoint)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCKET_FLAGS, 0);
    if (fd < 0) {
        return -errno;
    }
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    struct sockaddr_in address = to_system(*endpoint);
    socklen_t size = sizeof address;
    if (bind(fd, (struct sockaddr *)&address, size) < 0 || listen(fd, BACKLOG) < 0 ||
        getsockname(fd, (struct sockaddr *)&address, &size) < 0) {
        return fail(fd);
    }
    endpoint->port = ntohs(address.sin_port);
    return fd;
}

int socket_accept(int listener, uint32_t *address)
{
    struct sockaddr_in from = {0};
    int fd = accept4(listener, (struct sockaddr *)&from, &(socklen_t){sizeof from}, SOCKET_FLAGS);
    *address = ntohl(from.sin_addr.s_addr);
    return fd < 0 ? -errno : tune(fd);
}

int socket_connect(struct endpoint to, uint32_t from)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCKET_FLAGS, 0);
    if (fd < 0) {
        return -errno;
    }
    struct sockaddr_in here = to_system((struct endpoint){from, 0});
    struct sockaddr_in there = to_system(to);
    if ((from != ADDRESS_ANY && bind(fd, (struct sockaddr *)&here, sizeof here) < 0) ||
        (connect(fd, (struct sockaddr *)&there, sizeof there) < 0 && errno != EINPROGRESS)) {
        return fail(fd);
    }
    return tune(fd);
}

static int count_or_error(ssize_t count)
{
    return count >= 0 ? (int)count : errno == EAGAIN || errno == EINTR ? 0 : -errno;
}

static int receive(int fd, uint8_t *bytes, size_t size, int flags)
{
    ssize_t count = recv(fd, bytes, size, flags);
    return count == 0 && size > 0 ? -EPIPE : count_or_error(count);
}

int socket_read(int fd, uint8_t *bytes, size_t size)
{
    return receive(fd, bytes, size, 0);
}

int socket_peek(int fd, uint8_t *bytes, size_t size)
{
    return receive(fd, bytes, size, MSG_PEEK);
}

int socket_write(int fd, const uint8_t *bytes, size_t size)
{
    return count_or_error(send(fd, bytes, size, MSG_NOSIGNAL));
}

int socket_open_datagrams(struct endpoint endpoint)
{
    int fd = socket(AF_INET, SOCK_DGRAM | SOCKET_FLAGS, 0);
    if (fd < 0) {
        return -errno;
    }
    set_option(fd, SOL_SOCKET, endpoint.port ? SO_REUSEADDR : SO_BROADCAST, 1);
    struct sockaddr_in address = to_system(endpoint);
    return bind(fd, (struct sockaddr *)&address, sizeof address) < 0 ? fail(fd) : fd;
}

int socket_receive_from(int fd, uint8_t *bytes, size_t size, struct endpoint *sender)
{
    struct sockaddr_in from = {0};
    ssize_t count =
        recvfrom(fd, bytes, size, 0, (struct sockaddr *)&from, &(socklen_t){sizeof from});
    *sender = (struct endpoint){ntohl(from.sin_addr.s_addr), ntohs(from.sin_port)};
    return count_or_error(count);
}

int socket_send_to(int fd, const uint8_t *bytes, size_t size, uint32_t from, struct endpoint to)
{
    struct sockaddr_in there = to_system(to);
    struct in_pktinfo source = {.ipi_spec_dst = {htonl(from)}};
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof source)] = {0};
    struct msghdr message = {.msg_name = &there,
                             .msg_namelen = sizeof there,
                             .msg_iov = &(struct iovec){(void *)bytes, size},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    *header = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof source), .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO};
    memcpy(CMSG_DATA(header), &source, sizeof source);
    return count_or_error(sendmsg(fd, &message, 0));
}

void socket_stop_writing(int fd)
{
    shutdown(fd, SHUT_WR);
}

void socket_close(int *fd)
{
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
}
