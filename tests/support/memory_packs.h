// Packs whose definitions are strings, for tests and fuzzers. Every other file exists, unless it
// has `missing` in its name.
#pragma once

#include "engine/match/game_files.h"

enum { MEMORY_PACKS_FILES_MAX = 8 };

struct memory_file {
    const char *pack, *name, *text;
};

// A little of every kind, as the base game.
extern const struct memory_file MEMORY_BASE;

// Takes the files in the order of reading, ending with a NULL pack, in place of any before them.
const struct game_files *memory_packs(const struct memory_file *files);

// Each mod that has been left out since, as "NAME: why\n".
const char *memory_packs_left_out(void);
