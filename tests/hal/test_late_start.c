#include "hal/clock.h"
#include "hal/late_start.h"
#include "tests/support/unit.h"

enum { PERIOD = NS_PER_SECOND / 60, SECOND = 60 };

// A display whose driver needs each frame `notice` before the vblank.
struct panel {
    struct late_start late;
    int64_t vblank, notice;
    int64_t lag; // from the last frame's start to its appearing
};

// Returns how many vblanks went by with no new frame.
static int show(struct panel *panel, int frames, int64_t cost)
{
    int missed = 0;
    for (int i = 0; i < frames; i++) {
        int64_t start = panel->late.start;
        assert_true(start >= panel->vblank);
        late_start_submitted(&panel->late, start + cost);
        for (panel->vblank += PERIOD; panel->vblank < start + cost + panel->notice; missed++) {
            panel->vblank += PERIOD;
        }
        late_start_shown(&panel->late, panel->vblank, PERIOD);
        panel->lag = panel->vblank - start;
    }
    return missed;
}

static void a_cheap_frame_begins_just_before_its_vblank(void **state)
{
    (void)state;
    struct panel panel = {0};
    assert_int_equal(show(&panel, SECOND, NS_PER_MS), 0);
    assert_in_range(panel.lag, NS_PER_MS, 4 * NS_PER_MS);
}

static void a_frame_that_takes_nearly_a_refresh_misses_none(void **state)
{
    (void)state;
    struct panel panel = {0};
    show(&panel, 2, PERIOD - NS_PER_MS);
    assert_int_equal(show(&panel, SECOND, PERIOD - NS_PER_MS), 0);
}

static void a_sudden_cost_misses_once_and_is_forgotten(void **state)
{
    (void)state;
    struct panel panel = {0};
    show(&panel, SECOND, NS_PER_MS);
    assert_int_equal(show(&panel, SECOND, INT64_C(10) * NS_PER_MS), 1);
    assert_int_equal(show(&panel, 20 * SECOND, NS_PER_MS), 0);
    assert_in_range(panel.lag, NS_PER_MS, 4 * NS_PER_MS);
}

static void a_driver_that_needs_notice_is_given_it(void **state)
{
    (void)state;
    struct panel panel = {.notice = INT64_C(7) * NS_PER_MS};
    assert_in_range(show(&panel, SECOND, NS_PER_MS), 1, 3);
    assert_in_range(show(&panel, 600 * SECOND, NS_PER_MS), 0, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cheap_frame_begins_just_before_its_vblank),
        cmocka_unit_test(a_frame_that_takes_nearly_a_refresh_misses_none),
        cmocka_unit_test(a_sudden_cost_misses_once_and_is_forgotten),
        cmocka_unit_test(a_driver_that_needs_notice_is_given_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
