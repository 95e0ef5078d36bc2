// All that a game for Warren includes. docs/games.md goes through an example.
//
// A game links with nothing of Warren's, so call no function of these headers that is not inline:
// the core hands over its services in `struct game_setup`.
#pragma once

#include "engine/match/game.h"
#include "engine/match/player_colour.h"
#include "engine/match/wire.h"
#include "engine/ui/font.h"
