// A secret that is read off one screen and pressed on another unit's D-pad: a row of arrows.
#pragma once

#include "engine/match/command.h"
#include "engine/ui/sheet.h"

enum { ARROW_CODE_LENGTH = 12, ARROW_CODE_HEIGHT = 23 };

// As text, an arrow is u, d, l or r. Each `code` has room for ARROW_CODE_LENGTH of them and a NUL.
void arrow_code_make(char *code, uint32_t random);

// A direction adds its arrow, and B takes the last one back. Returns false for any other button,
// and for B when there is nothing to take back.
bool arrow_code_press(char *code, enum button button);

// In groups, across `area`. The place of the next arrow is lit.
void arrow_code_draw(const char *code, const struct sheet *sheet, struct rect area);
