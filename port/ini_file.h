// An INI file as people save it, read through inih.
#pragma once

#include <stdbool.h>

#include "hal/diagnosis.h"

enum { INI_FILE_SIZE_MAX = 64 << 10 };

struct ini_entry {
    int line;
    const char *section, *key;
    char *value; // all that follows the `=`, less the spaces at its ends; may be changed in place
};

// Calls `take` for each entry, and adds what is wrong with the file's form to `problems`. Returns
// false if there is no such file, which is not counted as one.
bool ini_file_read(const char *path, void (*take)(void *context, const struct ini_entry *entry),
                   void *context, struct diagnosis *problems);

// The same, but the line of each section is an entry too. It has no key, and its value is what
// follows the `]`; without one, its section is "". Returns NULL, or the first fault with its
// `line`, which is 0 for the file as a whole.
const char *ini_file_scan(const char *path,
                          void (*take)(void *context, const struct ini_entry *entry), void *context,
                          int *line);
