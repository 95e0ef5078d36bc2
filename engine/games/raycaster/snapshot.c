// The state as bytes, the same on every architecture.
#include <xxhash.h>

#include "engine/games/raycaster/raycaster.h"
#include "engine/match/wire.h"
#include "engine/world/walk.h"

enum { SNAPSHOT_VERSION = 1, SNAPSHOT_SIZE_MAX = 8 + 15 * PLAYERS_MAX + 6 * DOORS_ACTIVE_MAX };

size_t snapshot_save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    const struct state *state = &game->state;
    struct wire_writer out = {.capacity = capacity};
    out.bytes = bytes;
    wire_put(&out, SNAPSHOT_VERSION, 1);
    wire_put(&out, state->tick, 4);
    wire_put(&out, state->present, 2);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const struct player *player = &state->players[i];
        wire_put(&out, player->pose.at.x, 4);
        wire_put(&out, player->pose.at.y, 4);
        wire_put(&out, player->pose.heading, 4);
        wire_put(&out, player->buttons, 2);
        wire_put(&out, player->shows_map, 1);
    }
    wire_put(&out, state->doors.count, 1);
    for (int i = 0; i < state->doors.count; i++) {
        const struct door *door = &state->doors.active[i];
        wire_put(&out, door->x, 2);
        wire_put(&out, door->y, 2);
        wire_put(&out, door->slid, 1);
        wire_put(&out, door->hold, 1);
    }
    return out.size;
}

static bool load_player(struct wire_reader *in, const struct grid *grid, struct player *player)
{
    player->pose.at.x = (fixed)wire_get(in, 4);
    player->pose.at.y = (fixed)wire_get(in, 4);
    player->pose.heading = wire_get(in, 4);
    player->buttons = (uint16_t)wire_get(in, 2);
    player->shows_map = wire_get(in, 1);
    return walk_can_stand(grid, player->pose.at);
}

static bool load_door(struct wire_reader *in, const struct grid *grid, struct door *door)
{
    door->x = (int)wire_get(in, 2);
    door->y = (int)wire_get(in, 2);
    door->slid = (int)wire_get(in, 1);
    door->hold = (int)wire_get(in, 1);
    return door->x < grid->width && door->y < grid->height &&
           cell_is_door(grid_cell(grid, door->x, door->y)) && door->slid <= DOOR_SLIDE_TICKS &&
           door->hold <= DOOR_HOLD_TICKS;
}

bool snapshot_load(struct game *game, const uint8_t *bytes, size_t size)
{
    const struct grid *grid = &game->level.grid;
    struct wire_reader in = {bytes, size, 0};
    struct state state = {0};
    bool valid = wire_get(&in, 1) == SNAPSHOT_VERSION;
    state.tick = wire_get(&in, 4);
    state.present = (uint16_t)wire_get(&in, 2);
    for (int i = 0; valid && i < PLAYERS_MAX; i++) {
        valid = load_player(&in, grid, &state.players[i]);
    }
    state.doors.count = (int)wire_get(&in, 1);
    valid = valid && state.doors.count <= DOORS_ACTIVE_MAX;
    for (int i = 0; valid && i < state.doors.count; i++) {
        valid = load_door(&in, grid, &state.doors.active[i]);
    }
    if (!valid || !wire_is_finished(&in)) {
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
