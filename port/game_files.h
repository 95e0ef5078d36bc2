// Lets a game read the images and definitions of the packs.
#pragma once

#include "engine/match/game.h"

extern const struct game_files GAME_FILES;
