// The state of a walk or a deathmatch as bytes.
#include <xxhash.h>

#include "engine/games/raycaster/codec.h"
#include "engine/world/walk.h"

// No field takes more room as bytes than in memory.
enum { SNAPSHOT_VERSION = 1, SNAPSHOT_SIZE_MAX = sizeof(struct state) };

static void code_walker(struct codec *codec, struct player *player)
{
    codec_player(codec, player);
    codec->valid &= walk_can_stand(&codec->game->level.grid, player->pose.at);
}

// Sparks may lie outside the grid, but not so far that sums with them overflow.
static bool is_near_grid(fixed coordinate)
{
    enum { MARGIN = 64 };
    return fixed_floor(coordinate) > -MARGIN && fixed_floor(coordinate) < GRID_SIDE_MAX + MARGIN;
}

static void code_fighter(struct codec *codec, struct fighter *fighter)
{
    code_walker(codec, &fighter->body);
    fighter->turning = codec_number(codec, fighter->turning, TURN_RAMP_COMMANDS);
    fighter->paces = codec_number(codec, fighter->paces, PACES_PER_CYCLE - 1);
    fighter->reload = codec_number(codec, fighter->reload, RELOAD_COMMANDS);
    fighter->hush = codec_number(codec, fighter->hush, HUSH_COMMANDS);
    codec_point(codec, &fighter->shot.to);
    codec->valid &= is_near_grid(fighter->shot.to.x) && is_near_grid(fighter->shot.to.y);
    fighter->shot.victim = codec_number(codec, fighter->shot.victim, NOBODY);
    fighter->health = codec_number(codec, fighter->health, HEALTH_MAX);
    fighter->alive = fighter->health > 0; // between ticks
    fighter->shield = codec_number(codec, fighter->shield, SHIELD_MAX);
    fighter->charges = codec_number(codec, fighter->charges, CHARGES_MAX);
    fighter->frags = codec_number(codec, fighter->frags, SCORE_MAX);
    fighter->deaths = codec_number(codec, fighter->deaths, SCORE_MAX);
    fighter->attacker = codec_number(codec, fighter->attacker, NOBODY);
    fighter->pickup = codec_number(codec, fighter->pickup, PICKUP_COUNT - 1);
    fighter->since_change = codec_number(codec, fighter->since_change, LONG_AGO);
    fighter->since_shot = codec_number(codec, fighter->since_shot, LONG_AGO);
    fighter->since_hurt = codec_number(codec, fighter->since_hurt, LONG_AGO);
    fighter->since_pickup = codec_number(codec, fighter->since_pickup, LONG_AGO);
    codec_trail(codec, fighter->trail, TRAIL_TICKS);
}

static void code_news(struct codec *codec, struct news *news)
{
    news->kind = codec_number(codec, news->kind, NEWS_KIND_COUNT - 1);
    news->who = codec_number(codec, news->who, FIGHTERS_MAX - 1);
    news->what =
        codec_number(codec, news->what, (news->kind == NEWS_CHAT ? CHAT_LINES : FIGHTERS_MAX) - 1);
    news->ticks_left = codec_number(codec, news->ticks_left, NEWS_TICKS);
}

static void code_match(struct codec *codec, struct deathmatch *match)
{
    match->clock = codec_bits(codec, match->clock, 4);
    match->in_play = codec_bits(codec, match->in_play, 3);
    codec->valid &= match->in_play >> FIGHTERS_MAX == 0;
    match->known = (uint16_t)codec_bits(codec, match->known, 2);
    match->drones_wait = codec_number(codec, match->drones_wait, DRONES_RETURN_TICKS);
    match->winner = codec_number(codec, match->winner, NOBODY);
    match->since_won = codec_number(codec, match->since_won, FINAL_SCORES_TICKS);
    codec->valid &= match->winner != NOBODY || match->since_won == 0;
    for (int i = 0; i < FIGHTERS_MAX; i++) {
        code_fighter(codec, &match->fighters[i]);
    }
    for (int i = 0; i < codec->game->arena->spot_count; i++) {
        match->pickup_wait[i] = codec_number(codec, match->pickup_wait[i], PICKUP_RETURN_TICKS);
    }
    for (int i = 0; i < NEWS_MAX; i++) {
        code_news(codec, &match->news[i]);
    }
}

static void code_state(struct codec *codec, struct state *state)
{
    enum mode mode = codec->game->mode;
    codec->valid = codec_bits(codec, SNAPSHOT_VERSION, 1) == SNAPSHOT_VERSION;
    state->tick = codec_bits(codec, state->tick, 4);
    state->present = (uint16_t)codec_bits(codec, state->present, 2);
    if (mode == MODE_DEATHMATCH) {
        code_match(codec, &state->match);
    }
    for (int i = 0; mode != MODE_DEATHMATCH && i < PLAYERS_MAX; i++) {
        code_walker(codec, &state->players[i]);
    }
    codec_doors(codec, &state->doors);
}

size_t snapshot_save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    struct codec codec = {.game = game, .out.capacity = capacity};
    codec.out.bytes = bytes;
    struct state state = game->state;
    code_state(&codec, &state);
    return codec.out.size;
}

bool snapshot_load(struct game *game, const uint8_t *bytes, size_t size)
{
    struct codec codec = {.game = game, .loading = true, .in = {bytes, size, 0}};
    struct state state = {.match = {0}};
    code_state(&codec, &state);
    if (!codec.valid || !wire_is_finished(&codec.in)) {
        return false;
    }
    game->state = state;
    return true;
}

uint64_t snapshot_hash(const struct game *game)
{
    uint8_t bytes[SNAPSHOT_SIZE_MAX];
    return XXH64(bytes, snapshot_save(game, bytes, sizeof bytes), 0);
}
