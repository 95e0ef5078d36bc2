// A game whose hash is its state in the clear, so that a test can see what the core did to it:
// from the top, a byte each for its level's depth, the levels that it was carried over, whether
// anybody has held Start, and the console's gifts; and then the ticks of this level.
//
// COUNTING_FAULT makes a unit die, or dawdle, at one moment of the change to the fourth level.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/match/game.h"

enum { LEVEL_TICKS = 15, FAULTY_DEPTH = 3, LAST_DEPTH = 5 };
enum { MODE_ONWARD, MODE_SHORT, MODE_DEADLY, MODE_GATHERING };
enum { GATHERED = 3 }; // players, for whom the first level of that mode waits

struct game {
    int mode;
    uint8_t depth;
    struct {
        uint8_t carried, held_start, gifts, fired;
        uint32_t ticks;
    } state;
};

static bool has_fault(const struct game *game, const char *fault)
{
    const char *wanted = getenv("COUNTING_FAULT");
    return game->depth == FAULTY_DEPTH && wanted && strcmp(wanted, fault) == 0;
}

static size_t generate(uint64_t seed, int depth, char *text, size_t capacity)
{
    (void)seed;
    if (capacity > 0) {
        text[0] = (char)depth;
    }
    return 1;
}

static struct game *start(const struct game_setup *setup)
{
    struct game *game = calloc(1, sizeof *game);
    game->mode = setup->mode;
    game->depth = setup->level->size ? (uint8_t)setup->level->text[0] : 0;
    if (has_fault(game, "die-loading")) {
        raise(SIGKILL);
    } else if (has_fault(game, "dawdle")) {
        usleep(3 * LEVEL_TICKS * 1000000 / TICKS_PER_SECOND);
    }
    return game;
}

static void carry_over(struct game *game, const struct game *last)
{
    game->state = last->state;
    game->state.carried++;
    game->state.ticks = 0;
    if (has_fault(game, "die-carrying")) {
        raise(SIGKILL);
    }
}

static void stop(struct game *game)
{
    free(game);
}

static void step(struct game *game, const struct tick *tick)
{
    bool waits = game->mode == MODE_GATHERING && game->depth == 0 &&
                 __builtin_popcount(tick->present) < GATHERED;
    game->state.ticks += !waits;
    for (int i = 0; i < tick->command_count; i++) {
        game->state.held_start |= tick->commands[i].buttons == BUTTON_START;
        game->state.fired |= tick->commands[i].buttons == BUTTON_A;
    }
    if (has_fault(game, "die-playing")) {
        raise(SIGKILL);
    }
}

static struct game_request request(const struct game *game)
{
    bool done = game->state.ticks >= LEVEL_TICKS;
    if (game->mode == MODE_DEADLY) {
        return (struct game_request){game->state.fired ? GAME_REQUEST_LAST_SAVE
                                                       : GAME_REQUEST_NONE};
    }
    if (game->mode == MODE_SHORT && game->depth == 1) {
        return (struct game_request){done ? GAME_REQUEST_END : GAME_REQUEST_NONE};
    }
    return (struct game_request){done && game->depth < LAST_DEPTH ? GAME_REQUEST_NEXT_LEVEL
                                                                  : GAME_REQUEST_NONE};
}

static void draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    (void)game, (void)view, (void)canvas;
}

static size_t save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    if (capacity >= sizeof game->state) {
        memcpy(bytes, &game->state, sizeof game->state);
    }
    return sizeof game->state;
}

static bool load(struct game *game, const uint8_t *bytes, size_t size)
{
    return size == sizeof game->state && memcpy(&game->state, bytes, size);
}

static uint64_t hash(const struct game *game)
{
    uint32_t top = (uint32_t)game->depth << 24 | game->state.carried << 16 |
                   game->state.held_start << 8 | game->state.gifts;
    return (uint64_t)top << 32 | game->state.ticks;
}

static void bot(struct game *game, const struct game_view *view, struct command *command)
{
    (void)game, (void)view, (void)command;
}

static bool console(struct game *game, int player, const char *line, char reply[GAME_REPLY_SIZE])
{
    (void)player;
    game->state.gifts += strcmp(line, "give") == 0;
    snprintf(reply, GAME_REPLY_SIZE, "%d gifts", game->state.gifts);
    return strcmp(line, "give") == 0 || strcmp(line, "count") == 0;
}

static const struct game_mode MODES[] = {
    {.name = "onward", .title = "Onward", .levels = GAME_LEVELS_GENERATED, .saved = true},
    {.name = "short", .title = "Short", .levels = GAME_LEVELS_GENERATED, .saved = true},
    {.name = "deadly", .title = "Deadly", .levels = GAME_LEVELS_NONE, .saved = true},
    {.name = "gathering", .title = "Gathering", .levels = GAME_LEVELS_GENERATED},
    {0}};

static const struct game_interface TABLE = {.version = GAME_INTERFACE_VERSION,
                                            .title = "Counting",
                                            .modes = MODES,
                                            .start = start,
                                            .stop = stop,
                                            .step = step,
                                            .draw = draw,
                                            .save = save,
                                            .load = load,
                                            .hash = hash,
                                            .bot = bot,
                                            .request = request,
                                            .carry_over = carry_over,
                                            .generate = generate,
                                            .console = console};

int getSignature(void)
{
    return GAME_SIGNATURE;
}

const void *entryPoint(void)
{
    return &TABLE;
}
