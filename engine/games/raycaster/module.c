// The raycaster's table of functions.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

static void stop(struct game *game)
{
    arena_free(game->arena);
    looks_free(game);
    level_free(&game->level);
    free(game);
}

static struct game *run_out_of_memory(const struct level_source *source)
{
    source->report(source->context, &(struct finding){.refusal = true,
                                                      .cause = "too-large",
                                                      .text = "not enough memory for this map"});
    return NULL;
}

static struct game *start(const struct game_setup *setup)
{
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return run_out_of_memory(setup->level);
    }
    if (!level_load(&game->level, setup->level, setup->files)) {
        free(game);
        return NULL;
    }
    game->mode = (enum mode)setup->mode;
    game->seed = setup->seed;
    bool fights = game->mode == MODE_DEATHMATCH;
    if (fights && !deathmatch_start(game)) {
        stop(game);
        return run_out_of_memory(setup->level);
    }
    if (!looks_new(game, setup)) {
        stop(game);
        return NULL;
    }
    level_free_images(&game->level);
    for (int i = 0; !fights && i < PLAYERS_MAX; i++) {
        game->state.players[i].pose = game->level.start;
    }
    return game;
}

static void step(struct game *game, const struct tick *tick)
{
    (game->mode == MODE_DEATHMATCH ? deathmatch_step : rules_step)(game, tick);
}

static void bot(struct game *game, const struct game_view *view, struct command *command)
{
    (game->mode == MODE_DEATHMATCH ? deathmatch_bot : bot_command)(game, view, command);
}

static struct game_request request(const struct game *game)
{
    bool done = game->mode == MODE_DEATHMATCH && game->state.match.since_won == FINAL_SCORES_TICKS;
    return (struct game_request){done ? GAME_REQUEST_NEXT_LEVEL : GAME_REQUEST_NONE};
}

static bool place(struct game *game, int player, struct pose pose)
{
    if (!walk_can_stand(&game->level.grid, pose.at)) {
        return false;
    }
    if (game->mode == MODE_DEATHMATCH) {
        deathmatch_place(game, player, pose);
    } else {
        game->state.players[player].pose = pose;
    }
    return true;
}

static void wished_size(const struct game *game, int *width, int *height)
{
    *width = game->level.wished_width;
    *height = game->level.wished_height;
}

static const struct legend walk_pad[] = {{"↑↓", "Walk"},
                                         {"←→", "Turn"},
                                         {"B←→", "Sidestep"},
                                         {"A", "Open"},
                                         {"X", "Map"},
                                         {"Y", "Menu"},
                                         {0}};
static const struct legend walk_keys[] = {{"WASD", "Walk"}, {"←→", "Turn"}, {"Space", "Open"},
                                          {"M", "Map"},     {"P", "Menu"},  {0}};

static const struct legend fight_pad[] = {
    {"A", "Fire"}, {"B←→", "Sidestep"}, {"X", "Scores, chat"}, {"Y", "Menu"}, {0}};
static const struct legend fight_keys[] = {
    {"Space", "Fire"}, {"WASD", "Walk"}, {"Tab", "Scores, chat"}, {"P", "Menu"}, {0}};

static const struct game_mode modes[] = {
    [MODE_WALK] = {.name = "walk",
                   .title = "Walk",
                   .folder = "",
                   .first_level = "warren.cub",
                   .pad_hint = walk_pad,
                   .keyboard_hint = walk_keys},
    [MODE_DEATHMATCH] = {.name = "deathmatch",
                         .title = "Deathmatch",
                         .folder = "arenas",
                         .pad_hint = fight_pad,
                         .keyboard_hint = fight_keys},
    {0},
};

static const struct game_interface table = {
    .version = GAME_INTERFACE_VERSION,
    .title = "Warren",
    .modes = modes,
    .together_mode = MODE_DEATHMATCH,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = looks_draw,
    .save = snapshot_save,
    .load = snapshot_load,
    .hash = snapshot_hash,
    .bot = bot,
    .request = request,
    .listen = looks_listen,
    .place = place,
    .wished_size = wished_size,
};

int getSignature(void)
{
    return GAME_SIGNATURE;
}

const void *entryPoint(void)
{
    return &table;
}
