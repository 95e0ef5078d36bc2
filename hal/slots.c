#include "hal/slots.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

// Little-endian, and followed by the record's bytes. Whatever follows those means nothing.
struct header {
    char magic[8];
    uint64_t checksum; // XXH64 of the record's bytes, seeded with XXH64 of the fields below
    uint64_t counter;
    uint32_t version;
    uint32_t size;
};
_Static_assert(sizeof(struct header) == 32, "the header is stored as it is");

#define MAGIC "WARREN\r\n"

struct slot {
    int status; // 0 if the slot is whole
    uint64_t counter;
    uint64_t claimed; // the counter that its header gives, even if the rest is damaged
    struct record record;
};

static uint64_t checksum(const struct header *header, const uint8_t *bytes)
{
    size_t covered = offsetof(struct header, counter);
    uint64_t seed = XXH64((const char *)header + covered, sizeof *header - covered, 0);
    return htole64(XXH64(bytes, le32toh(header->size), seed));
}

static const char *name_slot(char file[NAME_MAX + 1], const char *name, int index)
{
    snprintf(file, NAME_MAX + 1, "%s.%d", name, index);
    return file;
}

// Only the owner may read a slot: it can hold a Wi-Fi password.
static int open_slot(int folder, const char *name, int index, int flags)
{
    char file[NAME_MAX + 1];
    int fd = openat(folder, name_slot(file, name, index), flags | O_CLOEXEC | O_NONBLOCK, 0600);
    return fd < 0 ? -errno : fd;
}

static int read_contents(int fd, struct slot *slot)
{
    struct header header;
    ssize_t length = read(fd, &header, sizeof header);
    if (length <= 0) {
        return length < 0 ? -errno : -ENOENT;
    }
    if (length != sizeof header || memcmp(header.magic, MAGIC, sizeof header.magic) != 0 ||
        le32toh(header.size) > RECORD_SIZE_MAX) {
        return -EBADMSG;
    }
    slot->claimed = le64toh(header.counter);
    size_t size = le32toh(header.size);
    uint8_t *bytes = malloc(size + 1);
    if (!bytes) {
        return -ENOMEM;
    }
    if (read(fd, bytes, size) != (ssize_t)size || checksum(&header, bytes) != header.checksum) {
        free(bytes);
        return -EBADMSG;
    }
    slot->counter = le64toh(header.counter);
    slot->record = (struct record){le32toh(header.version), size, bytes};
    return 0;
}

// Returns the index of the newest whole slot, or of either if neither is whole.
static int read_both(int folder, const char *name, struct slot slots[2])
{
    for (int i = 0; i < 2; i++) {
        int fd = open_slot(folder, name, i, O_RDONLY);
        slots[i] = (struct slot){.status = fd};
        if (fd >= 0) {
            slots[i].status = read_contents(fd, &slots[i]);
            close(fd);
        }
    }
    return slots[1].counter >= slots[0].counter;
}

// Writes take turns, so the other slot should hold the one before the newest. Before the second
// write it does not exist.
static bool is_later_lost(const struct slot *newest, const struct slot *other)
{
    bool unwritten = newest->counter == 1 && other->status == -ENOENT;
    return newest->status == 0 && other->status != 0 && !unwritten &&
           (other->claimed == 0 || other->claimed != newest->counter - 1);
}

int slots_read(const char *folder, const char *name, struct record *record)
{
    return slots_recover(folder, name, record, &(bool){false});
}

int slots_recover(const char *folder, const char *name, struct record *record, bool *fell_back)
{
    *fell_back = false;
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        return -errno;
    }
    struct slot slots[2];
    int newest = read_both(fd, name, slots);
    close(fd);
    free(slots[!newest].record.bytes);
    *record = slots[newest].record;
    *fell_back = is_later_lost(&slots[newest], &slots[!newest]);
    return slots[newest].status;
}

uint64_t slots_stamp(const char *folder, const char *name)
{
    uint64_t stamp = 0;
    int folder_fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd < 0) {
        return 0;
    }
    for (int i = 0; i < 2; i++) {
        struct header header;
        int fd = open_slot(folder_fd, name, i, O_RDONLY);
        if (fd >= 0) {
            stamp += read(fd, &header, sizeof header) == sizeof header ? header.checksum : 0;
            close(fd);
        }
    }
    close(folder_fd);
    return stamp;
}

// Opens a folder, making it and its parents where they are missing. A new name is safe only once
// the folder that holds it has been synced.
static int make_folder(const char *path)
{
    char parts[PATH_MAX];
    if (snprintf(parts, sizeof parts, "%s", path) >= (int)sizeof parts) {
        return -ENAMETOOLONG;
    }
    bool made = false;
    for (char *end = parts; *end;) {
        end = strchrnul(end + 1, '/');
        char separator = *end;
        *end = '\0';
        if (mkdir(parts, 0700) == 0) {
            made = true;
        } else if (errno != EEXIST) {
            return -errno;
        }
        *end = separator;
    }
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0 && made) {
        syncfs(fd);
    }
    return fd < 0 ? -errno : fd;
}

static int write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t length = write(fd, (const char *)bytes + done, size - done);
        if (length < 0) {
            return -errno;
        }
        done += length;
    }
    return 0;
}

// Without O_TRUNC a slot keeps its blocks, so saving goes on working when the card fills up.
static int write_slot(int folder, const char *name, int index, uint64_t counter,
                      const struct record *record)
{
    struct header header = {MAGIC, 0, htole64(counter), htole32(record->version),
                            htole32(record->size)};
    header.checksum = checksum(&header, record->bytes);

    int fd = open_slot(folder, name, index, O_WRONLY | O_CREAT);
    if (fd < 0) {
        return fd;
    }
    int status = write_all(fd, &header, sizeof header);
    if (status == 0) {
        status = write_all(fd, record->bytes, record->size);
    }
    if (status == 0 && (fsync(fd) < 0 || fsync(folder) < 0)) {
        status = -errno;
    }
    // A slot that is whole in the page cache alone would send the next write to the good one.
    if (status < 0 && ftruncate(fd, 0) < 0) {
        status = -errno;
    }
    close(fd);
    return status;
}

int slots_write(const char *folder, const char *name, const struct record *record)
{
    if (record->size > RECORD_SIZE_MAX) {
        return -EFBIG;
    }
    int fd = make_folder(folder);
    if (fd < 0) {
        return fd;
    }
    flock(fd, LOCK_EX); // two copies of the program take turns; close() unlocks
    struct slot slots[2];
    int newest = read_both(fd, name, slots);
    int status = slots[newest].record.version > record->version
                     ? -EPROTONOSUPPORT
                     : write_slot(fd, name, !newest, slots[newest].counter + 1, record);
    free(slots[0].record.bytes);
    free(slots[1].record.bytes);
    close(fd);
    return status;
}

int slots_remove(const char *folder, const char *name)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        return errno == ENOENT ? 0 : -errno;
    }
    int status = 0;
    for (int i = 0; i < 2; i++) {
        char file[NAME_MAX + 1];
        if (unlinkat(fd, name_slot(file, name, i), 0) < 0 && errno != ENOENT) {
            status = -errno;
        }
    }
    close(fd);
    return status;
}
