// The definitions as they were written, before any name is looked up. Private to the registry.
#pragma once

#include "engine/content/name.h"
#include "engine/content/schema.h"
#include "engine/match/game_files.h"

// One pack, or one file, always has the same pointer.
struct origin {
    const char *pack, *file;
    int line;
};

// Every kind has this key before those of its table.
enum { DRAFT_LIKE = -1 };

struct draft_setting {
    struct origin origin;
    int section;
    int key; // an index into its kind's table, or DRAFT_LIKE
    const char *value;
};

struct draft_section {
    struct origin origin;
    enum content_kind kind;
    const char *name; // in full
    bool overrides;   // the name is another pack's
};

// Both lists are in the order of reading, and so pack by pack.
struct draft {
    struct draft_section *sections;
    struct draft_setting *settings;
    int section_count, setting_count;
    int defined[CONTENT_KIND_COUNT];
    struct text_pool *texts;

    struct origin reading;
    const char *culprit; // the pack at fault; NULL if none is, or if memory ran out
    bool refused;
    char why[FINDING_TEXT_SIZE];
};

// Returns false at the first fault. Either way the draft is the caller's to free.
bool draft_read(struct draft *draft, const struct game_files *files);
void draft_free(struct draft *draft);

// Both record the fault and return false.
__attribute__((format(printf, 3, 4))) bool draft_refuse(struct draft *draft, struct origin origin,
                                                        const char *format, ...);
bool draft_run_out_of_memory(struct draft *draft);
