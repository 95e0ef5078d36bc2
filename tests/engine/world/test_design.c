// Scenes in the superset of .cub.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"

#define HEAD "WARREN 1\nROOM wall=rock floor=dirt ceiling=roof light=100\n"
#define SKETCH HEAD "EXIT none\n"
#define CLOSET "MAP\n###\n#N#\n###\n"
#define QUEST                                                                                      \
    HEAD                                                                                           \
        "CELL X exit\nCELL R red-door\nCELL r red-key\nCELL G gate tag=t\nCELL s switch opens=t\n" \
        "CELL % secret\nCELL p pillar\nCELL + medkit\n"
// One row between two of wall.
#define HALL(cells) "MAP\n############\n" cells "\n############\n"

static struct level load(const char *text)
{
    struct memory_level result;
    memory_level_load(&result, text, strlen(text), true);
    if (!result.loaded) {
        fail_msg("%s in\n%s", result.findings[0].text, text);
    }
    return result.level;
}

// Draws the first letter of each cell's wall or, in an open cell, its floor. Rows end in `/`.
static void expect_looks(const char *text, const char *expected)
{
    struct level level = load(text);
    const struct grid *grid = &level.grid;
    char drawn[200], *end = drawn;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            int floor = design_cell(level.design, grid, x, y)->floor;
            const char *name = grid_cell(grid, x, y) == CELL_WALL
                                   ? design_wall(level.design, grid, x, y)->id.name
                                   : content_plane(level.design->content, floor)->id.name;
            *end++ = name[strlen("base:")];
        }
        *end++ = '/';
    }
    *end = '\0';
    assert_string_equal(drawn, expected);
    level_free(&level);
}

// Of the second row, without its ends.
static void expect_lights(const char *text, bool low, const char *expected)
{
    struct level level = load(text);
    const uint8_t *lights = low ? level.design->low_lights : level.design->lights;
    char drawn[200] = "";
    for (int x = 1; x < level.grid.width - 1; x++) {
        snprintf(drawn + strlen(drawn), 5, " %d", lights[level.grid.stride + x]);
    }
    assert_string_equal(drawn + 1, expected);
    level_free(&level);
}

static void only_the_first_key_makes_a_scene_designed(void **state)
{
    (void)state;
    static const char *const texts[] = {"WARREN 1",
                                        "\xEF\xBB\xBF# a\r\n\r\n warren\t2\r\n",
                                        "NO a\nWARREN 1",
                                        "WARREN ./rabbit.xpm",
                                        "WARRENS 1",
                                        "# WARREN 1",
                                        ""};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct level_source source = {.text = texts[i], .size = strlen(texts[i])};
        assert_int_equal(level_is_designed(&source), i < 2);
    }
}

static void the_header_is_kept(void **state)
{
    (void)state;
    struct level level = load(SKETCH "title Café # 9\nBRIEF One\nBRIEF two.\nBRIEF\nBRIEF Three.\n"
                                     "MUSIC Deep # calm\nSKY base:dusk\nFADE 3\nPAR 2:05\n" CLOSET);
    const struct design *design = level.design;
    assert_string_equal(design->title, "Café # 9");
    assert_string_equal(design->briefing, "One two.\nThree.");
    assert_string_equal(design->ending, "");
    assert_string_equal(design->music, "music/deep.wav");
    assert_string_equal(design->sky->id.name, "base:dusk");
    assert_int_equal(design->fade, 3);
    assert_int_equal(design->par_seconds, 125);
    assert_int_equal(level.start.heading, 3 * ANGLE_QUARTER);
    level_free(&level);
}

static void things_and_fixtures_are_listed(void **state)
{
    (void)state;
    struct level level =
        load(QUEST "CELL d drone from=hard deaf opens=T\nCELL e drone facing=south-west\n"
                   "CELL ? hint=\"Mind # the gap\" # a comment\n" HALL("s.E?e.dD.G.X"));
    const struct design *design = level.design;
    assert_int_equal(design->thing_count, 2);
    assert_int_equal(design->fixture_count, 4);
    assert_int_equal(design->things[0].pose.heading, ANGLE_QUARTER / 2 * 3);
    const struct thing *ambush = &design->things[1];
    assert_string_equal(ambush->what->name, "base:drone");
    assert_int_equal(ambush->pose.at.x, 6 * FIXED_ONE + FIXED_HALF);
    assert_int_equal(ambush->pose.heading, 2 * ANGLE_QUARTER); // away from the door
    assert_true(ambush->deaf && ambush->least == DIFFICULTY_HARD && ambush->opens != 0);
    assert_int_equal(design_fixture(design, &level.grid, 0, 1)->opens, ambush->opens);
    assert_int_equal(design_fixture(design, &level.grid, 9, 1)->tag, ambush->opens);
    assert_string_equal(design_fixture(design, &level.grid, 3, 1)->hint, "Mind # the gap");
    assert_int_equal(grid_cell(&level.grid, 9, 1), CELL_DOOR_EAST);
    level_free(&level);
}

