#include <stdlib.h>
#include <string.h>

#include "port/preferences.h"
#include "tests/support/unit.h"

// The stored files are what version 1 wrote. They must never be written again.
static void version_1_still_opens(void **state)
{
    (void)state;
    struct record record;
    assert_int_equal(slots_read("tests/port/stored/version-1", PREFERENCES_NAME, &record), 0);
    struct preferences preferences;
    assert_true(preferences_decode(&preferences, &record));
    free(record.bytes);
    assert_int_equal(preferences.backlight, 70);
    assert_int_equal(preferences.rotation, 4);
    assert_int_equal(preferences.scale, 2);
    assert_string_equal(preferences.bindings,
                        "03000000341200007856000001000000,Pad,a:b1,b:b0,x:b3,y:b2,\n");
    assert_string_equal(preferences.wifi.name, "Café = 1");
    assert_string_equal(preferences.wifi.password, "a \"$b\" ;#c");
}

static void the_longest_of_everything_comes_back(void **state)
{
    (void)state;
    struct preferences before = {.backlight = 100, .rotation = 4, .scale = 16};
    memset(before.save, 'm', sizeof before.save - 1);
    memset(before.bindings, '\n', sizeof before.bindings - 1);
    memset(before.wifi.name, 0xff, sizeof before.wifi.name - 1);
    memset(before.wifi.password, '=', sizeof before.wifi.password - 1);
    memset(before.name, 'n', sizeof before.name - 1);
    memset(before.address, 'a', sizeof before.address - 1);
    before.hotspot = before.wifi;
    for (int i = 0; i < PREFERENCES_VISITED; i++) {
        before.visited[i] = before.wifi;
        before.visited[i].name[0] = (char)('0' + i);
    }
    struct preferences_bytes buffer;
    struct record record = preferences_encode(&before, &buffer);
    struct preferences after;
    assert_true(preferences_decode(&after, &record));
    assert_memory_equal(&after, &before,
                        offsetof(struct preferences, visited) + sizeof after.visited);
}

static void what_is_unknown_or_out_of_range_is_passed_over(void **state)
{
    (void)state;
    uint8_t bytes[] = "volume=3\0rotation=5\0scale=-1\0backlight=40\0"
                      "wifi.name=123456789012345678901234567890123\0save=no end";
    struct record record = {PREFERENCES_VERSION, sizeof bytes - 1, bytes};
    struct preferences preferences;
    assert_true(preferences_decode(&preferences, &record));
    assert_int_equal(preferences.backlight, 40);
    assert_false(preferences.rotation || preferences.scale || preferences.wifi.name[0] ||
                 preferences.save[0]);
    record.version++;
    assert_false(preferences_decode(&preferences, &record));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_still_opens),
        cmocka_unit_test(the_longest_of_everything_comes_back),
        cmocka_unit_test(what_is_unknown_or_out_of_range_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
