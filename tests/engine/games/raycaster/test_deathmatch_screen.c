// What a player sees in a deathmatch, and that the rules agree with it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/match/player_colour.h"
#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/unit.h"

enum { RED, BLUE };
enum { WIDTH = 321, HEIGHT = 240, ROUND_TRIP = 6 }; // odd, to have a middle column; 100 ms

static const char hall[] = "11111111111111\n"
                           "1E000000100001\n"
                           "10000000100001\n"
                           "10001000100001\n"
                           "10000000D00001\n"
                           "10000000100001\n"
                           "10000000100001\n"
                           "11111111111111\n";

static struct bout bout;
static struct state at_first;
static struct fighter *red, *blue;
static uint32_t pixels[WIDTH * HEIGHT], other[WIDTH * HEIGHT];

static int start(void **state)
{
    (void)state;
    bout = bout_on_grid(bout_rules(), hall, 3, &BOUT_ART);
    bout_place(&bout, RED, 1.5, 4.5, 0);
    bout_place(&bout, BLUE, 6.5, 4.5, 180);
    red = &bout.match->fighters[RED];
    blue = &bout.match->fighters[BLUE];
    bout_let_bots_play(&bout, 0, TICKS_PER_SECOND);
    bout_remove_pickups(&bout);
    at_first = bout.game->state;
    return 0;
}

static int stop(void **state)
{
    (void)state;
    bout_stop(&bout);
    return 0;
}

static int start_over(void **state)
{
    (void)state;
    bout.game->state = at_first;
    bout.tick = at_first.tick;
    bout.present = at_first.present;
    return 0;
}

// This level's walls and doors are pure blue, and its floor and ceiling nearly black.
static bool is_sprite(uint32_t pixel)
{
    return (pixel >> 8 & 0xff) > 16;
}

static bool column_shows_a_sprite(int x)
{
    for (int y = 0; y < HEIGHT; y++) {
        if (is_sprite(pixels[y * WIDTH + x])) {
            return true;
        }
    }
    return false;
}

static int leftmost_sprite_column(void)
{
    int x = 0;
    while (x < WIDTH && !column_shows_a_sprite(x)) {
        x++;
    }
    return x;
}

// Both run about. Blue's commands come in bunches, and Red's a round trip after they were given.
// Red fires whenever its screen has some of Blue in its middle column.
static void every_shot_that_hits_on_the_screen_counts_at_100_ms(void **state)
{
    (void)state;
    static const uint16_t moves[] = {BUTTON_L, BUTTON_R, BUTTON_UP | BUTTON_L,
                                     BUTTON_DOWN | BUTTON_R};
    struct command sent[ROUND_TRIP + 1] = {0}, dodge = {.player = BLUE};
    uint64_t seed = 11;
    uint16_t move = 0;
    int shots = 0, owed = 0;
    for (int i = 0, last_shot = 0; i < 2500; i++) {
        struct game_view view = {RED, sent, ROUND_TRIP, .bare = true,
                                 .lag = (uint8_t)random_below(&seed, 256)};
        bool ready = i - last_shot > RELOAD_COMMANDS + ROUND_TRIP;
        if (ready) {
            bout_draw(&bout, view, pixels, WIDTH, HEIGHT);
        }
        bool fire = ready && column_shows_a_sprite(WIDTH / 2);
        last_shot = fire ? i : last_shot;
        if (i % 25 == 0) {
            move = moves[random_below(&seed, COUNT_OF(moves))];
            dodge.buttons = moves[random_below(&seed, 2)];
        }
        int32_t off = (int32_t)(angle_towards(red->body.pose.at, blue->body.pose.at) -
                                red->body.pose.heading);
        sent[ROUND_TRIP] = (struct command){.seen_tick = bout.tick,
                                            .seen_lag = view.lag,
                                            .buttons = move | (fire ? BUTTON_A : 0),
                                            .turn = (int16_t)(off / 65536 / 16)};

        int bunch = random_below(&seed, int_min(++owed, 2) + 1);
        owed -= bunch;
        bout_step(&bout, (struct command[]){sent[0], dodge, dodge}, 1 + bunch);
        assert_int_equal(blue->health, HEALTH_MAX - (sent[0].buttons & BUTTON_A ? SHOT_DAMAGE : 0));
        shots += blue->health < HEALTH_MAX;
        blue->health = HEALTH_MAX;
        bout_remove_pickups(&bout);
        memmove(sent, sent + 1, ROUND_TRIP * sizeof *sent);
    }
    assert_true(shots > 30);
}

