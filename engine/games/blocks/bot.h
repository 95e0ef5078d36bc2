// A player that the program supplies. It is quicker and surer at higher levels.
#pragma once

#include "engine/games/blocks/well.h"

// All that a plan follows from.
struct bot_question {
    struct stack stack;
    int kinds[2]; // the piece, and the one that a hold would give, if it may
    int hole, slip;
    uint32_t whim;
};

// Only saves working the plan out for every press, so it is no part of the state. Zeroed at first.
struct bot_memory {
    struct bot_question question;
    struct piece plan;
};

// The buttons for the well's next command. Bots in different seats slip in different ways, or two
// that are dealt the same pieces would always draw.
uint16_t bot_buttons(struct bot_memory *memory, const struct well *well, const struct terms *terms,
                     int seat);
