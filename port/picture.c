#include "port/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/workers.h"
#include "port/bench.h"
#include "port/picture_file.h"
#include "port/session.h"

enum { CACHE_LINE = 64 };

// With no screen to clamp it to, a level's wish is held to what the largest common one shows.
static void choose_size(const struct session *session, const struct options *options, int *width,
                        int *height)
{
    *width = options->width;
    *height = options->height;
    if (!*width && session->rules->wished_size) {
        session->rules->wished_size(session->game, width, height);
        *height = *width ? int_clamp(*height, 64, 2160) : 0;
        *width = *width ? int_clamp(*width, 64, 3840) : 0;
    }
    if (!*width) {
        *width = 640;
        *height = 480;
    }
}

// The size is the one that the player would see, so a sideways buffer has it the other way round.
static bool make_canvas(struct canvas *canvas, const struct session *session,
                        const struct options *options)
{
    *canvas = (struct canvas){.format = options->format,
                              .rotation = options->rotation,
                              .scale = int_max(options->scale, 1),
                              .kernel = options->kernel};
    int width, height;
    choose_size(session, options, &width, &height);
    canvas->width = canvas_is_sideways(canvas) ? height : width;
    canvas->height = canvas_is_sideways(canvas) ? width : height;
    canvas->pitch =
        int_divide_up(canvas->width * canvas_pixel_size(canvas), CACHE_LINE) * CACHE_LINE;
    canvas->pixels = aligned_alloc(CACHE_LINE, (size_t)canvas->pitch * canvas->height);
    return canvas->pixels;
}

static enum exit_status draw(struct session *session, const struct options *options,
                             const struct canvas *canvas)
{
    enum exit_status status = STATUS_OK;
    if (options->bench_path) {
        status = bench_run(session, canvas, options->bench_path);
    } else {
        session->rules->draw(session->game, &(struct game_view){.bare = true}, canvas);
    }
    if (status == STATUS_OK && options->save_path &&
        !picture_file_write(options->save_path, canvas)) {
        status = STATUS_FAILED;
    }
    return status;
}

enum exit_status picture_run(const struct options *options)
{
    if (options->save_path && !picture_file_is_named_well(options->save_path)) {
        fputs("warren: --save takes a file name that ends in .bmp or .png\n", stderr);
        return STATUS_USAGE;
    }
    struct session session;
    char why[SESSION_WHY_SIZE];
    enum exit_status status = session_open(&session, options, options->map, why);
    if (status != STATUS_OK) {
        return status;
    }

    struct canvas canvas;
    struct worker_pool *pool = NULL;
    if (make_canvas(&canvas, &session, options) &&
        workers_open(&pool, options_thread_count(options)) == 0) {
        struct workers workers = {pool, workers_run};
        canvas.workers = options_thread_count(options) > 1 ? &workers : NULL;
        status = draw(&session, options, &canvas);
    } else {
        fputs("warren: out of memory\n", stderr);
        status = STATUS_FAILED;
    }
    workers_close(pool);
    free(canvas.pixels);
    session_close(&session);
    return status;
}
