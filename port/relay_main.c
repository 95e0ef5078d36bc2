// warren-relay: a relay with no unit, for a machine that is always on.
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "port/options.h"
#include "port/printable.h"
#include "port/relay.h"

static const char help[] =
    "Usage: warren-relay [OPTION]...\n"
    "Relays one match of up to 16 units. The first to join chooses game, mode and map.\n"
    "\n" LINK_OPTIONS_HELP;

static const struct option known[] = {
    {"bind", required_argument, NULL, OPTION_BIND},
    {"port", required_argument, NULL, OPTION_PORT},
    {"allow", required_argument, NULL, OPTION_ALLOW},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static enum exit_status refuse(const char *problem)
{
    if (problem) {
        fprintf(stderr, "warren-relay: %s\n", problem);
    }
    fputs("Try 'warren-relay --help'.\n", stderr);
    return STATUS_USAGE;
}

static void tell(int slot, const struct member *member, const char *what)
{
    char address[ENDPOINT_TEXT_SIZE];
    fprintf(stderr, "warren-relay: slot %d, ", slot);
    printable_write_string(member->name, stderr);
    fprintf(stderr, " at %s: %s\n", socket_describe((struct endpoint){member->address, 0}, address),
            what);
}

static enum exit_status run(const struct link_options *options)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN); // a log that nobody reads any more must not end the match
    int stop_fd = signalfd(-1, &signals, SFD_CLOEXEC);
    if (stop_fd < 0 || stop_fd >= FD_SETSIZE) {
        fputs("warren-relay: too many open files\n", stderr);
        return STATUS_FAILED;
    }

    struct relay *relay = NULL;
    struct endpoint endpoint = link_options_endpoint(options);
    char text[ENDPOINT_TEXT_SIZE];
    int status = relay_open(&relay, &endpoint, options);
    if (status < 0) {
        fprintf(stderr, "warren-relay: cannot listen on %s: %s\n", socket_describe(endpoint, text),
                strerror(-status));
    } else {
        fprintf(stderr, "warren-relay: listening on %s\n", socket_describe(endpoint, text));
        relay_hub(relay)->tell = tell;
        relay_run(relay, stop_fd);
    }
    relay_close(relay);
    close(stop_fd);
    return status < 0 ? STATUS_FAILED : STATUS_OK;
}

int main(int argc, char **argv)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    struct link_options options = {0};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_OK;
        }
        const char *problem = option == '?' ? NULL : link_options_take(&options, option, optarg);
        if (problem || option == '?') {
            return refuse(problem);
        }
    }
    if (optind < argc) {
        return refuse("it takes no map: the first unit to join brings one");
    }
    return run(&options);
}
