#include "engine/ui/keyboard.h"

#include "engine/ui/font.h"

enum { COLUMNS = 12, ROWS = 4, FIELD_HEIGHT = 19, KEY_HEIGHT_MAX = 27 };

// In the order of the alphabet, which a D-pad finds its way round faster than QWERTY.
static const char KEYS[2][ROWS][COLUMNS + 1] = {
    {"abcdefghijkl", "mnopqrstuvwx", "yz0123456789", " .,-_!?@#$&*"},
    {"ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ()[]{}<>/\\", " :;+='\"`%^~|"},
};

void keyboard_type(struct keyboard *keyboard, char character)
{
    if (keyboard->length < KEYBOARD_TEXT_MAX) {
        keyboard->text[keyboard->length++] = character;
    }
}

void keyboard_erase(struct keyboard *keyboard)
{
    if (keyboard->length > 0) {
        keyboard->text[--keyboard->length] = '\0';
    }
}

enum keyboard_outcome keyboard_press(struct keyboard *keyboard, enum button button)
{
    int right = (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
    int down = (button == BUTTON_DOWN) - (button == BUTTON_UP);
    keyboard->column = (keyboard->column + right + COLUMNS) % COLUMNS;
    keyboard->row = (keyboard->row + down + ROWS) % ROWS;

    if (button == BUTTON_A) {
        keyboard_type(keyboard, KEYS[keyboard->shifted][keyboard->row][keyboard->column]);
    } else if (button == BUTTON_X) {
        keyboard->shifted = !keyboard->shifted;
    } else if (button == BUTTON_B && keyboard->length == 0) {
        return KEYBOARD_CANCELLED;
    } else if (button == BUTTON_B) {
        keyboard_erase(keyboard);
    }
    return button & (BUTTON_Y | BUTTON_START) ? KEYBOARD_DONE : KEYBOARD_TYPING;
}

// A text that is too long shows its end, where the typing is.
void keyboard_draw_field(const struct keyboard *keyboard, const struct sheet *sheet,
                         struct rect area, const char *prompt)
{
    sheet_plate(sheet, area, COLOUR_TEXT);
    area = rect_inset(area, 5, 0);
    const char *tail = keyboard->text;
    while (*tail && font_text_width(tail) > area.width - 2) {
        tail++;
    }
    int width = sheet_text(sheet, area, ALIGN_LEFT, tail, COLOUR_DARK);
    sheet_fill(sheet, (struct rect){area.x + width, area.y + 3, 1, area.height - 6}, COLOUR_DARK);
    if (keyboard->length == 0) {
        sheet_text(sheet, rect_inset(area, 3, 0), ALIGN_LEFT, prompt, COLOUR_DARK & 0x90ffffff);
    }
}

static void draw_key(const struct sheet *sheet, struct rect area, char character, bool chosen)
{
    uint32_t ink = chosen ? COLOUR_DARK : COLOUR_TEXT;
    if (chosen) {
        sheet_plate(sheet, area, COLOUR_ACCENT);
    } else {
        sheet_fill(sheet, area, COLOUR_FAINT);
    }
    if (character == ' ') {
        struct rect bar = {area.x + area.width / 2 - 5, area.y + area.height / 2 + 3, 10, 2};
        sheet_fill(sheet, bar, ink);
        sheet_fill(sheet, (struct rect){bar.x, bar.y - 2, 2, 2}, ink);
        sheet_fill(sheet, (struct rect){bar.x + bar.width - 2, bar.y - 2, 2, 2}, ink);
    } else {
        sheet_text(sheet, area, ALIGN_CENTRE, (char[]){character, '\0'}, ink);
    }
}

void keyboard_draw(const struct keyboard *keyboard, const struct sheet *sheet, const char *prompt)
{
    struct rect free = sheet->free;
    int width = (free.width + 2) / COLUMNS;
    int height = int_clamp((free.height - FIELD_HEIGHT - 2) / ROWS, SHEET_LINE, KEY_HEIGHT_MAX);
    int x = free.x + (free.width + 2 - COLUMNS * width) / 2;
    int y = free.y + int_max(0, (free.height - FIELD_HEIGHT - 2 - ROWS * height) / 2);
    keyboard_draw_field(keyboard, sheet, (struct rect){x, y, COLUMNS * width - 2, FIELD_HEIGHT},
                        prompt);
    y += FIELD_HEIGHT + 4;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            draw_key(sheet,
                     (struct rect){x + column * width, y + row * height, width - 2, height - 2},
                     KEYS[keyboard->shifted][row][column],
                     row == keyboard->row && column == keyboard->column);
        }
    }
}
