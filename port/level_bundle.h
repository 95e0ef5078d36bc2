// A level as one string of bytes, to send to a unit that lacks it: its text, and each image file
// that the game asked for. The images' names are only keys: nothing in a bundle is ever a path.
#pragma once

#include "engine/match/roster.h"
#include "port/level_file.h"

struct level_bundle {
    uint8_t *bytes; // from malloc
    size_t size;
};

// Passes a file's source on to a game, and gathers what the game asks of it.
struct level_packer {
    struct level_source source;
    struct level_file *file;
    struct level_bundle bundle;
    size_t limit;
    bool failed; // the bundle would be too large, or memory ran out
};

// `file` must have a source, and `limit` be at most LEVEL_BUNDLE_SIZE_MAX. The bundle is the
// caller's to free, whatever happens.
void level_packer_open(struct level_packer *packer, struct level_file *file, size_t limit);

// Makes a bundle of a text alone, and returns where that is to be written, or NULL.
char *level_bundle_for_text(struct level_bundle *bundle, size_t size);

// Sets the label's hash and sizes.
void level_bundle_describe(struct level_bundle bundle, struct level_label *label);

// The copy is empty if memory runs out.
struct level_bundle level_bundle_copy(struct level_bundle bundle);

// Offers a bundle to a game.
struct level_unpacker {
    struct level_source source;
    struct level_bundle bundle;
    char refusal[FINDING_TEXT_SIZE]; // the game's first; it may quote any bytes
};

// The bytes are untrusted, and borrowed. Returns false if they are not a bundle.
bool level_unpacker_open(struct level_unpacker *unpacker, struct level_bundle bundle);
