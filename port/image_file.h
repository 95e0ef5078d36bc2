// An image on disk: PNG, XPM or XPM42, told apart by content.
#pragma once

#include "engine/match/level_source.h"
#include "port/regular_file.h"

// These do for a path what a level_source's functions do for a name.
enum image_status image_file_measure(const char *path, struct image *image, char *why);
enum image_status image_file_read(const char *path, const struct image *image, char *why);

// Both at one opening of the file, as a game_files' read_image.
enum image_status image_file_read_within(const char *path, struct image *image, size_t room,
                                         char *why);

// The first two for a stream, which may be in memory.
enum image_status image_file_measure_and_close(struct regular_file file, struct image *image,
                                               char *why);
enum image_status image_file_read_and_close(struct regular_file file, const struct image *image,
                                            char *why);
