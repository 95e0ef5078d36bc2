// The Linux virtual terminal under a full-screen display: its text is hidden, its keyboard is
// muted, and it asks before it switches away (see hal/signals.h).
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct console {
    bool taken;
    bool muted;
    int fd;
    int earlier_mode, earlier_keyboard;
    pid_t guard;
    int guard_pipe;
};

// Takes this process's own virtual terminal or, with none (over SSH, from init), the one on show.
// Returns 0 or -errno. Every other function does nothing to a console that is zeroed or not taken.
int console_take(struct console *console);
void console_give_back(struct console *console);
// The part of giving back that is safe in a signal handler.
void console_rescue(const struct console *console);

// Left unmuted, the keyboard still has Ctrl+C and Alt+Fn. What is typed is discarded at the end.
void console_mute(struct console *console, bool muted);

// Asks for virtual terminal `number`, as a muted keyboard cannot.
void console_switch(const struct console *console, int number);
// Answers SIGNALS_RELEASE. Returns false if no switch was waiting after all.
bool console_allow_switch(const struct console *console);
// Answers SIGNALS_ACQUIRE.
void console_confirm_return(const struct console *console);
