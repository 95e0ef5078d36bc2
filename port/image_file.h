// An image on disk: PNG, XPM or XPM42, told apart by content.
#pragma once

#include "engine/match/level_source.h"

// These do for a path what a level_source's functions do for a name.
enum image_status image_file_measure(const char *path, struct image *image, char *why);
enum image_status image_file_read(const char *path, const struct image *image, char *why);
