// The raycaster's table of functions.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

static void stop(struct game *game)
{
    looks_free(&game->looks);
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
    if (!level_load(&game->level, setup->level)) {
        free(game);
        return NULL;
    }
    if (!looks_make(&game->looks, &game->level)) {
        stop(game);
        return run_out_of_memory(setup->level);
    }
    level_free_images(&game->level);
    game->seed = setup->seed;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        game->state.players[i].pose = game->level.start;
    }
    return game;
}

static bool place(struct game *game, int player, struct pose pose)
{
    if (!walk_can_stand(&game->level.grid, pose.at)) {
        return false;
    }
    game->state.players[player].pose = pose;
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

static const struct game_mode modes[] = {{"walk", "Walk", "", "warren.cub", walk_pad, walk_keys},
                                         {0}};

static const struct game_interface table = {
    .version = GAME_INTERFACE_VERSION,
    .title = "Warren",
    .modes = modes,
    .start = start,
    .stop = stop,
    .step = rules_step,
    .draw = looks_draw,
    .save = snapshot_save,
    .load = snapshot_load,
    .hash = snapshot_hash,
    .bot = bot_command,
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
