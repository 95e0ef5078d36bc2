// Lets a game read the images and definitions of the packs.
#pragma once

#include "engine/match/game.h"

extern const struct game_files GAME_FILES;

// What `read_definitions` does with one file, which messages call `shown`. Returns false once the
// reader has refused a line.
bool game_files_read_ini(const char *path, const char *pack, const char *shown,
                         definition_reader *read, void *context);