struct trial {
    bool on_target, hit;
};

// Red looks after `ticks`, and its shot arrives `delay` later. An `honest` one says what it saw.
static struct trial try_shot(struct command blues, int ticks, int delay, bool honest)
{
    struct state before = bout.game->state;
    struct command shot = {.buttons = BUTTON_A, .seen_lag = 128};
    for (int i = 0; i < ticks + delay; i++) {
        bout_step(&bout, &blues, 1);
        if (i == ticks - 1) {
            bout_draw(&bout, (struct game_view){.bare = true, .lag = shot.seen_lag}, pixels, WIDTH,
                      HEIGHT);
        }
        shot.seen_tick = i < ticks || !honest ? bout.tick : shot.seen_tick;
    }
    bout_step(&bout, &shot, 1);
    struct trial trial = {column_shows_a_sprite(WIDTH / 2), blue->health < HEALTH_MAX};
    bout.game->state = before;
    bout.tick = before.tick;
    return trial;
}

static void expect_judged_as_seen(struct command blues, int delay)
{
    int on_target = 0, saved = 0, missed = 0;
    for (int ticks = 1; ticks < 60; ticks += 2) {
        struct trial trial = try_shot(blues, ticks, delay, true);
        assert_true(trial.hit || !trial.on_target);
        on_target += trial.on_target;
        missed += !trial.hit;
        saved += trial.on_target && !try_shot(blues, ticks, delay, false).hit;
    }
    assert_true(on_target > 0 && saved > 0 && missed > 0);
}

static void a_runner_is_hit_where_it_was_seen_up_to_a_second_ago(void **state)
{
    (void)state;
    bout_place(&bout, BLUE, 3.5, 2.5, 90);
    expect_judged_as_seen((struct command){.buttons = BUTTON_UP, .player = BLUE}, ROUND_TRIP + 3);
    expect_judged_as_seen((struct command){.buttons = BUTTON_UP, .player = BLUE},
                          TICKS_PER_SECOND - 1);
}

static void a_door_that_has_shut_since_does_not_stop_the_shot(void **state)
{
    (void)state;
    bout_place(&bout, BLUE, 11.5, 4.5, 180);
    doors_hold_open(&bout.game->state.doors, 8, 4, DOOR_SLIDE_TICKS + 1);
    expect_judged_as_seen((struct command){.player = BLUE}, ROUND_TRIP);
    expect_judged_as_seen((struct command){.player = BLUE}, TICKS_PER_SECOND - 1);
}

static void every_picture_of_a_fighter_can_be_hit_at_its_edges_from_close_by(void **state)
{
    (void)state;
    for (int facing = 0; facing < 360; facing += 45) {
        for (int aim = -26; aim <= 26; aim += 4) {
            bout_place(&bout, RED, 1.5, 4.5, aim);
            bout_place(&bout, BLUE, 2.4, 4.5, facing);
            struct trial trial = try_shot((struct command){.player = BLUE}, 1, 0, true);
            assert_true(trial.hit || !trial.on_target);
        }
    }
}

static void others_are_drawn_between_ticks(void **state)
{
    (void)state;
    bout_place(&bout, BLUE, 3.0, 3.9, 90);
    for (int i = 0; i < 10; i++) {
        bout_step(&bout, &(struct command){.buttons = BUTTON_UP, .player = BLUE}, 1);
    }
    int before = 0;
    for (int lag = 255; lag >= 0; lag -= 85) {
        bout_draw(&bout, (struct game_view){.bare = true, .lag = (uint8_t)lag}, pixels, WIDTH,
                  HEIGHT);
        assert_true(leftmost_sprite_column() > before);
        before = leftmost_sprite_column();
    }
}

