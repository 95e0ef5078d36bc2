#include "engine/match/pace.h"
#include "engine/maths/integer.h"
#include "tests/support/unit.h"

#define SECOND INT64_C(1000000000)

static void an_hour_has_the_same_ticks_at_every_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {5, 25, 59, 60, 75, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        struct pace pace = {0};
        pace_start(&pace, 7 * SECOND);
        int ticks = 0;
        for (int frame = 1; frame <= 3600 * rates[i]; frame++) {
            ticks += pace_advance(&pace, 7 * SECOND + frame * SECOND / rates[i]);
        }
        assert_int_equal(ticks, 3600 * TICKS_PER_SECOND);
    }
}

static void the_fraction_fills_the_time_between_ticks(void **state)
{
    (void)state;
    struct pace pace = {0};
    assert_int_equal(pace_advance(&pace, SECOND / 80), 0);
    assert_int_equal(pace_fraction(&pace), FIXED_ONE * 3 / 4);
    assert_int_equal(pace_advance(&pace, SECOND / 40), 1);
    assert_int_equal(pace_fraction(&pace), FIXED_HALF);
}

static void a_stall_or_a_pause_is_not_made_up_for(void **state)
{
    (void)state;
    struct pace pace = {0};
    int64_t month = SECOND * 3600 * 24 * 30;
    assert_int_equal(pace_advance(&pace, month), PACE_TICKS_MAX);
    assert_int_equal(pace_advance(&pace, month + SECOND / 10), 6);
    pace_start(&pace, 2 * month);
    assert_int_equal(pace_advance(&pace, 2 * month + SECOND / 10), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_the_same_ticks_at_every_frame_rate),
        cmocka_unit_test(the_fraction_fills_the_time_between_ticks),
        cmocka_unit_test(a_stall_or_a_pause_is_not_made_up_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
