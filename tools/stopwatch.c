#include "tools/stopwatch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hal/clock.h"
#include "hal/cpu.h"
#include "port/sound_bank.h"
#include "port/sound_track.h"
#include "tools/instruction_counter.h"

enum { WIDTH = 320, HEIGHT = 240, TINY_SIDE = 16, STATE_SIZE_MAX = 1 << 20 };
enum { RUN_UP = 2 * TICKS_PER_SECOND };

struct stopwatch {
    bool of_state, lacks_counter, running;
    uint32_t first, last;
    int64_t lap_began;
    struct canvas canvas;

    struct sound_bank bank;
    struct mixer mixer;
    const struct sound_file *music;
    struct sound_track music_track;
    int samples_due;

    uint16_t pixels[WIDTH * HEIGHT];
    uint8_t state[STATE_SIZE_MAX];
};

static bool skip(const char **text, const char *word)
{
    bool there = strncmp(*text, word, strlen(word)) == 0;
    *text += there ? strlen(word) : 0;
    return there;
}

struct stopwatch *stopwatch_open(const char *what)
{
    bool of_state = skip(&what, "state"), of_play = !of_state && skip(&what, "play");
    unsigned long first = skip(&what, ":") ? strtoul(what, (char **)&what, 10) : 0;
    unsigned long last = skip(&what, "-") ? strtoul(what, (char **)&what, 10) : UINT32_MAX;
    bool valid = (of_state || of_play) && !*what && first <= last;
    struct stopwatch *stopwatch = valid ? calloc(1, sizeof *stopwatch) : NULL;
    if (stopwatch) {
        stopwatch->first = (uint32_t)first;
        stopwatch->last = (uint32_t)last;
        stopwatch->of_state = of_state;
        stopwatch->mixer.effects_volume = stopwatch->mixer.music_volume = MIXER_FULL;
        stopwatch->canvas = (struct canvas){stopwatch->pixels,
                                            WIDTH,
                                            HEIGHT,
                                            2 * WIDTH,
                                            PIXEL_RGB565,
                                            .scale = 1,
                                            .kernel = cpu_has_avx2()   ? KERNEL_AVX2
                                                      : cpu_has_neon() ? KERNEL_NEON
                                                                       : 0};
    }
    return stopwatch;
}

void stopwatch_close(struct stopwatch *stopwatch)
{
    if (stopwatch) {
        sound_track_close(&stopwatch->music_track);
        sound_bank_free(&stopwatch->bank);
        free(stopwatch);
    }
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "stopwatch: cannot %s\n", what);
        exit(1);
    }
}

// The cost since the last call.
static int64_t lap(struct stopwatch *stopwatch)
{
    int64_t began = stopwatch->lap_began, *now = &stopwatch->lap_began;
    if (stopwatch->running && !stopwatch->lacks_counter) {
        stopwatch->lacks_counter = read(INSTRUCTION_COUNTER_FD, now, sizeof *now) != sizeof *now;
    }
    if (stopwatch->lacks_counter) {
        *now = clock_now();
    }
    return *now - began;
}

static struct sound_file *find(struct stopwatch *stopwatch, const struct sound_request *request)
{
    struct sound_file *file =
        sound_bank_find(&stopwatch->bank, &stopwatch->mixer, request->kind, request->file);
    require(file, "hold another sound");
    return file;
}

static void read_files(struct stopwatch *stopwatch, const struct sound_request *requests, int count)
{
    for (int i = 0; i < count; i++) {
        struct sound_file *file = find(stopwatch, &requests[i]);
        if (file->kind == SOUND_MUSIC && file != stopwatch->music) {
            sound_track_close(&stopwatch->music_track);
            require(!sound_track_open(&stopwatch->music_track, file), "open the music");
            stopwatch->music = file;
        } else if (file->kind == SOUND_EFFECT && file->state != SOUND_FILE_READY) {
            struct clip clip = {0};
            require(!sound_track_read_effect(file, &clip), "read an effect");
            sound_bank_store(&stopwatch->bank, &stopwatch->mixer, file, clip);
        }
    }
}

