#include "engine/ui/arrow_code.h"

#include <string.h>

#include "engine/maths/integer.h"

enum { GROUP = 4, GROUP_GAP = 9, PITCH = 17, ARROW_SIZE = 13, HEAD_LENGTH = 6 };

static const struct direction {
    char letter;
    enum button button;
    bool upright, reversed; // the tip is at the top or the left, unless reversed
} DIRECTIONS[] = {{'u', BUTTON_UP, true, false},
                  {'d', BUTTON_DOWN, true, true},
                  {'l', BUTTON_LEFT, false, false},
                  {'r', BUTTON_RIGHT, false, true}};

void arrow_code_make(char *code, uint32_t random)
{
    for (int i = 0; i < ARROW_CODE_LENGTH; i++) {
        code[i] = DIRECTIONS[random >> 2 * i & 3].letter;
    }
    code[ARROW_CODE_LENGTH] = '\0';
}

bool arrow_code_press(char *code, enum button button)
{
    size_t length = strlen(code);
    if (button == BUTTON_B && length > 0) {
        code[length - 1] = '\0';
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        if (button == DIRECTIONS[i].button && length < ARROW_CODE_LENGTH) {
            code[length] = DIRECTIONS[i].letter;
            code[length + 1] = '\0';
            return true;
        }
    }
    return false;
}

// The font's arrows are too small to read across a table. These are slices, from the tip on.
static void draw_arrow(const struct sheet *sheet, int x, int y, const struct direction *direction)
{
    for (int slice = 0; slice <= HEAD_LENGTH; slice++) {
        int length = slice < HEAD_LENGTH ? 1 : ARROW_SIZE - HEAD_LENGTH;
        int width = slice < HEAD_LENGTH ? 2 * slice + 1 : 3;
        int along = direction->reversed ? ARROW_SIZE - slice - length : slice;
        int across = (ARROW_SIZE - width) / 2;
        sheet_fill(sheet,
                   direction->upright ? (struct rect){x + across, y + along, width, length}
                                      : (struct rect){x + along, y + across, length, width},
                   COLOUR_TEXT);
    }
}

void arrow_code_draw(const char *code, const struct sheet *sheet, struct rect area)
{
    int width = ARROW_CODE_LENGTH * PITCH + (ARROW_CODE_LENGTH / GROUP - 1) * GROUP_GAP;
    int length = (int)strlen(code);
    for (int i = 0; i < ARROW_CODE_LENGTH; i++) {
        struct rect cell = {area.x + (area.width - width + 2) / 2 + i * PITCH +
                                i / GROUP * GROUP_GAP,
                            area.y + 2, PITCH - 2, area.height - 4};
        sheet_fill(sheet, cell, i == length ? COLOUR_ACCENT : COLOUR_FAINT);
        for (size_t which = 0; i < length && which < COUNT_OF(DIRECTIONS); which++) {
            if (code[i] == DIRECTIONS[which].letter) {
                draw_arrow(sheet, cell.x + 1, cell.y + (cell.height - ARROW_SIZE) / 2,
                           &DIRECTIONS[which]);
            }
        }
    }
}
