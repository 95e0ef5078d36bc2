#include "engine/match/forming.h"
#include "tests/support/unit.h"

static void what_was_shown_lasts_to_the_tick_and_no_longer(void **state)
{
    (void)state;
    struct forming forming = {0};
    forming_show(&forming, &(struct command){.buttons = BUTTON_LEFT, .stick_y = -90, .turn = 5});

    struct command command = {.buttons = BUTTON_A, .stick_x = 20, .stick_y = -10, .turn = 7};
    forming_finish(&forming, &command);
    assert_int_equal(command.buttons, BUTTON_LEFT | BUTTON_A);
    assert_true(command.stick_x == 20 && command.stick_y == -90 && command.turn == 7);

    command = (struct command){0};
    forming_finish(&forming, &command);
    assert_false(command.buttons || command.stick_x || command.stick_y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_shown_lasts_to_the_tick_and_no_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
