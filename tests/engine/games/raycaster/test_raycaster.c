// Plays the built module through its table, as the core does.
#include <stdlib.h>
#include <string.h>

#include "engine/match/game.h"
#include "engine/match/wire.h"
#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"

enum { SIDE = 96, SNAPSHOT_MAX = 1024 };

struct table {
    const struct game_interface *rules;
    struct game *game;
    uint32_t tick;
};

static int start(void **state)
{
    static const char text[] = "NO n\nSO s\nWE w\nEA e\nF 9,9,9\nC 1,1,1\n"
                               "111111111\n"
                               "1E00D0001\n"
                               "100010001\n"
                               "100010001\n"
                               "111111111\n";
    struct table *table = *state = calloc(1, sizeof *table);
    struct memory_level findings = {0};
    struct level_source source = memory_level_source(&findings, text, strlen(text), false);
    table->rules = bout_rules();
    table->game = table->rules->start(&(struct game_setup){.level = &source});
    assert_non_null(table->game);
    return 0;
}

static int stop(void **state)
{
    struct table *table = *state;
    table->rules->stop(table->game);
    free(table);
    return 0;
}

static void give(struct table *table, struct command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        table->rules->step(table->game, &(struct tick){++table->tick, 1, 1, &command, 0});
    }
}

static void hold(struct table *table, uint16_t buttons, int ticks)
{
    give(table, (struct command){.buttons = buttons}, ticks);
}

static void let_bot_play(struct table *table, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        struct command command = {0};
        table->rules->bot(table->game, &(struct game_view){0}, &command);
        give(table, command, 1);
    }
}

static void expect_pose(const struct table *table, double x, double y, double degrees)
{
    uint8_t bytes[SNAPSHOT_MAX];
    struct wire_reader in = {bytes, table->rules->save(table->game, bytes, sizeof bytes), 7};
    assert_float_equal(wire_get(&in, 4) / 65536.0, x, 0.02);
    assert_float_equal(wire_get(&in, 4) / 65536.0, y, 0.02);
    assert_float_equal((int32_t)wire_get(&in, 4) * (90.0 / ANGLE_QUARTER), degrees, 0.02);
}

static void draw(const struct table *table, struct game_view view, void *pixels)
{
    table->rules->draw(table->game, &view,
                       &(struct canvas){pixels, SIDE, SIDE, 4 * SIDE, .scale = 1});
}

static void the_start_cell_beside_a_wall_can_be_left_and_entered(void **state)
{
    hold(*state, BUTTON_UP, 30);
    expect_pose(*state, 3.25, 1.5, 0);
    hold(*state, BUTTON_DOWN, 60);
    expect_pose(*state, 1.25, 1.5, 0);
}

static void every_control_moves_its_own_way(void **state)
{
    hold(*state, BUTTON_R, 12);
    expect_pose(*state, 1.5, 2.2, 0);
    hold(*state, BUTTON_B | BUTTON_LEFT, 12);
    expect_pose(*state, 1.5, 1.5, 0);
    give(*state, (struct command){.stick_y = -64}, 12);
    expect_pose(*state, 1.85, 1.5, 0);
    hold(*state, BUTTON_RIGHT, 36);
    expect_pose(*state, 1.85, 1.5, 90);
    give(*state, (struct command){.turn = -0x4000}, 1);
    give(*state, (struct command){.buttons = BUTTON_UP, .stick_x = STICK_MAX}, 12);
    expect_pose(*state, 1.85 + 0.495, 1.5 + 0.495, 0);
}

static void a_press_of_a_opens_the_door_ahead(void **state)
{
    hold(*state, BUTTON_A, 1); // too far away
    hold(*state, BUTTON_UP, 120);
    expect_pose(*state, 3.75, 1.5, 0);
    hold(*state, BUTTON_UP | BUTTON_A, 120);
    expect_pose(*state, 7.75, 1.5, 0);
}

static void drawing_predicts_and_changes_nothing(void **state)
{
    static uint32_t predicted[SIDE * SIDE], real[SIDE * SIDE], halfway[SIDE * SIDE];
    struct table *table = *state;
    struct command command = {.buttons = BUTTON_UP | BUTTON_RIGHT, .turn = 300};
    struct command sent[] = {command, command};
    uint64_t before = table->rules->hash(table->game);
    draw(table, (struct game_view){0, sent, 2, command, FIXED_ONE, .bare = true}, predicted);
    draw(table, (struct game_view){0, sent, 2, command, FIXED_HALF, .bare = true}, halfway);
    assert_int_equal(table->rules->hash(table->game), before);

    give(table, command, 3);
    draw(table, (struct game_view){0}, real);
    assert_memory_equal(predicted, real, sizeof real);
    assert_memory_not_equal(halfway, real, sizeof real);
}

