// Reads a saved game, and checks that what was read is written as it was understood.
#include <stdlib.h>

#include "port/saved_game.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct saved_game game, again;
    if (saved_game_decode(&game, &(struct record){SAVED_GAME_VERSION, size, (uint8_t *)data})) {
        level_unpacker_open(&(struct level_unpacker){0}, game.bundle);
        struct record record = saved_game_encode(&game);
        if (!saved_game_decode(&again, &record) || !level_label_equals(&game.label, &again.label) ||
            game.bookmarks[BOOKMARK_START].size != again.bookmarks[BOOKMARK_START].size) {
            abort();
        }
        free(record.bytes);
    }
    return 0;
}
