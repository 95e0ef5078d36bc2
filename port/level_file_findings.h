// The findings about one level file, and how they are shown.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "engine/match/level_source.h"
#include "engine/text/span.h"

// Begins zeroed, but for the path and the text, which it does not own.
struct finding_list {
    const char *path;
    struct span text;
    struct finding *items;
    int count, capacity;
};

// Drops the finding if memory has run out.
void finding_list_add(struct finding_list *list, const struct finding *finding);
void finding_list_free(struct finding_list *list);

// Warnings, then `Error` and the refusals; each kind in the order of the file.
void finding_list_print(const struct finding_list *list, FILE *stream);

// The refusal that is printed first, without the path's folders or the quoted line. Writes nothing
// if there is none.
void finding_list_print_first_refusal(const struct finding_list *list, FILE *stream);
