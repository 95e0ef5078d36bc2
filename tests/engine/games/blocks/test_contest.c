// The rules between two players.
#include "tests/engine/games/blocks/sitting.h"
#include "tests/support/unit.h"

static struct sitting duel;
static struct contest *contest;

static int sit_down(void **state)
{
    (void)state;
    duel = sitting_open(MODE_VERSUS, 3);
    contest = duel.contest;
    return 0;
}

static int get_up(void **state)
{
    (void)state;
    sitting_close(&duel);
    return 0;
}

static void let_pass(int ticks)
{
    while (ticks-- > 0) {
        sitting_step(&duel, NULL, 0);
    }
}

static void top_out(int player)
{
    for (int i = 0; i < 30 && contest->phase == PHASE_PLAY; i++) {
        sitting_tap(&duel, player, BUTTON_UP);
    }
}

// The only empty column of the bottom row.
static int hole_of(const struct well *well)
{
    const uint8_t *row = well->stack.cells[ROWS - 1];
    const uint8_t *hole = memchr(row, 0, COLUMNS);
    assert_true(hole && !memchr(hole + 1, 0, row + COLUMNS - hole - 1));
    return (int)(hole - row);
}

static int hole_sent_to(int player)
{
    sitting_clear_lines(&duel, 1 - player, 2);
    sitting_hold(&duel, 1 - player, 0, CLEAR_TIME);
    sitting_tap(&duel, player, BUTTON_UP);
    return hole_of(duel.wells[player]);
}

static void each_chooses_a_level_and_both_must_be_ready(void **state)
{
    (void)state;
    sitting_hold(&duel, 0, BUTTON_A, 5); // still down from the launcher
    assert_int_equal(contest->seats[0].wish, WISH_NONE);
    sitting_hold(&duel, 0, BUTTON_RIGHT, 100);
    sitting_tap(&duel, 1, BUTTON_RIGHT);
    sitting_tap(&duel, 0, BUTTON_A);
    sitting_tap(&duel, 0, BUTTON_B);
    sitting_tap(&duel, 1, BUTTON_A);
    assert_int_equal(contest->phase, PHASE_SETUP);
    sitting_tap(&duel, 0, BUTTON_A);
    assert_int_equal(contest->phase, PHASE_PLAY);
    assert_true(well_level(duel.wells[0]) == 15 && well_level(duel.wells[1]) == 2);
}

static void both_are_dealt_the_same_pieces(void **state)
{
    (void)state;
    sitting_begin(&duel);
    for (int i = 0; i < 30; i++) {
        assert_int_equal(duel.wells[0]->piece.kind, duel.wells[1]->piece.kind);
        for (int player = 0; player < SEATS; player++) {
            well_lay(duel.wells[player], "");
            sitting_tap(&duel, player, BUTTON_UP);
        }
    }
}

static void n_lines_send_one_fewer_which_wait_for_a_lock(void **state)
{
    (void)state;
    sitting_begin(&duel);
    for (int lines = 1; lines <= 4; lines++) {
        well_lay(duel.wells[1], "");
        sitting_clear_lines(&duel, 0, lines);
        sitting_hold(&duel, 0, 0, CLEAR_TIME);
        sitting_hold(&duel, 1, 0, 100);
        assert_int_equal(duel.wells[1]->waiting, lines - 1);
        assert_int_equal(stack_height(&duel.wells[1]->stack), 0);
        duel.wells[1]->piece.kind = PIECE_CRATE;
        sitting_tap(&duel, 1, BUTTON_UP);
        assert_int_equal(duel.wells[1]->waiting, 0);
        assert_int_equal(stack_height(&duel.wells[1]->stack), lines - 1 + 2);
    }
}

static void only_lines_that_were_seen_rise(void **state)
{
    (void)state;
    sitting_begin(&duel);
    sitting_clear_lines(&duel, 0, 3);
    sitting_hold(&duel, 0, 0, CLEAR_TIME);
    sitting_clear_lines(&duel, 0, 4);
    duel.lag[1] = 1; // the tick before that
    sitting_hold(&duel, 1, BUTTON_UP, 1);
    assert_true(duel.wells[1]->risen == 2 && duel.wells[1]->waiting == 3);
    duel.lag[1] = 2; // that very tick
    sitting_tap(&duel, 1, BUTTON_UP);
    assert_true(duel.wells[1]->risen == 3 && duel.wells[1]->waiting == 0);
}

static void claiming_never_to_have_seen_them_does_not_help(void **state)
{
    (void)state;
    sitting_begin(&duel);
    sitting_clear_lines(&duel, 0, 2);
    let_pass(AGE_MAX);
    duel.lag[1] = 100000;
    sitting_tap(&duel, 1, BUTTON_UP);
    assert_int_equal(duel.wells[1]->risen, 1);
}

