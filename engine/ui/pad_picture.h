// A drawing of the generic pad, for testing buttons and for asking for one.
#pragma once

#include "engine/match/command.h"
#include "engine/ui/sheet.h"

// Lights the buttons in `lit`, and leaves free the room for `lines_below` lines of text.
void pad_picture_draw(struct sheet *sheet, unsigned lit, int lines_below);

// "Up", "A", "Select" and so on.
const char *pad_picture_name(enum button button);
