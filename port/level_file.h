// A level on disk, with the images that it names, offered to a game as a level_source.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#include "engine/match/level_source.h"

struct level_file;

// Returns NULL only when memory runs out. A file that cannot be read gives an object that holds
// that refusal and has no source.
struct level_file *level_file_open(const char *path, bool strict);
void level_file_close(struct level_file *file);

// NULL if the file itself was refused.
const struct level_source *level_file_source(struct level_file *file);

// Where the image that the level calls `name` is. Returns false if it is nowhere.
bool level_file_find_image(const struct level_file *file, const char *name, char path[PATH_MAX]);

// Prints the warnings and then, if there is a refusal, `Error` and each refusal. The text is safe
// for a terminal.
void level_file_print_findings(const struct level_file *file, FILE *stream);

// The first refusal as one clean line, for a screen; "" if there is none. It lasts until the close.
const char *level_file_refusal(struct level_file *file);