static void rooms_spread_to_doors_and_edges(void **state)
{
    (void)state;
#define ROOMS SKETCH "ROOM a wall=brick floor=tiles\nCELL + medkit\nCELL , floor=bulb\n"
    expect_looks(ROOMS "MAP\n#########\n#N.D.+,a#\n#########\n", "rrrbbbbbb/rddtttbtb/rrrbbbbbb/");
    expect_looks(ROOMS "MAP\n#######\n#a.:.N#\n#######\n", "bbbbrrr/btttddr/bbbbrrr/");
    expect_looks(ROOMS "ROOM b\nMAP\n########\n#a..N.b#\n########\n",
                 "bbbbrrrr/btttdddr/bbbbrrrr/");
    expect_looks(SKETCH "CELL G gate\nMAP\n#####\n#NG.#\n#####\n", "rrfrr/rdddr/rrfrr/");
}

static void a_door_to_the_open_air_has_a_roof(void **state)
{
    (void)state;
    struct level level = load(SKETCH "SKY dusk\nROOM y ceiling=sky\n" HALL("#N.D.y.D..D#"));
    for (int x = 1; x < 11; x++) {
        bool open = design_cell(level.design, &level.grid, x, 1)->ceiling == DESIGN_SKY;
        assert_int_equal(open, x > 3 && x < 7);
    }
    level_free(&level);
}

static void lamps_light_what_is_round_them(void **state)
{
    (void)state;
#define LAMPS SKETCH "CELL * ceiling=bulb\nCELL t torch flicker\nCELL F furnace\nCELL o light=7\n"
    expect_lights(LAMPS HALL("#N...*.D...#"), false, "100 104 136 168 200 168 136 100 100 100");
    expect_lights(LAMPS HALL("F.N..#*#.o.#"), false, "164 132 100 100 168 200 168 100 7 100");
    expect_lights(LAMPS HALL("#N.t....*..#"), false, "100 132 164 132 104 136 168 200 168 136");
    expect_lights(LAMPS HALL("#N.t....*..#"), true, "100 100 100 100 104 136 168 200 168 136");
    expect_lights(LAMPS "ROOM f flicker\nMAP\n######\n#N:f.#\n######", true, "100 50 50 50");
    // Round a corner it has gone the long way, and through a wall not at all.
    expect_lights(LAMPS "CELL ! glow=255\nMAP\n#####\n#!#.#\n#N..#\n#####", false, "255 255 227");
}

static void faults_are_pointed_out(void **state)
{
    (void)state;
    static const struct example refusals[] = {
        {"bad-value", "WARREN ^2\n" CLOSET},
        {"missing-key", "WARREN 1\n^" CLOSET},
        {"missing-key", "WARREN 1\nROOM ^wall=rock floor=dirt\n" CLOSET},
        {"missing-key", SKETCH "CELL ^o ceiling=sky\n" CLOSET},
        {"no-map", SKETCH "^"},
        {"no-map", SKETCH "^MAP\n \n"},
        {"unknown-key", SKETCH "^NO north.png\n" CLOSET},
        {"unknown-key", SKETCH "FADE^\u00a01\n" CLOSET},
        {"unknown-key", SKETCH "CELL a ^flor=dirt\n" CLOSET},
        {"duplicate-key", SKETCH "FADE 1\n^FADE 1\n" CLOSET},
        {"duplicate-key", SKETCH "CELL a drone\nROOM ^a\n" CLOSET},
        {"duplicate-key", SKETCH "CELL a light=1 ^light=2\n" CLOSET},
        {"unknown-name", SKETCH "CELL a ^dorne\n" CLOSET},
        {"unknown-name", SKETCH "CELL a ^dirt\n" CLOSET},
        {"unknown-name", SKETCH "CELL a floor=^rock\n" CLOSET},
        {"bad-value", SKETCH "FADE ^65\n" CLOSET},
        {"bad-value", SKETCH "FADE 6 ^5\n" CLOSET},
        {"bad-value", SKETCH "PAR ^1:60\n" CLOSET},
        {"bad-value", SKETCH "MUSIC ^../../secret\n" CLOSET},
        {"bad-value", SKETCH "TITLE a^\x1b[2J\n" CLOSET},
        {"bad-value", SKETCH "CELL ^ab drone\n" CLOSET},
        {"bad-value", SKETCH "CELL a drone ^medkit\n" CLOSET},
        {"bad-value", SKETCH "CELL a light^ = 3\n" CLOSET},
        {"bad-value", SKETCH "CELL a hint=^\"open\n" CLOSET},
        {"bad-value", SKETCH "CELL a drone facing=^up\n" CLOSET},
        {"bad-value", SKETCH "CELL a medkit ^deaf\n" CLOSET},
        {"bad-value", SKETCH "CELL a switch ^tag=t\n" CLOSET},
        {"bad-value", SKETCH "ROOM a wall=^door\n" CLOSET},
        {"unknown-cell", SKETCH "MAP\n###\n#N^q\n###\n"},
        {"unknown-cell", SKETCH "MAP\n###\n#N^é\n###\n"},
        {"tab-in-map", SKETCH "MAP\n^\t###\n\t#N#\n\t###\n"},
        {"no-player", SKETCH "MAP\n^###\n#.#\n###\n"},
        {"many-players", SKETCH "MAP\n####\n#N^S#\n####\n"},
        {"open-map", SKETCH "MAP\n###\n#N^.\n###\n"},
        {"open-map", QUEST "MAP\n###\nXN^%\n###\n"},
        {"split-map", SKETCH "MAP\n###\n#^N#\n\n###\n"},
    };
    static const struct example warnings[] = {
        {"unknown-name", SKETCH "MUSIC ^missing\n" CLOSET},
        {"loose-tag", HEAD "CELL X exit\nCELL ^s switch opens=t\n" HALL("XN.........s")},
        {"loose-tag", HEAD "CELL X exit\nCELL ^G gate tag=t\n" HALL("XN...G.....#")},
        {"out-of-reach", QUEST HALL("XN...#.^+...#")},
        {"out-of-reach", QUEST HALL("XN...^%#....#")},
        {"out-of-reach", QUEST HALL("XN...%.^+...#")},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        memory_level_expect(&refusals[i], false, true);
    }
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        memory_level_expect(&warnings[i], false, false);
    }
}