// What the threads of port/sound.h do between them in a tick.
static void mix(struct stopwatch *stopwatch, const struct sound_request *requests, int count)
{
    for (int i = 0; i < count; i++) {
        struct loudness loudness = {{requests[i].left, requests[i].right}};
        if (requests[i].kind == SOUND_MUSIC) {
            stopwatch->mixer.music_loudness = loudness;
        } else {
            mixer_start(&stopwatch->mixer, &find(stopwatch, &requests[i])->clip, loudness);
        }
    }
    stopwatch->samples_due += MIXER_RATE / TICKS_PER_SECOND;
    for (; stopwatch->samples_due > 0; stopwatch->samples_due -= MIXER_BLOCK) {
        int16_t music[MIXER_BLOCK], output[MIXER_OUTPUT_FRAMES][MIXER_SIDES];
        require(!stopwatch->music || track_read(&stopwatch->music_track.track, music, MIXER_BLOCK),
                "read the music");
        mixer_mix(&stopwatch->mixer, stopwatch->music ? music : NULL, output);
    }
}

static void time_play(struct stopwatch *stopwatch, const struct session *session,
                      const struct game_view *view, const struct tick *tick)
{
    const struct game_interface *rules = session->rules;
    struct sound_request requests[SOUND_REQUESTS_MAX];
    lap(stopwatch);
    rules->draw(session->game, view, &stopwatch->canvas);
    int64_t frame = lap(stopwatch);
    int count = rules->listen(session->game, view, requests);
    int64_t sound = lap(stopwatch);
    read_files(stopwatch, requests, count);
    int64_t files = lap(stopwatch);
    mix(stopwatch, requests, count);
    sound += lap(stopwatch);
    rules->step(session->game, tick);
    if (tick->number % TICKS_PER_SECOND == 0) { // as a match is checked
        rules->hash(session->game);
    }
    int64_t step = lap(stopwatch);
    if (stopwatch->running) {
        printf("%" PRIu32 " tick=%" PRId64 " sound=%" PRId64 " frame=%" PRId64 " files=%" PRId64
               "\n",
               tick->number, step, sound, frame, files);
    }
}

// A game predicts as it draws, so that is the difference between two tiny frames.
static int64_t time_prediction(struct stopwatch *stopwatch, const struct session *session,
                               const struct game_view *view)
{
    struct canvas tiny = stopwatch->canvas;
    tiny.width = tiny.height = TINY_SIDE;
    struct game_view confirmed = *view;
    confirmed.unconfirmed_count = 0;
    session->rules->draw(session->game, &confirmed, &tiny); // to fill the caches
    lap(stopwatch);
    session->rules->draw(session->game, &confirmed, &tiny);
    int64_t without = lap(stopwatch);
    session->rules->draw(session->game, view, &tiny);
    return lap(stopwatch) - without;
}

static void time_state(struct stopwatch *stopwatch, const struct session *session,
                       const struct game_view *view, const struct tick *tick)
{
    const struct game_interface *rules = session->rules;
    int64_t predict = time_prediction(stopwatch, session, view);
    rules->step(session->game, tick);
    int64_t step = lap(stopwatch);
    if (!stopwatch->running) {
        return;
    }
    printf("%" PRIu32 " tick=%" PRId64 " predict=%" PRId64, tick->number, step, predict);
    if (tick->number % TICKS_PER_SECOND == 0) {
        lap(stopwatch);
        rules->hash(session->game);
        int64_t hash = lap(stopwatch);
        size_t size = rules->save(session->game, stopwatch->state, STATE_SIZE_MAX);
        int64_t save = lap(stopwatch);
        require(size <= STATE_SIZE_MAX && rules->load(session->game, stopwatch->state, size),
                "load what was saved");
        printf(" hash=%" PRId64 " save=%" PRId64 " load=%" PRId64 " bytes=%zu", hash, save,
               lap(stopwatch), size);
    }
    putchar('\n');
}

void stopwatch_step(struct stopwatch *stopwatch, const struct session *session,
                    const struct game_view *view, const struct tick *tick)
{
    stopwatch->running = tick->number >= stopwatch->first;
    if (tick->number + RUN_UP < stopwatch->first) {
        session->rules->step(session->game, tick);
    } else {
        (stopwatch->of_state ? time_state : time_play)(stopwatch, session, view, tick);
    }
    if (tick->number == stopwatch->last) {
        exit(0);
    }
}
