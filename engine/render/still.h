// A screen with no world behind it: menus and messages.
#pragma once

#include <stdint.h>

#include "engine/render/canvas.h"

// Stores every pixel of the canvas: its overlay, over `background` (0xRRGGBB).
void still_draw(const struct canvas *canvas, uint32_t background);
