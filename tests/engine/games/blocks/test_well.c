// One player's rules.
#include "tests/engine/games/blocks/sitting.h"
#include "tests/support/unit.h"

static struct sitting solo;
static struct well *well;

static int begin(void **state)
{
    (void)state;
    solo = sitting_open(MODE_SOLO, 7);
    sitting_begin(&solo);
    well = solo.wells[0];
    return 0;
}

static int end(void **state)
{
    (void)state;
    sitting_close(&solo);
    return 0;
}

static void hold(int buttons, int ticks)
{
    sitting_hold(&solo, 0, buttons, ticks);
}

static void tap(int buttons)
{
    sitting_tap(&solo, 0, buttons);
}

static void rest_on_floor(int kind)
{
    well->piece = stack_landing(&well->stack, (struct piece){kind, 0, 3, HIDDEN_ROWS});
    well->lowest = well->piece.y;
}

static void each_bag_has_all_seven_and_bags_vary(void **state)
{
    (void)state;
    int times_first[PIECE_KINDS + 1] = {0};
    for (int bag = 0; bag < 700; bag++) {
        unsigned kinds = 0;
        for (int i = 0; i < PIECE_KINDS; i++) {
            kinds |= 1U << piece_dealt(bag % 10, bag / 10 * PIECE_KINDS + i);
        }
        assert_int_equal(kinds, 0xfe);
        times_first[piece_dealt(bag % 10, bag / 10 * PIECE_KINDS)]++;
    }
    for (int kind = 1; kind <= PIECE_KINDS; kind++) {
        assert_in_range(times_first[kind], 70, 130);
    }
}

static void pieces_come_in_the_order_that_is_shown_as_next(void **state)
{
    (void)state;
    for (int i = 0; i < 10; i++) {
        int next = piece_dealt(contest_terms(solo.contest).seed, well->dealt);
        well_lay(well, "");
        tap(BUTTON_UP);
        assert_int_equal(well->piece.kind, next);
    }
}

static void a_turns_clockwise_and_b_back(void **state)
{
    (void)state;
    well->piece = (struct piece){PIECE_ANVIL, 0, 3, 10};
    tap(BUTTON_A);
    well_lay(well, "");
    stack_put(&well->stack, well->piece);
    assert_true(well->stack.cells[11][5] && !well->stack.cells[11][3]); // its point is to the right
    well_lay(well, "");
    tap(BUTTON_B);
    tap(BUTTON_B);
    assert_int_equal(well->piece.turn, 3);
    hold(BUTTON_B, 20);
    assert_int_equal(well->piece.turn, 3);
}

static void every_piece_kicks_off_both_walls_and_the_floor(void **state)
{
    (void)state;
    for (int i = 0; i < PIECE_KINDS * PIECE_TURNS * 4; i++) {
        struct piece piece = {1 + i % PIECE_KINDS, i / PIECE_KINDS % PIECE_TURNS, 3, 10};
        int side = i / (PIECE_KINDS * PIECE_TURNS) % 2 ? 1 : -1;
        int way = i / (PIECE_KINDS * PIECE_TURNS * 2) ? 1 : -1;
        while (stack_has_room(&well->stack, piece)) {
            piece.x += side;
        }
        piece.x -= side;
        struct piece landed = stack_landing(&well->stack, piece);
        landed.x = 3;
        assert_true(stack_turn(&well->stack, &piece, way) && stack_has_room(&well->stack, piece));
        assert_true(stack_turn(&well->stack, &landed, way) && stack_has_room(&well->stack, landed));
    }
}

static void a_piece_in_a_shaft_cannot_turn(void **state)
{
    (void)state;
    well_lay(well, "####.#########.#########.#########.#########.#########.#########.#####");
    struct piece upright = {PIECE_BEAM, 1, 2, ROWS - 4};
    well->piece = upright;
    tap(BUTTON_A);
    assert_memory_equal(&well->piece, &upright, sizeof upright);
}

