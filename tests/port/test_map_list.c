#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/maths/integer.h"
#include "port/map_list.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

static void folders_with_maps_come_first_and_numbers_count(void **state)
{
    (void)state;
    static const char *const folders[] = {"textures", "zoo", "zoo/deep", ".Trashes"};
    static const char *const files[] = {"e10.cub",        "E2.CUB",          "a.cub",
                                        "._a.cub",        "a.cub.txt",       "textures/wall.png",
                                        "zoo/deep/x.cub", ".Trashes/old.cub"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        mkdir(folders[i], 0700);
    }
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_write(files[i], "", 0);
    }
    assert_int_equal(symlink(".", "textures/loop"), 0);

    struct map_list list = {0};
    assert_int_equal(map_list_add(&list, "nowhere"), -ENOENT);
    assert_int_equal(map_list_add(&list, "."), 0);
    assert_int_equal(map_list_add(&list, "zoo/deep"), 0);
    static const char *const wanted[] = {"./zoo", "./a.cub", "./E2.CUB", "./e10.cub",
                                         "zoo/deep/x.cub"};
    assert_int_equal(list.count, COUNT_OF(wanted));
    for (int i = 0; i < list.count; i++) {
        assert_string_equal(list.entries[i].path, wanted[i]);
        assert_int_equal(list.entries[i].is_folder, i == 0);
    }
    map_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(folders_with_maps_come_first_and_numbers_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
