// The command that a player is forming between two ticks. Frames show its effect in advance, so
// what a frame has shown stays in it: otherwise letting go of a button would jerk the view back.
#pragma once

#include "engine/match/command.h"

// Zeroed at first.
struct forming {
    struct command shown;
};

// Both add what has been shown to `command`, which is what the player is doing now. The first is
// for a frame; the second is for a tick, and begins the next command.
void forming_show(struct forming *forming, struct command *command);
void forming_finish(struct forming *forming, struct command *command);
