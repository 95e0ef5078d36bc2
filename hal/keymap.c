#include "hal/keymap.h"

#include <linux/input-event-codes.h>
#include <string.h>

// The codes of a row's keys are consecutive.
static const struct row {
    int first;
    const char *plain, *shifted;
} ROWS[] = {
    {KEY_1, "1234567890-=", "!@#$%^&*()_+"},
    {KEY_Q, "qwertyuiop[]", "QWERTYUIOP{}"},
    {KEY_A, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
    {KEY_BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
    {KEY_SPACE, " ", " "},
};
enum { ROW_COUNT = sizeof ROWS / sizeof ROWS[0] };

char keymap_character(int code, bool shifted)
{
    for (const struct row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        if (code >= row->first && code < row->first + (int)strlen(row->plain)) {
            return (shifted ? row->shifted : row->plain)[code - row->first];
        }
    }
    return 0;
}

int keymap_code(int character)
{
    for (const struct row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        for (int i = 0; row->plain[i]; i++) {
            if (row->plain[i] == character || row->shifted[i] == character) {
                return row->first + i;
            }
        }
    }
    return 0;
}
