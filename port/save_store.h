// Saved games by name, in the state folder. They are written in the background, and the last few
// stay in memory: so one can be loaded while it is written, and even if it could not be.
#pragma once

#include "engine/match/roster.h"
#include "hal/storage.h"

enum { SAVE_NAME_SIZE = 2 * ROSTER_NAME_SIZE + 8, SAVE_STORE_WRITERS = 3 };

// Set `folder`, which must outlast the store, and zero the rest.
struct save_store {
    const char *folder;
    struct save_writer {
        char name[SAVE_NAME_SIZE];
        struct storage storage;
        struct record latest;
    } writers[SAVE_STORE_WRITERS];
    int next; // the writer that is taken next
};

// All return 0 or -errno.

// As slots_recover().
int save_store_read(const struct save_store *store, const char *name, struct record *record,
                    bool *fell_back);
// Takes over the record's bytes.
int save_store_write(struct save_store *store, const char *name, struct record record);
// Both wait for any write of that name. After the first, it is read from the folder again.
void save_store_let_go(struct save_store *store, const char *name);
int save_store_remove(struct save_store *store, const char *name);

// As those of hal/storage.h.
bool save_store_is_busy(const struct save_store *store);
int save_store_poll(struct save_store *store);
int save_store_flush(struct save_store *store);
// After a flush.
void save_store_close(struct save_store *store);
