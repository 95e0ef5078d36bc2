// The raycaster's table of functions.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/bot.h"
#include "engine/games/raycaster/campaign/generator/generator.h"
#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

static void stop(struct game *game)
{
    campaign_free(game->campaign);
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

// Returns false if memory runs out.
static bool start_rules(struct game *game)
{
    if (game->mode == MODE_DEATHMATCH) {
        return deathmatch_start(game);
    }
    if (game->mode != MODE_WALK && game->level.design) {
        return campaign_new(game);
    }
    for (int i = 0; i < PLAYERS_MAX; i++) {
        game->state.players[i].pose = game->level.start;
    }
    return true;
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
    if (!start_rules(game)) {
        stop(game);
        return run_out_of_memory(setup->level);
    }
    if (!looks_new(game, setup)) {
        stop(game);
        return NULL;
    }
    level_free_images(&game->level);
    return game;
}

static void step(struct game *game, const struct tick *tick)
{
    if (game->campaign) {
        campaign_step(game, tick);
    } else {
        (game->mode == MODE_DEATHMATCH ? deathmatch_step : rules_step)(game, tick);
    }
}

static size_t save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    return (game->campaign ? campaign_save : snapshot_save)(game, bytes, capacity);
}

static bool load(struct game *game, const uint8_t *bytes, size_t size)
{
    return (game->campaign ? campaign_load : snapshot_load)(game, bytes, size);
}

static uint64_t hash(const struct game *game)
{
    return (game->campaign ? campaign_hash : snapshot_hash)(game);
}

static void bot(struct game *game, const struct game_view *view, struct command *command)
{
    if (game->campaign) {
        campaign_bot(game, view, command);
    } else {
        (game->mode == MODE_DEATHMATCH ? deathmatch_bot : bot_command)(game, view, command);
    }
}

static struct game_request request(const struct game *game)
{
    if (game->campaign) {
        return campaign_request(game);
    }
    bool done = game->mode == MODE_DEATHMATCH && game->state.match.since_won == FINAL_SCORES_TICKS;
    return (struct game_request){done ? GAME_REQUEST_NEXT_LEVEL : GAME_REQUEST_NONE};
}

static void carry_over(struct game *game, const struct game *last)
{
    if (game->campaign && last->campaign) {
        campaign_carry_over(game, last);
    }
}

static uint64_t content_hash(const struct game *game)
{
    return game->level.design ? game->level.design->content->hash : 0;
}

static uint32_t final_score(const struct game *game, int player)
{
    (void)player; // the score is the team's
    return game->campaign ? campaign_final_score(game) : 0;
}

static bool console(struct game *game, int player, const char *line, char reply[GAME_REPLY_SIZE])
{
    return game->campaign && campaign_console(game, player, line, reply);
}

static bool place(struct game *game, int player, struct pose pose)
{
    if (!walk_can_stand(&game->level.grid, pose.at)) {
        return false;
    }
    if (game->campaign) {
        campaign_place(game, player, pose);
    } else if (game->mode == MODE_DEATHMATCH) {
        deathmatch_place(game, player, pose);
    } else {
        game->state.players[player].pose = pose;
    }
    return true;
}

static int played_as(const struct game *game)
{
    return game->campaign || game->mode == MODE_DEATHMATCH ? (int)game->mode : MODE_WALK;
}

static const char *level_title(const struct game *game)
{
    const struct design *design = game->level.design;
    return design && design->title[0] ? design->title : NULL;
}

static bool shows_screen(const struct game *game)
{
    const struct campaign *campaign = game->campaign;
    for (int i = 0; campaign && i < PLAYERS_MAX; i++) {
        if (game->state.present >> i & 1 && campaign->heroes[i].in_pack) {
            return true;
        }
    }
    return campaign && campaign->phase != PHASE_PLAYING;
}

static bool is_lost(const struct game *game)
{
    return game->campaign && campaign_is_lost(game);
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

static const struct legend campaign_pad[] = {
    {"A", "Fire, use"}, {"B←→", "Sidestep"}, {"X", "Weapon, pack"}, {"Y", "Menu"}, {0}};
static const struct legend campaign_keys[] = {{"WASD", "Walk"},
                                              {"←→", "Turn"},
                                              {"Space", "Fire, use"},
                                              {"Tab", "Weapon, pack"},
                                              {"M", "Map"},
                                              {"P", "Menu"},
                                              {0}};

static const struct game_mode modes[] = {
    [MODE_CAMPAIGN] = {.name = "campaign",
                       .title = "Campaign",
                       .folder = "campaign",
                       .pad_hint = campaign_pad,
                       .keyboard_hint = campaign_keys,
                       .saved = true,
                       .alone_only = true},
    [MODE_COOP] = {.name = "coop",
                   .title = "Co-op",
                   .folder = "campaign",
                   .pad_hint = campaign_pad,
                   .keyboard_hint = campaign_keys,
                   .together_only = true},
    [MODE_ENDLESS] = {.name = "endless",
                      .title = "Endless",
                      .folder = "",
                      .pad_hint = campaign_pad,
                      .keyboard_hint = campaign_keys,
                      .levels = GAME_LEVELS_GENERATED,
                      .saved = true},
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
    .save = save,
    .load = load,
    .hash = hash,
    .bot = bot,
    .picture = "art/title/picture.png",
    .logo = "art/title/logo.png",
    .request = request,
    .carry_over = carry_over,
    .listen = looks_listen,
    .generate = generator_write,
    .content_hash = content_hash,
    .final_score = final_score,
    .console = console,
    .place = place,
    .level_title = level_title,
    .played_as = played_as,
    .shows_screen = shows_screen,
    .is_lost = is_lost,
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
