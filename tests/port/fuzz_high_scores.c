// Whatever is accepted can be stored again, and read back.
#include <stdlib.h>

#include "port/high_scores.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct high_scores scores;
    static uint8_t bytes[sizeof scores.tables];
    if (high_scores_decode(&scores, &(struct record){HIGH_SCORES_VERSION, size, (uint8_t *)data})) {
        size = high_scores_encode(&scores, bytes, sizeof bytes);
        if (size > sizeof bytes ||
            !high_scores_decode(&scores, &(struct record){HIGH_SCORES_VERSION, size, bytes})) {
            abort();
        }
    }
    return 0;
}
