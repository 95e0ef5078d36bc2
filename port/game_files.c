#include "port/game_files.h"

#include "port/image_file.h"
#include "port/paths.h"

static enum image_status measure_art(const char *name, struct image *image, char *why)
{
    char path[PATH_MAX];
    return image_file_measure(paths_map(path, name) ? path : "", image, why);
}

static enum image_status read_art(const char *name, const struct image *image, char *why)
{
    char path[PATH_MAX];
    return image_file_read(paths_map(path, name) ? path : "", image, why);
}

const struct game_files GAME_FILES = {.measure_image = measure_art, .read_image = read_art};
