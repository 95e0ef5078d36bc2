#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hal/storage.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

static struct record record_of(const char *text)
{
    return (struct record){1, strlen(text) + 1, (uint8_t *)text};
}

static void save(const char *text)
{
    struct record record = record_of(text);
    assert_int_equal(slots_write(".", "save", &record), 0);
}

static void assert_saved(const char *text)
{
    struct record record;
    assert_int_equal(slots_read(".", "save", &record), 0);
    assert_string_equal((char *)record.bytes, text);
    free(record.bytes);
}

static void the_newest_record_is_read(void **state)
{
    (void)state;
    struct record record;
    assert_int_equal(slots_read(".", "save", &record), -ENOENT);
    static const char *const texts[] = {"a long first record", "second", "3", "the fourth"};
    for (int i = 0; i < 4; i++) {
        save(texts[i]);
        assert_saved(texts[i]);
    }
}

static void folders_are_made_and_kept_private(void **state)
{
    (void)state;
    struct record record = record_of("a password");
    assert_int_equal(slots_write("a//b/c/", "save", &record), 0);
    struct stat status;
    assert_int_equal(stat("a/b/c/save.0", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

// The third write goes over the first. Each mix of their bytes stands for a torn sector.
static void a_write_torn_anywhere_loses_only_itself(void **state)
{
    (void)state;
    uint8_t old[64];
    uint8_t new[64];
    uint8_t torn[64];
    save("first-");
    save("second");
    size_t size = scratch_read("save.0", old, sizeof old);
    save("third!");
    assert_int_equal(scratch_read("save.0", new, sizeof new), size);
    for (size_t cut = 0; cut < size - 1; cut++) {
        memcpy(torn, old, size);
        memcpy(torn, new, cut);
        scratch_write("save.0", torn, size);
        assert_saved("second");
        scratch_write("save.0", new, cut);
        assert_saved("second");
    }
    for (size_t bit = 0; bit < 8 * size; bit++) {
        memcpy(torn, new, size);
        torn[bit / 8] ^= 1 << bit % 8;
        scratch_write("save.0", torn, size);
        assert_saved("second");
    }
    save("fourth");
    assert_saved("fourth");
    unlink("save.0");
    assert_saved("second");
}

static void two_damaged_slots_are_reported_and_then_replaced(void **state)
{
    (void)state;
    scratch_write("save.0", "junk", 4);
    scratch_write("save.1", "junk", 4);
    struct record record;
    assert_int_equal(slots_read(".", "save", &record), -EBADMSG);
    save("anew");
    assert_saved("anew");
}

static void a_later_version_is_not_overwritten(void **state)
{
    (void)state;
    struct record later = record_of("later");
    later.version = 2;
    assert_int_equal(slots_write(".", "save", &later), 0);
    struct record record = record_of("earlier");
    assert_int_equal(slots_write(".", "save", &record), -EPROTONOSUPPORT);
    assert_saved("later");
}

// Holding the folder's lock stands for a card that takes its time.
static void saving_does_not_wait_and_the_last_record_wins(void **state)
{
    (void)state;
    int folder = open(".", O_RDONLY);
    assert_int_equal(flock(folder, LOCK_EX), 0);
    struct storage storage = {.folder = ".", .name = "save"};
    for (char text[] = "a"; text[0] <= 'z'; text[0]++) {
        struct record record = record_of(text);
        assert_int_equal(storage_save(&storage, &record), 0);
        assert_int_equal(storage_poll(&storage), 0);
        assert_true(storage_is_busy(&storage));
    }
    close(folder);
    assert_int_equal(storage_flush(&storage), 0);
    assert_saved("z");
}

static void a_failed_write_is_reported_once(void **state)
{
    (void)state;
    scratch_write("file", "", 0);
    struct storage storage = {.folder = "file/folder", .name = "save"};
    struct record record = record_of("lost");
    assert_int_equal(storage_save(&storage, &record), 0);
    int status = 0;
    while (storage_is_busy(&storage)) {
        usleep(1000);
        status = storage_poll(&storage);
    }
    assert_int_equal(status, -ENOTDIR);
    assert_int_equal(storage_poll(&storage), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_newest_record_is_read),
        scratch_test(folders_are_made_and_kept_private),
        scratch_test(a_write_torn_anywhere_loses_only_itself),
        scratch_test(two_damaged_slots_are_reported_and_then_replaced),
        scratch_test(a_later_version_is_not_overwritten),
        scratch_test(saving_does_not_wait_and_the_last_record_wins),
        scratch_test(a_failed_write_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
