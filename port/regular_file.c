#include "port/regular_file.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *regular_file_open(struct regular_file *file, const char *path)
{
    *file = (struct regular_file){0};
    struct stat status;
    if (stat(path, &status) < 0) {
        return strerror(errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? "it is a directory" : "it is not a regular file";
    }
    file->size = (uintmax_t)status.st_size < SIZE_MAX ? (size_t)status.st_size : SIZE_MAX;
    file->stream = fopen(path, "rbe");
    return file->stream ? NULL : strerror(errno);
}

void regular_file_close(struct regular_file *file)
{
    if (file->stream) {
        fclose(file->stream);
        file->stream = NULL;
    }
}

const char *regular_file_read(const struct regular_file *file, char **bytes, size_t *size)
{
    size_t wanted = *size < file->size ? *size : file->size;
    *bytes = malloc(wanted ? wanted : 1);
    if (!*bytes) {
        return strerror(ENOMEM);
    }
    *size = fread(*bytes, 1, wanted, file->stream);
    return ferror(file->stream) ? strerror(errno) : NULL;
}
