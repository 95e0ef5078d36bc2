// A bot that wanders: it walks, opens the doors that it meets, and turns away from walls.
#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

// How long it keeps to one way of turning.
enum { WHIM_TICKS = 3 * TICKS_PER_SECOND };

void bot_command(struct game *game, const struct game_view *view, struct command *command)
{
    int player = view->player;
    const struct state *state = &game->state;
    struct pose pose = state->players[player].pose;
    struct direction facing = angle_direction(pose.heading);
    struct point ahead = {pose.at.x + unit_scale(FIXED_ONE * 3 / 4, facing.x),
                          pose.at.y + unit_scale(FIXED_ONE * 3 / 4, facing.y)};
    uint32_t whim = ((uint32_t)game->seed + state->tick / WHIM_TICKS * PLAYERS_MAX + player) *
                    UINT32_C(2654435761);
    int x = fixed_floor(ahead.x), y = fixed_floor(ahead.y);

    command->stick_x = command->stick_y = 0;
    command->turn = (int16_t)((int)(whim >> 24 & 63) - 32);
    command->buttons = BUTTON_UP;
    if (!walk_can_stand(&game->level.grid, ahead)) {
        command->buttons = whim >> 31 ? BUTTON_LEFT : BUTTON_RIGHT;
    } else if (cell_is_door(grid_cell(&game->level.grid, x, y)) &&
               !doors_let_through(&state->doors, x, y) && state->tick % 2) {
        command->buttons |= BUTTON_A;
    }
}
