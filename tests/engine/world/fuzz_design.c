// Loads any bytes as what follows the first line of a scene in the superset.
#include <stdlib.h>
#include <string.h>

#include "tests/support/fuzz.h"
#include "tests/support/memory_level.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char first[] = "WARREN 1\nROOM wall=rock floor=dirt ceiling=roof\n";
    size_t whole = sizeof first - 1 + size;
    char *text = malloc(whole);
    memcpy(mempcpy(text, first, sizeof first - 1), data, size);
    struct memory_level result;
    memory_level_load(&result, text, whole, size % 2);
    level_free(&result.level);
    free(text);
    return 0;
}
