#include "port/save_store.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

// Returns -1 if no writer has that name.
static int find_writer(const struct save_store *store, const char *name)
{
    int index = SAVE_STORE_WRITERS - 1;
    while (index >= 0 && strcmp(store->writers[index].name, name) != 0) {
        index--;
    }
    return index;
}

static int release(struct save_writer *writer)
{
    int status = storage_flush(&writer->storage);
    free(writer->latest.bytes);
    *writer = (struct save_writer){0};
    return status;
}

int save_store_read(const struct save_store *store, const char *name, struct record *record,
                    bool *fell_back)
{
    int index = find_writer(store, name);
    if (index < 0) {
        return slots_recover(store->folder, name, record, fell_back);
    }
    const struct record *latest = &store->writers[index].latest;
    *fell_back = false;
    *record = (struct record){latest->version, latest->size, malloc(latest->size)};
    if (!record->bytes) {
        return -ENOMEM;
    }
    memcpy(record->bytes, latest->bytes, latest->size);
    return 0;
}

int save_store_write(struct save_store *store, const char *name, struct record record)
{
    if (!record.bytes) {
        return -ENOMEM;
    }
    int index = find_writer(store, name);
    struct save_writer *writer = &store->writers[index < 0 ? store->next : index];
    int earlier = 0;
    if (index < 0) {
        store->next = (store->next + 1) % SAVE_STORE_WRITERS;
        earlier = release(writer);
        snprintf(writer->name, sizeof writer->name, "%s", name);
        writer->storage = (struct storage){.folder = store->folder, .name = writer->name};
    }
    free(writer->latest.bytes);
    writer->latest = record;
    int status = storage_save(&writer->storage, &record);
    return status < 0 ? status : earlier;
}

void save_store_let_go(struct save_store *store, const char *name)
{
    int index = find_writer(store, name);
    if (index >= 0) {
        release(&store->writers[index]);
    }
}

int save_store_remove(struct save_store *store, const char *name)
{
    save_store_let_go(store, name);
    return slots_remove(store->folder, name);
}

bool save_store_is_busy(const struct save_store *store)
{
    bool busy = false;
    for (int i = 0; i < SAVE_STORE_WRITERS; i++) {
        busy |= storage_is_busy(&store->writers[i].storage);
    }
    return busy;
}

static int for_each_storage(struct save_store *store, int (*act)(struct storage *storage))
{
    int failure = 0;
    for (int i = 0; i < SAVE_STORE_WRITERS; i++) {
        int status = act(&store->writers[i].storage);
        failure = status < 0 ? status : failure;
    }
    return failure;
}

int save_store_poll(struct save_store *store)
{
    return for_each_storage(store, storage_poll);
}

int save_store_flush(struct save_store *store)
{
    return for_each_storage(store, storage_flush);
}

void save_store_close(struct save_store *store)
{
    for (int i = 0; i < SAVE_STORE_WRITERS; i++) {
        release(&store->writers[i]);
    }
}
