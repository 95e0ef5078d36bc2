#include <locale.h>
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

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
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
        return play_run(&options);
    }
}
