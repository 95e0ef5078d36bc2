// Marks the cells that players have seen. A few rays a tick, each in a new place, cover the view in
// a fraction of a second.
#include "engine/games/raycaster/campaign/play.h"

enum { RAYS = 3, RANGE = 16 * FIXED_ONE };

static void mark(struct game *game, int x, int y)
{
    if (grid_cell(&game->level.grid, x, y) != CELL_VOID) {
        unsigned cell = (unsigned)(y * game->campaign->width + x);
        game->campaign->seen[cell / 8] |= 1U << cell % 8;
    }
}

static void follow_ray(struct game *game, struct point from, angle heading)
{
    struct sight_line line =
        sight_line_between(from, point_ahead(from, angle_direction(heading), RANGE));
    while (sight_line_advance(&line)) {
        enum cell cell = grid_cell(&game->level.grid, line.x, line.y);
        mark(game, line.x, line.y);
        if (cell != CELL_FLOOR &&
            !(cell_is_door(cell) && doors_let_through(&game->state.doors, line.x, line.y))) {
            return;
        }
    }
}

void automap_look(struct game *game, struct pose eye)
{
    // Steps of the golden ratio leave no gaps, whichever ticks are this player's.
    const uint32_t golden = UINT32_C(0x9e3779b9);
    for (uint32_t ray = 0; ray < RAYS; ray++) {
        angle across = (game->campaign->clock * RAYS + ray) * golden / 4;
        follow_ray(game, eye.at, eye.heading - ANGLE_QUARTER / 2 + across);
    }
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            mark(game, fixed_floor(eye.at.x) + x, fixed_floor(eye.at.y) + y);
        }
    }
}