static void a_level_with_a_way_out_loads(void **state)
{
    (void)state;
    static const char *const texts[] = {
        QUEST HALL("X.G.R.N.r..s"),
        QUEST HALL("sR.r.N.G.D.X"),
        QUEST "CELL k keeper\n" HALL("X.R..N..k..#"),
        QUEST "CELL o barrel\n" HALL("X.o..N.....#"),
        QUEST "CELL V tag=t\nCELL _ opens=t\n" HALL("X.V..N.._..#"),
        QUEST "CELL b boss opens=t\n" HALL("X.G..N..b..#"),
        QUEST "MAP\n###X###\n#N%...#\n#######\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct level level = load(texts[i]);
        level_free(&level);
    }
}

static void a_level_without_one_names_what_is_out_of_reach(void **state)
{
    (void)state;
    static const char *const texts[] = {
        QUEST "^" HALL("#N.........#"),
        QUEST HALL("#N..#......^X"),
        QUEST HALL("#N..p......^X"),
        QUEST HALL("#N..^R..r...X"),
        QUEST HALL("#N..R..^r...X"),
        QUEST HALL("X.^G.N.R....s"),
        QUEST HALL("X.G.N.R....^s"),
        QUEST HALL("#N%........^X"), // the pushed wall fills the hall
        QUEST "CELL b boss\n" HALL("XN..#..^b...#"),
        QUEST "CELL h red-key from=normal\n" HALL("#N.h^R......X"),
        QUEST "CELL h pillar from=hard\n" HALL("#N.h.......^X"),
        QUEST "CELL d drone opens=t\n" HALL("#Nd.G..^d...X"),
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        memory_level_expect(&(struct example){"out-of-reach", texts[i]}, false, true);
    }
}

// A room so wide and high, with the start and then `count` of `symbol` in it.
static bool loads(int width, int height, char symbol, int count)
{
    static const char head[] = SKETCH "CELL d drone\nCELL + medkit\nCELL ? hint=a\nMAP\n";
    char *text = malloc(sizeof head + (size_t)(width + 1) * (size_t)height);
    char *end = stpcpy(text, head);
    for (int y = 0, placed = -1; y < height; y++, *end++ = '\n') {
        for (int x = 0; x < width; x++) {
            bool is_wall = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            *end++ = (char)(is_wall ? '#' : placed < 0 ? 'N' : placed < count ? symbol : '.');
            placed += !is_wall;
        }
    }
    struct memory_level result;
    memory_level_load(&result, text, (size_t)(end - text), true);
    assert_true(result.loaded || strcmp(result.findings[0].cause, "too-large") == 0);
    level_free(&result.level);
    free(text);
    return result.loaded;
}

static void limits_hold_exactly(void **state)
{
    (void)state;
    for (int over = 0; over <= 1; over++) {
        assert_int_equal(loads(DESIGN_SIDE_MAX + over, DESIGN_SIDE_MAX, '.', 0), !over);
        assert_int_equal(loads(3, DESIGN_SIDE_MAX + over, '.', 0), !over);
        assert_int_equal(loads(40, 40, 'd', DESIGN_ENEMIES_MAX + over), !over);
        assert_int_equal(loads(40, 40, '+', DESIGN_OBJECTS_MAX + over), !over);
        assert_int_equal(loads(40, 40, '?', DESIGN_FIXTURES_MAX + over), !over);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_first_key_makes_a_scene_designed),
        cmocka_unit_test(the_header_is_kept),
        cmocka_unit_test(things_and_fixtures_are_listed),
        cmocka_unit_test(rooms_spread_to_doors_and_edges),
        cmocka_unit_test(a_door_to_the_open_air_has_a_roof),
        cmocka_unit_test(lamps_light_what_is_round_them),
        cmocka_unit_test(faults_are_pointed_out),
        cmocka_unit_test(a_level_with_a_way_out_loads),
        cmocka_unit_test(a_level_without_one_names_what_is_out_of_reach),
        cmocka_unit_test(limits_hold_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
