// SDL_GAMECONTROLLERCONFIG, and rebinding, which is stored in the same format.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "tests/support/pads.h"
#include "tests/support/unit.h"

enum { PAD = PADS_FIRST, FULL = INPUT_AXIS_MAX };

// Of pads_gamepad().
#define GUID "03000000091200000031000011010000"

static struct pads open_with_mappings(const char *mappings, struct input_device device)
{
    setenv("SDL_GAMECONTROLLERCONFIG", mappings, 1);
    struct pads pads = pads_open(NULL);
    pads_plug(&pads, PAD, device);
    return pads;
}

static int forget_mappings(void **state)
{
    (void)state;
    return unsetenv("SDL_GAMECONTROLLERCONFIG");
}

static void push(struct pads *pads, int axis, int to, int rest)
{
    pads_send(pads, INPUT_AXIS, PAD, axis, to);
    pads_send(pads, INPUT_AXIS, PAD, axis, rest);
}

static void a_mapping_counts_inputs_as_sdl_does(void **state)
{
    (void)state;
    struct input_device device = pads_gamepad();
    device.keys[KEY_BACK] = true; // a lower code than any button's, yet counted after them
    struct pads pads =
        open_with_mappings(GUID ",Pad,a:b1,b:b0,back:b8,dpup:h0.4,dpleft:-a4,"
                                "leftshoulder:a2,leftx:a1~,+lefty:b2,platform:Linux,",
                           device);
    pads_tap(&pads, PAD, BTN_B);
    pads_tap(&pads, PAD, BTN_A);
    pads_tap(&pads, PAD, KEY_BACK);
    pads_tap(&pads, PAD, BTN_START);
    push(&pads, ABS_HAT0Y, FULL, 0);
    push(&pads, ABS_RY, -FULL, 0);
    push(&pads, ABS_Z, FULL, -FULL);
    assert_string_equal(pads_events(&pads), "a b select up left l");

    pads_send(&pads, INPUT_AXIS, PAD, ABS_Y, FULL);
    pads_send(&pads, INPUT_KEY, PAD, BTN_X, 1);
    struct command command = pads_take(&pads);
    assert_int_equal(command.stick_x, -STICK_MAX);
    assert_int_equal(command.stick_y, STICK_MAX);
    controls_close(pads.controls);
}

static void assert_south_is(const char *button, const char *mappings, struct input_device device)
{
    struct pads pads = open_with_mappings(mappings, device);
    pads_tap(&pads, PAD, BTN_SOUTH);
    assert_string_equal(pads_events(&pads), button);
    controls_close(pads.controls);
}

static void the_line_that_fits_best_is_taken(void **state)
{
    (void)state;
    struct input_device device = pads_gamepad();
    assert_south_is("a", "030000005e0400008e02000011010000,Another,x:b0,", device);
    assert_south_is("x", "03000000091200000031000000020000,Other version,x:b0,", device);
    assert_south_is("x", "0300A1B2091200000031000011010000,With a CRC,x:b0", device);
    assert_south_is("y",
                    "# Pads\r\n\r\n" GUID ",Exact, y:b0\r\n"
                    "03000000091200000031000000020000,Other version,x:b0,\r\n",
                    device);
    device.vendor = device.product = 0;
    assert_south_is("l", "0300000047616d657061640000000000,By name,leftshoulder:b0,", device);
}

static void nonsense_in_a_mapping_is_passed_over(void **state)
{
    (void)state;
    const char *whole =
        GUID ",x:b0,x:b99999999999999999999999,x:b-1,x:a99,x:h9.1,x:h0.3,x:h0,x:,:,,"
             "x:+,leftx:b0,misc1:b0,\xff\xfe:\xff\xfe,a_name_far_longer_than_any_that_"
             "sdl_has:b0,y:b0";
    assert_south_is("y", whole, pads_gamepad());
    for (size_t length = 0; length < strlen(whole) - 1; length++) {
        char *cut = strndup(whole, length);
        assert_south_is(length < strlen(GUID) ? "a" : "", cut, pads_gamepad());
        free(cut);
    }
}

// Up, down, left, right, A, B, X, Y and L, none where it belongs.
static void press_scrambled(struct pads *pads)
{
    pads_tap(pads, PAD, BTN_TR);
    pads_tap(pads, PAD, BTN_START);
    pads_tap(pads, PAD, BTN_SELECT);
    push(pads, ABS_HAT0Y, -FULL, 0);
    push(pads, ABS_Z, FULL, -FULL);
    push(pads, ABS_X, -FULL, 0);
    push(pads, ABS_HAT0X, FULL, 0);
    pads_tap(pads, PAD, BTN_A);
    pads_tap(pads, PAD, BTN_X);
}

