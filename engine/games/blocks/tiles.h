// The square pictures that all of Blocks is made of. They are drawn when first needed, at the size
// that the screen calls for, so they are sharp on any.
#pragma once

#include <stdbool.h>

#include "engine/games/blocks/stack.h"
#include "engine/ui/overlay.h"

#define COLOUR_WELL 0xff100c16U

enum { TILE_SIDE_MAX = 48 };

// A look is one of these, plus a kind of piece.
enum look {
    LOOK_SOLID = 0,                // with no kind, an empty cell
    LOOK_GHOST = PIECE_RUBBLE + 1, // with no kind, an empty cell in the column of the hole
    LOOK_FLASH = 2 * LOOK_GHOST,
    LOOK_DEAD = 3 * LOOK_GHOST,
    LOOK_WALL = 4 * LOOK_GHOST,
    LOOKS = 5 * LOOK_GHOST
};

// Set `side` to 0 at first.
struct tiles {
    int side;
    uint32_t wall_colour;
    bool drawn[LOOKS][JOINS + 1];
    uint32_t pixels[LOOKS * (JOINS + 1) * TILE_SIDE_MAX * TILE_SIDE_MAX];
};

// Tiles that were got before are no longer valid if either differs from last time.
void tiles_prepare(struct tiles *tiles, int side, uint32_t wall_colour);
// `side` rows of `side` pixels, 0x00RRGGBB.
const uint32_t *tiles_get(struct tiles *tiles, int look, int joins);

uint32_t tiles_colour(int kind);
// `part` runs from 0, all `from`, to 256. The result has the alpha of `from`.
uint32_t colour_mix(uint32_t from, uint32_t to, int part);
