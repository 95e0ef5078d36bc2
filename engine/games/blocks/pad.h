// What a run of commands means: presses, and a held direction that repeats.
#pragma once

#include "engine/match/command.h"

// In commands. A thumb's tap on a D-pad lasts up to about eight, and must never repeat.
enum { REPEAT_DELAY = 11, REPEAT_PERIOD = 2 };

enum { BUTTONS_ALL = 2 * BUTTON_START - 1, BUTTONS_HOLD = BUTTON_X | BUTTON_L | BUTTON_R };

struct pad {
    int held, pressed; // buttons; a stick counts as the D-pad
    int way;           // -1 left, 1 right or 0; of the two, the last pressed wins
    int way_age;       // commands since then, which goes round once it repeats
};

void pad_read(struct pad *pad, const struct command *command);

// Which way this command moves a piece, if at all.
int pad_slide(const struct pad *pad);
