// A screen with no world behind it: menus and messages.
#pragma once

#include <stdint.h>

#include "engine/render/canvas.h"

// Stores every pixel of the canvas: its overlay, over `background` (0xRRGGBB).
void still_draw(const struct canvas *canvas, uint32_t background);

// Sets every pixel of a block. Several threads may be in it at once, each with its own block.
typedef void still_painter(const void *context, const struct block *block);

// The same over whatever `paint` paints.
void still_paint(const struct canvas *canvas, still_painter *paint, const void *context);
