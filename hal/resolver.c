#include "hal/resolver.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "hal/thread.h"

struct resolver {
    atomic_int owners; // the caller and the thread: the last to let go frees it
    atomic_int status;
    uint32_t address;
    char name[];
};

void resolver_close(struct resolver *resolver)
{
    if (resolver && atomic_fetch_sub(&resolver->owners, 1) == 1) {
        free(resolver);
    }
}

static void *look_up(void *argument)
{
    struct resolver *resolver = argument;
    struct addrinfo wish = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    int status = getaddrinfo(resolver->name, NULL, &wish, &found) == 0 ? 0 : -ENOENT;
    if (status == 0) {
        struct sockaddr_in address;
        memcpy(&address, found->ai_addr, sizeof address);
        resolver->address = ntohl(address.sin_addr.s_addr);
        freeaddrinfo(found);
    }
    resolver->status = status;
    resolver_close(resolver);
    return NULL;
}

int resolver_open(struct resolver **resolver, const char *name)
{
    size_t size = strlen(name) + 1;
    struct resolver *made = malloc(sizeof *made + size);
    if (!made) {
        return -ENOMEM;
    }
    atomic_init(&made->owners, 2);
    atomic_init(&made->status, -EINPROGRESS);
    memcpy(made->name, name, size);
    pthread_t thread;
    int status = thread_start(&thread, look_up, made);
    if (status < 0) {
        free(made);
        return status;
    }
    pthread_detach(thread);
    *resolver = made;
    return 0;
}

int resolver_poll(const struct resolver *resolver, uint32_t *address)
{
    int status = resolver->status;
    if (status == 0) {
        *address = resolver->address;
    }
    return status;
}
