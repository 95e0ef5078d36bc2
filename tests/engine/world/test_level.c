// The forms of a .cub scene, and what is said about each.
#include <stdio.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"

#define WALLS "NO n.png\nSO s.png\nWE w.png\nEA e.png\n"
#define KEYS WALLS "F 1,2,3\nC 4,5,6\n"
#define ROOM "111\n1N1\n111\n"
#define WITH_FLOOR(value) WALLS "C 4,5,6\nF " value "\n" ROOM

static struct memory_level load(const char *text, bool strict)
{
    struct memory_level result;
    memory_level_load(&result, text, strlen(text), strict);
    return result;
}

// Rows end in `/`. `-` is a door passed going east, and `|` one passed going south.
static void expect_grid(const char *text, const char *expected)
{
    struct memory_level result = load(text, false);
    assert_true(result.loaded);
    char drawn[200], *end = drawn;
    for (int y = 0; y < result.level.grid.height; y++) {
        for (int x = 0; x < result.level.grid.width; x++) {
            *end++ = ".# -|"[grid_cell(&result.level.grid, x, y)];
        }
        *end++ = '/';
    }
    *end = '\0';
    assert_string_equal(drawn, expected);
    level_free(&result.level);
}

static void faults_are_refused_where_they_are(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"bad-colour", WITH_FLOOR("1,^,2,3")},
        {"bad-colour", WITH_FLOOR("1,2,^,3")},
        {"bad-colour", WITH_FLOOR("1,2,3,^,")},
        {"bad-colour", WITH_FLOOR("^,1,2,3")},
        {"bad-colour", WITH_FLOOR("1,2^")},
        {"bad-colour", WITH_FLOOR("1,2,3,^4")},
        {"bad-colour", WITH_FLOOR("1,^256,3")},
        {"bad-colour", WITH_FLOOR("1,^4294967297,3")},
        {"bad-colour", WITH_FLOOR("1,^-0,3")},
        {"bad-colour", WITH_FLOOR("1 ^2,3")},
        {"bad-colour", WITH_FLOOR("1^.5,2,3")},
        {"bad-colour", WITH_FLOOR("^#12345")},
        {"bad-colour", WITH_FLOOR("1,2,3 ^// grass")},
        {"bad-colour", WALLS "C 4,5,6\nF^\n" ROOM},
        {"bad-resolution", "R 640^\n" KEYS ROOM},
        {"bad-resolution", "R ^0 480\n" KEYS ROOM},
        {"bad-resolution", "R ^640x480\n" KEYS ROOM},
        {"bad-resolution", "R 640 480 ^1\n" KEYS ROOM},
        {"duplicate-key", KEYS "^NO other.png\n" ROOM},
        {"duplicate-key", KEYS "DO a.png\n^DOOR b.png\n" ROOM},
        {"missing-key", WALLS "F 1,2,3\n^" ROOM},
        {"unknown-key", KEYS "  ^./frame2.png\n" ROOM},
        {"unknown-key", KEYS "S^\xC2\xA0./s.png\n" ROOM},
        {"unknown-key", "^hello\n" KEYS ROOM},
        {"missing-texture", WITH_FLOOR("^missing.png")},
        {"missing-texture", KEYS "S ^missing.png\n1111\n1N21\n1111"},
        {"missing-texture", "NO^\nSO s.png\nWE w.png\nEA e.png\nF 1,2,3\nC 4,5,6\n" ROOM},
        {"bad-texture", WITH_FLOOR("^bad.png")},
        {"too-large", KEYS "DO ^4097x1.png\n" ROOM},
        {"no-map", KEYS "\n^"},
        {"no-map", "^"},
        {"no-player", KEYS "^111\n101\n111"},
        {"many-players", KEYS "1111\n1N^S1\n1111"},
        {"open-map", KEYS "111\n^N01\n111"},
        {"open-map", KEYS "1111\n1N^01\n11"},
        {"open-map", KEYS "11 11\n1N^001\n11111"},
        {"open-map", KEYS "1111\n1N0^D\n1111"},
        {"open-map", KEYS "S s.png\n11111\n1N2D^0\n11111"},
        {"open-map", KEYS "1 1 1\n^S 0 1\n1 1 1"},
        {"split-map", KEYS "111\n1^N1\n\n101\n111"},
        {"split-map", KEYS "111\n101\n     \n1^N1\n111"},
        {"split-map", WALLS "F 1,2,3\n111\n^C 4,5,6\n" ROOM},
    };
    for (int i = 0; i < COUNT_OF(examples); i++) {
        memory_level_expect(&examples[i], false, true);
    }
}

