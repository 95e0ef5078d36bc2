#include "tests/support/bout.h"

#undef NDEBUG
#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "hal/module.h"
#include "port/image_file.h"
#include "tests/support/memory_level.h"
#include "tests/support/stage.h"

static const char *in_maps(char path[PATH_MAX], const char *name)
{
    snprintf(path, PATH_MAX, "maps/%s", name);
    return path;
}

static enum image_status read_art(const char *name, struct image *image, size_t room, char *why)
{
    return image_file_read_within(in_maps((char[PATH_MAX]){0}, name), image, room, why);
}

const struct game_files BOUT_ART = {.read_image = read_art};

const struct game_interface *bout_rules(void)
{
    static struct module module;
    char path[PATH_MAX], why[PATH_MAX];
    snprintf(path, sizeof path, "%s/modules/raycaster.so", getenv("WARREN_BUILD"));
    if (!module.table) {
        module_open(&module, path, GAME_SIGNATURE, GAME_INTERFACE_VERSION, why, sizeof why);
    }
    assert(module.table);
    return module.table;
}

struct bout bout_start(const struct game_interface *rules, const struct level_source *level,
                       uint64_t seed, const struct game_files *art)
{
    struct game *game = rules->start(&(struct game_setup){
        .level = level, .seed = seed, .mode = rules->together_mode, .files = art, .unseen = !art});
    assert(game);
    return (struct bout){.rules = rules, .game = game, .match = &game->state.match};
}

struct bout bout_on_grid(const struct game_interface *rules, const char *rows, uint64_t seed,
                         const struct game_files *art)
{
    char *text;
    int size = asprintf(&text, "NO n\nSO s\nWE w\nEA e\nDO d\nS s\nF 9,9,9\nC 1,1,1\n%s", rows);
    assert(size > 0);
    struct memory_level findings = {0};
    struct level_source source = memory_level_source(&findings, text, (size_t)size, false);
    struct bout bout = bout_start(rules, &source, seed, art);
    free(text);
    return bout;
}

void bout_stop(struct bout *bout)
{
    bout->rules->stop(bout->game);
}

void bout_step(struct bout *bout, const struct command *commands, int count)
{
    bout->rules->step(bout->game,
                      &(struct tick){++bout->tick, bout->present, count, commands, bout->arrived});
    bout->arrived = 0;
}

void bout_let_bots_play(struct bout *bout, uint16_t bots, int ticks)
{
    while (ticks-- > 0) {
        struct command commands[PLAYERS_MAX];
        int count = 0;
        for (int who = 0; who < PLAYERS_MAX; who++) {
            if (bots >> who & 1) {
                commands[count] = (struct command){.seen_tick = bout->tick, .player = (uint8_t)who};
                bout->rules->bot(bout->game, &(struct game_view){.player = who},
                                 &commands[count++]);
            }
        }
        bout_step(bout, commands, count);
    }
}

void bout_draw(const struct bout *bout, struct game_view view, void *pixels, int width, int height)
{
    bout->rules->draw(bout->game, &view,
                      &(struct canvas){pixels, width, height, 4 * width, .scale = 1});
}

void bout_place(struct bout *bout, int who, double x, double y, double degrees)
{
    assert(bout->rules->place(bout->game, who, stage_pose(x, y, degrees)));
    bout->present |= 1U << who;
}

void bout_remove_pickups(struct bout *bout)
{
    for (int i = 0; i < ARENA_SPOTS_MAX; i++) {
        bout->match->pickup_wait[i] = PICKUP_RETURN_TICKS;
    }
}
