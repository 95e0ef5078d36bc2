// Which pictures a level of the campaign reads, and what it makes of bad ones.
#include <stdio.h>
#include <string.h>

#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"
#include "tests/support/yard.h"

enum { TEXT_SIZE = 4096, LOG_SIZE = 8192 };

static char images_read[LOG_SIZE], complaints[LOG_SIZE];
static const char *too_narrow; // an image that is measured wrongly, or NULL
static uint32_t pixels[YARD_WIDTH * YARD_HEIGHT], other[YARD_WIDTH * YARD_HEIGHT];

static void note(char log[LOG_SIZE], const char *name, const char *more)
{
    snprintf(log + strlen(log), LOG_SIZE - strlen(log), "%s: %s\n", name, more);
}

static enum image_status read_image(const char *name, struct image *image, size_t room, char *why)
{
    if (room > 0) {
        note(images_read, name, "");
    }
    enum image_status status = BOUT_ART.read_image(name, image, room, why);
    image->width -= too_narrow && strstr(name, too_narrow);
    return status;
}

static void complain(const char *name, const char *why)
{
    note(complaints, name, why);
}

static struct sortie_plan watched_yard(void)
{
    static struct game_files files;
    struct sortie_plan plan = yard_plan(MODE_CAMPAIGN);
    files = *plan.files;
    files.read_image = read_image;
    files.complain = complain;
    plan.files = &files;
    images_read[0] = complaints[0] = '\0';
    return plan;
}

static int count_in(const char *log, const char *name)
{
    int count = 0;
    for (; (log = strstr(log, name)); log++) {
        count++;
    }
    return count;
}

static void a_level_reads_what_it_can_show_and_each_file_once(void **state)
{
    (void)state;
    struct sortie first = sortie_start(bout_rules(), watched_yard());
    assert_string_equal(complaints, "");
    assert_int_equal(count_in(images_read, "enemies/overseer"), 1); // for all three of its phases
    assert_int_equal(count_in(images_read, "enemies/sapper"), 1);   // which the second calls up
    assert_int_equal(count_in(images_read, "enemies/sentry"), 0);
    assert_int_equal(count_in(images_read, "walls/"), 7);
    assert_int_equal(count_in(images_read, "deathmatch/"), 0);

    struct sortie_plan plan = watched_yard();
    plan.outgoing = first.game;
    struct sortie next = sortie_start(bout_rules(), plan);
    assert_int_equal(count_in(images_read, "\n"), count_in(images_read, "planes/"));
    yard_draw_bare(&first, other);
    sortie_stop(&first);
    yard_draw_bare(&next, pixels);
    assert_int_equal(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT), 0);
    sortie_stop(&next);
}

static void an_image_of_the_wrong_size_is_named_and_play_goes_on(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"enemies/drone", "art/enemies/drone.png: it must be 512x512, and is 511x512\n"},
        {"walls/switch", "art/walls/switch.png: it must be 128x64, and is 127x64\n"},
        {"planes/slabs",
         "art/planes/slabs.png: it must be 1 to 16 frames of 64x64 in a row, and is 63x64\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        too_narrow = cases[i][0];
        struct sortie sortie = sortie_load(bout_rules(), watched_yard());
        too_narrow = NULL;
        assert_string_equal(complaints, cases[i][1]);
        yard_draw_bare(&sortie, pixels);
        sortie_stop(&sortie);
    }
}

static void too_many_pairs_of_floor_and_ceiling_are_refused(void **state)
{
    (void)state;
    static const char *const moving[] = {"melt", "sludge", "coolant", "live-grid"};
    static const char *const still[] = {"slabs", "lino",  "carpet", "frost", "dirt",
                                        "moss",  "tread", "deck",   "hex"};
    static const char marks[] = "abcdefghijklmnopqrstuvwxyz23456789+-";
    char text[TEXT_SIZE] = "WARREN 1\nEXIT none\nROOM wall=rock floor=dirt ceiling=dirt\n";
    for (int i = 0; marks[i]; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "CELL %c floor=%s ceiling=%s\n",
                 marks[i], moving[i % COUNT_OF(moving)], still[i / COUNT_OF(moving)]);
    }
    static const char wall[] = "#######################################";
    snprintf(text + strlen(text), sizeof text - strlen(text), "MAP\n%s\n#E%s#\n%s\n", wall, marks,
             wall);
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, strlen(text), false);
    struct game_files files = sortie_files(NULL);
    assert_null(bout_rules()->start(&(struct game_setup){.level = &source, .files = &files}));
    assert_non_null(strstr(result.findings[0].text, "pairs of floor and ceiling"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_reads_what_it_can_show_and_each_file_once),
        cmocka_unit_test(an_image_of_the_wrong_size_is_named_and_play_goes_on),
        cmocka_unit_test(too_many_pairs_of_floor_and_ceiling_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
