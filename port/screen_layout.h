// Where the picture goes in a display's buffer, and at what scale.
#pragma once

#include "engine/maths/rect.h"
#include "engine/render/canvas.h"

enum { SCREEN_SIDE_MIN = 64 };

struct screen_wishes {
    int width, height; // of the picture, upright; 0 fills the screen
    int scale;         // 0 is the smallest that keeps the picture within `pixels_max`
    int pixels_max;
};

// Narrows a canvas that covers a whole buffer to the picture's part, and sets its scale. Returns
// that part, in the buffer's pixels.
struct rect screen_layout(struct canvas *canvas, struct screen_wishes wishes);

// Stores black in all of `whole` that lies outside `picture`.
void screen_clear_around(const struct canvas *whole, struct rect picture);
