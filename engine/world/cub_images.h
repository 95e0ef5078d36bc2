// The images that a .cub scene names.
#pragma once

#include <stdbool.h>

#include "engine/world/cub_header.h"
#include "engine/world/findings.h"
#include "engine/world/level.h"

// Checks the header of every image and, only if nothing so far stops the level from playing, sets
// its images. They are the caller's to free even after a refusal.
void cub_images_read(struct level *level, const struct cub_header *header, bool has_doors,
                     struct findings *findings);
