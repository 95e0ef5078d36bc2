#include "engine/games/raycaster/steer.h"

enum { TURN_MAX = 3 * DEGREE, TURN_UNIT = 1 << 16 };

angle steer_turn(struct command *command, angle heading, angle wanted)
{
    int32_t turn = int_clamp((int32_t)(wanted - heading) / 4, -TURN_MAX, TURN_MAX);
    command->turn = (int16_t)(turn / TURN_UNIT);
    return heading + (angle)(command->turn * TURN_UNIT);
}

void steer_walk(struct command *command, angle heading, angle way)
{
    struct direction relative = angle_direction(way - heading);
    command->stick_x = (int8_t)unit_scale(STICK_MAX, relative.y);
    command->stick_y = (int8_t)unit_scale(-STICK_MAX, relative.x);
}

void steer_towards(struct command *command, struct pose pose, struct point to)
{
    angle way = angle_towards(pose.at, to);
    steer_walk(command, steer_turn(command, pose.heading, way), way);
}
