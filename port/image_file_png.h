// PNG textures, through libpng.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "engine/image/image.h"
#include "engine/text/span.h"

// Reads the header if the bytes begin as a PNG does.
bool image_file_png_measure(struct span head, struct image_header *found);

// Fills an image of the measured size, or explains in `why`, which holds FINDING_TEXT_SIZE bytes.
bool image_file_png_decode(FILE *stream, const struct image *image, char *why);
