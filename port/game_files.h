// Lets a game read the images that came with this program.
#pragma once

#include "engine/match/game.h"

extern const struct game_files GAME_FILES;
