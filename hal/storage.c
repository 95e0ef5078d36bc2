#include "hal/storage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "hal/thread.h"

static void *write_record(void *argument)
{
    struct storage *storage = argument;
    storage->result = slots_write(storage->folder, storage->name, &storage->writing);
    atomic_store(&storage->written, true);
    return NULL;
}

static void discard(struct record *record)
{
    free(record->bytes);
    record->bytes = NULL;
}

static int start_waiting_write(struct storage *storage)
{
    if (storage_is_busy(storage) || !storage->waiting.bytes) {
        return 0;
    }
    storage->writing = storage->waiting;
    storage->waiting.bytes = NULL;
    atomic_store(&storage->written, false);
    int status = thread_start(&storage->thread, write_record, storage);
    if (status < 0) {
        discard(&storage->writing);
    }
    return status;
}

static int finish_write(struct storage *storage)
{
    pthread_join(storage->thread, NULL);
    discard(&storage->writing);
    int result = storage->result;
    int status = start_waiting_write(storage);
    return result < 0 ? result : status;
}

int storage_save(struct storage *storage, const struct record *record)
{
    uint8_t *copy = malloc(record->size + 1);
    if (!copy) {
        return -ENOMEM;
    }
    memcpy(copy, record->bytes, record->size);
    discard(&storage->waiting);
    storage->waiting = (struct record){record->version, record->size, copy};
    return start_waiting_write(storage);
}

bool storage_is_busy(const struct storage *storage)
{
    return storage->writing.bytes != NULL;
}

int storage_poll(struct storage *storage)
{
    return storage_is_busy(storage) && atomic_load(&storage->written) ? finish_write(storage) : 0;
}

int storage_flush(struct storage *storage)
{
    int status = 0;
    while (storage_is_busy(storage)) {
        status = finish_write(storage);
    }
    return status;
}
