// A bot that plays the campaign, co-op and endless modes with a player's commands. It knows the
// map, but fights only what it can see. It has no memory: each command follows from the state
// alone, so a game that is saved and loaded goes on as if it had never stopped.
#pragma once

#include "engine/match/game.h"

// As `bot` in game.h.
void campaign_bot(struct game *game, const struct game_view *view, struct command *command);
