#include <malloc.h>
#include <stdio.h>

#include "port/checkup.h"
#include "port/options.h"
#include "port/picture.h"
#include "port/play.h"
#include "port/session.h"

static enum exit_status check(const struct options *options)
{
    struct session session;
    char why[SESSION_WHY_SIZE];
    enum exit_status status = session_open(&session, options, options->map, why);
    session_close(&session);
    return status;
}

// Textures get pages of their own, which go back to the system with their level. In the heap they
// would leave holes that the next level's do not fit.
static enum exit_status play(const struct options *options)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 40000);
#endif
    return play_run(options);
}

int main(int argc, char **argv)
{
    struct options options;
    if (!options_parse(&options, argc, argv)) {
        return STATUS_USAGE;
    }
    switch (options.action) {
    case ACTION_HELP:
        options_print_help();
        return STATUS_OK;
    case ACTION_VERSION:
        puts("warren " WARREN_VERSION);
        return STATUS_OK;
    case ACTION_CHECK:
        return check(&options);
    case ACTION_PICTURE:
        return picture_run(&options);
    case ACTION_GENERATE:
        return session_generate(&options);
    case ACTION_DOCTOR:
        return checkup_run(&options);
    default:
        return play(&options);
    }
}
