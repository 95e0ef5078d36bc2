// Control events as words, for tests to compare.
#pragma once

#include <stdio.h>

#include "port/controls.h"

static inline void control_word(const struct control_event *event, char *word, size_t size)
{
    static const char *const WORDS[] = {
        [CONTROL_ERASE] = "erase",         [CONTROL_ENTER] = "enter",
        [CONTROL_ESCAPE] = "escape",       [CONTROL_QUIT] = "quit",
        [CONTROL_POWER_OFF] = "power-off", [CONTROL_SCRAMBLED] = "scrambled",
        [CONTROL_CHANGED] = "changed",
    };
    if (event->kind == CONTROL_PRESS) {
        snprintf(word, size, "%s", controls_button_name(__builtin_ctz(event->value)));
    } else if (event->kind == CONTROL_TEXT) {
        snprintf(word, size, "'%c'", event->value);
    } else if (event->kind == CONTROL_REBOUND) {
        snprintf(word, size, "%s", event->value ? "rebound" : "gave-up");
    } else {
        snprintf(word, size, "%s", WORDS[event->kind]);
    }
}
