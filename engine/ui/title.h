// A game's name over its own view, with a panel for a menu below it; and the splash before that.
#pragma once

#include "engine/maths/fixed.h"
#include "engine/ui/chrome.h"

enum { TITLE_LOGO_WIDTH_MAX = 200, TITLE_LOGO_HEIGHT_MAX = 64 };

struct title {
    const char *name;
    const struct image *logo; // takes the place of the name, unless it has no pixels
    int rows;                 // of the menu
    // At 0 the logo is alone in the dark. By FIXED_ONE it has risen, and the rest has appeared.
    fixed risen;
};

// Leaves the inside of the panel as the free area, for a tight menu. Returns false if it is too
// early for that.
bool title_draw(struct sheet *sheet, const struct title *title, const struct indicators *indicators,
                const struct legend *legends);

// For when there is nothing else to show yet.
void title_draw_splash(const struct sheet *sheet, const struct title *title);
