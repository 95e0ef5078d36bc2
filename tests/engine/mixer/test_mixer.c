#include <math.h>
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "engine/mixer/mixer.h"
#include "tests/support/unit.h"

enum { LENGTH = MIXER_RATE, LEFT = 0, RIGHT = 1, LAST = MIXER_OUTPUT_FRAMES - 1 };

static const struct loudness FULL = {{MIXER_FULL, MIXER_FULL}};
static struct mixer mixer;
static int16_t samples[LENGTH];
static struct clip clips[MIXER_VOICES + 2]; // all of the same samples
static int16_t output[MIXER_OUTPUT_FRAMES][MIXER_SIDES];
static int steepest; // step from one frame to the next, on the left

static void begin_with_level(int level)
{
    mixer = (struct mixer){.effects_volume = MIXER_FULL, .music_volume = MIXER_FULL};
    for (int i = 0; i < LENGTH; i++) {
        samples[i] = (int16_t)level;
    }
    for (int i = 0; i < COUNT_OF(clips); i++) {
        clips[i] = (struct clip){samples, LENGTH};
    }
}

static void mix(int blocks, const int16_t *music)
{
    steepest = 0;
    for (int block = 0; block < blocks; block++) {
        int before = output[LAST][LEFT];
        mixer_mix(&mixer, music, output);
        for (int i = 0; i < MIXER_OUTPUT_FRAMES; before = output[i++][LEFT]) {
            steepest = int_max(steepest, abs(output[i][LEFT] - before));
        }
    }
}

static void an_effect_has_its_loudness_on_each_side_and_ends(void **state)
{
    (void)state;
    begin_with_level(10000);
    clips[0].count = 2 * MIXER_BLOCK + 1;
    mixer_start(&mixer, &clips[0], (struct loudness){{MIXER_FULL, MIXER_FULL / 5}});
    mix(1, NULL);
    assert_int_equal(output[LAST][LEFT], 10000);
    assert_in_range(output[LAST][RIGHT], 1995, 2000);
    mixer.effects_volume = MIXER_FULL / 5;
    mix(1, NULL);
    assert_in_range(output[LAST][LEFT], 1995, 2000);
    mix(1, NULL);
    assert_false(mixer_is_playing(&mixer, NULL));
    assert_int_equal(output[LAST][LEFT], 0);
}

// Every voice plays one sine, of two cycles a block. The output is two samples late.
static double error_from_sine(int voices, int amplitude, int wanted)
{
    begin_with_level(0);
    for (int i = 0; i < LENGTH; i++) {
        samples[i] = (int16_t)lround(amplitude * sin(4 * M_PI * i / MIXER_BLOCK));
    }
    for (int i = 0; i < voices; i++) {
        mixer_start(&mixer, &clips[i], FULL);
    }
    mix(2, NULL);
    double worst = 0;
    for (int i = 0; i < MIXER_OUTPUT_FRAMES; i++) {
        worst = fmax(worst, fabs(output[i][LEFT] - wanted * sin(2 * M_PI * (i - 4) / MIXER_BLOCK)));
    }
    return worst;
}

static void a_sine_keeps_its_shape_however_loud_the_sum(void **state)
{
    (void)state;
    assert_true(error_from_sine(1, 20000, 20000) < 3);
    assert_true(error_from_sine(MIXER_VOICES, INT16_MAX, 30000) < 150);
}

static void the_loudest_sum_never_wraps_and_the_limiter_lets_go(void **state)
{
    (void)state;
    begin_with_level(INT16_MIN);
    mixer.music_loudness = FULL;
    mix(10, samples);
    for (int round = 0; round < 100; round++) {
        mixer_stop_effects(&mixer);
        for (int i = 0; i < COUNT_OF(clips); i++) {
            mixer_start(&mixer, &clips[i], FULL);
        }
        mix(1, samples);
        for (int i = 0; i < MIXER_OUTPUT_FRAMES; i++) {
            assert_true(output[i][LEFT] < -10000);
        }
    }
    mixer_stop_effects(&mixer);
    mix(110, (int16_t[MIXER_BLOCK]){0});
    mixer_start(&mixer, &(struct clip){(int16_t[]){1000, 1000}, 2}, FULL);
    mix(1, NULL);
    assert_int_equal(output[4][LEFT], 1000);
}

static void a_full_mixer_gives_up_its_faintest_voice(void **state)
{
    (void)state;
    begin_with_level(100);
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer_start(&mixer, &clips[i], (struct loudness){{i == 5 ? 50 : 200, 0}});
    }
    mix(1, NULL);
    mixer_start(&mixer, &clips[MIXER_VOICES], (struct loudness){{0, 100}});
    mixer_start(&mixer, &clips[MIXER_VOICES + 1], (struct loudness){{20, 20}});
    for (int i = 0; i < COUNT_OF(clips); i++) {
        assert_int_equal(mixer_is_playing(&mixer, &clips[i]), i != 5 && i != MIXER_VOICES + 1);
    }
    mix(LENGTH / MIXER_BLOCK * 3 / 4, NULL); // by now they are tails
    mixer_start(&mixer, &clips[MIXER_VOICES + 1], (struct loudness){{20, 20}});
    assert_true(mixer_is_playing(&mixer, &clips[MIXER_VOICES + 1]));
}

static void copies_of_one_effect_do_not_pile_up(void **state)
{
    (void)state;
    begin_with_level(1000);
    mixer_start(&mixer, &clips[0], (struct loudness){{MIXER_FULL, 10}});
    mixer_start(&mixer, &clips[0], (struct loudness){{10, MIXER_FULL}});
    mix(1, NULL);
    assert_int_equal(output[LAST][LEFT], 1000);
    assert_int_equal(output[LAST][RIGHT], 1000);
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer_start(&mixer, &clips[0], FULL);
        mix(2, NULL);
    }
    assert_int_equal(output[LAST][LEFT], MIXER_VOICES_A_CLIP * 1000);
}

static void a_voice_that_is_cut_off_does_not_click(void **state)
{
    (void)state;
    begin_with_level(20000);
    mixer_start(&mixer, &clips[0], FULL);
    mix(1, NULL);
    mixer_stop_effects(&mixer);
    mix(3, NULL);
    assert_in_range(steepest, 1, 1000);
    assert_int_equal(output[LAST][LEFT], 0);
}

static void music_fades_in_and_out(void **state)
{
    (void)state;
    begin_with_level(8000);
    mix(1, NULL);
    mixer.music_loudness = FULL;
    mix(10, samples);
    assert_in_range(steepest, 1, 600);
    assert_int_equal(output[LAST][RIGHT], 8000);
    mixer.music_loudness = (struct loudness){0};
    mix(40, samples);
    assert_in_range(steepest, 1, 60);
    assert_in_range(output[LAST][RIGHT], 3900, 4100);
    assert_true(mixer_music_is_heard(&mixer));
    mix(42, samples);
    assert_false(mixer_music_is_heard(&mixer));
    assert_int_equal(output[LAST][RIGHT], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_has_its_loudness_on_each_side_and_ends),
        cmocka_unit_test(a_sine_keeps_its_shape_however_loud_the_sum),
        cmocka_unit_test(the_loudest_sum_never_wraps_and_the_limiter_lets_go),
        cmocka_unit_test(a_full_mixer_gives_up_its_faintest_voice),
        cmocka_unit_test(copies_of_one_effect_do_not_pile_up),
        cmocka_unit_test(a_voice_that_is_cut_off_does_not_click),
        cmocka_unit_test(music_fades_in_and_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
