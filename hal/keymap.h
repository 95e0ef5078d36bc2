// The printable characters of a US keyboard, and the evdev codes of their keys.
#pragma once

#include <stdbool.h>

// 0 for a key that prints nothing.
char keymap_character(int code, bool shifted);

// 0 for a character that no key prints.
int keymap_code(int character);
