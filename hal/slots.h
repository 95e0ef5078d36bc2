// A record that survives a power cut. It lives in two files, NAME.0 and NAME.1, each with a counter
// and a checksum. A write replaces the older one in place, so the newer is never at risk; nothing
// rests on rename(), which FAT does not make safe, or on the date, which a Pi does not keep.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RECORD_SIZE_MAX = 16 << 20 };

struct record {
    uint32_t version; // of the format of the bytes
    size_t size;
    uint8_t *bytes;
};

// Gives the newest whole record, whose bytes the caller frees. Returns 0, -ENOENT if none was ever
// written in full, -EBADMSG if both slots are damaged, or another -errno.
int slots_read(const char *folder, const char *name, struct record *record);
// The same, and tells whether a later record was written and has been damaged.
int slots_recover(const char *folder, const char *name, struct record *record, bool *fell_back);

// A number that changes with every write, by any process; 0 if there are no files to read.
uint64_t slots_stamp(const char *folder, const char *name);

// Makes the folder if need be, and returns when the record is on the medium. Returns 0,
// -EPROTONOSUPPORT rather than replace a record of a later version, or another -errno.
int slots_write(const char *folder, const char *name, const struct record *record);

// Deletes both files, whatever they hold. Returns 0, also if there were none, or -errno.
int slots_remove(const char *folder, const char *name);
