// Passes what is wrong with a level to its source, and keeps repeats within bounds.
#pragma once

#include <stdbool.h>

#include "engine/match/level_source.h"
#include "engine/text/span.h"

// How many findings of one cause are reported one by one. The rest are counted.
enum { FINDINGS_LISTED = 5, FINDINGS_LISTED_STRICT = 10000 };

enum cause {
    CAUSE_BAD_COLOUR,
    CAUSE_BAD_DEFINITION,
    CAUSE_BAD_RESOLUTION,
    CAUSE_BAD_TEXTURE,
    CAUSE_BAD_VALUE,
    CAUSE_DIAGONAL_GAP,
    CAUSE_DUPLICATE_KEY,
    CAUSE_INNER_SPACE,
    CAUSE_LOOSE_SYNTAX,
    CAUSE_LOOSE_TAG,
    CAUSE_MANY_PLAYERS,
    CAUSE_MISSING_KEY,
    CAUSE_MISSING_TEXTURE,
    CAUSE_NO_MAP,
    CAUSE_NO_PLAYER,
    CAUSE_OPEN_MAP,
    CAUSE_OUT_OF_REACH,
    CAUSE_SPLIT_MAP,
    CAUSE_STRAY_FLOOR,
    CAUSE_TAB_IN_MAP,
    CAUSE_TOO_LARGE,
    CAUSE_UNKNOWN_CELL,
    CAUSE_UNKNOWN_KEY,
    CAUSE_UNKNOWN_NAME,
    CAUSE_COUNT
};

enum severity { WARNING, REFUSAL, SEVERITY_COUNT };

// Begins zeroed, but for its source.
struct findings {
    const struct level_source *source;
    int counts[SEVERITY_COUNT];
    struct findings_tally {
        int count;
        const char *first_unlisted;
    } tallies[SEVERITY_COUNT][CAUSE_COUNT];
};

// `at` points into the source's text, or just past it.
__attribute__((format(printf, 5, 6))) void findings_add(struct findings *findings,
                                                        enum severity severity, enum cause cause,
                                                        const char *at, const char *format, ...);
void findings_add_out_of_memory(struct findings *findings, const char *at);

// Reports how many were left out. Returns whether the level may be played.
bool findings_finish(const struct findings *findings);

// The precision for quoting a span with "%.*s", so that the rest of a message still fits.
static inline int findings_quoted(struct span span)
{
    return span_size(span) < 80 ? (int)span_size(span) : 80;
}
