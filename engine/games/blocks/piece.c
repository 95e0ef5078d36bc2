#include "engine/games/blocks/piece.h"

#include "engine/maths/scramble.h"

// As dealt, each lies flat in the top two rows of its box.
static const struct shape {
    int box;
    struct spot spots[PIECE_CELLS];
} SHAPES[] = {
    [PIECE_BEAM] = {4, {{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
    [PIECE_CRATE] = {2, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    [PIECE_ANVIL] = {3, {{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
    [PIECE_HOOK] = {3, {{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
    [PIECE_BOOT] = {3, {{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
    [PIECE_STAIR] = {3, {{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
    [PIECE_LEDGE] = {3, {{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
};

int piece_box(int kind)
{
    return SHAPES[kind].box;
}

void piece_spots(struct piece piece, struct spot spots[PIECE_CELLS])
{
    const struct shape *shape = &SHAPES[piece.kind];
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct spot spot = shape->spots[i];
        for (int turn = 0; turn < piece.turn; turn++) {
            spot = (struct spot){shape->box - 1 - spot.y, spot.x};
        }
        spots[i] = (struct spot){piece.x + spot.x, piece.y + spot.y};
    }
}

uint8_t piece_cell(int kind, const struct spot spots[PIECE_CELLS], int index)
{
    int cell = kind << CELL_KIND_SHIFT;
    for (int i = 0; i < PIECE_CELLS; i++) {
        int across = spots[i].x - spots[index].x, down = spots[i].y - spots[index].y;
        if (across * across + down * down == 1) {
            cell |= down < 0 ? JOIN_UP : down > 0 ? JOIN_DOWN : across < 0 ? JOIN_LEFT : JOIN_RIGHT;
        }
    }
    return (uint8_t)cell;
}

int piece_dealt(uint32_t seed, int index)
{
    int first = index - index % PIECE_KINDS;
    int bag[PIECE_KINDS] = {0};
    for (int i = 0; i < PIECE_KINDS; i++) {
        int other = (int)((uint64_t)scramble_pair(seed, first + i) * (i + 1) >> 32);
        bag[i] = bag[other];
        bag[other] = PIECE_BEAM + i;
    }
    return bag[index - first];
}
