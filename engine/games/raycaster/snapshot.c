// The state as bytes, the same on every architecture. One list of fields serves to save and to
// load, so the two cannot disagree, and every field states its range.
#include <xxhash.h>

#include "engine/games/raycaster/raycaster.h"
#include "engine/match/wire.h"
#include "engine/world/walk.h"

// No field takes more room as bytes than in memory.
enum { SNAPSHOT_VERSION = 1, SNAPSHOT_SIZE_MAX = sizeof(struct state) };

struct codec {
    const struct game *game;
    bool loading, valid;
    struct wire_reader in;
    struct wire_writer out;
};

// Each takes the value to save, and returns it or the one loaded.
static uint32_t bits(struct codec *codec, uint32_t value, int width)
{
    if (codec->loading) {
        return wire_get(&codec->in, width);
    }
    wire_put(&codec->out, value, width);
    return value;
}

static uint64_t bits64(struct codec *codec, uint64_t value)
{
    uint64_t low = bits(codec, (uint32_t)value, 4);
    return (uint64_t)bits(codec, (uint32_t)(value >> 32), 4) << 32 | low;
}

static int number(struct codec *codec, int value, int most)
{
    value = (int)bits(codec, value, most > UINT8_MAX ? 2 : 1);
    codec->valid &= value <= most;
    return int_min(value, most);
}

static void code_point(struct codec *codec, struct point *point)
{
    point->x = (fixed)bits(codec, point->x, 4);
    point->y = (fixed)bits(codec, point->y, 4);
}

static void code_player(struct codec *codec, struct player *player)
{
    code_point(codec, &player->pose.at);
    player->pose.heading = bits(codec, player->pose.heading, 4);
    player->buttons = (uint16_t)bits(codec, player->buttons, 2);
    player->shows_map = number(codec, player->shows_map, true);
    codec->valid &= walk_can_stand(&codec->game->level.grid, player->pose.at);
}

static void code_doors(struct codec *codec, struct doors *doors)
{
    const struct grid *grid = &codec->game->level.grid;
    doors->count = number(codec, doors->count, DOORS_ACTIVE_MAX);
    for (struct door *door = doors->active; door < doors->active + doors->count; door++) {
        door->x = number(codec, door->x, grid->width - 1);
        door->y = number(codec, door->y, grid->height - 1);
        door->slid = number(codec, door->slid, DOOR_SLIDE_TICKS);
        door->hold = number(codec, door->hold, DOOR_HOLD_TICKS);
        door->opened = bits64(codec, door->opened);
        door->closed = bits64(codec, door->closed);
        codec->valid &= cell_is_door(grid_cell(grid, door->x, door->y));
    }
}

// Sparks may lie outside the grid, but not so far that sums with them overflow.
static bool is_near_grid(fixed coordinate)
{
    enum { MARGIN = 64 };
    return fixed_floor(coordinate) > -MARGIN && fixed_floor(coordinate) < GRID_SIDE_MAX + MARGIN;
}

static void code_fighter(struct codec *codec, struct fighter *fighter)
{
    code_player(codec, &fighter->body);
    fighter->turning = number(codec, fighter->turning, TURN_RAMP_COMMANDS);
    fighter->paces = number(codec, fighter->paces, PACES_PER_CYCLE - 1);
    fighter->reload = number(codec, fighter->reload, RELOAD_COMMANDS);
    fighter->hush = number(codec, fighter->hush, HUSH_COMMANDS);
    code_point(codec, &fighter->shot.to);
    codec->valid &= is_near_grid(fighter->shot.to.x) && is_near_grid(fighter->shot.to.y);
    fighter->shot.victim = number(codec, fighter->shot.victim, NOBODY);
    fighter->health = number(codec, fighter->health, HEALTH_MAX);
    fighter->alive = fighter->health > 0; // between ticks
    fighter->shield = number(codec, fighter->shield, SHIELD_MAX);
    fighter->charges = number(codec, fighter->charges, CHARGES_MAX);
    fighter->frags = number(codec, fighter->frags, SCORE_MAX);
    fighter->deaths = number(codec, fighter->deaths, SCORE_MAX);
    fighter->attacker = number(codec, fighter->attacker, NOBODY);
    fighter->pickup = number(codec, fighter->pickup, PICKUP_COUNT - 1);
    fighter->since_change = number(codec, fighter->since_change, LONG_AGO);
    fighter->since_shot = number(codec, fighter->since_shot, LONG_AGO);
    fighter->since_hurt = number(codec, fighter->since_hurt, LONG_AGO);
    fighter->since_pickup = number(codec, fighter->since_pickup, LONG_AGO);

    bool moved = false;
    for (int i = 0; i < TRAIL_TICKS && !moved; i++) {
        moved = fighter->trail[i].x || fighter->trail[i].y;
    }
    moved = number(codec, moved, true);
    for (int i = 0; moved && i < TRAIL_TICKS; i++) {
        fighter->trail[i].x = (int16_t)bits(codec, fighter->trail[i].x, 2);
        fighter->trail[i].y = (int16_t)bits(codec, fighter->trail[i].y, 2);
    }
}

static void code_news(struct codec *codec, struct news *news)
{
    news->kind = number(codec, news->kind, NEWS_KIND_COUNT - 1);
    news->who = number(codec, news->who, FIGHTERS_MAX - 1);
    news->what =
        number(codec, news->what, (news->kind == NEWS_CHAT ? CHAT_LINES : FIGHTERS_MAX) - 1);
    news->ticks_left = number(codec, news->ticks_left, NEWS_TICKS);
}

static void code_match(struct codec *codec, struct deathmatch *match)
{
    match->clock = bits(codec, match->clock, 4);
    match->in_play = bits(codec, match->in_play, 3);
    codec->valid &= match->in_play >> FIGHTERS_MAX == 0;
    match->known = (uint16_t)bits(codec, match->known, 2);
    match->drones_wait = number(codec, match->drones_wait, DRONES_RETURN_TICKS);
    match->winner = number(codec, match->winner, NOBODY);
    match->since_won = number(codec, match->since_won, FINAL_SCORES_TICKS);
    codec->valid &= match->winner != NOBODY || match->since_won == 0;
    for (int i = 0; i < FIGHTERS_MAX; i++) {
        code_fighter(codec, &match->fighters[i]);
    }
    for (int i = 0; i < codec->game->arena->spot_count; i++) {
        match->pickup_wait[i] = number(codec, match->pickup_wait[i], PICKUP_RETURN_TICKS);
    }
    for (int i = 0; i < NEWS_MAX; i++) {
        code_news(codec, &match->news[i]);
    }
}

static void code_state(struct codec *codec, struct state *state)
{
    enum mode mode = codec->game->mode;
    codec->valid = bits(codec, SNAPSHOT_VERSION, 1) == SNAPSHOT_VERSION;
    state->tick = bits(codec, state->tick, 4);
    state->present = (uint16_t)bits(codec, state->present, 2);
    if (mode == MODE_DEATHMATCH) {
        code_match(codec, &state->match);
    }
    for (int i = 0; mode == MODE_WALK && i < PLAYERS_MAX; i++) {
        code_player(codec, &state->players[i]);
    }
    code_doors(codec, &state->doors);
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
