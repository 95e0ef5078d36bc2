// Does for a tick all that a handheld would, and prints what each part costs: in instructions under
// tools/instruction_counter.c, and otherwise in nanoseconds.
#pragma once

#include "port/session.h"

struct stopwatch;

// `what` is `play`, for lines of
//
//     NUMBER tick=N sound=N frame=N files=N
//
// where the frame is 320x240 in RGB565, and `files` is the reading of effects that have not been
// heard before, which the game leaves to another thread. Or it is `state`, for
//
//     NUMBER tick=N predict=N hash=N save=N load=N bytes=N
//
// With `:FIRST-LAST` after either, it tells of those ticks alone, and then ends the program. It
// draws and mixes for two seconds before them. Returns NULL if `what` is neither, or memory runs
// out.
struct stopwatch *stopwatch_open(const char *what);
// Accepts NULL.
void stopwatch_close(struct stopwatch *stopwatch);

// Shows `view`, and steps the game.
void stopwatch_step(struct stopwatch *stopwatch, const struct session *session,
                    const struct game_view *view, const struct tick *tick);
