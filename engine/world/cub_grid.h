// The grid of a .cub scene.
#pragma once

#include <stdbool.h>

#include "engine/world/cub_header.h"
#include "engine/world/findings.h"
#include "engine/world/level.h"

// Sets the level's grid, start and sprites, which are the caller's to free even after a refusal.
// Returns whether there are doors.
bool cub_grid_read(struct level *level, const struct cub_header *header, struct findings *findings);
