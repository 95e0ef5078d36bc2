// PNG textures, through libpng.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "engine/image/image.h"
#include "engine/text/span.h"

enum { IMAGE_FILE_PNG_START_SIZE = 24 }; // enough to measure

// Reads the header if the bytes begin as a PNG does.
bool image_file_png_measure(struct span head, struct image_header *found);

// Fills an image of the measured size, or explains in `why`, which holds FINDING_TEXT_SIZE bytes.
// `start` has been read from the stream already.
bool image_file_png_decode(const char start[IMAGE_FILE_PNG_START_SIZE], FILE *stream,
                           const struct image *image, char *why);
