#include "engine/match/playout.h"
#include "engine/maths/integer.h"
#include "tests/support/unit.h"

enum { TICK_NS = 1000000000 / 60, TICKS = 1800, SETTLED = 600 };

struct outcome {
    fixed least_step, greatest_step; // of the picture, from frame to frame, once settled
    fixed delay;                     // behind the relay, at the end
};

// A frame for each tick. Ticks come up to `jitter_ms` late and in order, and `stall` of them are
// held back once.
static struct outcome watch(int jitter_ms, int stall)
{
    struct playout playout;
    playout_start(&playout, 0);
    struct outcome outcome = {.least_step = INT32_MAX};
    uint64_t seed = 1;
    int arrived = 0, played = 0;
    int64_t due = 0;
    fixed shown = 0;
    for (int frame = 1; frame <= TICKS; frame++) {
        int64_t now = (int64_t)frame * TICK_NS;
        while (due <= now && (frame < SETTLED || frame >= SETTLED + stall)) {
            due = (int64_t)++arrived * TICK_NS + random_below(&seed, jitter_ms * 1000000 + 1);
        }
        played += playout_advance(&playout, now, arrived - played);
        assert_in_range(played, 0, arrived);
        assert_in_range(playout.lag, 0, FIXED_ONE - 1);
        fixed step = played * FIXED_ONE - playout.lag - shown;
        shown += step;
        if (frame > SETTLED) {
            outcome.least_step = int_min(outcome.least_step, step);
            outcome.greatest_step = int_max(outcome.greatest_step, step);
        }
    }
    outcome.delay = (TICKS + 1) * FIXED_ONE - shown;
    return outcome;
}

static void a_steady_link_is_shown_evenly_and_under_a_tick_late(void **state)
{
    (void)state;
    struct outcome outcome = watch(0, 0);
    assert_in_range(outcome.least_step, FIXED_ONE * 99 / 100, FIXED_ONE);
    assert_in_range(outcome.greatest_step, FIXED_ONE * 99 / 100, FIXED_ONE * 101 / 100);
    assert_in_range(outcome.delay, 0, FIXED_ONE);
}

static void jitter_never_stops_the_picture(void **state)
{
    (void)state;
    struct outcome outcome = watch(60, 0);
    assert_in_range(outcome.least_step, FIXED_ONE * 4 / 5, FIXED_ONE);
    assert_in_range(outcome.greatest_step, FIXED_ONE * 4 / 5, FIXED_ONE * 6 / 5);
    assert_in_range(outcome.delay, 0, 5 * FIXED_ONE);
}

static void a_stall_is_made_up_without_a_jump_unless_it_was_long(void **state)
{
    (void)state;
    struct outcome brief = watch(0, 20), lengthy = watch(0, 200);
    assert_int_equal(brief.least_step, 0);
    assert_in_range(brief.greatest_step, FIXED_ONE, FIXED_ONE * 9 / 4);
    assert_in_range(brief.delay, 0, FIXED_ONE);
    assert_in_range(lengthy.greatest_step, 180 * FIXED_ONE, 200 * FIXED_ONE);
    assert_in_range(lengthy.delay, 0, FIXED_ONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_link_is_shown_evenly_and_under_a_tick_late),
        cmocka_unit_test(jitter_never_stops_the_picture),
        cmocka_unit_test(a_stall_is_made_up_without_a_jump_unless_it_was_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
