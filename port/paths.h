// Where the modules and maps that came with this program are. They are found from the program's own
// place, in a build tree or an installation, and never from the working directory.
#pragma once

#include <limits.h>
#include <stdbool.h>

// All return false if the name is not a plain one or the path would not fit.
bool paths_modules(char path[PATH_MAX]); // the folder
// `name` is relative to the maps folder; "" gives the folder itself.
bool paths_map(char path[PATH_MAX], const char *name);
bool paths_handheld(char path[PATH_MAX], const char *name);

// These give "" if the environment names no such place, or the path would not fit.

// FOLDER/NAME, or the folder itself for "". Returns whether it fits.
bool paths_join(char path[PATH_MAX], const char *folder, const char *name);
// warren/NAME in the XDG directory that `variable` names, or else in `in_home`, such as ".config".
void paths_xdg(char path[PATH_MAX], const char *variable, const char *in_home, const char *name);
// The owner's own "maps" or "mods": beside $WARREN_CONFIG, as on a card, or else with their data.
void paths_owners(char path[PATH_MAX], const char *name);