static void rebind_scrambled(struct pads *pads)
{
    controls_set_mode(pads->controls, CONTROLS_REBIND);
    press_scrambled(pads);
    for (int skipped = 0; skipped < 3; skipped++) {
        pads_tap(pads, PAD, BTN_TR);
    }
    assert_string_equal(pads_events(pads), "rebound");
}

static void a_scrambled_pad_mends_itself_for_good(void **state)
{
    (void)state;
    struct pads pads = pads_open(NULL);
    pads_plug(&pads, PAD, pads_gamepad());
    const int chord[] = {BTN_SELECT, BTN_START, BTN_TL, BTN_B};
    for (int down = 1; down >= 0; down--) {
        for (int i = 0; i < COUNT_OF(chord); i++) {
            pads_send(&pads, INPUT_KEY, PAD, chord[i], down);
        }
        pads_pass_ms(&pads, 2000);
    }
    assert_string_equal(pads_events(&pads), "select start l b scrambled");
    rebind_scrambled(&pads);

    // Stored by players' units: every later version has to read this.
    struct controls_settings stored = {
        .bindings =
            GUID ",Gamepad,dpup:b5,dpdown:b7,dpleft:b6,dpright:h0.1,a:+a2,b:-a0,x:h0.2,y:b0,"
                 "leftshoulder:b2,\n"};
    assert_string_equal(controls_bindings(pads.controls), stored.bindings);
    struct pads later = pads_open(&stored);
    pads_plug(&later, PAD, pads_gamepad());
    struct pads *both[] = {&pads, &later};
    for (int i = 0; i < COUNT_OF(both); i++) {
        press_scrambled(both[i]);
        pads_tap(both[i], PAD, BTN_B);
        assert_string_equal(pads_events(both[i]), "up down left right a b x y l");
        controls_forget_bindings(both[i]->controls);
        pads_tap(both[i], PAD, BTN_B);
        assert_string_equal(pads_events(both[i]), "b");
        controls_close(both[i]->controls);
    }
}

static void a_needed_button_cannot_be_skipped_and_giving_up_changes_nothing(void **state)
{
    (void)state;
    struct pads pads = pads_open(NULL);
    for (int way = 0; way < 3; way++) {
        pads_plug(&pads, PAD, pads_gamepad());
        controls_set_mode(pads.controls, CONTROLS_REBIND);
        pads_tap(&pads, PAD, BTN_A);
        pads_tap(&pads, PAD, BTN_A);
        bool optional;
        assert_int_equal(controls_rebind_wanted(pads.controls, &optional), BUTTON_DOWN);
        assert_false(optional);
        if (way == 0) {
            pads_pass_ms(&pads, 10000);
        } else if (way == 1) {
            pads_tap(&pads, INPUT_DEVICE_DISPLAY, KEY_ESC);
        } else {
            pads_send(&pads, INPUT_REMOVED, PAD, 0, 0);
        }
        assert_string_equal(pads_events(&pads), "gave-up");
        assert_string_equal(controls_bindings(pads.controls), "");
    }
    controls_close(pads.controls);
}

static void the_newest_pads_are_kept_whatever_their_names(void **state)
{
    (void)state;
    struct pads pads = pads_open(NULL);
    for (int i = 0; i < 40; i++) {
        struct input_device device = pads_gamepad();
        snprintf(device.name, sizeof device.name, "Pad,a:b1\n\033\xc3\xa9%d", i / 2);
        pads_plug(&pads, PAD, device);
        rebind_scrambled(&pads);
        press_scrambled(&pads);
        assert_string_equal(pads_events(&pads), "up down left right a b x y l");
    }
    const char *text = controls_bindings(pads.controls);
    const char *newest = strstr(text, ",Pad a:b1    19,");
    assert_ptr_equal(newest, text + strlen(GUID));
    assert_null(strstr(newest + 1, ",Pad a:b1    19,"));
    assert_non_null(strstr(text, ",Pad a:b1    14,"));
    assert_null(strstr(text, ",Pad a:b1    0,"));
    controls_close(pads.controls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_mapping_counts_inputs_as_sdl_does, forget_mappings),
        cmocka_unit_test_teardown(the_line_that_fits_best_is_taken, forget_mappings),
        cmocka_unit_test_teardown(nonsense_in_a_mapping_is_passed_over, forget_mappings),
        cmocka_unit_test(a_scrambled_pad_mends_itself_for_good),
        cmocka_unit_test(a_needed_button_cannot_be_skipped_and_giving_up_changes_nothing),
        cmocka_unit_test(the_newest_pads_are_kept_whatever_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