static void a_fighter_has_its_slots_colour_and_eight_sides(void **state)
{
    (void)state;
    static uint32_t sides[8][WIDTH * HEIGHT];
    for (int side = 0; side < 8; side++) {
        bout_place(&bout, BLUE, 3.5, 4.5, 45 * side);
        bout_draw(&bout, (struct game_view){.bare = true}, sides[side], WIDTH, HEIGHT);
        int tinted = 0, all = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            all += is_sprite(sides[side][i]);
            tinted += is_sprite(sides[side][i]) &&
                      (sides[side][i] & 0xff) > 2 * (sides[side][i] >> 16 & 0xff);
        }
        assert_true(player_colour(BLUE) >> 16 < 0x80 && 3 * tinted > all);
        for (int earlier = 0; earlier < side; earlier++) {
            assert_memory_not_equal(sides[side], sides[earlier], sizeof *sides);
        }
    }
}

// Red runs through Blue, who shoots it. Then Blue is behind, and only walls are in view.
static void nothing_that_others_do_moves_one_from_where_one_was_predicted(void **state)
{
    (void)state;
    struct command sent[40];
    bout_place(&bout, BLUE, 2.5, 4.5, 180);
    for (int i = 0; i < COUNT_OF(sent); i++) {
        sent[i] = (struct command){.buttons = BUTTON_UP | (i > 25 ? BUTTON_RIGHT : 0)};
    }
    uint64_t hash = bout.rules->hash(bout.game);
    bout_draw(&bout, (struct game_view){RED, sent, COUNT_OF(sent), .bare = true}, other, WIDTH,
              HEIGHT);
    assert_int_equal(bout.rules->hash(bout.game), hash);
    for (int i = 0; i < COUNT_OF(sent); i++) {
        bout_step(
            &bout,
            (struct command[]){
                sent[i], {.seen_tick = bout.tick, .buttons = i ? 0 : BUTTON_A, .player = BLUE}},
            2);
    }
    assert_true(red->health < HEALTH_MAX);
    bout_draw(&bout, (struct game_view){.bare = true}, pixels, WIDTH, HEIGHT);
    assert_memory_equal(pixels, other, sizeof pixels);
}

static void ones_own_shot_shows_at_once_just_as_it_will_when_confirmed(void **state)
{
    (void)state;
    struct command shot = {.seen_tick = bout.tick, .buttons = BUTTON_A};
    bout_draw(&bout, (struct game_view){0}, other, WIDTH, HEIGHT);
    bout_draw(&bout, (struct game_view){.forming = shot}, pixels, WIDTH, HEIGHT);
    assert_memory_not_equal(pixels, other, sizeof pixels);

    bout_draw(&bout, (struct game_view){RED, &shot, 1, .bare = false}, other, WIDTH, HEIGHT);
    bout_step(&bout, &shot, 1);
    bout_draw(&bout, (struct game_view){0}, pixels, WIDTH, HEIGHT);
    assert_true(blue->health < HEALTH_MAX);
    assert_memory_equal(pixels, other, sizeof pixels);
}

// Zeroed if no shot is heard.
static struct sound_request listen_for_a_shot(struct game_view view)
{
    struct sound_request requests[SOUND_REQUESTS_MAX], shot = {0};
    for (int i = bout.rules->listen(bout.game, &view, requests); i-- > 0;) {
        shot = strstr(requests[i].file, "riveter") ? requests[i] : shot;
    }
    return shot;
}

static void ones_own_shot_is_heard_at_once_and_anothers_from_its_side(void **state)
{
    (void)state;
    struct command shot = {.seen_tick = bout.tick, .buttons = BUTTON_A};
    bout_place(&bout, RED, 1.5, 4.5, 270);
    assert_null(listen_for_a_shot((struct game_view){0}).file);
    assert_int_equal(listen_for_a_shot((struct game_view){.forming = shot}).left, SOUND_FULL);
    bout_step(&bout, &shot, 1);
    assert_null(listen_for_a_shot((struct game_view){0}).file);

    shot.player = BLUE;
    bout_step(&bout, &shot, 1);
    struct sound_request heard = listen_for_a_shot((struct game_view){0});
    assert_true(heard.right > 2 * heard.left && heard.left > 0);
    assert_null(listen_for_a_shot((struct game_view){0}).file);
}

