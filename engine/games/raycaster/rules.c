// How anybody moves, and what commands and ticks do on a walk.
#include "engine/games/raycaster/raycaster.h"
#include "engine/maths/scramble.h"
#include "engine/world/walk.h"

enum {
    WALK_PER_TICK = 7 * FIXED_ONE / 2 / TICKS_PER_SECOND,
    TURN_PER_TICK = ANGLE_QUARTER / 36, // 150 degrees a second
    DOOR_REACH = 3 * FIXED_ONE / 2,
    DOOR_PROBES = 24
};

uint32_t rules_random(const struct game *game, uint32_t when, int who)
{
    return scramble((uint32_t)(game->seed ^ game->seed >> 32) + when * UINT32_C(0x9e3779b1) +
                    (uint32_t)who * UINT32_C(0x632be5ab));
}

// -1, 0 or 1.
static int held(const struct command *command, int negative, int positive)
{
    return !!(command->buttons & positive) - !!(command->buttons & negative);
}

int rules_turning(const struct command *command)
{
    return command->buttons & BUTTON_B ? 0 : held(command, BUTTON_LEFT, BUTTON_RIGHT);
}

struct point rules_stride(const struct command *command, angle heading, fixed part)
{
    int sideways = command->buttons & BUTTON_B ? held(command, BUTTON_LEFT, BUTTON_RIGHT) : 0;
    int right = (held(command, BUTTON_L, BUTTON_R) + sideways) * STICK_MAX;
    int ahead = held(command, BUTTON_DOWN, BUTTON_UP) * STICK_MAX;
    right = int_clamp(right + command->stick_x, -STICK_MAX, STICK_MAX);
    ahead = int_clamp(ahead - command->stick_y, -STICK_MAX, STICK_MAX);
    if (right == 0 && ahead == 0) {
        return (struct point){0, 0};
    }

    // Going diagonally is no faster.
    int length = int_max(int_square_root(right * right + ahead * ahead), STICK_MAX);
    fixed stride = WALK_PER_TICK * part / FIXED_ONE;
    right = right * stride / length;
    ahead = ahead * stride / length;
    struct direction facing = angle_direction(heading);
    return (struct point){unit_scale(ahead, facing.x) - unit_scale(right, facing.y),
                          unit_scale(ahead, facing.y) + unit_scale(right, facing.x)};
}

angle rules_turn(const struct command *command, int32_t turn_per_tick, fixed part)
{
    return ((angle)command->turn << 16) +
           (angle)((int64_t)rules_turning(command) * turn_per_tick * part / FIXED_ONE);
}

struct pose rules_move(const struct game *game, struct pose pose, const struct command *command,
                       int32_t turn_per_tick, fixed part)
{
    pose.heading += rules_turn(command, turn_per_tick, part);
    pose.at = walk_move(&game->level.grid, &game->state.doors, pose.at,
                        rules_stride(command, pose.heading, part));
    return pose;
}

struct pose rules_predict(const struct game *game, const struct game_view *view)
{
    struct pose pose = game->state.players[view->player].pose;
    for (int i = 0; i < view->unconfirmed_count; i++) {
        pose = rules_move(game, pose, &view->unconfirmed[i], TURN_PER_TICK, FIXED_ONE);
    }
    return rules_move(game, pose, &view->forming, TURN_PER_TICK, view->fraction);
}

void rules_meet_doors(struct game *game, int who, struct point at, struct point stride,
                      door_opener *open)
{
    enum {
        PROBES = 8,
        STRIDES_PER_PROBE = 4
    }; // so a door has just opened when a runner gets to it
    for (int i = 0; i <= PROBES && walk_can_stand(&game->level.grid, at); i++) {
        int x = fixed_floor(at.x), y = fixed_floor(at.y);
        if (cell_is_door(grid_cell(&game->level.grid, x, y))) {
            open(game, who, x, y);
            if (!doors_let_through(&game->state.doors, x, y)) {
                return;
            }
        }
        at.x += stride.x * STRIDES_PER_PROBE;
        at.y += stride.y * STRIDES_PER_PROBE;
    }
}

// Uses the first door ahead. One that the player stands in counts only while it is shut.
static void use(struct game *game, struct pose pose)
{
    struct direction facing = angle_direction(pose.heading);
    for (int i = 0; i <= DOOR_PROBES; i++) {
        fixed distance = i * DOOR_REACH / DOOR_PROBES;
        int x = fixed_floor(pose.at.x + unit_scale(distance, facing.x));
        int y = fixed_floor(pose.at.y + unit_scale(distance, facing.y));
        enum cell cell = grid_cell(&game->level.grid, x, y);
        if (!cell_is_door(cell) && cell != CELL_FLOOR) {
            return;
        }
        if (cell_is_door(cell) &&
            !(walk_touches_cell(pose.at, x, y) && doors_let_through(&game->state.doors, x, y))) {
            doors_use(&game->state.doors, x, y);
            return;
        }
    }
}

static void obey(struct game *game, const struct command *command)
{
    struct player *player = &game->state.players[command->player];
    int pressed = command->buttons & ~player->buttons;
    player->buttons = command->buttons;
    player->pose = rules_move(game, player->pose, command, TURN_PER_TICK, FIXED_ONE);
    if (pressed & BUTTON_A) {
        use(game, player->pose);
    }
    if (pressed & (BUTTON_X | BUTTON_SELECT)) {
        player->shows_map = !player->shows_map;
    }
}

void rules_step(struct game *game, const struct tick *tick)
{
    struct state *state = &game->state;
    state->tick = tick->number;
    state->present = tick->present;
    for (int i = 0; i < tick->command_count; i++) {
        if (tick->commands[i].player < PLAYERS_MAX) {
            obey(game, &tick->commands[i]);
        }
    }

    struct point walkers[PLAYERS_MAX];
    int count = 0;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (state->present >> i & 1) {
            walkers[count++] = state->players[i].pose.at;
        }
    }
    doors_step(&state->doors, walkers, count);
}
