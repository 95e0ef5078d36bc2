// Blocks' table of functions.
#include <stdlib.h>

#include "engine/games/blocks/blocks.h"

enum { BOT_LEVEL = 8, BOT_REMATCH_WAIT = 4 * TICKS_PER_SECOND };

static void stop(struct game *game)
{
    free(game->looks);
    free(game);
}

static struct game *start(const struct game_setup *setup)
{
    struct game *game = calloc(1, sizeof *game);
    struct looks *looks = setup->unseen ? NULL : looks_new();
    if (!game || (!looks && !setup->unseen)) {
        free(game);
        free(looks);
        setup->level->report(
            setup->level->context,
            &(struct finding){.refusal = true, .cause = "too-large", .text = "not enough memory"});
        return NULL;
    }
    game->looks = looks;
    contest_start(&game->contest, (enum mode)setup->mode, setup->seed);
    return game;
}

static void step(struct game *game, const struct tick *tick)
{
    contest_step(&game->contest, tick, &game->machine);
}

struct contest blocks_predict(const struct game *game, const struct game_view *view,
                              bool with_forming)
{
    struct contest contest = game->contest;
    int seat = contest_seat_of(&contest, view->player);
    for (int i = 0; seat != NO_SEAT && i < view->unconfirmed_count + with_forming; i++) {
        contest_command(&contest, seat,
                        i < view->unconfirmed_count ? &view->unconfirmed[i] : &view->forming);
    }
    return contest;
}

static void draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    struct contest contest = blocks_predict(game, view, true);
    looks_draw(game->looks, &contest, view, canvas);
}

static int listen(struct game *game, const struct game_view *view,
                  struct sound_request requests[SOUND_REQUESTS_MAX])
{
    struct contest contest = blocks_predict(game, view, true);
    return hearing_listen(&game->hearing, &contest, contest_seat_of(&contest, view->player),
                          requests);
}

static size_t save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    return contest_save(&game->contest, bytes, capacity);
}

static bool load(struct game *game, const uint8_t *bytes, size_t size)
{
    game->hearing.has_begun = false;
    return contest_load(&game->contest, bytes, size);
}

static uint64_t hash(const struct game *game)
{
    return contest_hash(&game->contest);
}

static uint16_t bot_menu_buttons(const struct contest *contest, const struct seat *seat)
{
    if (seat->pad.held || seat->wish != WISH_NONE) {
        return 0;
    }
    if (contest->phase == PHASE_RESULT) {
        return contest->phase_age >= BOT_REMATCH_WAIT ? BUTTON_A : 0;
    }
    return seat->cursor != OPTION_LEVEL ? BUTTON_UP
           : seat->level < BOT_LEVEL    ? BUTTON_RIGHT
                                        : BUTTON_A;
}

static void bot(struct game *game, const struct game_view *view, struct command *command)
{
    struct contest contest = blocks_predict(game, view, false);
    struct terms terms = contest_terms(&contest);
    int seat = contest_seat_of(&contest, view->player);
    command->stick_x = command->stick_y = 0;
    command->buttons = seat == NO_SEAT ? 0
                       : contest.phase == PHASE_PLAY
                           ? bot_buttons(&game->bot, &contest.seats[seat].well, &terms, seat)
                           : bot_menu_buttons(&contest, &contest.seats[seat]);
}

static uint32_t final_score(const struct game *game, int player)
{
    const struct contest *contest = &game->contest;
    int seat = contest_seat_of(contest, player);
    return contest->phase == PHASE_RESULT && seat != NO_SEAT ? contest->seats[seat].well.score : 0;
}

static bool is_lost(const struct game *game)
{
    return game->contest.phase == PHASE_RESULT && game->contest.winner != 0;
}

// The hints are for the set-up screen, which leaves room for them. They would hide a well's floor.
static bool keeps_hints_away(const struct game *game)
{
    return game->contest.phase != PHASE_SETUP;
}

static const struct legend PAD[] = {{"←→", "Move"},
                                    {"↓", "Lower"},
                                    {"↑", "Drop"},
                                    {"A B", "Turn"},
                                    {"X", "Hold"},
                                    {"Y", "Menu"},
                                    {0}};
static const struct legend KEYS[] = {
    {"←→", "Move"},         {"↓", "Lower"},  {"↑", "Drop"}, {"Space", "Turn"},
    {"Shift", "Turn back"}, {"Tab", "Hold"}, {"P", "Menu"}, {0}};

#define MODE(name_, title_, ...)                                                \
    {                                                                           \
        .name = name_, .title = title_, .pad_hint = PAD, .keyboard_hint = KEYS, \
        .levels = GAME_LEVELS_NONE, __VA_ARGS__                                 \
    }

static const struct game_mode MODES[] = {
    [MODE_SOLO] = MODE("solo", "Solo", .saved = true, .alone_only = true),
    [MODE_MACHINE] = MODE("machine", "The machine", .saved = true, .alone_only = true),
    [MODE_VERSUS] = MODE("versus", "Head to head", .together_only = true),
    {0},
};

static const struct game_interface TABLE = {
    .version = GAME_INTERFACE_VERSION,
    .title = "Blocks",
    .modes = MODES,
    .together_mode = MODE_VERSUS,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = draw,
    .save = save,
    .load = load,
    .hash = hash,
    .bot = bot,
    .picture = "art/blocks/picture.png",
    .logo = "art/blocks/logo.png",
    .listen = listen,
    .final_score = final_score,
    .is_lost = is_lost,
    .shows_screen = keeps_hints_away,
};

int getSignature(void)
{
    return GAME_SIGNATURE;
}

const void *entryPoint(void)
{
    return &TABLE;
}
