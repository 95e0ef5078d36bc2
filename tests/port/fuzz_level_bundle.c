// Loads a level from a bundle, as a unit does with what another has sent it.
#include <stdlib.h>

#include "engine/world/level.h"
#include "port/level_bundle.h"
#include "tests/support/fuzz.h"
#include "tests/support/memory_packs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct level_bundle bundle = {malloc(size), size};
    memcpy(bundle.bytes, data, size);
    level_bundle_describe(bundle, &(struct level_label){0});
    struct level_unpacker unpacker;
    const struct game_files *files = memory_packs((struct memory_file[]){MEMORY_BASE, {0}});
    struct level level;
    if (level_unpacker_open(&unpacker, bundle) && level_load(&level, &unpacker.source, files)) {
        level_free(&level);
    }
    free(bundle.bytes);
    return 0;
}
