// Drawing, for a game that is built outside this tree. The core does the work, so that the game
// need know nothing of pixel formats, rotation, scale or the menus that lie over it.
#pragma once

#include "engine/render/still.h"

// Adds to `overlay` what is to be seen, from the back to the front.
typedef void game_composer(const void *context, struct overlay *overlay, int width, int height);

// Positions are in the pixels of the upright picture, and colours are 0xAARRGGBB.
struct game_drawing {
    // Either of these two is all that a game's `draw` must call. `background` is 0xRRGGBB.
    void (*compose)(const struct canvas *canvas, uint32_t background, game_composer *compose,
                    const void *context);
    void (*paint)(const struct canvas *canvas, still_painter *paint, const void *context);

    // For a composer; engine/ui/overlay.h has their contracts and limits.
    void (*fill)(struct overlay *overlay, struct rect area, uint32_t colour);
    void (*image)(struct overlay *overlay, const struct image *image, int x, int y, int zoom,
                  struct rect clip);
    int (*text)(struct overlay *overlay, const char *text, int x, int y, int zoom, uint32_t colour);
    int (*text_width)(const char *text); // at a zoom of 1
};

extern const struct game_drawing GAME_DRAWING; // the core's: a game gets it in its set-up
