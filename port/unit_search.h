// A link's own: dials every place where its match might be, all at once.
#pragma once

#include "port/unit_link.h"

// How many units should have their turn at hosting before this one.
int search_rank(const struct replica *replica);

// Until when only the old relay will do.
int64_t search_wait_end(const struct unit_link *link);

// Returns the dial whose relay should be joined, with its first message still unread; or -1.
int search_step(struct unit_link *link, int64_t now);

void search_stop(struct unit_link *link);
