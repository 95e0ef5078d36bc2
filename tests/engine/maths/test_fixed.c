#include <math.h>
#include <stdlib.h>

#include "engine/maths/fixed.h"
#include "engine/maths/integer.h"
#include "tests/support/unit.h"

static void directions_are_exact_along_the_axes(void **state)
{
    (void)state;
    static const struct direction axes[] = {
        {UNIT_ONE, 0}, {0, UNIT_ONE}, {-UNIT_ONE, 0}, {0, -UNIT_ONE}};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        assert_int_equal(angle_direction(i * ANGLE_QUARTER).x, axes[i].x);
        assert_int_equal(angle_direction(i * ANGLE_QUARTER).y, axes[i].y);
    }
}

static void directions_are_right_to_28_bits(void **state)
{
    (void)state;
    for (uint64_t heading = 0; heading <= UINT32_MAX; heading += 40503) {
        double radians = (double)heading * (M_PI / 2 / ANGLE_QUARTER);
        struct direction direction = angle_direction((angle)heading);
        assert_true(fabs(direction.x - cos(radians) * UNIT_ONE) <= 4);
        assert_true(fabs(direction.y - sin(radians) * UNIT_ONE) <= 4);
    }
}

static void headings_between_points_are_right_at_any_distance(void **state)
{
    (void)state;
    struct point from = {FIXED_HALF, -FIXED_ONE};
    for (fixed distance = FIXED_ONE / 8; distance < 1 << 30; distance *= 2) {
        for (uint64_t heading = 0; heading <= UINT32_MAX; heading += 1 << 22) {
            struct point to = point_ahead(from, angle_direction((angle)heading), distance);
            assert_in_range(abs((int32_t)(angle_towards(from, to) - heading)), 0,
                            ANGLE_QUARTER / 90 / 20);
        }
    }
}

static void square_roots_round_down(void **state)
{
    (void)state;
    for (uint32_t root = 1; root <= UINT16_MAX; root++) {
        assert_int_equal(int_square_root(root * root), root);
        assert_int_equal(int_square_root(root * root - 1), root - 1);
    }
    assert_int_equal(int_square_root(UINT32_MAX), UINT16_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_are_exact_along_the_axes),
        cmocka_unit_test(directions_are_right_to_28_bits),
        cmocka_unit_test(headings_between_points_are_right_at_any_distance),
        cmocka_unit_test(square_roots_round_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
