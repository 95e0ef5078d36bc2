// The command line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/maths/fixed.h"
#include "engine/render/canvas.h"
#include "port/link_options.h"

enum exit_status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

enum action {
    ACTION_PLAY,
    ACTION_CHECK,
    ACTION_PICTURE,
    ACTION_GENERATE,
    ACTION_DOCTOR,
    ACTION_HELP,
    ACTION_VERSION
};

// Strings point into argv. What was not given is NULL, 0 or false, unless a comment says otherwise.
struct options {
    enum action action;
    bool has_game, has_seed;
    bool resume;
    bool strict;
    const char *map;
    const char *game; // the build's default unless given
    const char *mode;
    uint64_t seed;

    const char *save_path;
    const char *bench_path;
    int width, height;
    bool has_pose;
    struct pose pose;

    const char *display;
    const char *device;
    bool has_format, has_rotation;
    enum pixel_format format;
    enum rotation rotation;
    int scale;
    int threads;
    enum kernel kernel; // the processor's best unless given
    bool no_overlay;

    bool host;
    const char *join;
    struct link_options link;
    bool bot;
    bool has_until;
    uint32_t until;
};

// Returns false after saying on stderr what is wrong.
bool options_parse(struct options *options, int argc, char **argv);
void options_print_help(void);

// A bot or a set end makes a run the same every time, and keeps it away from the player's saves.
static inline bool options_are_scripted(const struct options *options)
{
    return options->bot || options->has_until;
}

// --threads, or else the processors available, up to four.
int options_thread_count(const struct options *options);
