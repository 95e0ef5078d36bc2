// The two ways of following a line agree.
#include "engine/world/sight.h"
#include "engine/world/walk.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { SIDE = 9, TRIALS = 20000 };

static const char CELLS[] = "#########"
                            "#...#...#"
                            "#...|.#.#"
                            "#...#...#"
                            "##-###-##"
                            "#.....#.#"
                            "#.#...|.#"
                            "#..#..#.#"
                            "#########";

static struct point random_place(const struct grid *grid, uint64_t *seed, fixed grain)
{
    struct point at;
    do {
        at.x = random_below(seed, SIDE * FIXED_ONE / grain) * grain;
        at.y = random_below(seed, SIDE * FIXED_ONE / grain) * grain;
    } while (!walk_can_stand(grid, at));
    return at;
}

static void a_clear_line_is_one_that_reaches(void **state)
{
    (void)state;
    struct stage *stage = stage_new(CELLS, SIDE, 2, true);
    struct doors doors = {{{.x = 4, .y = 2, .slid = DOOR_SLIDE_TICKS / 2},
                           {.x = 2, .y = 4, .slid = DOOR_SLIDE_TICKS / 3},
                           {.x = 6, .y = 6, .slid = DOOR_SLIDE_TICKS}},
                          3};
    struct sight sight = {&stage->grid, &doors, {0}};
    uint64_t seed = 1;
    int clear = 0, differ = 0;
    for (int i = 0; i < TRIALS; i++) {
        struct point from = random_place(sight.grid, &seed, 1),
                     to = random_place(sight.grid, &seed, 1);
        struct direction way = angle_direction(angle_towards(from, to));
        fixed distance = point_relative(from, way, to).x;
        bool is_clear = sight_is_clear(&sight, from, to);
        assert_int_equal(is_clear, sight_is_clear(&sight, to, from));
        clear += is_clear;
        differ += is_clear != (sight_reach(&sight, from, way, distance) == distance);
    }
    assert_in_range(clear, TRIALS / 10, TRIALS / 2);
    // A heading is good to a twentieth of a degree, so a line that grazes a corner may go either
    // way.
    assert_in_range(differ, 0, TRIALS / 1000);
    stage_free(stage);
}

static void a_line_from_edge_to_edge_ends_in_its_last_cell(void **state)
{
    (void)state;
    struct stage *stage = stage_new(CELLS, SIDE, 2, true);
    uint64_t seed = 2;
    for (int i = 0; i < TRIALS; i++) {
        struct point from = random_place(&stage->grid, &seed, FIXED_HALF);
        struct point to = random_place(&stage->grid, &seed, FIXED_HALF);
        struct sight_line line = sight_line_between(from, to);
        int steps = abs(fixed_floor(to.x) - line.x) + abs(fixed_floor(to.y) - line.y);
        while (sight_line_advance(&line)) {
            assert_true(steps-- > 0);
        }
        assert_true(line.x == fixed_floor(to.x) && line.y == fixed_floor(to.y));
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_line_is_one_that_reaches),
        cmocka_unit_test(a_line_from_edge_to_edge_ends_in_its_last_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
