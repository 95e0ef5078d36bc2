// Reads files that a user or a map names, and which may therefore be anything at all.
#pragma once

#include <stddef.h>
#include <stdio.h>

struct regular_file {
    FILE *stream;
    size_t size; // SIZE_MAX stands for anything larger
};

// Returns NULL, or why not. A FIFO or a device is never opened: that could block, or act on it.
const char *regular_file_open(struct regular_file *file, const char *path);
void regular_file_close(struct regular_file *file);

// Reads the first `size` bytes, or all if there are fewer, into memory that the caller frees.
// Returns NULL, or why not.
const char *regular_file_read(const struct regular_file *file, char **bytes, size_t *size);
