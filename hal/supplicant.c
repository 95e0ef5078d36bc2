#include "hal/supplicant.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { REPLY_TIMEOUT_MS = 10000, COMMAND_SIZE = 256 };

// Binding to no name gives the socket an abstract one for the replies, and leaves no file behind.
static int connect_to(const struct sockaddr_un *address)
{
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0) {
        return -errno;
    }
    if (bind(fd, (const struct sockaddr *)address, sizeof address->sun_family) < 0 ||
        connect(fd, (const struct sockaddr *)address, sizeof *address) < 0) {
        int error = errno;
        close(fd);
        return -error;
    }
    return fd;
}

// The Pi's driver adds a Wi-Fi Direct device, p2p-dev-wlan0, which joins no networks.
static int is_interface(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && strncmp(entry->d_name, "p2p-", 4) != 0;
}

static int find_socket(const char *folder, struct sockaddr_un *address)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_interface, alphasort);
    if (count < 0) {
        return -errno;
    }
    int size = sizeof address->sun_path;
    bool found =
        count > 0 && snprintf(address->sun_path, size, "%s/%s", folder, entries[0]->d_name) < size;
    while (count > 0) {
        free(entries[--count]);
    }
    free(entries);
    return found ? 0 : -ENOENT;
}

static bool receive(struct supplicant *supplicant, int fd)
{
    ssize_t length = recv(fd, supplicant->reply, sizeof supplicant->reply - 1, 0);
    supplicant->reply[length > 0 ? length : 0] = '\0';
    return length >= 0;
}

static bool exchange(struct supplicant *supplicant, int fd, const char *command)
{
    supplicant->reply[0] = '\0';
    if (supplicant->error) {
        return false;
    }
    struct pollfd fds[] = {{fd, POLLIN, 0}, {supplicant->cancel, POLLIN, 0}};
    if (send(fd, command, strlen(command), MSG_NOSIGNAL) < 0 ||
        poll(fds, 2, REPLY_TIMEOUT_MS) < 0) {
        supplicant->error = -errno;
    } else if (!receive(supplicant, fd)) {
        supplicant->error = -ETIMEDOUT;
    }
    return !supplicant->error && strncmp(supplicant->reply, "FAIL", 4) != 0;
}

int supplicant_open(struct supplicant *supplicant, const char *folder, int cancel)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    int status = find_socket(folder, &address);
    if (status < 0) {
        return status;
    }
    *supplicant = (struct supplicant){connect_to(&address), connect_to(&address), cancel, 0, ""};
    if (supplicant->commands < 0 || supplicant->events < 0) {
        status = supplicant->commands < 0 ? supplicant->commands : supplicant->events;
    } else if (!exchange(supplicant, supplicant->events, "ATTACH")) {
        status = supplicant->error ? supplicant->error : -EPROTO;
    }
    if (status < 0) {
        supplicant_close(supplicant);
    }
    return status;
}

void supplicant_close(struct supplicant *supplicant)
{
    if (supplicant->commands >= 0) {
        close(supplicant->commands);
    }
    if (supplicant->events >= 0) {
        close(supplicant->events);
    }
}

bool supplicant_ask(struct supplicant *supplicant, const char *format, ...)
{
    char command[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return exchange(supplicant, supplicant->commands, command);
}

bool supplicant_next_event(struct supplicant *supplicant)
{
    return receive(supplicant, supplicant->events);
}

// Takes what follows a backslash.
static char unescape(const char **text)
{
    static const char letters[] = "enrt";
    char letter = *(*text)++;
    if (letter == 'x' && strnlen(*text, 2) == 2) {
        char digits[] = {(*text)[0], (*text)[1], '\0'};
        *text += 2;
        return (char)strtoul(digits, NULL, 16);
    }
    const char *known = strchr(letters, letter);
    return known ? "\033\n\r\t"[known - letters] : letter;
}

bool supplicant_decode_name(const char *text, char *name, size_t size)
{
    size_t length = 0;
    while (!strchr("\"\t\n", *text)) {
        char byte = *text++;
        if (byte == '\\') {
            byte = unescape(&text);
        }
        if (byte == '\0' || length + 1 == size) {
            name[0] = '\0';
            return false;
        }
        name[length++] = byte;
    }
    name[length] = '\0';
    return length > 0;
}
