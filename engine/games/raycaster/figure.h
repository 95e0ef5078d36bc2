// What every figure that has eight sides shares, and the sheet of the one that players wear.
#pragma once

#include "engine/games/raycaster/art.h"

enum {
    FIGURE_VIEWS = 8, // from the front, and then as it turns to its right
    FIGURE_GLOW = 160 // no player can hide in a dark corner
};

// Which side a figure shows to an eye.
int figure_view(struct pose figure, struct point eye);

// A player as the others see them, tinted.
struct figure {
    const struct film *body, *wreck;
};

struct figure figure_load(struct art_loader *loader, enum film_use use);

// `stride` goes from 0 to 255 in a left and a right step. It is ignored for one who stands still.
const struct sprite_texture *figure_walking(const struct figure *figure, int view, int stride,
                                            bool moving);
const struct sprite_texture *figure_wrecked(const struct figure *figure, int ticks_ago);
