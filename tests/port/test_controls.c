#include <linux/input.h>
#include <string.h>

#include "tests/support/pads.h"
#include "tests/support/unit.h"

enum { KEYS = PADS_FIRST, PAD = PADS_SECOND, FULL = INPUT_AXIS_MAX };

static int plug_keyboard_and_pad(void **state)
{
    static struct pads pads;
    pads = pads_open(&(struct controls_settings){.power_key = KEY_POWER});
    pads_plug(&pads, KEYS, pads_keyboard());
    pads_plug(&pads, PAD, pads_gamepad());
    *state = &pads;
    return 0;
}

static int close_controls(void **state)
{
    controls_close(((struct pads *)*state)->controls);
    return 0;
}

static void a_tap_between_ticks_counts_once(void **state)
{
    struct pads *pads = *state;
    pads_tap(pads, KEYS, KEY_SPACE);
    pads_tap(pads, KEYS, KEY_W);
    struct command peeked = {0};
    controls_peek(pads->controls, &peeked);
    assert_int_equal(peeked.buttons, BUTTON_A);
    struct command command = pads_take(pads);
    assert_int_equal(command.buttons, BUTTON_A);
    assert_int_equal(command.stick_y, -STICK_MAX);
    command = pads_take(pads);
    assert_int_equal(command.buttons, 0);
    assert_int_equal(command.stick_y, 0);
}

static void prompts_are_for_what_was_pressed_last(void **state)
{
    struct pads *pads = *state;
    assert_true(controls_on_keyboard(pads->controls));
    pads_tap(pads, PAD, BTN_A);
    assert_false(controls_on_keyboard(pads->controls));
    pads_tap(pads, KEYS, KEY_W);
    assert_true(controls_on_keyboard(pads->controls));

    struct pads handheld = pads_open(&(struct controls_settings){.expects_pad = true});
    assert_false(controls_on_keyboard(handheld.controls));
    controls_close(handheld.controls);
}

static void the_first_four_digits_are_buttons(void **state)
{
    struct pads *pads = *state;
    pads_tap(pads, KEYS, KEY_1);
    pads_tap(pads, KEYS, KEY_4);
    pads_tap(pads, KEYS, KEY_5);
    assert_int_equal(pads_take(pads).buttons, BUTTON_1 | BUTTON_4);
}

static void a_button_is_held_while_any_device_holds_it(void **state)
{
    struct pads *pads = *state;
    pads_send(pads, INPUT_KEY, KEYS, KEY_UP, 1);
    pads_send(pads, INPUT_AXIS, PAD, ABS_HAT0Y, -FULL);
    pads_take(pads);
    pads_send(pads, INPUT_KEY, KEYS, KEY_UP, 0);
    assert_int_equal(pads_take(pads).buttons, BUTTON_UP);
    pads_send(pads, INPUT_REMOVED, PAD, 0, 0);
    assert_int_equal(pads_take(pads).buttons, 0);
}

static void a_stick_has_a_dead_zone_and_reaches_its_ends(void **state)
{
    struct pads *pads = *state;
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, FULL / 6);
    assert_int_equal(pads_take(pads).stick_x, 0);
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, FULL * 6 / 10);
    assert_int_equal(pads_take(pads).stick_x, STICK_MAX / 2);
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, -FULL);
    assert_int_equal(pads_take(pads).stick_x, -STICK_MAX);
}

static void turning_gathers_until_it_is_taken(void **state)
{
    struct pads *pads = *state;
    pads_send(pads, INPUT_MOTION, KEYS, REL_X, 1000);
    pads_send(pads, INPUT_MOTION, KEYS, REL_X, 24);
    assert_int_equal(pads_take(pads).turn, 65536 / 4);
    pads_send(pads, INPUT_MOTION, KEYS, REL_X, INT32_MIN);
    assert_int_equal(pads_take(pads).turn, -INT16_MAX);
    assert_int_equal(pads_take(pads).turn, 0);

    pads_send(pads, INPUT_AXIS, PAD, ABS_RX, FULL);
    pads_pass_ms(pads, 500);
    assert_in_range(pads_take(pads).turn, 65536 / 4 - 2, 65536 / 4);
}

static void an_axis_that_rests_at_its_end_moves_nobody(void **state)
{
    struct pads *pads = *state;
    struct input_device device = pads_gamepad();
    device.axes[ABS_X] = false;
    pads_plug(pads, PAD, device);
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, -FULL);
    assert_int_equal(pads_take(pads).stick_x, 0);
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, 0);
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, -FULL);
    assert_int_equal(pads_take(pads).stick_x, -STICK_MAX);
}

