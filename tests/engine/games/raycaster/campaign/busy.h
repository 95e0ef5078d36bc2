// A small level with some of everything, for tests of saving.
#pragma once

#include "tests/support/sortie.h"

static const struct sortie_plan BUSY = {.rows = "####s#############\n"
                                                "#.+.N.b.#..d..t..#\n"
                                                "#.g...b.D....I...#\n"
                                                "#.~..k..#..p..u.$#\n"
                                                "#..r..d.G........#\n"
                                                "##%##R#####V##D###\n"
                                                "#...#...k.....=..#\n"
                                                "#...#.q...O...p..X\n"
                                                "#$..#............#\n"
                                                "##################\n",
                                        .keys = "CELL s switch opens=lift\n"
                                                "CELL G gate tag=lift\n"
                                                "CELL V tag=vault\n"
                                                "CELL q drone opens=vault deaf\n"};

// The gate is opening, the secret is sliding, and four in co-op, or one alone, are fully armed.
static inline struct sortie busy_start(const struct game_interface *rules, enum mode mode,
                                       bool seen)
{
    struct sortie_plan plan = BUSY;
    plan.mode = mode;
    plan.seen = seen;
    struct sortie sortie = sortie_start(rules, plan);
    sortie_tap(&sortie, BUTTON_A);
    sortie_place(&sortie, 0, 2.5, 4.5, 90);
    sortie_tap(&sortie, BUTTON_A);
    sortie_order(&sortie, "give all");
    if (mode == MODE_COOP) {
        sortie_place(&sortie, 2, 6.5, 8.5, 0);
        sortie.present = 0xf;
    }
    sortie_wait(&sortie, 1);
    return sortie;
}
