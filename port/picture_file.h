// Writes a canvas in ordinary memory as a picture file, just as its buffer holds it.
#pragma once

#include <stdbool.h>

#include "engine/render/canvas.h"

// Whether the name ends in .bmp or .png, which chooses the format.
bool picture_file_is_named_well(const char *path);

// Returns false after saying why on stderr.
bool picture_file_write(const char *path, const struct canvas *canvas);
