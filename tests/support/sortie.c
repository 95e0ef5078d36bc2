#include "tests/support/sortie.h"

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/maths/scramble.h"
#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/memory_packs.h"
#include "tests/support/stage.h"

static const char LEGEND[] = "WARREN 1\n"
                             "EXIT none\n"
                             "ROOM wall=concrete floor=slabs ceiling=concrete-roof\n"
                             "CELL d drone facing=west\n"
                             "CELL k skitter facing=west\n"
                             "CELL t sentry facing=west\n"
                             "CELL p sapper facing=west\n"
                             "CELL u bulwark facing=west\n"
                             "CELL O overseer facing=west\n"
                             "CELL b barrel\n"
                             "CELL I pillar\n"
                             "CELL + medkit\n"
                             "CELL = shells\n"
                             "CELL g scatter-gun\n"
                             "CELL $ data-core\n"
                             "CELL r red-key\n"
                             "CELL R red-door\n"
                             "CELL X exit\n"
                             "CELL % concrete-secret secret\n"
                             "CELL ~ floor=melt\n";

static const char *const FILES[] = {"enemies", "items", "planes", "props",
                                    "skies",   "walls", "weapons"};

static const char *base_text(int file)
{
    static char *texts[COUNT_OF(FILES)];
    if (!texts[file]) {
        char path[64];
        snprintf(path, sizeof path, "maps/definitions/%s.ini", FILES[file]);
        FILE *stream = fopen(path, "r");
        size_t size = 0;
        assert(stream && getdelim(&texts[file], &size, '\0', stream) > 0);
        fclose(stream);
    }
    return texts[file];
}

// The tests' own definitions have no pictures.
static void ignore(const char *name, const char *why)
{
    (void)name;
    (void)why;
}

struct game_files sortie_files(const char *mod)
{
    static struct memory_file files[COUNT_OF(FILES) + 2];
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        files[i] = (struct memory_file){"base", FILES[i], base_text(i)};
    }
    files[COUNT_OF(FILES)] = (struct memory_file){mod ? "a" : NULL, "mod", mod};
    struct game_files all = *memory_packs(files);
    all.read_image = BOUT_ART.read_image;
    all.complain = ignore;
    return all;
}

struct sortie sortie_load(const struct game_interface *rules, struct sortie_plan plan)
{
    static struct game_files files;
    files = plan.files ? *plan.files : sortie_files(plan.mod);
    char *text;
    int size = asprintf(&text, "%s%s\nMAP\n%s", LEGEND, plan.keys ? plan.keys : "", plan.rows);
    assert(size > 0);
    struct memory_level level = {0};
    struct level_source source = memory_level_source(&level, text, (size_t)size, false);
    struct game *game = rules->start(&(struct game_setup){.level = &source,
                                                          .seed = 7,
                                                          .mode = plan.mode,
                                                          .files = &files,
                                                          .unseen = !plan.seen,
                                                          .outgoing = plan.outgoing});
    free(text);
    for (int i = 0; !game && i < int_min(level.finding_count, MEMORY_LEVEL_FINDINGS_KEPT); i++) {
        fprintf(stderr, "%s\n", level.findings[i].text);
    }
    fputs(memory_packs_left_out(), stderr);
    assert(game && !memory_packs_left_out()[0]);
    struct campaign *campaign = game->campaign;
    return (struct sortie){rules,       game, campaign, campaign->heroes, campaign->enemies,
                           .present = 1};
}

struct sortie sortie_start(const struct game_interface *rules, struct sortie_plan plan)
{
    struct sortie sortie = sortie_load(rules, plan);
    while (sortie.campaign->phase != PHASE_PLAYING) {
        sortie_tap(&sortie, BUTTON_A);
    }
    return sortie;
}

void sortie_stop(struct sortie *sortie)
{
    if (sortie->game) {
        sortie->rules->stop(sortie->game);
    }
    *sortie = (struct sortie){0};
}

void sortie_step(struct sortie *sortie, const struct command *commands, int count)
{
    sortie->rules->step(sortie->game, &(struct tick){++sortie->tick, sortie->present, count,
                                                     commands, sortie->arrived});
    sortie->arrived = 0;
}

void sortie_wait(struct sortie *sortie, int ticks)
{
    while (ticks-- > 0) {
        struct command commands[PLAYERS_MAX];
        int count = 0;
        for (int i = 0; i < PLAYERS_MAX; i++) {
            if (sortie->present >> i & 1) {
                commands[count++] = (struct command){
                    .seen_tick = sortie->tick, .buttons = sortie->buttons[i], .player = (uint8_t)i};
            }
        }
        sortie_step(sortie, commands, count);
    }
}

void sortie_hold(struct sortie *sortie, uint16_t buttons, int ticks)
{
    sortie->buttons[0] |= buttons;
    sortie_wait(sortie, ticks);
    sortie->buttons[0] &= ~buttons;
    sortie_wait(sortie, 1);
}

void sortie_tap(struct sortie *sortie, uint16_t buttons)
{
    sortie_hold(sortie, buttons, 1);
}

void sortie_mash(struct sortie *sortie, uint32_t seed, int ticks)
{
    enum { WHIM_TICKS = 20, OFTEN = BUTTON_UP | BUTTON_A, SELDOM = BUTTON_X | BUTTON_DOWN };
    while (ticks-- > 0) {
        for (uint32_t i = 0; i < PLAYERS_MAX; i++) {
            uint32_t bits = scramble(scramble(seed + i) + (sortie->tick + 3 * i) / WHIM_TICKS);
            uint32_t more = bits >> 12, rarely = more & bits >> 24;
            sortie->buttons[i] =
                (uint16_t)(((bits & ~SELDOM) | (more & OFTEN) | (bits & rarely & SELDOM)) &
                           ~(BUTTON_Y | BUTTON_START) & 0xfff);
        }
        sortie_wait(sortie, 1);
    }
}

void sortie_place(struct sortie *sortie, int player, double x, double y, double degrees)
{
    assert(sortie->rules->place(sortie->game, player, stage_pose(x, y, degrees)));
    sortie->present |= 1U << player;
}

const char *sortie_order(struct sortie *sortie, const char *line)
{
    static char reply[GAME_REPLY_SIZE];
    assert(sortie->rules->console(sortie->game, 0, line, reply));
    return reply;
}

int sortie_stock(const struct sortie *sortie, int player, const char *item)
{
    const struct item_def *def =
        content_named(sortie->game->level.design->content, CONTENT_ITEM, item);
    assert(def);
    return sortie->campaign->heroes[player].kit.stock[def->id.index];
}

enum cell sortie_cell(const struct sortie *sortie, int x, int y)
{
    return grid_cell(&sortie->game->level.grid, x, y);
}
