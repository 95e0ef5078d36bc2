#include "port/game_art.h"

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

const struct game_art GAME_ART = {measure_art, read_art};
