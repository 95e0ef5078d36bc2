// X PixMap, version 3: the texture format of MiniLibX.
#pragma once

#include <stdbool.h>

#include "engine/image/image.h"
#include "engine/text/span.h"

// Reads the header if the text begins as an XPM does. The start of a file is enough.
bool xpm_measure(struct span text, struct image_header *found);

// Fills an image of the measured size. Returns NULL, or what is wrong.
const char *xpm_decode(struct span text, const struct image *image);
