// Keeps many short strings, which are all freed together. NULL is an empty pool.
#pragma once

#include "engine/text/span.h"

struct text_pool;

// A copy with a NUL at its end, or NULL if memory runs out.
const char *text_pool_add(struct text_pool **pool, struct span text);
void text_pool_free(struct text_pool *pool);
