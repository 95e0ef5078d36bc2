// A bot that wanders: it walks, opens the doors that it meets, and turns away from walls.
#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

// How long it keeps to one way of turning.
enum { WHIM_TICKS = 3 * TICKS_PER_SECOND };

void bot_wander(const struct game *game, int player, struct pose pose, struct command *command)
{
    const struct state *state = &game->state;
    struct point ahead = point_ahead(pose.at, angle_direction(pose.heading), FIXED_ONE * 3 / 4);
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

void bot_command(struct game *game, const struct game_view *view, struct command *command)
{
    struct game_view sent = *view;
    sent.forming = (struct command){0};
    bot_wander(game, view->player, rules_predict(game, &sent), command);
}
