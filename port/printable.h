// Shows text from a file, or a file's name, without letting it control the terminal.
#pragma once

#include <stdio.h>

#include "engine/text/span.h"

// Writes a tab as a space, and `?` for whatever the locale's character set cannot show. Returns the
// number of columns that it took.
int printable_write(struct span text, FILE *stream);
void printable_write_string(const char *text, FILE *stream);
