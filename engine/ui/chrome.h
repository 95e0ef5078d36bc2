// The furniture around a page, and the notes that are laid over a game.
#pragma once

#include "engine/ui/sheet.h"

enum { CHROME_LEGEND_HEIGHT = 19 };

struct indicators {
    int battery; // per cent, or negative for none
    bool charging;
    bool online;
};

// "A" and "Choose", say. A list of them ends with a NULL button.
struct legend {
    const char *button, *meaning;
};

// What to call a button of a game on this sheet.
const char *chrome_button_name(const struct sheet *sheet, const char *button);

// Dims what lies behind, and takes a heading from the top and the legends from the bottom.
void chrome_page(struct sheet *sheet, const char *title, const struct indicators *indicators,
                 const struct legend *legends);

// The parts of that, for a page that lets the game show through.
void chrome_indicators(const struct sheet *sheet, struct rect *line,
                       const struct indicators *indicators);
void chrome_foot(struct sheet *sheet, const struct legend *legends);

// Draws as many as fit in one centred line, and returns those that are left.
const struct legend *chrome_legends(const struct sheet *sheet, struct rect line,
                                    const struct legend *legends, uint32_t colour);

// A few short lines in the top right corner.
void chrome_corner_note(const struct sheet *sheet, const char *text);

// A panel at the bottom of the free area.
void chrome_hint(struct sheet *sheet, const struct legend *legends);
void chrome_notice(struct sheet *sheet, const char *text);
void chrome_progress(struct sheet *sheet, int per_cent);

// Four rising bars at the right of `area`, with `lit` of them lit. Returns their width.
int chrome_signal(const struct sheet *sheet, struct rect area, int lit, uint32_t colour);
