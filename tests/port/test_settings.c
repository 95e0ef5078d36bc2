#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "port/settings.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

static struct settings settings;
static struct wifi_wishes wishes;

static void load(void)
{
    setenv("WARREN_CONFIG", "./warren.ini", 1);
    settings_load(&settings);
    wishes = (struct wifi_wishes){0};
    settings_add_networks(&settings, &wishes);
}

static void load_text(const char *text)
{
    scratch_write("warren.ini", text, strlen(text));
    load();
}

static void assert_problem(const char *words)
{
    assert_int_equal(settings.problems.count, 1);
    if (!strstr(settings.problems.lines[0].text, words)) {
        fail_msg("no \"%s\" in \"%s\"", words, settings.problems.lines[0].text);
    }
}

static void a_file_means_the_same_however_it_was_saved_or_typed(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "name = Zoë\nstart = launcher\n[gpio]\nup = 5\n[keys]\na = KEY_Z\n"
        "[display]\nrotation = 270\n[wifi]\ncountry = GB\n",
        "\xef\xbb\xbfname = Zoë\r\nstart = launcher\r\n\r\n[gpio]\r\nup = 5\r\n[keys]\r\n"
        "a = KEY_Z\r\n[display]\r\nrotation = 270\r\n[wifi]\r\ncountry = GB",
        "[Warren]\rName=\u00a0\"Zoë\" # me\r  START: Launcher ; first\r\t[GPIO]\r\tup\t=\t05 # pin "
        "29\r"
        "down =\r[keys]\ra = key_z \r[display]\rrotation = '270'\r; note\r[wifi]\rcountry=gb\r",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        load_text(texts[i]);
        assert_int_equal(settings.problems.count, 0);
        assert_string_equal(settings.name, "Zoë");
        assert_int_equal(settings.start, START_LAUNCHER);
        assert_true(settings.controls.pins[0].wired && !settings.controls.pins[1].wired);
        assert_int_equal(settings.controls.pins[0].line, 5);
        assert_int_equal(settings.controls.keys[int_log2(BUTTON_A)], KEY_Z);
        assert_true(settings.screen.has_rotation && settings.screen.rotation == ROTATION_270);
        assert_string_equal(settings.wifi_country, "GB");
    }
}

static void a_password_stays_text(void **state)
{
    (void)state;
    static const char *const passwords[] = {
        "a ; b # c",
        ";starts like a comment",
        "#and so does this",
        "$(reboot) `id` $HOME",
        "it's \"x\"",
        "\"one quote",
        "a=b:c [d] \\n %s",
        "pässwörd",
        "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"};
    for (int i = 0; i < COUNT_OF(passwords); i++) {
        char text[1024];
        snprintf(text, sizeof text, "#%400s\r\n[wifi]\r\nname = a ;b\r\n   password =%300s\r\n",
                 "a = long comment", passwords[i]);
        load_text(text);
        assert_int_equal(settings.problems.count, 0);
        assert_int_equal(wishes.count, 1);
        assert_string_equal(wishes.networks[0].name, "a ;b");
        assert_string_equal(wishes.networks[0].password, passwords[i]);
    }
}

static void quotes_around_a_password_are_tried_both_ways(void **state)
{
    (void)state;
    load_text("[wifi]\nname = home\npassword = \" spaced out \"\n");
    assert_int_equal(wishes.count, 2);
    assert_string_equal(wishes.networks[0].password, " spaced out ");
    assert_string_equal(wishes.networks[1].password, "\" spaced out \"");
}

static void a_bad_password_is_not_shown_and_joins_no_open_network(void **state)
{
    (void)state;
    load_text("[wifi]\nname = home\npassword = secret\n");
    assert_problem("warren.ini:3: `password` must have 8 to 63");
    assert_null(strstr(settings.problems.lines[0].text, "secret"));
    assert_int_equal(wishes.count, 0);
}

static void each_mistake_is_named_and_the_rest_applies(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"handheld = toaster", ":2: no handheld is called `toaster`"},
        {"handheld = ../x", ":2: no handheld is called"},
        {"start = soon", ":2: `start` must be play,"},
        {"colour = red", ":2: `colour` is not a key"},
        {"just words", ":2: expected `key = value`"},
        {"[gpio", ":2: expected `key = value`"},
        {"[gipo]\nup = 1", ":3: `up` is in an unknown section"},
        {"[gpio]\nup = GPIO5", ":3: `up` must be a GPIO line's number"},
        {"[gpio]\nup = -1", ":3: `up` must be"},
        {"[gpio]\nup = 1\nup = 2", ":4: `up` replaces the one on line 3"},
        {"[keys]\na = BTN_NOPE", ":3: `a` must be an evdev name"},
        {"[display]\nrotation = 45", ":3: `rotation` must be 0, 90"},
        {"[display]\nscale = 0", ":3: `scale` must be"},
        {"[display]\nformat = 16", ":3: `format` must be"},
        {"[wifi]\ncountry = England", ":3: `country` must be two letters"},
        {"[wifi]\nname = Caf\xe9", ":3: `name` is not UTF-8"},
        {"[wifi]\nname = 123456789012345678901234567890123", ":3: `name` is longer"},
        {"[wifi]\npassword = 12345678", "has a `password` but no `name`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "; mine\r\n%s\r\n[warren]\r\nname = Kit\r\n", cases[i][0]);
        load_text(text);
        assert_problem(cases[i][1]);
        assert_string_equal(settings.name, "Kit");
    }
}

static void a_file_that_is_not_a_small_text_is_refused(void **state)
{
    (void)state;
    load();
    assert_int_equal(settings.problems.count, 0);
    assert_int_equal(mkfifo("warren.ini", 0600), 0);
    load();
    assert_problem("not a regular file");
    remove("warren.ini");

    scratch_write("warren.ini", "\xff\xfen\0a\0m\0e\0", 10);
    load();
    assert_problem("save it as UTF-8");

    static char large[100000];
    memset(large, '\n', sizeof large - 1);
    load_text(large);
    assert_problem("larger than 64 KB");
}

static void a_first_map_is_found_beside_the_file(void **state)
{
    (void)state;
    load_text("start = mine\\level #2.cub ; the best\n");
    assert_int_equal(settings.start, START_MAP_FILE);
    assert_string_equal(settings.start_map, "./maps/mine/level #2.cub");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_means_the_same_however_it_was_saved_or_typed),
        scratch_test(a_password_stays_text),
        scratch_test(quotes_around_a_password_are_tried_both_ways),
        scratch_test(a_bad_password_is_not_shown_and_joins_no_open_network),
        scratch_test(each_mistake_is_named_and_the_rest_applies),
        scratch_test(a_file_that_is_not_a_small_text_is_refused),
        scratch_test(a_first_map_is_found_beside_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
