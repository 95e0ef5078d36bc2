#include "engine/world/walk.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { STEP = FIXED_ONE / 16 };

static struct point walk(const struct stage *stage, const struct doors *doors, struct point at,
                         int east, int south, int steps)
{
    for (int i = 0; i < steps; i++) {
        at = walk_move(&stage->grid, doors, at, (struct point){east * STEP, south * STEP});
    }
    return at;
}

static void a_walker_slides_along_a_wall_into_the_corner(void **state)
{
    (void)state;
    struct stage *stage = stage_new("######"
                                    "#....#"
                                    "######",
                                    6, 1, true);
    struct point at = walk(stage, &(struct doors){0}, stage_pose(1.5, 1.5, 0).at, 1, -1, 16);
    assert_int_equal(at.x, stage_pose(2.5, 0, 0).at.x);
    assert_int_equal(at.y, FIXED_ONE + WALK_RADIUS);
    at = walk(stage, &(struct doors){0}, at, 1, 1, 100);
    assert_int_equal(at.x, 5 * FIXED_ONE - WALK_RADIUS);
    assert_int_equal(at.y, 2 * FIXED_ONE - WALK_RADIUS);
    stage_free(stage);
}

static void nobody_slips_between_two_corners(void **state)
{
    (void)state;
    struct stage *stage = stage_new(".#"
                                    "#.",
                                    2, 1, true);
    for (fixed start = WALK_RADIUS; start < FIXED_ONE; start += 997) {
        struct point at = walk(stage, &(struct doors){0}, (struct point){start, start}, 3, 3, 50);
        assert_true(at.x < FIXED_ONE && at.y < FIXED_ONE);
    }
    stage_free(stage);
}

static void no_walk_from_any_pose_ends_in_a_wall(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int room = 0; room < 200; room++) {
        struct stage *stage = stage_new_random(&seed, 10, 40, 1, true);
        struct point at = stage_random_pose(stage, &seed).at;
        for (int i = 0; i < 200; i++) {
            at = walk(stage, &(struct doors){0}, at, random_below(&seed, 7) - 3,
                      random_below(&seed, 7) - 3, 5);
            assert_true(walk_can_stand(&stage->grid, at));
        }
        stage_free(stage);
    }
}

static void pass_ticks(struct doors *doors, struct point walker, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        doors_step(doors, &walker, 1);
    }
}

static void a_door_opens_waits_for_the_walker_and_shuts(void **state)
{
    (void)state;
    struct stage *stage = stage_new("..|..", 5, 1, true);
    struct doors doors = {0};
    struct point at = walk(stage, &doors, stage_pose(0.5, 0.5, 0).at, 1, 0, 100);
    assert_int_equal(at.x, 2 * FIXED_ONE - WALK_RADIUS);

    doors_use(&doors, 2, 0);
    pass_ticks(&doors, at, DOOR_SLIDE_TICKS / 2);
    assert_int_equal(door_gap(&doors.active[0], 0), FIXED_HALF);
    assert_true(door_gap(&doors.active[0], FIXED_HALF) > FIXED_HALF);
    assert_int_equal(walk(stage, &doors, at, 1, 0, 1).x, at.x);

    pass_ticks(&doors, at, DOOR_SLIDE_TICKS / 2);
    at = walk(stage, &doors, at, 1, 0, 12);
    assert_int_equal(fixed_floor(at.x), 2);
    pass_ticks(&doors, at, 10 * DOOR_HOLD_TICKS);
    assert_int_equal(door_gap(&doors.active[0], 0), FIXED_ONE);

    at = walk(stage, &doors, at, 1, 0, 20);
    pass_ticks(&doors, at, 2 * DOOR_SLIDE_TICKS);
    assert_int_equal(doors_gap_at(&doors, 2, 0, (struct moment){0}), 0);
    assert_int_equal(doors_gap_at(&doors, 2, 0, (struct moment){MOMENT_TICKS_MAX, 0}), FIXED_ONE);
    pass_ticks(&doors, at, 2 * MOMENT_TICKS_MAX);
    assert_int_equal(doors.count, 0);
    assert_int_equal(walk(stage, &doors, at, -1, 0, 100).x, 3 * FIXED_ONE + WALK_RADIUS);
    stage_free(stage);
}

static void doors_past_the_limit_stay_shut(void **state)
{
    (void)state;
    struct doors doors = {0};
    for (int x = 0; x <= DOORS_ACTIVE_MAX; x++) {
        doors_use(&doors, x, 5);
    }
    pass_ticks(&doors, (struct point){0}, DOOR_SLIDE_TICKS);
    assert_true(doors_let_through(&doors, DOORS_ACTIVE_MAX - 1, 5));
    assert_false(doors_let_through(&doors, DOORS_ACTIVE_MAX, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_slides_along_a_wall_into_the_corner),
        cmocka_unit_test(nobody_slips_between_two_corners),
        cmocka_unit_test(no_walk_from_any_pose_ends_in_a_wall),
        cmocka_unit_test(a_door_opens_waits_for_the_walker_and_shuts),
        cmocka_unit_test(doors_past_the_limit_stay_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
