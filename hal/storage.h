// Saves a record (hal/slots.h) in the background: an SD card can take a second over an fsync().
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "hal/slots.h"

// Set `folder` and `name`, which must outlast the storage, and zero the rest. Use it from one
// thread.
struct storage {
    const char *folder, *name;
    struct record writing, waiting; // without bytes when there is none
    pthread_t thread;
    atomic_bool written;
    int result;
};

// Copies the record, in the place of any that still waits. Returns 0 or -errno.
int storage_save(struct storage *storage, const struct record *record);

// While this is true, call storage_poll() now and then.
bool storage_is_busy(const struct storage *storage);

// Never blocks. Returns the -errno of a write that has failed since the last call, or 0.
int storage_poll(struct storage *storage);

// Waits until everything is written, and returns as storage_poll() does. Nothing is left to free.
int storage_flush(struct storage *storage);
