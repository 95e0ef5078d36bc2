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
