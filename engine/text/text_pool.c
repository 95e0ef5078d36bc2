#include "engine/text/text_pool.h"

#include <stdlib.h>

enum { BLOCK_SIZE = 4000 };

struct text_pool {
    struct text_pool *older;
    size_t used, capacity;
    char bytes[];
};

const char *text_pool_add(struct text_pool **pool, struct span text)
{
    size_t size = span_size(text) + 1;
    struct text_pool *block = *pool;
    if (!block || size > block->capacity - block->used) {
        size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = malloc(sizeof *block + capacity);
        if (!block) {
            return NULL;
        }
        *block = (struct text_pool){.older = *pool, .capacity = capacity};
        *pool = block;
    }
    char *copy = memcpy(block->bytes + block->used, text.at, size - 1);
    copy[size - 1] = '\0';
    block->used += size;
    return copy;
}

void text_pool_free(struct text_pool *pool)
{
    while (pool) {
        struct text_pool *older = pool->older;
        free(pool);
        pool = older;
    }
}
