// Reads the values that need nothing but their own text. Each function takes the whole span.
#pragma once

#include "engine/content/schema.h"
#include "engine/text/span.h"

bool value_read_number(struct span text, int low, int high, int *number);

// The place of the text among words that are parted by spaces, in any letter case; or -1.
int value_find_word(struct span text, const char *words);

// The first byte that is a control character, or no part of valid UTF-8; NULL if there is none.
const char *value_find_unprintable(struct span text);

// For a key of any type but a reference, a text or a file. Returns false, with what the key takes
// in `expected`, if the text is not that.
bool value_read(const struct content_key *key, struct span text, void *member, char *expected,
                size_t expected_size);
