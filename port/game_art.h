// Lets a game read the images that came with this program.
#pragma once

#include "engine/match/game.h"

extern const struct game_art GAME_ART;
