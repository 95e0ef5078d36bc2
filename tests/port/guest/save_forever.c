// Usage: save_forever FOLDER...
// Prints `found FOLDER N` for the preferences in each folder, and then saves N + 1, N + 2 and so on
// to each in turn, printing `saved FOLDER N` once storage says that it is safe.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "hal/storage.h"
#include "port/preferences.h"

enum { FOLDERS_MAX = 4 };

// The number fills more than a disk block, so that a mix of two saves would show.
static struct preferences numbered(long number)
{
    struct preferences preferences = {0};
    for (size_t at = 0; at + 9 < sizeof preferences.map; at += 9) {
        snprintf(preferences.map + at, 10, "%08lu ", (unsigned long)number % 100000000);
    }
    return preferences;
}

// Returns 0 if nothing was ever saved, or -1 if what is there is wrong.
static long find(const char *folder)
{
    struct record record;
    int status = slots_read(folder, PREFERENCES_NAME, &record);
    if (status < 0) {
        return status == -ENOENT ? 0 : -1;
    }
    struct preferences found;
    preferences_decode(&found, &record);
    free(record.bytes);
    long number = strtol(found.map, NULL, 10);
    return strcmp(found.map, numbered(number).map) == 0 ? number : -1;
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
        struct storage storage = {.folder = argv[i + 1], .name = PREFERENCES_NAME};
        struct preferences preferences = numbered(++numbers[i]);
        struct preferences_bytes buffer;
        struct record record = preferences_encode(&preferences, &buffer);
        if (storage_save(&storage, &record) < 0 || storage_flush(&storage) < 0) {
            tell("failed", storage.folder, numbers[i]);
            return 1;
        }
        tell("saved", storage.folder, numbers[i]);
    }
}
