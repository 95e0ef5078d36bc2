#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "port/sound_bank.h"
#include "tests/support/unit.h"

static struct sound_bank bank;
static struct mixer mixer;

static struct sound_file *ask(int number)
{
    char name[SOUND_NAME_SIZE];
    snprintf(name, sizeof name, "sounds/%d.wav", number);
    struct sound_file *file = sound_bank_find(&bank, &mixer, SOUND_EFFECT, name);
    assert_string_equal(file->name, name);
    file->asked_at = number;
    return file;
}

static void it_keeps_to_its_size_and_keeps_what_is_in_use(void **state)
{
    (void)state;
    enum { SAMPLES = SOUND_BANK_BYTES / 20, MANY = 3 * SOUND_FILES_MAX };
    struct sound_file *music = sound_bank_find(&bank, &mixer, SOUND_MUSIC, "music/long.wav");
    struct sound_file *awaited = ask(0);
    awaited->state = SOUND_FILE_AWAITED;
    for (int i = 1; i <= MANY; i++) {
        struct sound_file *file = ask(i);
        assert_int_equal(file->state, SOUND_FILE_UNREAD);
        sound_bank_store(&bank, &mixer, file, (struct clip){calloc(SAMPLES, 2), SAMPLES});
        assert_true(bank.bytes <= SOUND_BANK_BYTES);
        if (i == 1) {
            mixer_start(&mixer, &file->clip, (struct loudness){{1, 1}});
        }
    }
    assert_string_equal(music->name, "music/long.wav");
    assert_ptr_equal(ask(0), awaited);
    assert_int_equal(ask(1)->state, SOUND_FILE_READY);
    assert_int_equal(ask(MANY - 8)->state, SOUND_FILE_READY);
    assert_int_equal(ask(MANY - 9)->state, SOUND_FILE_UNREAD);
    sound_bank_free(&bank);
    assert_int_equal(bank.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_to_its_size_and_keeps_what_is_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
