// How noise gets to enemies, and how enemies get to players. One flood serves them all.
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

enum { SCENT_STEPS = 64, FOLLOW_TICKS = 2 * BEAT_TICKS };

static void clear(struct flood *flood)
{
    while (flood->count > 0) {
        flood->steps[flood->cells[--flood->count]] = 0;
    }
}

static void add_source(struct flood *flood, const struct grid *grid, struct point at)
{
    int cell = fixed_floor(at.y) * grid->stride + fixed_floor(at.x);
    if (!flood->steps[cell]) {
        flood->steps[cell] = 1;
        flood->cells[flood->count++] = cell;
    }
}

static bool door_admits(const struct game *game, int cell, bool is_noise)
{
    int x = cell % game->level.grid.stride, y = cell / game->level.grid.stride;
    return is_noise ? doors_gap_at(&game->state.doors, x, y, (struct moment){0}) > 0
                    : campaign_is_passable(game, x, y);
}

static void spread(const struct game *game, struct flood *flood, int steps_max, bool is_noise)
{
    const uint8_t *kinds = game->level.grid.cells;
    const struct site *sites = game->campaign->sites;
    const int ways[] = {1, -1, game->level.grid.stride, -game->level.grid.stride};
    uint8_t *steps = flood->steps;
    int count = flood->count;
    for (int i = 0; i < count && count <= FLOOD_CELLS_MAX - COUNT_OF(ways); i++) {
        int from = flood->cells[i], so_far = steps[from];
        if (so_far > steps_max) {
            break;
        }
#pragma GCC unroll 4
        for (int way = 0; way < COUNT_OF(ways); way++) {
            int cell = from + ways[way];
            if (!steps[cell] &&
                (kinds[cell] == CELL_FLOOR
                     ? is_noise || !sites[cell].blocked
                     : cell_is_door(kinds[cell]) && door_admits(game, cell, is_noise))) {
                steps[cell] = (uint8_t)(so_far + 1);
                flood->cells[count++] = cell;
            }
        }
    }
    flood->count = count;
}

void flood_noise(struct game *game, struct point from, int steps)
{
    struct campaign *campaign = game->campaign;
    struct flood *noise = &campaign->work->noise;
    add_source(noise, &game->level.grid, from);
    spread(game, noise, steps, true);
    for (int i = 0; i < noise->count; i++) {
        int hearer = campaign->sites[noise->cells[i]].enemy;
        if (hearer != NONE && !campaign->enemies[hearer].deaf) {
            enemy_wake(game, &campaign->enemies[hearer]);
        }
    }
    clear(noise);
}

// The goals are part of the state, so that the scent need not be: it can be made again at any time.
void flood_follow_players(struct game *game)
{
    struct campaign *campaign = game->campaign;
    for (int i = 0; campaign->clock % FOLLOW_TICKS == 0 && i < PLAYERS_MAX; i++) {
        struct point at = campaign->heroes[i].body.pose.at, goal = {0, 0};
        if (hero_stands(game, i)) {
            goal = cell_centre(fixed_floor(at.x), fixed_floor(at.y));
        }
        campaign->work->scent_is_stale |= memcmp(&goal, &campaign->goals[i], sizeof goal) != 0;
        campaign->goals[i] = goal;
    }
}

static const uint8_t *fresh_scent(struct game *game)
{
    struct campaign *campaign = game->campaign;
    struct flood *scent = &campaign->work->scent;
    if (campaign->work->scent_is_stale) {
        campaign->work->scent_is_stale = false;
        clear(scent);
        for (int i = 0; i < PLAYERS_MAX; i++) {
            if (campaign->goals[i].x) {
                add_source(scent, &game->level.grid, campaign->goals[i]);
            }
        }
        spread(game, scent, SCENT_STEPS, false);
    }
    return scent->steps;
}

// Along one axis: -1 or 1 if that leads nearer, or 0.
static int downhill(const uint8_t *here, int stride)
{
    return here[stride] == *here - 1 ? 1 : -(here[-stride] == *here - 1);
}

bool flood_next_step(struct game *game, struct point from, struct point *to)
{
    int x = fixed_floor(from.x), y = fixed_floor(from.y), stride = game->level.grid.stride;
    const uint8_t *here = &fresh_scent(game)[y * stride + x];
    if (*here <= 1) {
        return false;
    }
    int east = downhill(here, 1), south = downhill(here, stride);
    if (east && south && !here[east + south * stride]) { // there is a corner between the two
        south = 0;
    }
    *to = cell_centre(x + east, y + south);
    return true;
}
