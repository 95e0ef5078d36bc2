// Usage: save_forever FOLDER...
// Prints `found FOLDER N` for the saved game in each folder, and then saves N + 1, N + 2 and so on
// to each in turn, printing `saved FOLDER N` once storage says that it is safe.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "port/save_store.h"
#include "port/saved_game.h"

enum { FOLDERS_MAX = 4 };

#define NAME "game.mode"

// The number fills more than a disk block, so that a mix of two saves would show.
static struct record numbered(long number)
{
    enum { DIGITS = 9, COPIES = 1000 };
    char state[DIGITS * COPIES + 1];
    for (size_t i = 0; i < COPIES; i++) {
        snprintf(state + DIGITS * i, DIGITS + 1, "%08lu ", (unsigned long)number % 100000000);
    }
    struct saved_game game = {.label = {.game = "game", .mode = "mode", .seed = number},
                              .bundle = {(uint8_t[4]){0}, 4},
                              .bookmarks = {{.state = (uint8_t *)state, .size = sizeof state}}};
    return saved_game_encode(&game);
}

// Returns 0 if nothing was ever saved, or -1 if what is there is wrong.
static long find(const char *folder)
{
    struct record record;
    int status = slots_read(folder, NAME, &record);
    if (status < 0) {
        return status == -ENOENT ? 0 : -1;
    }
    struct saved_game game;
    long number = saved_game_decode(&game, &record) ? (long)game.label.seed : -1;
    struct record expected = numbered(number);
    bool whole =
        record.size == expected.size && memcmp(record.bytes, expected.bytes, record.size) == 0;
    free(record.bytes);
    free(expected.bytes);
    return whole ? number : -1;
}

static void tell(const char *word, const char *folder, long number)
{
    dprintf(STDOUT_FILENO, "%s %s %ld\n", word, folder, number);
    tcdrain(STDOUT_FILENO);
}

int main(int argc, char **argv)
{
    int count = argc - 1;
    long numbers[FOLDERS_MAX];
    if (count < 1 || count > FOLDERS_MAX) {
        return 2;
    }
    for (int i = 0; i < count; i++) {
        numbers[i] = find(argv[i + 1]);
        tell("found", argv[i + 1], numbers[i]);
    }
    for (int i = 0;; i = (i + 1) % count) {
        struct save_store store = {.folder = argv[i + 1]};
        if (save_store_write(&store, NAME, numbered(++numbers[i])) < 0 ||
            save_store_flush(&store) < 0) {
            tell("failed", store.folder, numbers[i]);
            return 1;
        }
        save_store_close(&store);
        tell("saved", store.folder, numbers[i]);
    }
}
