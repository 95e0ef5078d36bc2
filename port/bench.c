#include "port/bench.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "hal/clock.h"
#include "port/numbers.h"

enum { LINE_SIZE = 256, FRAMES_PER_FILL = 256 };

struct timings {
    long frames;
    int64_t total, slowest;
    int64_t best_fill;
};

static void time_fill(const struct canvas *canvas, struct timings *timings)
{
    int64_t start = clock_now();
    memset(canvas->pixels, 0x55, (size_t)canvas->pitch * canvas->height);
    int64_t spent = clock_now() - start;
    timings->best_fill = spent < timings->best_fill ? spent : timings->best_fill;
}

static void time_frame(struct session *session, const struct canvas *canvas,
                       struct timings *timings)
{
    // The first fill only brings the buffer's pages in.
    if (timings->frames == 0) {
        time_fill(canvas, timings);
    }
    if (timings->frames % FRAMES_PER_FILL == 0) {
        time_fill(canvas, timings);
    }
    int64_t start = clock_now();
    session->rules->draw(session->game, &(struct game_view){.bare = true}, canvas);
    int64_t spent = clock_now() - start;
    timings->frames++;
    timings->total += spent;
    timings->slowest = spent > timings->slowest ? spent : timings->slowest;
}

// Returns what is wrong with the line, or NULL.
static const char *draw_line(struct session *session, const struct canvas *canvas, const char *line,
                             struct timings *timings)
{
    struct pose pose;
    line += strspn(line, " \t\r\n");
    if (*line == '\0' || *line == '#') {
        return NULL;
    }
    if (!numbers_parse_pose(line, &pose)) {
        return "expected `x y degrees` in plain text, such as `2.5 3.5 90`";
    }
    if (!session_place(session, pose)) {
        return "the pose is in a wall or outside the map";
    }
    time_frame(session, canvas, timings);
    return NULL;
}

enum exit_status bench_run(struct session *session, const struct canvas *canvas, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        fprintf(stderr, "warren: cannot read the poses: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    struct timings timings = {.best_fill = INT64_MAX};
    const char *problem = NULL;
    long number = 0;
    for (char line[LINE_SIZE]; !problem && fgets(line, sizeof line, file);) {
        bool marked = ++number == 1 && strncmp(line, "\xef\xbb\xbf", 3) == 0;
        problem = strchr(line, '\n') || feof(file)
                      ? draw_line(session, canvas, line + (marked ? 3 : 0), &timings)
                      : "the line is too long, or is not plain text";
    }
    fclose(file);
    if (problem || timings.frames == 0) {
        fprintf(stderr, "warren: poses, line %ld: %s\n", number, problem ? problem : "no poses");
        return STATUS_FAILED;
    }

    double mean = (double)timings.total / (double)timings.frames;
    printf("%ld frames: %.2f us a frame, slowest %.2f us; a plain fill takes %.2f us\n",
           timings.frames, mean / 1e3, (double)timings.slowest / 1e3,
           (double)timings.best_fill / 1e3);
    return STATUS_OK;
}
