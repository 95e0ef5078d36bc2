#include <errno.h>
#include <stdlib.h>

#include "port/high_scores.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

static struct high_scores scores;

static void reopen(const char *folder)
{
    assert_int_equal(storage_flush(&scores.storage), 0);
    scores = (struct high_scores){.storage.folder = folder};
}

static int finish_run(const char *mode, const char *name, uint32_t score)
{
    assert_int_equal(high_scores_watch(&scores, "game", mode, name, 0), 0);
    return high_scores_watch(&scores, "game", mode, name, score);
}

// The stored file is what version 1 wrote. It must never be written again.
static void version_1_still_opens(void **state)
{
    (void)state;
    reopen("tests/port/stored/version-1");
    const struct high_score_table *table = high_scores_table(&scores, "blocks", 0);
    assert_string_equal(table->mode, "solo");
    assert_true(table->places[0].score == 4000000000 && table->places[1].score == 1240);
    assert_string_equal(table->places[1].name, "Zoë");
    assert_int_equal(table->places[2].score, 0);
    assert_string_equal(high_scores_table(&scores, "blocks", 1)->mode, "versus");
    assert_null(high_scores_table(&scores, "blocks", 2));
    assert_int_equal(high_scores_table(&scores, "carrots", 0)->places[0].score, 10);
}

static void the_best_five_of_each_mode_are_kept_in_order(void **state)
{
    (void)state;
    static const int runs[][2] = {{30, 1}, {10, 2}, {50, 1}, {20, 3}, {40, 2}, {5, 0}, {45, 2}};
    reopen(".");
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        assert_int_equal(finish_run("one", "Kit", runs[i][0]), runs[i][1]);
    }
    assert_int_equal(finish_run("two", "Kit", 1), 1);
    assert_int_equal(finish_run("one", "Fern", 50), 2);
    reopen(".");
    const struct high_score *places = high_scores_table(&scores, "game", 0)->places;
    assert_true(places[0].score == 50 && places[2].score == 45 && places[4].score == 30);
    assert_string_equal(places[1].name, "Fern");
}

static void a_score_counts_once_even_if_its_game_is_resumed(void **state)
{
    (void)state;
    reopen(".");
    assert_int_equal(finish_run("one", "Kit", 7), 1);
    assert_int_equal(high_scores_watch(&scores, "game", "one", "Kit", 7), 0);
    reopen(".");
    assert_int_equal(finish_run("one", "Kit", 7), 0);
}

static void two_copies_of_the_program_keep_each_others_scores(void **state)
{
    (void)state;
    static struct high_scores other = {.storage.folder = "."};
    reopen(".");
    assert_null(high_scores_table(&scores, "game", 0));
    assert_int_equal(high_scores_watch(&other, "game", "one", "Fern", 9), 1);
    assert_int_equal(storage_flush(&other.storage), 0);
    assert_int_equal(finish_run("one", "Kit", 7), 2);
    reopen(".");
    assert_string_equal(high_scores_table(&scores, "game", 0)->places[0].name, "Fern");
}

static void a_later_version_is_left_alone_and_nonsense_is_replaced(void **state)
{
    (void)state;
    uint8_t bytes[] = {200};
    slots_write("later", "high-scores", &(struct record){HIGH_SCORES_VERSION + 1, 1, bytes});
    reopen("later");
    assert_int_equal(finish_run("one", "Kit", 7), -EPROTONOSUPPORT);
    slots_write("bad", "high-scores", &(struct record){HIGH_SCORES_VERSION, 1, bytes});
    reopen("bad");
    assert_int_equal(finish_run("one", "Kit", 7), 1);
    reopen("bad");
    assert_int_equal(high_scores_table(&scores, "game", 0)->places[0].score, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_still_opens),
        scratch_test(the_best_five_of_each_mode_are_kept_in_order),
        scratch_test(a_score_counts_once_even_if_its_game_is_resumed),
        scratch_test(two_copies_of_the_program_keep_each_others_scores),
        scratch_test(a_later_version_is_left_alone_and_nonsense_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
