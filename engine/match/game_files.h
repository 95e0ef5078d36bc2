// How a game gets what came with it, or with a mod: images and definitions. The core knows the
// files and the game knows their meaning.
//
// Names are paths within a pack. The first pack is maps/, and is called "base"; each mod is one
// more, and its files replace those of the same name in the packs before it.
#pragma once

#include "engine/match/level_source.h"

// One `key = value` of an INI file. The strings last for the call alone, and may hold any bytes.
struct definition_line {
    const char *pack; // "base", or the mod's folder
    const char *file; // for messages
    int line;
    const char *section, *key, *value;
};

// Returns false, with the reason in `why`, to refuse the line.
typedef bool definition_reader(void *context, const struct definition_line *line, char *why);

// Each `why` holds FINDING_TEXT_SIZE bytes. Any thread may call these.
struct game_files {
    // As a level_source's. Images are for drawing alone: nothing in the state may depend on them.
    enum image_status (*measure_image)(const char *name, struct image *image, char *why);
    enum image_status (*read_image)(const char *name, const struct image *image, char *why);

    bool (*has_file)(const char *name);

    // Goes through every .ini file of `folder`, pack by pack and then by name. Returns false at the
    // first line that is malformed or refused, with its file and number before the reason.
    bool (*read_definitions)(const char *folder, definition_reader *read, void *context, char *why);
};
