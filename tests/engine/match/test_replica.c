// The hub and its replicas together, with no socket and no clock.
#include <stdlib.h>

#include "tests/support/toy_match.h"
#include "tests/support/unit.h"

enum { UNITS = 4 };

struct table {
    struct hub hub;
    struct toy_unit toys[UNITS];
    uint64_t seed;
    int piece_max;
};

static int set_table(void **state)
{
    struct table *table = calloc(1, sizeof *table);
    table->piece_max = FRAME_SIZE_MAX;
    hub_open(&table->hub, toy_random);
    for (int i = 0; i < UNITS; i++) {
        toy_open(&table->toys[i]);
    }
    *state = table;
    return 0;
}

static int clear_table(void **state)
{
    struct table *table = *state;
    for (int i = 0; i < UNITS; i++) {
        replica_close(&table->toys[i].replica);
    }
    free(table);
    return 0;
}

static void exchange(struct table *table)
{
    for (int round = 0; round < 4 * FRAME_SIZE_MAX / table->piece_max; round++) {
        for (int i = 0; i < UNITS; i++) {
            toy_exchange(&table->toys[i], &table->hub,
                         1 + random_below(&table->seed, table->piece_max));
        }
    }
}

static void play(struct table *table, int beats, bool commanding)
{
    for (int beat = 0; beat < beats; beat++) {
        for (int i = 0; i < UNITS && commanding; i++) {
            toy_command(&table->toys[i]);
        }
        hub_beat(&table->hub, table->hub.beat);
        exchange(table);
    }
}

static void gather(struct table *table)
{
    for (int i = 0; i < UNITS; i++) {
        toy_connect(&table->toys[i], &table->hub);
        play(table, 40, true);
        assert_int_equal(table->toys[i].replica.stage, REPLICA_PLAYING);
    }
}

// From `first` on, all have one state, which holds each of their commands once and in order.
static void assert_agreed(struct table *table, int first, int resyncs)
{
    play(table, 2 * JOURNAL_UNCONFIRMED_MAX / 3, false);
    const struct toy_game *game = &table->toys[first].game;
    assert_int_equal(game->out_of_order, 0);
    for (int i = first; i < UNITS; i++) {
        const struct toy_unit *toy = &table->toys[i];
        assert_int_equal(toy->replica.slot, i);
        assert_memory_equal(&toy->game, game, sizeof *game);
        assert_int_equal(game->applied[i], toy->sent);
        assert_int_equal(toy->replica.journal.unconfirmed, 0);
        resyncs -= toy->replica.resyncs;
    }
    assert_int_equal(resyncs, 0);
}

static void any_split_of_the_streams_gives_one_state(void **state)
{
    struct table *table = *state;
    table->piece_max = 9;
    gather(table);
    assert_agreed(table, 0, 0);
}

static void ticks_and_beats_wrap_round(void **state)
{
    struct table *table = *state;
    toy_connect(&table->toys[0], &table->hub);
    table->hub.beat = UINT32_MAX - 100;
    play(table, 1, false);
    table->hub.history.number = table->hub.sequencer.tick = UINT32_MAX - 100;
    table->hub.history.last[1].sequence = UINT32_MAX - 50;
    replica_disconnect(&table->toys[0].replica, FAREWELL_NONE);
    hub_dismiss(&table->hub, &table->toys[0].peer, FAREWELL_REPLACED);
    gather(table);
    play(table, 2 * HUB_BEHIND_BEATS, true);
    assert_agreed(table, 0, 0);
    assert_in_range(table->toys[1].replica.history.number, 1, 1000);
}

static void a_drifted_state_is_replaced_and_no_command_is_lost(void **state)
{
    struct table *table = *state;
    gather(table);
    table->toys[2].game.digest++;
    play(table, 100, true);
    assert_agreed(table, 0, 1);
}

static void a_dropout_loses_no_command(void **state)
{
    struct table *table = *state;
    struct toy_unit *toy = &table->toys[3];
    gather(table);
    toy->deaf = true;
    play(table, 20, true);
    toy->connected = toy->deaf = false;
    replica_disconnect(&toy->replica, FAREWELL_NONE);
    hub_dismiss(&table->hub, &toy->peer, FAREWELL_NONE);
    play(table, 60, true);
    assert_int_equal(toy->replica.journal.unconfirmed, 81);
    toy_connect(toy, &table->hub);
    play(table, 100, true);
    assert_agreed(table, 0, 0);
}

static void a_successor_who_was_behind_gets_the_commands_that_it_lacks(void **state)
{
    struct table *table = *state;
    gather(table);
    for (int host = 1; host < 3; host++) {
        struct toy_unit *successor = &table->toys[host];
        successor->deaf = true;
        play(table, 15, true);
        for (int i = 0; i < UNITS; i++) {
            table->toys[i].connected = table->toys[i].deaf = false;
            replica_disconnect(&table->toys[i].replica, FAREWELL_NONE);
        }
        memset(&table->hub, 0, sizeof table->hub);
        hub_open(&table->hub, toy_random);
        hub_inherit(&table->hub, &successor->replica.roster, &successor->replica.history, host);
        for (int i = UNITS - 1; i >= host; i--) { // the host comes last
            toy_connect(&table->toys[i], &table->hub);
            play(table, 3, true);
        }
        play(table, 100, true);
        assert_agreed(table, host, 0);
    }
}

static void a_joiner_survives_the_loss_of_the_reference(void **state)
{
    struct table *table = *state;
    gather(table);
    struct toy_unit *toy = &table->toys[3];
    hub_dismiss(&table->hub, &toy->peer, FAREWELL_NONE);
    toy_connect(toy, &table->hub);
    play(table, 2, false);
    assert_int_equal(toy->replica.stage, REPLICA_STARTING);
    hub_dismiss(&table->hub, &table->toys[0].peer, FAREWELL_NONE);
    assert_agreed(table, 1, 0);
}

static void a_flood_of_ticks_before_the_snapshot_is_bounded(void **state)
{
    struct table *table = *state;
    struct toy_unit *toy = &table->toys[1];
    toy_connect(&table->toys[0], &table->hub);
    play(table, 5, true);
    table->toys[0].connected = false;
    toy_connect(toy, &table->hub);
    play(table, 5, true);
    struct message tick = {.type = MESSAGE_TICK, .bytes = (uint8_t[3]){0}, .size = 3};
    for (size_t i = 0; i < sizeof toy->replica.script_bytes / 5; i++) {
        message_write(&toy->replica.inbox, &tick);
        replica_read(&toy->replica);
    }
    assert_int_equal(toy->replica.stage, REPLICA_OFFLINE);
    assert_int_equal(toy->replica.farewell, FAREWELL_BEHIND);
}

int main(void)
{
#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, set_table, clear_table)
    const struct CMUnitTest tests[] = {
        AT_TABLE(any_split_of_the_streams_gives_one_state),
        AT_TABLE(ticks_and_beats_wrap_round),
        AT_TABLE(a_drifted_state_is_replaced_and_no_command_is_lost),
        AT_TABLE(a_dropout_loses_no_command),
        AT_TABLE(a_successor_who_was_behind_gets_the_commands_that_it_lacks),
        AT_TABLE(a_joiner_survives_the_loss_of_the_reference),
        AT_TABLE(a_flood_of_ticks_before_the_snapshot_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
