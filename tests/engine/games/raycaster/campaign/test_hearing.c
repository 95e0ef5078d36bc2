// What a player hears of the campaign.
#include <string.h>

#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"
#include "tests/support/yard.h"

static uint32_t pixels[YARD_WIDTH * YARD_HEIGHT], other[YARD_WIDTH * YARD_HEIGHT];

// Zeroed if it is not asked for.
static struct sound_request listen_for(const struct sortie *sortie, struct game_view view,
                                       const char *file)
{
    struct sound_request requests[SOUND_REQUESTS_MAX];
    for (int i = sortie->rules->listen(sortie->game, &view, requests); i-- > 0;) {
        if (strcmp(requests[i].file, file) == 0) {
            return requests[i];
        }
    }
    return (struct sound_request){0};
}

static struct sound_request wait_to_hear(struct sortie *sortie, const char *file)
{
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        sortie_wait(sortie, 1);
        struct sound_request heard = listen_for(sortie, (struct game_view){0}, file);
        if (heard.file) {
            return heard;
        }
    }
    fail_msg("%s was never heard", file);
    return (struct sound_request){0};
}

static struct sound_request hear_the_door_from(double x, double degrees)
{
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, x, 1.5, degrees);
    listen_for(&sortie, (struct game_view){0}, "");
    sortie.game->state.doors = (struct doors){{{.x = 9, .y = 1, .hold = DOOR_HOLD_TICKS}}, 1};
    struct sound_request heard = wait_to_hear(&sortie, "sounds/door-open.wav");
    sortie_wait(&sortie, 1);
    assert_null(listen_for(&sortie, (struct game_view){0}, "sounds/door-open.wav").file);
    sortie_stop(&sortie);
    return heard;
}

static void a_sound_is_louder_on_its_own_side_and_when_near(void **state)
{
    (void)state;
    struct sound_request right = hear_the_door_from(6.5, 270), left = hear_the_door_from(6.5, 90);
    struct sound_request ahead = hear_the_door_from(6.5, 0), far = hear_the_door_from(1.5, 0);
    assert_true(right.right > 2 * right.left && right.left > 0);
    assert_true(left.left > 2 * left.right && left.right > 0);
    assert_int_equal(ahead.left, ahead.right);
    assert_in_range(far.left, 1, ahead.left * 2 / 3);
}

static void an_enemy_is_heard_from_where_it_is_over_the_levels_music(void **state)
{
    (void)state;
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, 10.5, 1.5, 90);
    struct sound_request heard = wait_to_hear(&sortie, "sounds/drone-attack.wav");
    assert_true(heard.left > 2 * heard.right);
    assert_int_equal(listen_for(&sortie, (struct game_view){0}, "music/depths.wav").kind,
                     SOUND_MUSIC);
    sortie_stop(&sortie);
}

static void ones_own_shot_is_seen_and_heard_at_once_and_only_once(void **state)
{
    (void)state;
    static const char file[] = "sounds/riveter.wav";
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
    sortie_wait(&sortie, TICKS_PER_SECOND);
    assert_null(listen_for(&sortie, (struct game_view){0}, file).file);
    struct command shot = {.seen_tick = sortie.tick, .buttons = BUTTON_A};
    yard_draw(&sortie, (struct game_view){0}, other, YARD_WIDTH, YARD_HEIGHT);
    yard_draw(&sortie, (struct game_view){.forming = shot}, pixels, YARD_WIDTH, YARD_HEIGHT);
    assert_true(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT) >
                YARD_WIDTH * YARD_HEIGHT / 4);

    struct sound_request heard = listen_for(&sortie, (struct game_view){.forming = shot}, file);
    assert_true(heard.left == SOUND_FULL && heard.right == SOUND_FULL);
    assert_null(listen_for(&sortie, (struct game_view){0, &shot, 1, .lag = 0}, file).file);
    sortie_step(&sortie, &shot, 1);
    assert_null(listen_for(&sortie, (struct game_view){0}, file).file);
    sortie_stop(&sortie);
}

static void a_plain_scene_is_silent_and_bare_and_needs_no_files(void **state)
{
    (void)state;
    static const char text[] = "NO n\nSO s\nWE w\nEA e\nF 9,9,9\nC 1,1,1\n11111\n1ED01\n11111\n";
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, strlen(text), false);
    struct sortie sortie = {.rules = bout_rules(), .present = 1};
    sortie.game =
        sortie.rules->start(&(struct game_setup){.level = &source, .mode = MODE_CAMPAIGN});
    struct sound_request requests[SOUND_REQUESTS_MAX];
    sortie_tap(&sortie, BUTTON_A);
    assert_int_equal(sortie.game->state.doors.count, 1);
    assert_int_equal(sortie.rules->listen(sortie.game, &(struct game_view){0}, requests), 0);
    yard_draw(&sortie, (struct game_view){0}, pixels, YARD_WIDTH, YARD_HEIGHT);
    assert_int_equal(sortie.game->looks.overlay.count, 0);
    sortie_stop(&sortie);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_is_louder_on_its_own_side_and_when_near),
        cmocka_unit_test(an_enemy_is_heard_from_where_it_is_over_the_levels_music),
        cmocka_unit_test(ones_own_shot_is_seen_and_heard_at_once_and_only_once),
        cmocka_unit_test(a_plain_scene_is_silent_and_bare_and_needs_no_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