static void the_button_that_closes_a_menu_does_nothing_in_play(void **state)
{
    struct pads *pads = *state;
    controls_set_mode(pads->controls, CONTROLS_MENU);
    pads_send(pads, INPUT_KEY, PAD, BTN_A, 1);
    assert_string_equal(pads_events(pads), "a");
    assert_int_equal(pads_take(pads).buttons, 0);
    controls_set_mode(pads->controls, CONTROLS_PLAY);
    assert_int_equal(pads_take(pads).buttons, 0);
    assert_int_equal(controls_held(pads->controls), BUTTON_A);
    assert_string_equal(controls_last_input(pads->controls), "Gamepad: BTN_SOUTH (304)");
}

static void in_a_menu_a_stick_presses_the_pad_and_repeats(void **state)
{
    struct pads *pads = *state;
    controls_set_mode(pads->controls, CONTROLS_MENU);
    assert_int_equal(controls_deadline(pads->controls), WAKEUP_NEVER);
    pads_send(pads, INPUT_AXIS, PAD, ABS_Y, FULL);
    pads_send(pads, INPUT_AXIS, PAD, ABS_Y, FULL / 2);
    pads_send(pads, INPUT_AXIS, PAD, ABS_Y, FULL);
    pads_pass_ms(pads, 399);
    assert_string_equal(pads_events(pads), "down");
    pads_pass_ms(pads, 100);
    assert_string_equal(pads_events(pads), "down down");
    pads_send(pads, INPUT_AXIS, PAD, ABS_Y, 0);
    assert_int_equal(controls_deadline(pads->controls), WAKEUP_NEVER);
}

static void typing_takes_a_keyboard_but_leaves_the_pad(void **state)
{
    struct pads *pads = *state;
    controls_set_mode(pads->controls, CONTROLS_TYPING);
    pads_tap(pads, KEYS, KEY_E);
    pads_send(pads, INPUT_KEY, KEYS, KEY_LEFTSHIFT, 1);
    pads_tap(pads, KEYS, KEY_4);
    pads_send(pads, INPUT_KEY, KEYS, KEY_LEFTSHIFT, 0);
    pads_tap(pads, KEYS, KEY_BACKSPACE);
    pads_tap(pads, KEYS, KEY_LEFT);
    pads_tap(pads, PAD, BTN_A);
    pads_tap(pads, INPUT_DEVICE_DISPLAY, KEY_W);
    pads_send(pads, INPUT_TEXT, INPUT_DEVICE_DISPLAY, 'z', 0);
    pads_tap(pads, KEYS, KEY_ENTER);
    pads_tap(pads, KEYS, KEY_ESC);
    assert_string_equal(pads_events(pads), "'e' '$' erase left a 'z' enter escape");
    assert_string_equal(controls_last_input(pads->controls), "");
}

static void a_flood_of_text_does_not_hide_a_quit(void **state)
{
    struct pads *pads = *state;
    controls_set_mode(pads->controls, CONTROLS_TYPING);
    for (int i = 0; i < 1000; i++) {
        pads_send(pads, INPUT_TEXT, INPUT_DEVICE_DISPLAY, 'x', 0);
    }
    pads_send(pads, INPUT_QUIT, INPUT_DEVICE_DISPLAY, 0, 0);
    assert_non_null(strstr(pads_events(pads), "'x' quit"));
}

static void buttons_that_pose_as_a_keyboard_never_type(void **state)
{
    struct pads *pads = *state;
    const int keys[] = {KEY_LEFTCTRL, KEY_LEFTALT, KEY_Z,     KEY_X,    KEY_A,
                        KEY_S,        KEY_SPACE,   KEY_ENTER, KEY_LEFT, PADS_END};
    pads_plug(pads, PAD, pads_device("retrogame", keys, (int[]){PADS_END}));
    controls_set_mode(pads->controls, CONTROLS_TYPING);
    for (const int *key = keys; *key != PADS_END; key++) {
        pads_tap(pads, PAD, *key);
    }
    assert_string_equal(pads_events(pads), "a b x y l r select start left");
}

