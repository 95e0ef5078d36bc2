// The maps of all packs as one list.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/maths/integer.h"
#include "port/packs.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

// The names, each followed by a space.
static const char *listing(const char *folder)
{
    static char names[200];
    struct map_list list = {0};
    assert_int_equal(packs_list_maps(&list, folder), 0);
    names[0] = '\0';
    for (int i = 0; i < list.count; i++) {
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s ", list.entries[i].name);
    }
    map_list_free(&list);
    return names;
}

// The mods are looked for once, so this is one test.
static void mods_add_and_replace_maps_until_they_are_left_out(void **state)
{
    (void)state;
    static const char *const folders[] = {"mods", "mods/One", "mods/One/trip", "mods/two",
                                          "mods/two/trip"};
    static const char *const maps[] = {"mods/One/trip/1.cub", "mods/One/trip/10.cub",
                                       "mods/two/trip/1.CUB", "mods/two/trip/2.cub"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(mkdir(folders[i], 0700), 0);
    }
    for (int i = 0; i < COUNT_OF(maps); i++) {
        scratch_write(maps[i], "", 0);
    }
    setenv("WARREN_CONFIG", "warren.ini", 1);
    char text[PACKS_COMPLAINT_SIZE];
    packs_describe(text, sizeof text);
    assert_string_equal(text, "one, two");
    assert_string_equal(listing("trip"), "1.CUB 2.cub 10.cub ");
    assert_non_null(strstr(listing(""), "One/trip "));
    assert_false(packs_take_complaint(text));

    assert_false(packs_leave_out("base", "no"));
    assert_true(packs_leave_out("two", "it\033[2J broke"));
    assert_true(packs_leave_out("two", "it\033[2J broke"));
    assert_string_equal(listing("trip"), "1.cub 10.cub ");
    assert_true(packs_take_complaint(text));
    assert_string_equal(text, "The mod two is left out: it?[2J broke");
    assert_false(packs_take_complaint(text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(mods_add_and_replace_maps_until_they_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
