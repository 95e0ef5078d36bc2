// The seven pieces, and the order in which they are dealt.
#pragma once

#include <stdint.h>

enum piece_kind {
    PIECE_NONE,
    PIECE_BEAM,  // four in a row
    PIECE_CRATE, // two by two
    PIECE_ANVIL, // three, and one on the middle
    PIECE_HOOK,  // three, and one on the left
    PIECE_BOOT,  // three, and one on the right
    PIECE_STAIR, // two, and two higher up to the right
    PIECE_LEDGE, // two, and two higher up to the left
    PIECE_RUBBLE // never dealt: what sent lines are made of
};

enum { PIECE_KINDS = 7, PIECE_CELLS = 4, PIECE_TURNS = 4, PIECE_BOX_MAX = 4 };

// A cell is 0 if it is empty. Otherwise it holds a kind, and the sides on which it is joined to the
// rest of its piece.
enum { JOIN_UP = 1, JOIN_DOWN = 2, JOIN_LEFT = 4, JOIN_RIGHT = 8, JOINS = 15, CELL_KIND_SHIFT = 4 };

// A piece turns in a square box, whose top left cell is at x, y. Rows count downwards.
struct piece {
    int kind;
    int turn; // quarters, clockwise
    int x, y;
};

struct spot {
    int x, y;
};

// The side of the box. This and the next two take a kind that is dealt.
int piece_box(int kind);
void piece_spots(struct piece piece, struct spot spots[PIECE_CELLS]);
// What a piece leaves in the cell of one of its spots.
uint8_t piece_cell(int kind, const struct spot spots[PIECE_CELLS], int index);

// The kind of a round's piece number `index`. Each seven are a shuffled bag of all the kinds.
int piece_dealt(uint32_t seed, int index);
