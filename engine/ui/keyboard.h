// Typing any printable ASCII with a D-pad and four buttons.
#pragma once

#include "engine/match/command.h"
#include "engine/ui/sheet.h"

enum { KEYBOARD_TEXT_MAX = 64 };

// All zeroes is an empty text, with the cursor on the first key.
struct keyboard {
    char text[KEYBOARD_TEXT_MAX + 1];
    int length;
    int column, row;
    bool shifted;
};

enum keyboard_outcome { KEYBOARD_TYPING, KEYBOARD_DONE, KEYBOARD_CANCELLED };

// A presses the key under the cursor and X shifts. B erases, and cancels once there is nothing
// left. Y and Start finish.
enum keyboard_outcome keyboard_press(struct keyboard *keyboard, enum button button);

// For a real keyboard. Each does nothing at its end of the text.
void keyboard_type(struct keyboard *keyboard, char character);
void keyboard_erase(struct keyboard *keyboard);

// `prompt` stands in the field while it is empty.
void keyboard_draw_field(const struct keyboard *keyboard, const struct sheet *sheet,
                         struct rect area, const char *prompt);
// The field and the keys.
void keyboard_draw(const struct keyboard *keyboard, const struct sheet *sheet, const char *prompt);
