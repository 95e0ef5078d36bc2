// What a player does in a sixtieth of a second, and the ticks that put those commands in order.
#pragma once

#include <stdint.h>

enum { TICKS_PER_SECOND = 60, PLAYERS_MAX = 16, STICK_MAX = 127 };

// The buttons of a generic pad. Each game gives them its own meaning, but Y and Start open the
// launcher: a command has Start, and nothing else, for as long as its player is in the menus.
enum button {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_A = 1 << 4,
    BUTTON_B = 1 << 5,
    BUTTON_X = 1 << 6,
    BUTTON_Y = 1 << 7,
    BUTTON_L = 1 << 8,
    BUTTON_R = 1 << 9,
    BUTTON_SELECT = 1 << 10,
    BUTTON_START = 1 << 11,
    // Only a keyboard has these, so they can be no more than short cuts.
    BUTTON_1 = 1 << 12,
    BUTTON_2 = 1 << 13,
    BUTTON_3 = 1 << 14,
    BUTTON_4 = 1 << 15
};

enum { BUTTONS_DPAD = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT };
enum { BUTTONS_NUMBER = BUTTON_1 | BUTTON_2 | BUTTON_3 | BUTTON_4 };

struct command {
    uint32_t sequence;       // counts this player's commands
    uint32_t seen_tick;      // the last tick stepped when the sender last drew
    uint16_t buttons;        // held, or tapped since the last command
    int8_t stick_x, stick_y; // right and down, up to STICK_MAX either way
    int16_t turn;            // mouse and second stick: clockwise, 65536 to the full turn
    uint8_t player;
    uint8_t seen_lag; // the `lag` of that view: 256ths of a tick before `seen_tick`
};

// A player advances once for each command of theirs: none, one or several in a tick.
struct tick {
    uint32_t number;
    uint16_t present; // a bit for each player in the match
    int command_count;
    const struct command *commands;
    // Those of `present` whose slot a new person took in this tick. One who is back after a dropout
    // is present again without arriving, and keeps their score.
    uint16_t arrived;
};

// Leaves the command with these buttons, no stick and no turn.
static inline void command_hold_only(struct command *command, uint16_t buttons)
{
    command->buttons = buttons;
    command->stick_x = command->stick_y = 0;
    command->turn = 0;
}
