// The commands of the debug console: the core's own, and the rest by way of the game.
#pragma once

#include "port/app.h"

enum { DEBUG_REPLY_SIZE = 2 * SESSION_WHY_SIZE };

// In a match it refuses all that could change anything.
void debug_console_run(struct app *app, const char *line, char reply[DEBUG_REPLY_SIZE]);
