// Turns a draft into definitions. Private to the registry.
#pragma once

#include "engine/content/content.h"
#include "engine/content/draft.h"

// Fills a zeroed registry, but for its hash. Returns false after telling the draft why; the
// registry is still the caller's to free.
bool resolve_draft(struct content *content, struct draft *draft, const struct game_files *files,
                   bool thorough);
