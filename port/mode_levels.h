// The level files that a mode goes through: those of its folder, in every pack.
#pragma once

#include <limits.h>

#include "engine/match/game.h"
#include "port/map_list.h"

// In the order of play, and without subfolders. Empty for a mode that has no files.
void mode_levels_list(struct map_list *list, const struct game_mode *mode);

// If there is none, `path` names the one that is missing.
void mode_levels_first(const struct game_mode *mode, char path[PATH_MAX]);

// Both give a place in the list, or -1. A title is a label's: the name less its ending.
int mode_levels_find_file(const struct map_list *list, const char *path);
int mode_levels_find_title(const struct map_list *list, const char *title);
