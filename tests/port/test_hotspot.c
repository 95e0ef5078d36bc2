#include "engine/ui/arrow_code.h"
#include "port/hotspot.h"
#include "tests/support/unit.h"

#define NAME "Warren Kit 00FF"

struct scene {
    struct hotspot hotspot;
    struct unit_status unit;
    struct roster roster;
    struct wifi_status wifi;
    int64_t now;
};

// A guest in slot 1, with slot 0 as the host.
static struct scene playing(void)
{
    return (struct scene){.hotspot = {.role = WIFI_GUEST, .network = {NAME, "uuuuddddllll"}},
                          .unit = {.phase = UNIT_PLAYING},
                          .roster = {.members = {{.state = MEMBER_HERE}, {.state = MEMBER_HERE}}},
                          .wifi = {.state = WIFI_JOINED, .name = NAME, .address = "10.77.44.23"}};
}

// Returns the first step that is called for within so many seconds.
static enum hotspot_step wait_up_to(struct scene *scene, int seconds)
{
    struct hotspot_view view = {&scene->unit, &scene->roster, &scene->wifi};
    enum hotspot_step step = HOTSPOT_CARRY_ON;
    for (; seconds > 0 && step == HOTSPOT_CARRY_ON; seconds--) {
        scene->now += NS_PER_SECOND;
        step = hotspot_tend(&scene->hotspot, &view, scene->now);
    }
    return step;
}

static void lose_the_network_and_succeed(struct scene *scene)
{
    scene->wifi.state = WIFI_NOT_FOUND;
    scene->unit.hosting = true;
    scene->unit.lost_at = scene->now;
    scene->roster.members[0].state = MEMBER_AWAY;
    assert_int_equal(wait_up_to(scene, 6), HOTSPOT_CHANGE_ROLE);
    assert_int_equal(scene->hotspot.role, WIFI_ACCESS_POINT);
    scene->wifi.state = WIFI_JOINED;
    scene->wifi.access_point = true;
}

static void only_a_host_that_has_no_network_makes_it(void **state)
{
    (void)state;
    struct scene scene = playing();
    assert_int_equal(hotspot_maker_address(&scene.hotspot, &scene.wifi), 0x0a4d2c01);
    scene.unit.hosting = true;
    assert_int_equal(wait_up_to(&scene, 100), HOTSPOT_CARRY_ON);
    scene.unit.hosting = false;
    scene.wifi.state = WIFI_NOT_FOUND;
    assert_int_equal(wait_up_to(&scene, 100), HOTSPOT_CARRY_ON);
    assert_int_equal(hotspot_maker_address(&scene.hotspot, &scene.wifi), 0);

    lose_the_network_and_succeed(&scene);
    scene.roster.members[2].state = MEMBER_HERE;
    assert_int_equal(wait_up_to(&scene, 1), HOTSPOT_CARRY_ON);
    scene.roster.members[2].state = MEMBER_AWAY;
    assert_int_equal(wait_up_to(&scene, 100), HOTSPOT_CARRY_ON);
    scene.unit.phase = UNIT_ALONE;
    assert_int_equal(wait_up_to(&scene, 1), HOTSPOT_GO_HOME);
}

static void a_successor_that_nobody_follows_looks_again_and_at_last_stays(void **state)
{
    (void)state;
    struct scene scene = playing();
    lose_the_network_and_succeed(&scene);
    int changes = 0;
    while (changes < 100 && wait_up_to(&scene, 100) == HOTSPOT_CHANGE_ROLE) {
        changes++;
    }
    assert_in_range(changes, 2, 8);
    assert_int_equal(scene.hotspot.role, WIFI_ACCESS_POINT);
}

static void a_radio_that_makes_nothing_is_told_of_once(void **state)
{
    (void)state;
    struct scene scene = playing();
    scene.hotspot.role = WIFI_ACCESS_POINT;
    scene.wifi.state = WIFI_JOINING;
    assert_int_equal(wait_up_to(&scene, 30), HOTSPOT_FAILED);
    assert_int_equal(wait_up_to(&scene, 100), HOTSPOT_CARRY_ON);
}

static void a_unit_keeps_its_tag_and_code_under_any_name(void **state)
{
    (void)state;
    struct preferences one = {0}, other = {0};
    hotspot_name_own(&one, "Kit", 0x00ff000000e4);
    hotspot_name_own(&other, "Kit", 0x1234000000e5);
    assert_string_equal(one.hotspot.name, NAME);
    assert_string_equal(one.hotspot.password, "udlruuuuuuuu");
    assert_string_not_equal(one.hotspot.name, other.hotspot.name);
    assert_string_not_equal(one.hotspot.password, other.hotspot.password);

    hotspot_name_own(&one, "aéééééééééééé", 7);
    assert_string_equal(one.hotspot.name, "Warren aééééééééé 00FF");
    assert_string_equal(hotspot_recall_code(&one, one.hotspot.name), "udlruuuuuuuu");
    assert_true(hotspot_is_named_so(one.hotspot.name));
    const char *others[] = {"", "Warren", "Warren ", "Warren 2024", "Warren Family", "Kit 00FF"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(hotspot_is_named_so(others[i]));
    }
}

static void the_latest_codes_are_remembered(void **state)
{
    (void)state;
    struct preferences preferences = {0};
    for (int i = 0; i <= PREFERENCES_VISITED; i++) {
        hotspot_remember(&preferences, &(struct wifi_network){{(char)('a' + i)}, "old"});
    }
    hotspot_remember(&preferences, &(struct wifi_network){"d", "new"});
    assert_null(hotspot_recall_code(&preferences, "a"));
    assert_string_equal(hotspot_recall_code(&preferences, "b"), "old");
    assert_string_equal(hotspot_recall_code(&preferences, "d"), "new");
}

static void a_code_is_pressed_and_taken_back(void **state)
{
    (void)state;
    char code[ARROW_CODE_LENGTH + 1] = "";
    assert_false(arrow_code_press(code, BUTTON_B));
    assert_false(arrow_code_press(code, BUTTON_A));
    const enum button presses[] = {BUTTON_UP,   BUTTON_UP,   BUTTON_B,
                                   BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    for (size_t i = 0; i < 4 * COUNT_OF(presses); i++) {
        arrow_code_press(code, presses[i % COUNT_OF(presses)]);
        if (i == 3 * COUNT_OF(presses) - 1) {
            assert_string_equal(code, "udlrudlrudlr");
        }
    }
    assert_int_equal(strlen(code), ARROW_CODE_LENGTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_host_that_has_no_network_makes_it),
        cmocka_unit_test(a_successor_that_nobody_follows_looks_again_and_at_last_stays),
        cmocka_unit_test(a_radio_that_makes_nothing_is_told_of_once),
        cmocka_unit_test(a_unit_keeps_its_tag_and_code_under_any_name),
        cmocka_unit_test(the_latest_codes_are_remembered),
        cmocka_unit_test(a_code_is_pressed_and_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
