// A small level with one of most things, and the base game's own definitions and art.
#pragma once

#include "tests/support/sortie.h"

enum { YARD_WIDTH = 320, YARD_HEIGHT = 240 };

#define YARD_LEGEND                                                                        \
    "MUSIC depths\nPAR 90\nCELL s switch opens=t\nCELL G gate tag=t\nCELL ? rock secret\n" \
    "CELL o overseer deaf facing=east\n"                                                   \
    "CELL ! hint=\"A hint so long that it needs a second line on any small screen\"\n"

// Any complaint about a file fails the test.
struct sortie_plan yard_plan(enum mode mode);
struct sortie yard_enter(enum mode mode);

void yard_draw(const struct sortie *sortie, struct game_view view, void *picture, int width,
               int height);
void yard_draw_bare(const struct sortie *sortie, uint32_t *picture);

int count_differences(const uint32_t *a, const uint32_t *b, int count);
