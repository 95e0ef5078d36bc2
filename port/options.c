#include "port/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/cpu.h"
#include "hal/workers.h"
#include "port/map_list.h"
#include "port/modules.h"
#include "port/numbers.h"

enum { PICTURE_SIDE_MIN = 16, THREADS_MAX = 8 };

static const char help[] =
    "Usage: warren [MAP.cub] [OPTION]...\n"
    "Plays MAP, or shows the title of the last game.\n"
    "\n"
    "Instead of playing:\n"
    "  --check [--strict]    status 0 if MAP loads, 1 if not; --strict refuses any warning\n"
    "  --save [FILE]         write the first view as .bmp or .png (screenshot.bmp)\n"
    "  --bench POSES         draw each `x y degrees` line into memory and print timings\n"
    "  --generate SEED       print the map that the game generates from SEED\n"
    "  --doctor              list the displays, controls and sound found, and how to mend them\n"
    "  --version             print the version\n"
    "\n"
    "Picture:\n"
    "  --size WxH            16 to 4096 a side; takes the place of the map's R\n"
    "  --pose X,Y,DEGREES    where to start; 0 degrees is east and 90 is south\n"
    "  --display NAME        drm, fbdev, window, terminal or none\n"
    "  --device PATH         which card or frame buffer\n"
    "  --format NAME         xrgb8888 or rgb565\n"
    "  --rotate DEGREES      0, 90, 180 or 270, clockwise\n"
    "  --scale N             draw each pixel N by N, 1 to 16\n"
    "  --threads N           1 to 8\n"
    "  --kernel NAME         portable, neon or avx2\n"
    "  --no-overlay          the world alone: no hints and no minimap\n"
    "\n"
    "Game:\n"
    "  --game NAME           which of the installed games\n"
    "  --mode NAME           which of its modes; a wrong name lists them\n"
    "  --seed N              the same seed gives the same generated levels and the same luck\n"
    "  --resume              go on at once from the saved game, and save it, even with --bot\n"
    "  --bot                 a bot plays this unit\n"
    "  --until TICK          leave at that tick, and print `tick TICK hash HEX`\n"
    "\n"
    "Together:\n"
    "  --host                let others join; without MAP, on the mode's first\n"
    "  --join ADDRESS[:PORT] join the match there; a name will do\n" LINK_OPTIONS_HELP;

