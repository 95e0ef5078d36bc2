// A level whose text and images are in memory, for tests and fuzzers.
//
// An image's name says what it is: `WIDTHxHEIGHT.png` is that large, `bad.png` has a sound header
// and no pixels, a name with `missing` in it is not found, and any other is 2x2. Its first pixel is
// black, and the rest have the name's first byte for their blue.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "engine/world/level.h"

enum { MEMORY_LEVEL_FINDINGS_KEPT = 32 };

struct memory_level {
    struct level level;
    bool loaded;
    struct finding findings[MEMORY_LEVEL_FINDINGS_KEPT]; // the first ones
    int finding_count, refusal_count;
    int images_read;
};

// For a game to load the level itself. Findings go to `result`.
struct level_source memory_level_source(struct memory_level *result, const char *text, size_t size,
                                        bool strict);

// A scene in the superset has the definitions of MEMORY_BASE.
// The level is the caller's to free. Aborts if level_load breaks a promise of level.h, such as that
// every door has an image.
void memory_level_load(struct memory_level *result, const char *text, size_t size, bool strict);

// `^` in the text marks where a finding with this cause must point, and is taken out.
struct example {
    const char *cause, *text;
};

// Fails the test unless the example gives its finding, and loads exactly if that is no refusal.
void memory_level_expect(const struct example *example, bool strict, bool refusal);
