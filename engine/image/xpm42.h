// XPM42: the texture format of MLX42, an XPM with alpha and without the C around it.
#pragma once

#include <stdbool.h>

#include "engine/image/image.h"
#include "engine/text/span.h"

// Reads the header if the text begins as an XPM42 does. The start of a file is enough.
bool xpm42_measure(struct span text, struct image_header *found);

// Fills an image of the measured size. Returns NULL, or what is wrong.
const char *xpm42_decode(struct span text, const struct image *image);
