#include "port/link_options.h"

#include "engine/match/message.h"
#include "port/numbers.h"

const char *link_options_take(struct link_options *options, int option, const char *value)
{
    if (option == OPTION_BIND) {
        return socket_parse_address(value, &options->bind)
                   ? NULL
                   : "--bind takes an IPv4 address of this machine, such as 127.0.0.1";
    }
    if (option == OPTION_PORT) {
        long long port = 0;
        options->has_port = numbers_parse_integer(value, 0, UINT16_MAX, &port);
        options->port = (uint16_t)port;
        return options->has_port ? NULL : "--port takes 0 to 65535";
    }
    if (options->allowed_count == LINK_ALLOWED_MAX) {
        return "--allow can be given 8 times at most";
    }
    return socket_parse_subnet(value, &options->allowed[options->allowed_count++])
               ? NULL
               : "--allow takes an IPv4 network, such as 192.168.2.0/24";
}

struct endpoint link_options_endpoint(const struct link_options *options)
{
    return (struct endpoint){options->bind, options->has_port ? options->port : PROTOCOL_PORT};
}

bool link_options_admit(const struct link_options *options, uint32_t address)
{
    for (int i = 0; i < options->allowed_count; i++) {
        if (subnet_holds(options->allowed[i], address)) {
            return true;
        }
    }
    return address_is_loopback(address) || socket_is_neighbour(address);
}

bool link_options_split(const char *text, char name[LINK_NAME_SIZE], uint16_t *port)
{
    size_t length = strcspn(text, ":");
    long long number = *port;
    if (length == 0 || length >= LINK_NAME_SIZE ||
        (text[length] && !numbers_parse_integer(text + length + 1, 1, UINT16_MAX, &number))) {
        return false;
    }
    message_set_text(name, LINK_NAME_SIZE, text, length);
    *port = number ? (uint16_t)number : PROTOCOL_PORT;
    return true;
}
