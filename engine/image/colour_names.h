// The X11 colour names, which XPM files use beside hexadecimal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/text/span.h"

// Gives 0xRRGGBB. Letter case, spaces and "grey" for "gray" make no difference.
bool colour_names_find(struct span name, uint32_t *rgb);