static void oddities_are_warnings_which_strict_refuses(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"loose-syntax", WITH_FLOOR("1,2,3^,")},
        {"loose-syntax", WITH_FLOOR("1,^+2,3")},
        {"loose-syntax", WITH_FLOOR("^1 2 3")},
        {"loose-syntax", WITH_FLOOR("^#010203")},
        {"loose-syntax", WALLS "C 4,5,6\nF^1,2,3\n" ROOM},
        {"loose-syntax", KEYS "S^./s.png\n" ROOM},
        {"loose-syntax", KEYS "D^o d.png\n" ROOM},
        {"loose-syntax", WALLS "C 4,5,6\n" ROOM "^F 1,2,3"},
        {"duplicate-key", KEYS "^F 1, 2, 003\n" ROOM},
        {"unknown-key", "^NIGHT\n" KEYS ROOM},
        {"unknown-key", KEYS "^3 255,0,0\n" ROOM},
        {"unknown-key", KEYS "^3 ./path_to_the_lamp\n" ROOM},
        {"unknown-key", "^FOG 10\n" KEYS ROOM},
        {"unknown-key", KEYS "^3 ./lamp.xpm\n" ROOM},
        {"unknown-key", KEYS "^S2 ./lamp.xpm\n" ROOM},
        {"unknown-key", KEYS "^N ./lamp.xpm\n" ROOM},
        {"unknown-key", KEYS "^> Welcome, 1 and all\n" ROOM},
        {"unknown-key", KEYS ROOM "^DARK 1\n"},
        {"missing-texture", KEYS "S ^missing.png\n" ROOM},
        {"missing-texture", KEYS "FLOOR^\n" ROOM},
        {"bad-texture", KEYS "CT ^bad.png\n" ROOM},
        {"unknown-cell", KEYS "1111\n1N^X1\n1111"},
        {"unknown-cell", KEYS "1111\n1N^21\n1111"},
        {"unknown-cell", KEYS "1111\n1N^d1\n1111"},
        {"unknown-cell", KEYS "1111\n1N^\xA0"
                              "1\n1111"},
        {"diagonal-gap", KEYS " 11\n1^N1\n111"},
        {"inner-space", KEYS "1111\n1^N 1\n1111"},
        {"stray-floor", KEYS "111\n1N1^0\n111"},
        {"split-map", KEYS ROOM "^\n111"},
        {"tab-in-map", KEYS "    111\n^\t1N1\n    111"},
    };
    for (int i = 0; i < COUNT_OF(examples); i++) {
        memory_level_expect(&examples[i], false, false);
        memory_level_expect(&examples[i], true, true);
    }
}

static void cells_land_where_an_editor_shows_them(void **state)
{
    (void)state;
    expect_grid(KEYS " 1111\n11N01  \n1111111\n\n\n", " ####  /##..#  /#######/");
    expect_grid(KEYS "1 1 1 1\n1 N 0 1\n  1 1 1", "####/#..#/ ###/");
    expect_grid(KEYS "111\n# a comment\n1N1 # another\n111", "###/#.#/###/");
    expect_grid(KEYS "        111\n\t\t1N1\n        111", "        ###/        #.#/        ###/");
    expect_grid(KEYS "        111\n\t1N1\n        111", "        ###/        #.#/        ###/");
    expect_grid(KEYS "1111\n1\xC3\xA9N1\n1111", "####/#..#/####/");
}

static void unknown_cells_are_walls_at_the_edge_and_floor_within(void **state)
{
    (void)state;
    expect_grid(KEYS "111111\nAN001 1\nX1 1\n111111", "###### /#...# #/## #   /###### /");
    expect_grid(KEYS "....111\n11111N1\n....111", "#######/#####.#/#######/");
    expect_grid(KEYS "13d11\nXNX2Z\nA1111", "#####/#...#/#####/");
}

static void doors_stand_between_their_walls(void **state)
{
    (void)state;
    expect_grid(KEYS "111111\n1ND001\n111DD1\n100001\n111111",
                "######/#.-..#/###||#/#....#/######/");
    expect_grid(KEYS "111111\n1NDdD1\n111111", "######/#.---#/######/");
}

