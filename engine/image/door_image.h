// The door for scenes that have door cells and name no image for them.
#pragma once

#include <stdbool.h>

#include "engine/image/image.h"

// Returns false when memory runs out.
bool door_image_create(struct image *image);