static void a_piece_is_held_once_until_one_locks(void **state)
{
    (void)state;
    int first = well->piece.kind, second = piece_dealt(contest_terms(solo.contest).seed, 1);
    tap(BUTTON_X);
    assert_true(well->held == first && well->piece.kind == second);
    tap(BUTTON_X);
    assert_true(well->held == first && well->piece.kind == second);
    tap(BUTTON_UP);
    tap(BUTTON_L);
    assert_true(well->piece.kind == first && well->piece.y == HIDDEN_ROWS);
}

static void a_held_direction_waits_and_then_repeats(void **state)
{
    (void)state;
    well->piece = (struct piece){PIECE_CRATE, 0, 0, 10};
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(well->piece.x, 1);
    hold(BUTTON_RIGHT, 10);
    assert_int_equal(well->piece.x, 1);
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(well->piece.x, 2);
    hold(BUTTON_RIGHT, 6);
    assert_int_equal(well->piece.x, 5);
    hold(BUTTON_RIGHT | BUTTON_LEFT, 3); // the later one wins
    assert_int_equal(well->piece.x, 4);
}

static void a_stick_serves_as_the_d_pad_one_way_at_a_time(void **state)
{
    (void)state;
    int x = well->piece.x;
    sitting_step(&solo, &(struct command){.stick_x = -STICK_MAX, .stick_y = -100}, 1);
    assert_true(well->piece.x == x - 1 && well->counts[EVENT_LOCK] == 0);
    sitting_step(&solo, &(struct command){.stick_y = INT8_MIN}, 1);
    assert_int_equal(well->counts[EVENT_LOCK], 1);
}

static void a_piece_falls_by_commands_and_not_by_ticks(void **state)
{
    (void)state;
    for (int i = 0; i < 200; i++) {
        sitting_step(&solo, NULL, 0);
    }
    hold(0, 59);
    assert_int_equal(well->piece.y, HIDDEN_ROWS);
    sitting_step(&solo, (struct command[2]){0}, 2);
    assert_int_equal(well->piece.y, HIDDEN_ROWS + 1);
    well->start_level = 8;
    hold(0, 60);
    assert_int_equal(well->piece.y, HIDDEN_ROWS + 6);
}

static void a_soft_drop_scores_and_is_for_one_piece(void **state)
{
    (void)state;
    hold(BUTTON_DOWN, 1);
    assert_int_equal(well->piece.y, HIDDEN_ROWS + 1);
    hold(BUTTON_DOWN, 8);
    assert_true(well->piece.y == HIDDEN_ROWS + 5 && well->score == 5);
    while (well->counts[EVENT_LOCK] == 0) {
        hold(BUTTON_DOWN, 1);
    }
    hold(BUTTON_DOWN, 20);
    assert_int_equal(well->piece.y, HIDDEN_ROWS);
}

static void a_hard_drop_locks_at_once_and_only_once(void **state)
{
    (void)state;
    well->piece = (struct piece){PIECE_CRATE, 0, 0, ROWS - 12};
    hold(BUTTON_UP, 30);
    assert_true(well->stack.cells[ROWS - 1][0] && stack_height(&well->stack) == 2);
    assert_int_equal(well->score, 20);
}

static void brushing_up_on_the_way_sideways_drops_nothing(void **state)
{
    (void)state;
    hold(BUTTON_LEFT, 2);
    hold(BUTTON_LEFT | BUTTON_UP, 30);
    assert_int_equal(well->counts[EVENT_LOCK], 0);
    hold(BUTTON_LEFT, 1);
    hold(BUTTON_LEFT | BUTTON_UP, 1); // against the wall, it is meant
    assert_int_equal(well->counts[EVENT_LOCK], 1);
}

static void a_piece_rests_for_half_a_second_and_a_late_drop_spares_the_next(void **state)
{
    (void)state;
    rest_on_floor(PIECE_ANVIL);
    hold(0, 29);
    assert_int_equal(well->counts[EVENT_LOCK], 0);
    hold(0, 1);
    assert_int_equal(well->counts[EVENT_LOCK], 1);
    tap(BUTTON_UP);
    assert_int_equal(well->counts[EVENT_LOCK], 1);
    hold(0, DROP_GUARD);
    tap(BUTTON_UP);
    assert_int_equal(well->counts[EVENT_LOCK], 2);
}

