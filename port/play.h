// The main loop: a game on a screen, with the launcher over it.
#pragma once

#include "port/options.h"

// Returns when the player leaves, with the console and every device given back.
enum exit_status play_run(const struct options *options);
