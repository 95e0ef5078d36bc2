#include <math.h>

#include "engine/maths/integer.h"
#include "engine/mixer/mixer.h"
#include "engine/mixer/track.h"
#include "tests/engine/mixer/memory_wav.h"
#include "tests/support/unit.h"

enum { PCM = 1, ADPCM = 2, FLOATING = 3, AMPLITUDE = 16384, TENTH = MIXER_RATE / 10 };

struct form {
    int format, bits, channels, rate;
    bool extensible;
};

static const struct form USUAL = {PCM, 16, 1, 44100, false};
static uint8_t bytes[1 << 18];
static struct memory_wav file;
static struct track track;

static void put(uint32_t value, int size)
{
    for (int i = 0; i < size; i++) {
        bytes[file.size++] = (uint8_t)(value >> 8 * i);
    }
}

static void put_text(const char *text)
{
    for (; *text; text++) {
        put((uint8_t)*text, 1);
    }
}

static void put_format(struct form form)
{
    int frame_size = form.channels * form.bits / 8;
    put_text("fmt ");
    put(form.extensible ? 40 : 16, 4);
    put(form.extensible ? 0xfffe : form.format, 2);
    put(form.channels, 2);
    put(form.rate, 4);
    put(form.rate * frame_size, 4);
    put(frame_size, 2);
    put(form.bits, 2);
    const uint32_t extension[] = {22 | form.bits << 16, 3,          form.format,
                                  0x00100000,           0xaa000080, 0x719b3800};
    for (int i = 0; form.extensible && i < COUNT_OF(extension); i++) {
        put(extension[i], 4);
    }
}

static void put_sample(struct form form, float value)
{
    uint32_t bits = (uint32_t)llround(value * pow(2, form.bits - 1)) + (form.bits == 8 ? 128 : 0);
    if (form.format == FLOATING) {
        memcpy(&bits, &value, sizeof bits);
    }
    put(bits, int_min(form.bits / 8, 4));
}

// A tenth of a second, between chunks such as editors add. In stereo the sides differ.
static void write_tone(struct form form, int pitch)
{
    file = (struct memory_wav){bytes, 0, false};
    put_text("RIFF????WAVEJUNK");
    put(3, 4);
    put_text("odd_");
    put_format(form);
    put_text("data");
    put(form.rate / 10 * form.channels * form.bits / 8, 4);
    for (int i = 0; i < form.rate / 10; i++) {
        for (int channel = 0; channel < form.channels; channel++) {
            double size = form.channels == 1 ? 0.5 : channel ? 0.25 : 0.75;
            put_sample(form, (float)(size * sin(2 * M_PI * pitch * i / form.rate)));
        }
    }
    put_text("LIST");
    put(4, 4);
    put_text("INFO");
}

static const char *open_file(bool loops)
{
    return track_open(&track, memory_wav_source(&file), loops);
}

// The most that the next samples differ from a sine. Their first and last are not looked at.
static double error_from_tone(int count, int pitch, int amplitude)
{
    enum { EDGE = 30 };
    int16_t samples[3 * TENTH];
    assert_true(track_read(&track, samples, count));
    double worst = 0;
    for (int i = EDGE; i < count - EDGE; i++) {
        worst = fmax(worst, fabs(samples[i] - amplitude * sin(2 * M_PI * pitch * i / MIXER_RATE)));
    }
    return worst / AMPLITUDE;
}

static void every_usual_form_gives_the_same_tone(void **state)
{
    (void)state;
    const int rates[] = {8000, 11020, 16000, 22050, 24000, 32000, 44100, 48000, 96000, 192000};
    const int widths[][2] = {{PCM, 8}, {PCM, 16}, {PCM, 24}, {PCM, 32}, {FLOATING, 32}};
    for (int i = 0; i < COUNT_OF(rates) * COUNT_OF(widths) * 4; i++) {
        const int *width = widths[i / 4 % COUNT_OF(widths)];
        write_tone((struct form){width[0], width[1], 1 + i % 2, rates[i / 4 / COUNT_OF(widths)],
                                 i / 2 % 2},
                   500);
        assert_null(open_file(false));
        assert_int_equal(track_length(&track), TENTH);
        assert_true(error_from_tone(TENTH, 500, AMPLITUDE) < 0.03);
    }
}