static void moving_puts_the_lock_off_fifteen_times(void **state)
{
    (void)state;
    rest_on_floor(PIECE_CRATE);
    int moves = 0;
    for (hold(0, 20); well->counts[EVENT_LOCK] == 0; hold(0, 20)) {
        hold(moves++ % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
    }
    assert_int_equal(moves, 15 + 1);
}

static void no_spinning_keeps_a_piece_up_for_ever(void **state)
{
    (void)state;
    for (int kind = 1; kind <= PIECE_KINDS; kind++) {
        well_lay(well, "");
        rest_on_floor(kind);
        for (int i = 0; i < 2000 && well->counts[EVENT_LOCK] < kind; i++) {
            tap(BUTTON_A);
        }
        assert_int_equal(well->counts[EVENT_LOCK], kind);
    }
}

static void lines_score_by_their_number_the_level_and_the_chain(void **state)
{
    (void)state;
    static const int points[] = {100, 300 + 50, 600 + 100, 1000 + 150};
    well->start_level = 3;
    for (int lines = 1; lines <= 4; lines++) {
        well->score = 0;
        sitting_clear_lines(&solo, 0, lines);
        assert_int_equal(well->score, 3 * points[lines - 1] + 2 * well->dropped);
        hold(0, CLEAR_TIME);
        assert_int_equal(stack_height(&well->stack), 4 - lines);
    }
    assert_true(well->lines == 10 && well_level(well) == 4 && well->counts[EVENT_LEVEL] == 1);
    tap(BUTTON_UP);
    assert_int_equal(well->chain, 0);
}

static void a_turn_pressed_while_lines_clear_is_kept(void **state)
{
    (void)state;
    sitting_clear_lines(&solo, 0, 1);
    tap(BUTTON_A);
    hold(0, CLEAR_TIME);
    assert_int_equal(well->piece.turn, 1);
}

static void topping_out_gives_a_final_score_until_the_next_run(void **state)
{
    (void)state;
    for (int i = 0; i < 30 && solo.contest->phase == PHASE_PLAY; i++) {
        assert_int_equal(RULES->final_score(solo.game, 0), 0);
        tap(BUTTON_UP);
    }
    assert_true(well->topped_out && well->score > 0);
    assert_int_equal(RULES->final_score(solo.game, 0), well->score);
    hold(0, RESULT_GUARD);
    tap(BUTTON_A);
    assert_true(RULES->final_score(solo.game, 0) == 0 && stack_height(&well->stack) == 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_bag_has_all_seven_and_bags_vary),
        TEST(pieces_come_in_the_order_that_is_shown_as_next),
        TEST(a_turns_clockwise_and_b_back),
        TEST(every_piece_kicks_off_both_walls_and_the_floor),
        TEST(a_piece_in_a_shaft_cannot_turn),
        TEST(a_piece_is_held_once_until_one_locks),
        TEST(a_held_direction_waits_and_then_repeats),
        TEST(a_stick_serves_as_the_d_pad_one_way_at_a_time),
        TEST(a_piece_falls_by_commands_and_not_by_ticks),
        TEST(a_soft_drop_scores_and_is_for_one_piece),
        TEST(a_hard_drop_locks_at_once_and_only_once),
        TEST(brushing_up_on_the_way_sideways_drops_nothing),
        TEST(a_piece_rests_for_half_a_second_and_a_late_drop_spares_the_next),
        TEST(moving_puts_the_lock_off_fifteen_times),
        TEST(no_spinning_keeps_a_piece_up_for_ever),
        TEST(lines_score_by_their_number_the_level_and_the_chain),
        TEST(a_turn_pressed_while_lines_clear_is_kept),
        TEST(topping_out_gives_a_final_score_until_the_next_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