static void x_shows_and_hides_the_minimap(void **state)
{
    static uint32_t plain[SIDE * SIDE], shown[SIDE * SIDE];
    draw(*state, (struct game_view){0}, plain);
    hold(*state, BUTTON_X, 5);
    draw(*state, (struct game_view){0}, shown);
    assert_int_equal(shown[24 * SIDE + SIDE - 24], 0xffffff); // the player, in its middle
    assert_memory_equal(plain + SIDE * SIDE / 2, shown + SIDE * SIDE / 2, sizeof plain / 2);
    draw(*state, (struct game_view){.bare = true}, shown);
    assert_memory_equal(plain, shown, sizeof plain);

    hold(*state, 0, 1);
    hold(*state, BUTTON_X, 1);
    draw(*state, (struct game_view){0}, shown);
    assert_memory_equal(plain, shown, sizeof plain);
}

static void another_walker_shows_in_their_colour(void **state)
{
    static uint32_t alone[SIDE * SIDE], together[SIDE * SIDE];
    struct table *table = *state;
    assert_true(
        table->rules->place(table->game, 1, (struct pose){{3 * FIXED_ONE, 3 * FIXED_HALF}, 0}));
    hold(table, 0, 1);
    draw(table, (struct game_view){0}, alone);
    table->rules->step(table->game, &(struct tick){.number = 2, .present = 3});
    draw(table, (struct game_view){0}, together);
    uint32_t middle = together[SIDE / 2 * SIDE + SIDE / 2]; // slot 1 is blue
    assert_int_not_equal(middle, alone[SIDE / 2 * SIDE + SIDE / 2]);
    assert_true((middle & 0xff) > 200 && middle >> 16 < 64);
}

static void loading_and_going_on_is_the_same_as_never_stopping(void **state)
{
    struct table *table = *state;
    uint8_t bytes[SNAPSHOT_MAX];
    let_bot_play(table, 45); // the door is sliding
    size_t size = table->rules->save(table->game, bytes, sizeof bytes);
    assert_int_equal(table->rules->save(table->game, NULL, 0), size);
    uint64_t saved = table->rules->hash(table->game);
    let_bot_play(table, 1000);
    uint64_t unbroken = table->rules->hash(table->game);
    assert_int_not_equal(saved, unbroken);

    assert_true(table->rules->load(table->game, bytes, size));
    table->tick = 45;
    let_bot_play(table, 1000);
    assert_int_equal(table->rules->hash(table->game), unbroken);
}

static void a_damaged_snapshot_is_refused_or_safe_to_play(void **state)
{
    static uint32_t pixels[SIDE * SIDE];
    struct table *table = *state;
    uint8_t good[SNAPSHOT_MAX] = {0}, bad[SNAPSHOT_MAX];
    let_bot_play(table, 45);
    size_t size = table->rules->save(table->game, good, sizeof good);
    assert_false(table->rules->load(table->game, good, size - 1));
    assert_false(table->rules->load(table->game, good, size + 1));
    uint64_t seed = 1;
    int refused = 0;
    for (size_t i = 0; i < 4 * size; i++) {
        memcpy(bad, good, size);
        bad[i % size] = (uint8_t)random_below(&seed, 256);
        uint64_t before = table->rules->hash(table->game);
        if (!table->rules->load(table->game, bad, size)) {
            assert_int_equal(table->rules->hash(table->game), before);
            refused++;
        }
        let_bot_play(table, 2);
        draw(table, (struct game_view){0}, pixels);
    }
    assert_in_range(refused, 1, 4 * size - 1);
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_start_cell_beside_a_wall_can_be_left_and_entered),
        PLAYED(every_control_moves_its_own_way),
        PLAYED(a_press_of_a_opens_the_door_ahead),
        PLAYED(drawing_predicts_and_changes_nothing),
        PLAYED(another_walker_shows_in_their_colour),
        PLAYED(x_shows_and_hides_the_minimap),
        PLAYED(loading_and_going_on_is_the_same_as_never_stopping),
        PLAYED(a_damaged_snapshot_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
