// The names of packs and definitions.
#pragma once

#include "engine/text/span.h"

// inih cuts a section's title at 49 characters, and `[weapon PACK:NAME]` must stay below that.
enum { NAME_PART_MAX = 20, NAME_FULL_SIZE = 2 * NAME_PART_MAX + 2 };
#define NAME_PART_RULE "1 to 20 letters, digits, - or _"
#define NAME_BASE_PACK "base"

// Copies one side of a name in lower case. Returns false if it breaks NAME_PART_RULE.
bool name_part_copy(char part[NAME_PART_MAX + 1], struct span text);

// Writes PACK:NAME in lower case, with `pack` if the text has none. Returns false if it is no name.
bool name_in_full(char full[NAME_FULL_SIZE], struct span text, const char *pack);

static inline const char *name_without_pack(const char *full)
{
    return strchr(full, ':') + 1;
}