static void the_hole_is_leftmost_and_a_guest_cannot_change_that(void **state)
{
    (void)state;
    sitting_tap(&duel, 1, BUTTON_DOWN);
    sitting_tap(&duel, 1, BUTTON_RIGHT);
    sitting_begin(&duel);
    assert_true(hole_sent_to(0) == 0 && hole_sent_to(1) == 0);
}

static void a_random_hole_is_the_same_for_both_and_for_the_match(void **state)
{
    unsigned holes = 0;
    for (int seed = 0; seed < 100; seed++) {
        get_up(state);
        duel = sitting_open(MODE_VERSUS, seed);
        contest = duel.contest;
        sitting_tap(&duel, 0, BUTTON_DOWN);
        sitting_tap(&duel, 0, BUTTON_RIGHT);
        sitting_begin(&duel);
        int hole = hole_sent_to(0);
        assert_int_equal(hole_sent_to(1), hole);
        top_out(0);
        let_pass(RESULT_GUARD);
        sitting_begin(&duel);
        assert_int_equal(hole_sent_to(0), hole);
        holes |= 1U << hole;
    }
    assert_int_equal(holes, (1 << COLUMNS) - 1);
}

static void either_player_pauses_both_and_a_countdown_follows(void **state)
{
    (void)state;
    sitting_begin(&duel);
    for (int pauser = 0; pauser < SEATS; pauser++) {
        struct piece before[] = {duel.wells[0]->piece, duel.wells[1]->piece};
        sitting_hold(&duel, pauser, BUTTON_START, 100);
        sitting_hold(&duel, 1 - pauser, BUTTON_LEFT | BUTTON_DOWN, 300);
        sitting_hold(&duel, pauser, 0, COUNT_TIME);
        sitting_hold(&duel, 1 - pauser, BUTTON_DOWN, COUNT_TIME);
        assert_memory_equal(&duel.wells[0]->piece, &before[0], sizeof before[0]);
        assert_memory_equal(&duel.wells[1]->piece, &before[1], sizeof before[1]);
        for (int player = 0; player < SEATS; player++) {
            sitting_tap(&duel, player, BUTTON_RIGHT);
            assert_int_equal(duel.wells[player]->piece.x, before[player].x + 1);
        }
    }
}

static void topping_out_ends_the_round_and_one_press_starts_the_next(void **state)
{
    (void)state;
    sitting_begin(&duel);
    uint32_t first_seed = contest_terms(contest).seed;
    top_out(0);
    assert_true(contest->phase == PHASE_RESULT && contest->winner == 1);
    sitting_tap(&duel, 0, BUTTON_A); // still turning a piece
    let_pass(RESULT_GUARD);
    assert_int_equal(contest->phase, PHASE_RESULT);
    sitting_tap(&duel, 0, BUTTON_A);
    assert_true(contest->phase == PHASE_PLAY && contest->seats[1].wins == 1);
    assert_int_not_equal(contest_terms(contest).seed, first_seed);
}

static void lines_that_push_the_stack_out_end_the_round(void **state)
{
    (void)state;
    sitting_begin(&duel);
    for (int i = 0; i < 10; i++) {
        sitting_clear_lines(&duel, 0, 4);
        sitting_hold(&duel, 0, 0, CLEAR_TIME);
    }
    sitting_tap(&duel, 1, BUTTON_UP);
    assert_true(contest->phase == PHASE_RESULT && contest->winner == 0);
}

static void a_dropout_pauses_and_leaving_loses(void **state)
{
    (void)state;
    sitting_begin(&duel);
    duel.present = 2;
    let_pass(ABSENCE_MAX - 1);
    assert_true(contest_was_paused(contest, 0));
    duel.present = 3;
    let_pass(1);
    assert_true(contest->phase == PHASE_PLAY && !contest_was_paused(contest, 0));
    duel.present = 2;
    let_pass(ABSENCE_MAX);
    assert_true(contest->phase == PHASE_RESULT && contest->winner == 1);
}

static void a_stranger_in_a_players_slot_does_not_inherit_the_round(void **state)
{
    (void)state;
    sitting_begin(&duel);
    duel.arrived = 2;
    let_pass(1);
    assert_true(contest->phase == PHASE_RESULT && contest->winner == 0);
}

static void a_watcher_changes_nothing_until_a_seat_is_free(void **state)
{
    (void)state;
    duel.present = 7;
    sitting_begin(&duel);
    struct contest before = *contest;
    sitting_tap(&duel, 2, BUTTON_UP | BUTTON_START);
    assert_memory_equal(contest->seats, before.seats, sizeof before.seats);

    duel.present = 6;
    let_pass(ABSENCE_MAX + RESULT_GUARD);
    sitting_tap(&duel, 1, BUTTON_A);
    let_pass(1);
    assert_int_equal(contest->phase, PHASE_SETUP);
    assert_true(contest->seats[0].player == 1 && contest->seats[1].player == 2);
    assert_int_equal(contest->seats[0].wins, 0);
}

