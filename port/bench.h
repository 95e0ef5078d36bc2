// --bench: times the game's `draw` over a file of poses, beside a plain fill of the same buffer.
#pragma once

#include "port/session.h"

// Leaves the last pose's frame in the canvas.
enum exit_status bench_run(struct session *session, const struct canvas *canvas, const char *path);
