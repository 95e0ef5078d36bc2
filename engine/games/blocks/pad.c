#include "engine/games/blocks/pad.h"

#include <stdlib.h>

// One direction at a time, so that pushing sideways a little askew drops nothing.
static int stick_buttons(const struct command *command)
{
    int across = abs(command->stick_x), down = abs(command->stick_y);
    if (across < STICK_MAX / 2 && down < STICK_MAX / 2) {
        return 0;
    }
    if (across >= down) {
        return command->stick_x < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    return command->stick_y < 0 ? BUTTON_UP : BUTTON_DOWN;
}

static int way_of(int buttons)
{
    return !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
}

void pad_read(struct pad *pad, const struct command *command)
{
    const int both = BUTTON_LEFT | BUTTON_RIGHT;
    int buttons = (command->buttons | stick_buttons(command)) & BUTTONS_ALL;
    // The button that closes a menu may still be down, and is no press.
    pad->pressed = pad->held & BUTTON_START ? 0 : buttons & ~pad->held;
    pad->held = buttons;

    int way = (buttons & both) != both ? way_of(buttons)
              : pad->pressed & both    ? way_of(pad->pressed)
                                       : pad->way;
    pad->way_age = way == pad->way ? pad->way_age + 1 : 0;
    pad->way = way;
    if (pad->way_age == REPEAT_DELAY + REPEAT_PERIOD) {
        pad->way_age = REPEAT_DELAY;
    }
}

int pad_slide(const struct pad *pad)
{
    return pad->way_age == 0 || pad->way_age == REPEAT_DELAY ? pad->way : 0;
}