// Slot 0 is 100 ms from the relay. The other player sends lines and pauses now and then.
static void what_a_unit_predicts_of_its_own_well_comes_true(void **state)
{
    (void)state;
    enum { DELAY = 6 };
    sitting_begin(&duel);
    contest->seats[1].well.start_level = 11;
    struct command pending[DELAY + 1];
    struct well shown[DELAY + 1];
    int count = 0;
    for (int i = 0; contest->phase == PHASE_PLAY; i++) {
        struct game_view view = {0, pending, count, .forming = sitting_command(&duel, 0, 0)};
        RULES->bot(duel.game, &view, &view.forming);
        shown[count] = blocks_predict(duel.game, &view, true).seats[0].well;
        pending[count++] = view.forming;

        struct command both[] = {sitting_command(&duel, 1, 0), pending[0]};
        RULES->bot(duel.game, &(struct game_view){.player = 1}, &both[0]);
        both[0].buttons = i % 400 < 3 ? BUTTON_START : both[0].buttons;
        sitting_step(&duel, both, 1 + (count > DELAY));
        if (count > DELAY) {
            assert_memory_equal(&duel.wells[0]->stack, &shown[0].stack, sizeof shown[0].stack);
            assert_memory_equal(&duel.wells[0]->piece, &shown[0].piece, sizeof shown[0].piece);
            memmove(pending, pending + 1, --count * sizeof *pending);
            memmove(shown, shown + 1, count * sizeof *shown);
        }
    }
    assert_true(duel.wells[0]->counts[EVENT_RISE] > 3);
}

static void the_machine_beats_somebody_who_does_nothing(void **state)
{
    (void)state;
    struct sitting alone = sitting_open(MODE_MACHINE, 1);
    sitting_tap(&alone, 0, BUTTON_DOWN);
    sitting_tap(&alone, 0, BUTTON_DOWN);
    sitting_hold(&alone, 0, BUTTON_RIGHT, REPEAT_DELAY + 5 * REPEAT_PERIOD);
    sitting_begin(&alone);
    assert_int_equal(well_level(alone.wells[1]), 7);
    sitting_hold(&alone, 0, 0, 2 * 60 * TICKS_PER_SECOND);
    assert_int_equal(alone.contest->winner, 1);
    assert_true(alone.wells[0]->counts[EVENT_RISE] > 0);
    sitting_close(&alone);
}

static void a_snapshot_of_any_tick_carries_on_alike(void **state)
{
    (void)state;
    struct sitting late = sitting_open(MODE_VERSUS, 99), other_mode = sitting_open(MODE_SOLO, 0);
    uint8_t bytes[sizeof *contest];
    size_t size = 0;
    while (contest->phase != PHASE_RESULT) {
        size = RULES->save(duel.game, bytes, sizeof bytes);
        assert_true(RULES->load(late.game, bytes, size));
        assert_memory_equal(late.contest, contest, sizeof *contest);
        sitting_let_bots_play(&duel);
    }
    uint64_t hash = RULES->hash(late.game);
    assert_int_not_equal(hash, RULES->hash(duel.game));
    assert_false(RULES->load(other_mode.game, bytes, size));
    assert_false(RULES->load(late.game, bytes, size - 1));
    duel.wells[0]->stack.cells[0][0] = 0xf0;
    assert_false(RULES->load(late.game, bytes, RULES->save(duel.game, bytes, sizeof bytes)));
    assert_int_equal(RULES->hash(late.game), hash);
    sitting_close(&late);
    sitting_close(&other_mode);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, sit_down, get_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_chooses_a_level_and_both_must_be_ready),
        TEST(both_are_dealt_the_same_pieces),
        TEST(n_lines_send_one_fewer_which_wait_for_a_lock),
        TEST(only_lines_that_were_seen_rise),
        TEST(claiming_never_to_have_seen_them_does_not_help),
        TEST(the_hole_is_leftmost_and_a_guest_cannot_change_that),
        TEST(a_random_hole_is_the_same_for_both_and_for_the_match),
        TEST(either_player_pauses_both_and_a_countdown_follows),
        TEST(topping_out_ends_the_round_and_one_press_starts_the_next),
        TEST(lines_that_push_the_stack_out_end_the_round),
        TEST(a_dropout_pauses_and_leaving_loses),
        TEST(a_stranger_in_a_players_slot_does_not_inherit_the_round),
        TEST(a_watcher_changes_nothing_until_a_seat_is_free),
        TEST(what_a_unit_predicts_of_its_own_well_comes_true),
        TEST(the_machine_beats_somebody_who_does_nothing),
        TEST(a_snapshot_of_any_tick_carries_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