static void the_start_and_sprites_are_at_the_centres_of_their_cells(void **state)
{
    (void)state;
    for (int quarter = 0; quarter < 4; quarter++) {
        char text[200];
        snprintf(text, sizeof text, KEYS "S s.png\n1111\n10%c1\n1201\n1111", "ESWN"[quarter]);
        struct level level = load(text, true).level;
        assert_int_equal(level.start.heading, ANGLE_QUARTER * (angle)quarter);
        assert_int_equal(level.start.at.x, 5 * FIXED_HALF);
        assert_int_equal(level.start.at.y, 3 * FIXED_HALF);
        assert_int_equal(level.sprite_count, 1);
        assert_int_equal(level.sprites[0].x, 3 * FIXED_HALF);
        assert_int_equal(level.sprites[0].y, 5 * FIXED_HALF);
        level_free(&level);
    }
}

static void a_resolution_is_clamped_without_overflow(void **state)
{
    (void)state;
    struct level level = load("R 99999999999999999999 1\n" KEYS ROOM, true).level;
    assert_int_equal(level.wished_width, 16384);
    assert_int_equal(level.wished_height, 64);
    level_free(&level);
}

static void every_spelling_of_a_key_gives_its_image(void **state)
{
    (void)state;
    static const struct {
        const char *key;
        enum level_image image;
    } keys[] = {{"DO", LEVEL_DOOR},     {"D", LEVEL_DOOR},     {"DR", LEVEL_DOOR},
                {"DOOR", LEVEL_DOOR},   {"FT", LEVEL_FLOOR},   {"FL", LEVEL_FLOOR},
                {"FLOOR", LEVEL_FLOOR}, {"CT", LEVEL_CEILING}, {"CE", LEVEL_CEILING}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        char text[200];
        snprintf(text, sizeof text, KEYS "%s x.png\n1111\n1ND1\n1111", keys[i].key);
        struct memory_level result = load(text, true);
        assert_true(result.loaded);
        assert_int_equal(result.level.images[keys[i].image].pixels[1], IMAGE_OPAQUE | 'x');
        level_free(&result.level);
    }
}

static void an_optional_image_that_fails_has_a_stand_in(void **state)
{
    (void)state;
    struct level level = load(KEYS "DO bad.png\nFT bad.png\n1111\n1ND1\n1111", false).level;
    assert_int_equal(level.images[LEVEL_DOOR].width, 64);
    assert_int_equal(level.images[LEVEL_FLOOR].pixels[0], 0xFF010203);
    level_free(&level);
}

static void a_file_is_decoded_once_and_black_is_keyed_for_the_sprite_alone(void **state)
{
    (void)state;
    struct memory_level result =
        load("NO a.png\nSO a.png\nWE a.png\nEA a.png\nF a.png\nC 0,0,0\nS a.png\n1111\n1N21\n1111",
             true);
    assert_int_equal(result.images_read, 2);
    assert_int_equal(result.level.images[LEVEL_EAST].pixels[0], IMAGE_OPAQUE);
    assert_int_equal(result.level.images[LEVEL_FLOOR].pixels[1], IMAGE_OPAQUE | 'a');
    assert_int_equal(result.level.images[LEVEL_SPRITE].pixels[0], 0);
    level_free(&result.level);
}

static void nothing_is_decoded_for_a_scene_that_its_headers_refuse(void **state)
{
    (void)state;
    static const char *const texts[] = {
        KEYS "111\n1N0\n111",
        KEYS "S 1x4097.png\n" ROOM,
        "NO 4096x4096.a\nSO 4096x4096.b\nWE 4096x4096.c\nEA 4096x4096.d\nF 4096x4096.png\n"
        "C 1x1.png\n" ROOM,
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct memory_level result = load(texts[i], false);
        assert_int_equal(result.refusal_count, 1);
        assert_int_equal(result.images_read, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_refused_where_they_are),
        cmocka_unit_test(oddities_are_warnings_which_strict_refuses),
        cmocka_unit_test(cells_land_where_an_editor_shows_them),
        cmocka_unit_test(unknown_cells_are_walls_at_the_edge_and_floor_within),
        cmocka_unit_test(doors_stand_between_their_walls),
        cmocka_unit_test(the_start_and_sprites_are_at_the_centres_of_their_cells),
        cmocka_unit_test(a_resolution_is_clamped_without_overflow),
        cmocka_unit_test(every_spelling_of_a_key_gives_its_image),
        cmocka_unit_test(an_optional_image_that_fails_has_a_stand_in),
        cmocka_unit_test(a_file_is_decoded_once_and_black_is_keyed_for_the_sprite_alone),
        cmocka_unit_test(nothing_is_decoded_for_a_scene_that_its_headers_refuse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
