// How a game gets what came with it, or with a mod: images and definitions. The core knows the
// files and the game knows their meaning.
//
// Names are paths within a pack. The first pack is maps/, and is called "base"; each mod is one
// more, and its files replace those of the same name in the packs before it.
#pragma once

#include "engine/match/level_source.h"

// One line of an INI file that says something. The strings last for the call alone, and may hold
// any bytes.
struct definition_line {
    const char *pack; // "base", or the mod's name
    const char *file; // for messages
    int line;         // 0 for the file as a whole
    enum { DEFINITION_SECTION, DEFINITION_KEY, DEFINITION_FAULT } kind;
    const char *text;  // the section's title, the key, or why the line or the file cannot be read
    const char *value; // or what follows a section's title
};

// Returns false to be given no more.
typedef bool definition_reader(void *context, const struct definition_line *line);

// Each `why` holds FINDING_TEXT_SIZE bytes. Any thread may call these.
struct game_files {
    // Sets the size of `image`, and fills its pixels if it has no more than `room` of them: with no
    // room it only measures. Images are for drawing alone: nothing in the state may depend on them.
    enum image_status (*read_image)(const char *name, struct image *image, size_t room, char *why);

    bool (*has_file)(const char *name);

    // Tells the user that a file is of no use. A bad image in a mod must not stop the game, which
    // should say so here and draw something else.
    void (*complain)(const char *name, const char *why);

    // Goes through every .ini file of `folder`, pack by pack and then by name, until it is refused.
    void (*read_definitions)(const char *folder, definition_reader *read, void *context);

    // Stops using all files of a mod, and tells the user why. Returns false for the base game.
    bool (*leave_out)(const char *pack, const char *why);
};
