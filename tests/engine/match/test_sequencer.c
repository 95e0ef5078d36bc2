#include "engine/match/sequencer.h"
#include "tests/support/unit.h"

static bool submit(struct sequencer *sequencer, int player, uint32_t sequence)
{
    return sequencer_submit(sequencer, &(struct command){.player = player, .sequence = sequence});
}

static void ticks_are_numbered_and_wait_for_nobody(void **state)
{
    (void)state;
    static struct sequencer sequencer;
    sequencer_seat(&sequencer, 0, false);
    sequencer_seat(&sequencer, 1, true);
    assert_true(submit(&sequencer, 1, 0));

    struct tick tick = sequencer_next_tick(&sequencer);
    assert_int_equal(tick.number, 1);
    assert_int_equal(tick.present, 3);
    assert_int_equal(tick.arrived, 2);
    assert_int_equal(tick.command_count, 1);
    assert_int_equal(tick.commands[0].player, 1);

    tick = sequencer_next_tick(&sequencer);
    assert_int_equal(tick.number, 2);
    assert_int_equal(tick.arrived, 0);
    assert_int_equal(tick.command_count, 0);
}

static void repeats_gaps_and_strangers_are_refused(void **state)
{
    (void)state;
    static struct sequencer sequencer;
    sequencer_seat(&sequencer, 0, true);
    assert_true(submit(&sequencer, 0, 0));
    assert_false(submit(&sequencer, 0, 0));
    assert_false(submit(&sequencer, 0, 2));
    assert_false(submit(&sequencer, 1, 0));
    assert_false(submit(&sequencer, 255, 0));
    assert_int_equal(sequencer_next_tick(&sequencer).command_count, 1);
}

static void a_full_match_catches_up_in_order_at_a_capped_rate(void **state)
{
    (void)state;
    static struct sequencer sequencer;
    uint32_t sent[PLAYERS_MAX] = {0};
    uint32_t applied[PLAYERS_MAX] = {0};
    for (int player = 0; player < PLAYERS_MAX; player++) {
        sequencer_seat(&sequencer, player, true);
    }

    for (int round = 0; round < 2 * SEQUENCER_BACKLOG_MAX; round++) {
        for (int player = 0; player < PLAYERS_MAX; player++) {
            while (submit(&sequencer, player, sent[player])) {
                sent[player]++;
            }
            assert_int_equal(sent[player] - applied[player], SEQUENCER_BACKLOG_MAX);
        }
        struct tick tick = sequencer_next_tick(&sequencer);
        assert_int_equal(tick.command_count, TICK_COMMANDS_MAX);
        for (int i = 0; i < tick.command_count; i++) {
            assert_int_equal(tick.commands[i].sequence, applied[tick.commands[i].player]++);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_are_numbered_and_wait_for_nobody),
        cmocka_unit_test(repeats_gaps_and_strangers_are_refused),
        cmocka_unit_test(a_full_match_catches_up_in_order_at_a_capped_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
