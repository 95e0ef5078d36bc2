// Brings an image of any size to the sizes that the renderer samples.
#pragma once

#include <stdbool.h>

#include "engine/image/image.h"

// Rounds each side up to a power of two, but no further than `side_max`, which is one too. A new
// pixel is the mean of the area that it covers, weighted by alpha, so the colour behind clear
// pixels never shows. An image that already fits is left as it is.
//
// Returns false, with the image unchanged, when memory runs out.
bool resample_to_powers_of_two(struct image *image, int side_max);
