// Writes the levels of the endless mode, as ordinary .cub files that name base definitions alone.
#pragma once

#include <stddef.h>
#include <stdint.h>

// As `generate` in game.h. The text has no final NUL. Any seed and depth give a level that can be
// finished, and the same one on every architecture.
size_t generator_write(uint64_t seed, int depth, char *text, size_t capacity);
