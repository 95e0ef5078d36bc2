#include "engine/match/forming.h"

static int8_t further(int8_t now, int8_t shown)
{
    return now * now >= shown * shown ? now : shown;
}

void forming_show(struct forming *forming, struct command *command)
{
    command->buttons |= forming->shown.buttons;
    command->stick_x = further(command->stick_x, forming->shown.stick_x);
    command->stick_y = further(command->stick_y, forming->shown.stick_y);
    forming->shown = *command;
}

void forming_finish(struct forming *forming, struct command *command)
{
    forming_show(forming, command);
    forming->shown = (struct command){0};
}