static void a_pad_with_only_two_axes_has_them_as_its_dpad(void **state)
{
    struct pads *pads = *state;
    const int axes[] = {ABS_X, ABS_Y, PADS_END};
    pads_plug(pads, PAD, pads_device("Game HAT", (int[]){BTN_A, PADS_END}, axes));
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, FULL);
    assert_int_equal(pads_take(pads).buttons, BUTTON_RIGHT);

    pads_plug(pads, PAD, pads_device("adc-joystick", (int[]){PADS_END}, axes));
    pads_send(pads, INPUT_AXIS, PAD, ABS_X, FULL);
    assert_int_equal(pads_take(pads).stick_x, STICK_MAX);
}

static void a_handhelds_keys_spare_a_bluetooth_pad(void **state)
{
    (void)state;
    struct pads pads = pads_open(&(struct controls_settings){.keys = {[4] = BTN_EAST}});
    struct input_device device = pads_gamepad();
    pads_plug(&pads, PADS_FIRST, device);
    device.bus = BUS_BLUETOOTH;
    pads_plug(&pads, PADS_SECOND, device);
    pads_tap(&pads, PADS_FIRST, BTN_EAST);
    pads_tap(&pads, PADS_SECOND, BTN_EAST);
    pads_tap(&pads, PADS_FIRST, KEY_POWER);
    assert_string_equal(pads_events(&pads), "a b");
    controls_close(pads.controls);
}

static void select_and_start_quit_even_after_start_opened_a_menu(void **state)
{
    struct pads *pads = *state;
    pads_send(pads, INPUT_KEY, PAD, BTN_START, 1);
    controls_set_mode(pads->controls, CONTROLS_MENU);
    pads_send(pads, INPUT_KEY, PAD, BTN_SELECT, 1);
    pads_pass_ms(pads, 999);
    assert_string_equal(pads_events(pads), "start select");
    pads_pass_ms(pads, 5000);
    assert_string_equal(pads_events(pads), "quit");
}

static void a_muted_console_keeps_its_shortcuts(void **state)
{
    struct pads *pads = *state;
    pads_send(pads, INPUT_KEY, KEYS, KEY_LEFTCTRL, 1);
    pads_send(pads, INPUT_KEY, KEYS, KEY_LEFTALT, 1);
    pads_tap(pads, KEYS, KEY_F1);
    assert_int_equal(controls_take_console_switch(pads->controls), 1);
    pads_tap(pads, KEYS, KEY_F12);
    assert_int_equal(controls_take_console_switch(pads->controls), 12);
    assert_int_equal(controls_take_console_switch(pads->controls), 0);
    pads_tap(pads, KEYS, KEY_C);
    assert_string_equal(pads_events(pads), "quit");
}

static void from_another_terminal_only_the_power_key_is_heard(void **state)
{
    struct pads *pads = *state;
    controls_set_deaf(pads->controls, true);
    pads_tap(pads, KEYS, KEY_ESC);
    pads_tap(pads, KEYS, KEY_POWER);
    pads_send(pads, INPUT_MOTION, KEYS, REL_X, 100);
    pads_send(pads, INPUT_KEY, KEYS, KEY_UP, 1);
    controls_set_deaf(pads->controls, false);
    assert_string_equal(pads_events(pads), "power-off");
    struct command command = pads_take(pads);
    assert_int_equal(command.buttons | command.turn, 0);
}

#define plugged_test(test) \
    cmocka_unit_test_setup_teardown(test, plug_keyboard_and_pad, close_controls)

int main(void)
{
    const struct CMUnitTest tests[] = {
        plugged_test(a_tap_between_ticks_counts_once),
        plugged_test(prompts_are_for_what_was_pressed_last),
        plugged_test(the_first_four_digits_are_buttons),
        plugged_test(a_button_is_held_while_any_device_holds_it),
        plugged_test(a_stick_has_a_dead_zone_and_reaches_its_ends),
        plugged_test(turning_gathers_until_it_is_taken),
        plugged_test(an_axis_that_rests_at_its_end_moves_nobody),
        plugged_test(the_button_that_closes_a_menu_does_nothing_in_play),
        plugged_test(in_a_menu_a_stick_presses_the_pad_and_repeats),
        plugged_test(typing_takes_a_keyboard_but_leaves_the_pad),
        plugged_test(a_flood_of_text_does_not_hide_a_quit),
        plugged_test(buttons_that_pose_as_a_keyboard_never_type),
        plugged_test(a_pad_with_only_two_axes_has_them_as_its_dpad),
        cmocka_unit_test(a_handhelds_keys_spare_a_bluetooth_pad),
        plugged_test(select_and_start_quit_even_after_start_opened_a_menu),
        plugged_test(a_muted_console_keeps_its_shortcuts),
        plugged_test(from_another_terminal_only_the_power_key_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
