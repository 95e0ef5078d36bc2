// Blocks, as the core holds it.
#pragma once

#include "engine/games/blocks/hearing.h"
#include "engine/games/blocks/looks.h"

struct game {
    struct contest contest; // all of the state

    struct bot_memory machine, bot;
    struct hearing hearing;
    struct looks *looks; // NULL if unseen
};

// The contest after the view's unconfirmed commands and, `with_forming`, the one after those.
struct contest blocks_predict(const struct game *game, const struct game_view *view,
                              bool with_forming);
