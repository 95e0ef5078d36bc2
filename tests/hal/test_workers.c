#include "hal/workers.h"
#include "tests/support/unit.h"

enum { JOBS = 37, RUNS = 2000 };

static void count_call(void *calls, int index)
{
    ((int *)calls)[index]++;
}

static void each_job_is_done_once_before_the_run_returns(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 5; threads += 2) {
        struct worker_pool *pool;
        int calls[JOBS + 1] = {0};
        assert_int_equal(workers_open(&pool, threads), 0);
        for (int run = 1; run <= RUNS; run++) {
            workers_run(pool, JOBS, count_call, calls);
            for (int i = 0; i < JOBS; i++) {
                assert_int_equal(calls[i], run);
            }
        }
        workers_run(pool, 0, count_call, calls);
        assert_int_equal(calls[0], RUNS);
        assert_int_equal(calls[JOBS], 0);
        workers_close(pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_is_done_once_before_the_run_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