static const struct option known[] = {
    {"check", no_argument, NULL, 'c'},
    {"strict", no_argument, NULL, 'S'},
    {"save", optional_argument, NULL, 's'},
    {"bench", required_argument, NULL, 'b'},
    {"doctor", no_argument, NULL, 'D'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {"size", required_argument, NULL, 'z'},
    {"pose", required_argument, NULL, 'p'},
    {"display", required_argument, NULL, 'd'},
    {"device", required_argument, NULL, 'v'},
    {"format", required_argument, NULL, 'f'},
    {"rotate", required_argument, NULL, 'r'},
    {"scale", required_argument, NULL, 'x'},
    {"threads", required_argument, NULL, 't'},
    {"kernel", required_argument, NULL, 'k'},
    {"no-overlay", no_argument, NULL, 'O'},
    {"game", required_argument, NULL, 'g'},
    {"mode", required_argument, NULL, 'm'},
    {"generate", required_argument, NULL, 'G'},
    {"seed", required_argument, NULL, 'e'},
    {"resume", no_argument, NULL, 'R'},
    {"bot", no_argument, NULL, 'B'},
    {"until", required_argument, NULL, 'u'},
    {"host", no_argument, NULL, 'H'},
    {"join", required_argument, NULL, 'j'},
    {"bind", required_argument, NULL, OPTION_BIND},
    {"port", required_argument, NULL, OPTION_PORT},
    {"allow", required_argument, NULL, OPTION_ALLOW},
    {0},
};

void options_print_help(void)
{
    fputs(help, stdout);
}

int options_thread_count(const struct options *options)
{
    return options->threads ? options->threads : int_min(workers_available(), 4);
}

static bool complain(const char *problem)
{
    fprintf(stderr, "warren: %s\nTry 'warren --help'.\n", problem);
    return false;
}

// The position of `text` among `names`, which end with NULL; -1 if it is none of them.
static int choose(const char *text, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (strcmp(text, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static bool parse_int(const char *text, int low, int high, int *value)
{
    long long number = *value;
    bool valid = numbers_parse_integer(text, low, high, &number);
    *value = (int)number;
    return valid;
}

static bool parse_size(const char *text, struct options *options)
{
    char width[8], height[8], rest;
    return sscanf(text, "%7[0-9]%*1[xX]%7[0-9]%c", width, height, &rest) == 2 &&
           parse_int(width, PICTURE_SIDE_MIN, CANVAS_SIDE_MAX, &options->width) &&
           parse_int(height, PICTURE_SIDE_MIN, CANVAS_SIDE_MAX, &options->height);
}

static bool parse_seed(const char *text, struct options *options)
{
    char *end;
    errno = 0;
    options->has_seed = true;
    options->seed = strtoull(text, &end, 10);
    return (isdigit((unsigned char)text[0]) && !*end && errno == 0) ||
           complain("a seed is a number from 0 to 18446744073709551615");
}

static enum kernel best_kernel(void)
{
    return cpu_has_avx2() ? KERNEL_AVX2 : cpu_has_neon() ? KERNEL_NEON : KERNEL_PORTABLE;
}

static bool take_picture_option(struct options *options, int letter, const char *value)
{
    static const char *const formats[] = {"xrgb8888", "rgb565", NULL};
    static const char *const rotations[] = {"0", "90", "180", "270", NULL};
    static const char *const kernels[] = {"portable", "neon", "avx2", NULL};
    int choice;
    switch (letter) {
    case 'z':
        return parse_size(value, options) || complain("--size takes WxH, each from 16 to 4096");
    case 'p':
        options->has_pose = true;
        return numbers_parse_pose(value, &options->pose) || complain("--pose takes X,Y,DEGREES");
    case 'f':
        choice = choose(value, formats);
        options->has_format = true;
        options->format = (enum pixel_format)choice;
        return choice >= 0 || complain("--format takes xrgb8888 or rgb565");
    case 'r':
        choice = choose(value, rotations);
        options->has_rotation = true;
        options->rotation = (enum rotation)choice;
        return choice >= 0 || complain("--rotate takes 0, 90, 180 or 270");
    case 'x':
        return parse_int(value, 1, CANVAS_SCALE_MAX, &options->scale) ||
               complain("--scale takes 1 to 16");
    case 't':
        return parse_int(value, 1, THREADS_MAX, &options->threads) ||
               complain("--threads takes 1 to 8");
    case 'k':
        choice = choose(value, kernels);
        options->kernel = (enum kernel)choice;
        return choice == KERNEL_PORTABLE || choice == (int)best_kernel() ||
               complain("--kernel takes portable, or neon or avx2 where the processor has it");
    default: // getopt_long has said what is wrong
        fputs("Try 'warren --help'.\n", stderr);
        return false;
    }
}

static bool take_link_option(struct options *options, int letter, const char *value)
{
    char name[LINK_NAME_SIZE];
    const char *problem;
    switch (letter) {
    case 'H':
        options->host = true;
        return true;
    case 'j':
        options->join = value;
        return link_options_split(value, name, &(uint16_t){0}) ||
               complain("--join takes an IPv4 address or a name, and then perhaps :PORT");
    case OPTION_BIND:
    case OPTION_PORT:
    case OPTION_ALLOW:
        problem = link_options_take(&options->link, letter, value);
        return !problem || complain(problem);
    default:
        return take_picture_option(options, letter, value);
    }
}

static bool set_action(struct options *options, enum action action)
{
    if (options->action != ACTION_PLAY && options->action != action) {
        return complain("--check, --doctor, --generate and --save or --bench do not go together");
    }
    options->action = action;
    return true;
}

static bool take_option(struct options *options, int letter, const char *value)
{
    long long tick = 0;
    switch (letter) {
    case 'c':
        return set_action(options, ACTION_CHECK);
    case 'D':
        return set_action(options, ACTION_DOCTOR);
    case 's':
        options->save_path = value ? value : "screenshot.bmp";
        return set_action(options, ACTION_PICTURE);
    case 'b':
        options->bench_path = value;
        return set_action(options, ACTION_PICTURE);
    case 'S':
        options->strict = true;
        return true;
    case 'd':
        options->display = value;
        return true;
    case 'v':
        options->device = value;
        return true;
    case 'O':
        options->no_overlay = true;
        return true;
    case 'g':
        options->game = value;
        options->has_game = true;
        return true;
    case 'm':
        options->mode = value;
        return true;
    case 'G':
        return parse_seed(value, options) && set_action(options, ACTION_GENERATE);
    case 'e':
        return parse_seed(value, options);
    case 'R':
        options->resume = true;
        return true;
    case 'B':
        options->bot = true;
        return true;
    case 'u':
        options->has_until = numbers_parse_integer(value, 0, UINT32_MAX, &tick);
        options->until = (uint32_t)tick;
        return options->has_until || complain("--until takes the number of a tick");
    default:
        return take_link_option(options, letter, value);
    }
}

// getopt_long takes an optional value only after `=`; --save also takes the next word, unless that
// is an option or the map.
static bool names_a_picture(const char *word)
{
    return word && word[0] != '-' && !map_has_suffix(word);
}

bool options_parse(struct options *options, int argc, char **argv)
{
    *options = (struct options){.game = modules_default_game(), .kernel = best_kernel()};
    optind = 0;
    for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        const char *value = optarg;
        if (letter == 'h' || letter == 'V') {
            options->action = letter == 'h' ? ACTION_HELP : ACTION_VERSION;
            return true;
        }
        if (letter == 's' && !value && names_a_picture(argv[optind])) {
            value = argv[optind++];
        }
        if (!take_option(options, letter, value)) {
            return false;
        }
    }
    if (argc - optind > 1) {
        return complain("give one map at a time");
    }
    if (options->host + !!options->join + (options->action != ACTION_PLAY) > 1) {
        return complain(
            "--host and --join go with neither each other, --check, --doctor nor --save");
    }
    options->map = argv[optind];
    bool wants_level = options->action == ACTION_CHECK || options->action == ACTION_PICTURE;
    if (wants_level && !options->map && !options->has_game && !options->mode) {
        return complain("--check, --save and --bench need a map, or --game or --mode");
    }
    if (options->map && (options->action == ACTION_GENERATE || !options->map[0])) {
        return complain(options->map[0] ? "--generate takes no map: it prints one"
                                        : "the map's name is empty");
    }
    if (options->resume && (options->map || options->host || options->join)) {
        return complain("--resume goes with neither a map, --host nor --join");
    }
    return true;
}