static void the_fullest_hud_fits_its_overlay_at_every_size(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1}, {80, 48}, {240, 240}, {480, 320}, {1920, 1080}};
    struct game_view view = {.forming.buttons = BUTTON_X | BUTTON_SELECT};
    for (int who = 0; who < PLAYERS_MAX; who++) {
        view.names[who] =
            who % 2 ? "Ünï\xff\n%s, with far more letters than there is room for" : "";
    }
    bout.present = UINT16_MAX;
    bout_let_bots_play(&bout, bout.present, 300);
    red->since_hurt = 0;
    red->attacker = BLUE;
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / 2];
        void *picture = malloc((size_t)size[0] * size[1] * 4);
        view.forming.buttons ^= BUTTON_X;
        bout_draw(&bout, view, picture, size[0], size[1]);
        assert_in_range(bout.game->looks.overlay.count, 1, OVERLAY_ITEMS_MAX - 1);
        free(picture);
    }
}

static enum image_status measure_wrongly(const char *name, struct image *image, size_t room,
                                         char *why)
{
    enum image_status status = BOUT_ART.read_image(name, image, room, why);
    image->width -= strstr(name, "wreck") != NULL;
    return status;
}

static char complaint[2 * FINDING_TEXT_SIZE];

static void note_complaint(const char *name, const char *why)
{
    snprintf(complaint, sizeof complaint, "%s: %s", name, why);
}

static void art_is_read_only_when_needed_and_a_bad_file_is_named(void **state)
{
    (void)state;
    static const char text[] = "NO n\nSO s\nWE w\nEA e\nF 9,9,9\nC 1,1,1\n111\n1N1\n111\n";
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, strlen(text), false);
    struct game_setup setup = {&source, .files = &(struct game_files){.read_image = measure_wrongly,
                                                                      .complain = note_complaint}};
    struct game *walk = bout.rules->start(&setup);
    assert_non_null(walk);

    setup.mode = bout.rules->together_mode;
    setup.outgoing = walk;
    assert_string_equal(complaint, "");
    bout.rules->stop(bout.rules->start(&setup));
    assert_non_null(strstr(complaint, "wreck.png: it must be 768x128, and is 767x128"));
    complaint[0] = '\0';
    bout.rules->stop(walk);

    setup.outgoing = bout.game;
    struct game *next = bout.rules->start(&setup);
    assert_non_null(next);
    assert_string_equal(complaint, "");
    bout.rules->stop(next);
    bout_draw(&bout, (struct game_view){0}, pixels, WIDTH, HEIGHT);
}

#define FOUGHT(test) cmocka_unit_test_setup(test, start_over)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOUGHT(every_shot_that_hits_on_the_screen_counts_at_100_ms),
        FOUGHT(a_runner_is_hit_where_it_was_seen_up_to_a_second_ago),
        FOUGHT(a_door_that_has_shut_since_does_not_stop_the_shot),
        FOUGHT(every_picture_of_a_fighter_can_be_hit_at_its_edges_from_close_by),
        FOUGHT(others_are_drawn_between_ticks),
        FOUGHT(a_fighter_has_its_slots_colour_and_eight_sides),
        FOUGHT(nothing_that_others_do_moves_one_from_where_one_was_predicted),
        FOUGHT(ones_own_shot_shows_at_once_just_as_it_will_when_confirmed),
        FOUGHT(ones_own_shot_is_heard_at_once_and_anothers_from_its_side),
        FOUGHT(the_fullest_hud_fits_its_overlay_at_every_size),
        FOUGHT(art_is_read_only_when_needed_and_a_bad_file_is_named),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