static void what_the_mixer_cannot_hold_does_not_alias(void **state)
{
    (void)state;
    write_tone(USUAL, 19000);
    assert_null(open_file(false));
    assert_true(error_from_tone(TENTH, 0, 0) < 0.01);
}

static void a_loop_has_no_seam_and_anything_else_ends(void **state)
{
    (void)state;
    write_tone(USUAL, 500);
    assert_null(open_file(true));
    assert_true(error_from_tone(3 * TENTH, 500, AMPLITUDE) < 0.02);

    assert_null(open_file(false));
    error_from_tone(TENTH, 500, AMPLITUDE);
    assert_true(error_from_tone(TENTH, 0, 0) == 0);
}

static void floating_point_past_full_scale_is_clipped(void **state)
{
    (void)state;
    const struct form form = {FLOATING, 32, 1, MIXER_RATE, false};
    const float values[] = {1, -1, 3.5f, -INFINITY, 1e-30f, -0.25f};
    const int16_t wanted[] = {INT16_MAX, INT16_MIN, INT16_MAX, INT16_MIN, 0, -8192};
    write_tone(form, 500);
    assert_null(open_file(false));
    memcpy(bytes + track.wav.start, values, sizeof values);
    int16_t samples[COUNT_OF(values)];
    assert_true(track_read(&track, samples, COUNT_OF(values)));
    assert_memory_equal(samples, wanted, sizeof wanted);
}

static void a_file_that_claims_more_gives_what_it_has(void **state)
{
    (void)state;
    write_tone(USUAL, 500);
    assert_null(open_file(false));
    memset(bytes + track.wav.start - 4, 0xff, 4);
    file.size = track.wav.start + 201;
    assert_null(open_file(false));
    assert_int_equal(track.wav.frames, 100);
}

static void assert_refused(const char *words)
{
    const char *why = open_file(false);
    assert_non_null(why);
    assert_non_null(strstr(why, words));
}

static void other_files_are_refused_with_a_reason(void **state)
{
    (void)state;
    const struct {
        struct form form;
        const char *words;
    } cases[] = {
        {{ADPCM, 8, 1, 8000, false}, "compressed"}, {{ADPCM, 8, 1, 8000, true}, "compressed"},
        {{FLOATING, 64, 1, 8000, false}, "bits"},   {{PCM, 16, 6, 8000, true}, "mono nor stereo"},
        {{PCM, 16, 1, 0, false}, "rate"},           {{PCM, 16, 1, 384000, false}, "rate"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_tone(cases[i].form, 500);
        assert_refused(cases[i].words);
    }
    write_tone(USUAL, 500);
    assert_null(open_file(false));
    for (uint32_t size = 0, start = track.wav.start; size < start + 2; size++) {
        file.size = size;
        assert_refused(size < 12 ? "not a WAV" : size < start - 8 ? "damaged" : "no samples");
    }
    bytes[3] = 'X';
    assert_refused("not a WAV");
}

static void a_source_that_fails_is_noticed(void **state)
{
    (void)state;
    write_tone(USUAL, 500);
    assert_null(open_file(true));
    file.broken = true;
    int16_t sample;
    assert_false(track_read(&track, &sample, 1));
    assert_refused("cannot be read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_form_gives_the_same_tone),
        cmocka_unit_test(what_the_mixer_cannot_hold_does_not_alias),
        cmocka_unit_test(a_loop_has_no_seam_and_anything_else_ends),
        cmocka_unit_test(floating_point_past_full_scale_is_clipped),
        cmocka_unit_test(a_file_that_claims_more_gives_what_it_has),
        cmocka_unit_test(other_files_are_refused_with_a_reason),
        cmocka_unit_test(a_source_that_fails_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
