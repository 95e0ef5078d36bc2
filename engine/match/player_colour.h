// The colour by which a slot is known, the same in the lobby as in every game.
#pragma once

#include "engine/match/command.h"

// 0xRRGGBB. All are legible on black, and the lowest slots differ the most.
static inline uint32_t player_colour(int player)
{
    static const uint32_t colours[PLAYERS_MAX] = {
        0xff4030, 0x3c90ff, 0x48e048, 0xffd820, 0xe858ff, 0x30e8e0, 0xff8c20, 0xf4f4f4,
        0xff90b8, 0x9870ff, 0xb8f040, 0x20a880, 0xc09058, 0xa0ccff, 0xe02878, 0x98a040};
    return colours[player];
}
