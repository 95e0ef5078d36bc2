// Each rule of docs/deathmatch.md.
#include <stdlib.h>

#include "tests/support/bout.h"
#include "tests/support/unit.h"

enum { RED, BLUE, GREEN };
enum { SHOTS_TO_DESTROY = HEALTH_MAX / SHOT_DAMAGE };

static const char rooms[] = "1111111111111111111111\n"
                            "1E00000000001000000001\n"
                            "100000000000D000000001\n"
                            "1000000000001000000001\n"
                            "1000001000001000000001\n"
                            "1000000000001000000001\n"
                            "1111111111111111111111\n";

static struct bout bout;
static struct fighter *red, *blue;

// Red and Blue face each other, four cells apart.
static int start(void **state)
{
    (void)state;
    bout = bout_on_grid(bout_rules(), rooms, 7, NULL);
    bout_place(&bout, RED, 4.5, 2.5, 0);
    bout_place(&bout, BLUE, 8.5, 2.5, 180);
    bout_remove_pickups(&bout);
    red = &bout.match->fighters[RED];
    blue = &bout.match->fighters[BLUE];
    bout_step(&bout, NULL, 0);
    return 0;
}

static int stop(void **state)
{
    (void)state;
    bout_stop(&bout);
    return 0;
}

static void hold(uint16_t reds, uint16_t blues, int ticks)
{
    while (ticks-- > 0) {
        bout_step(&bout,
                  (struct command[]){{.seen_tick = bout.tick, .buttons = reds, .player = RED},
                                     {.seen_tick = bout.tick, .buttons = blues, .player = BLUE}},
                  2);
    }
}

static void shoot(int shots)
{
    hold(BUTTON_A, 0, (shots - 1) * RELOAD_COMMANDS + 1);
}

static bool hits_from(double x, double y, double degrees)
{
    bout_place(&bout, RED, x, y, degrees);
    blue->health = HEALTH_MAX;
    shoot(1);
    return blue->health < HEALTH_MAX;
}

static void expect_news(enum news_kind kind, int who, int what)
{
    assert_int_equal(bout.match->news[0].kind, kind);
    assert_int_equal(bout.match->news[0].who, who);
    assert_int_equal(bout.match->news[0].what, what);
    assert_true(bout.match->news[0].ticks_left > 0);
}

static void five_shots_score_a_frag_and_the_victim_comes_back(void **state)
{
    (void)state;
    hold(BUTTON_A, 0, (SHOTS_TO_DESTROY - 1) * RELOAD_COMMANDS);
    assert_int_equal(blue->health, SHOT_DAMAGE);
    shoot(1);
    assert_false(blue->alive);
    assert_true(red->frags == 1 && blue->deaths == 1);
    expect_news(NEWS_FRAG, RED, BLUE);

    struct point wreck = blue->body.pose.at;
    hold(BUTTON_A, BUTTON_A | BUTTON_UP, RESPAWN_TICKS - 1);
    assert_true(!blue->alive && red->health == HEALTH_MAX && red->frags == 1);
    assert_memory_equal(&blue->body.pose.at, &wreck, sizeof wreck);
    hold(0, 0, 1);
    assert_true(blue->alive && blue->health == HEALTH_MAX && blue->deaths == 1);
    assert_true(blue->body.pose.at.x > 13 * FIXED_ONE); // in the other room
}

static void two_can_destroy_each_other_in_one_tick(void **state)
{
    (void)state;
    red->health = blue->health = SHOT_DAMAGE;
    hold(BUTTON_A, BUTTON_A, 1);
    assert_true(!red->alive && !blue->alive && red->frags == 1 && blue->frags == 1);
}

static void aim_is_helped_a_little_and_never_through_walls_or_doors(void **state)
{
    (void)state;
    assert_true(hits_from(4.5, 2.5, 7.5));
    assert_true(hits_from(4.5, 2.5, -7.5));
    assert_false(hits_from(4.5, 2.5, 10));
    assert_false(hits_from(4.5, 2.5, 180));
    assert_false(hits_from(4.5, 5.5, -37));
    assert_false(hits_from(14.5, 2.5, 180));
}

static void the_nearest_under_the_crosshair_takes_the_shot(void **state)
{
    (void)state;
    bout_place(&bout, GREEN, 6.5, 2.9, 0); // near enough for the assist
    hold(0, 0, 1);
    assert_true(hits_from(4.5, 2.5, 0));
    bout_place(&bout, GREEN, 6.5, 2.7, 0);
    assert_false(hits_from(4.5, 2.5, 0));
    assert_int_equal(bout.match->fighters[GREEN].health, HEALTH_MAX - SHOT_DAMAGE);
}

static void those_on_one_spot_can_shoot_each_other_and_walk_apart(void **state)
{
    (void)state;
    assert_true(hits_from(8.5, 2.5, 90));
    hold(BUTTON_UP, BUTTON_UP, 30);
    assert_float_equal(red->body.pose.at.y / 65536.0, 4.25, 0.01);
    assert_float_equal(blue->body.pose.at.x / 65536.0, 6.75, 0.01);
}

static void a_tap_turns_finely_and_a_hold_quickly(void **state)
{
    (void)state;
    hold(BUTTON_RIGHT, 0, 4);
    assert_in_range(red->body.pose.heading, ANGLE_QUARTER / 45, ANGLE_QUARTER / 20);
    hold(BUTTON_RIGHT, 0, 61);
    assert_in_range(red->body.pose.heading / (ANGLE_QUARTER / 90), 178, 185);
}

static void doors_open_for_a_runner_in_time_and_shut_behind(void **state)
{
    (void)state;
    hold(BUTTON_UP, 0, 180);
    assert_float_equal(red->body.pose.at.x / 65536.0, 15, 0.01);
    hold(0, 0, 3 * TICKS_PER_SECOND);
    assert_int_equal(bout.game->state.doors.count, 0);
    hold(BUTTON_DOWN, 0, 60); // backwards too
    assert_float_equal(red->body.pose.at.x / 65536.0, 11.5, 0.01);
    hold(0, 0, 10 * TICKS_PER_SECOND);
    assert_true(doors_let_through(&bout.game->state.doors, 12, 2));
}

// Returns how long it is then gone for.
static int *stand_on(struct fighter *fighter, enum pickup pickup)
{
    int i = 0;
    while (bout.game->arena->spots[i].pickup != pickup) {
        assert_true(++i < bout.game->arena->spot_count);
    }
    struct point home = fighter->body.pose.at;
    bout.match->pickup_wait[i] = 0;
    fighter->body.pose.at = bout.game->arena->spots[i].at;
    hold(0, 0, 1);
    fighter->body.pose.at = home;
    return &bout.match->pickup_wait[i];
}

static void a_repair_kit_is_left_for_those_who_need_it_and_comes_back(void **state)
{
    (void)state;
    assert_int_equal(*stand_on(blue, PICKUP_REPAIR), 0);
    blue->health = 10;
    const int *wait = stand_on(blue, PICKUP_REPAIR);
    assert_int_equal(blue->health, 10 + REPAIR_HEALTH);
    blue->body.pose.at = bout.game->arena->spots[wait - bout.match->pickup_wait].at;
    hold(0, 0, PICKUP_RETURN_TICKS - 1);
    assert_int_equal(blue->health, 10 + REPAIR_HEALTH);
    hold(0, 0, 1);
    assert_int_equal(blue->health, HEALTH_MAX);
}

static void a_shield_goes_first_and_a_charge_doubles_damage(void **state)
{
    (void)state;
    stand_on(blue, PICKUP_SHIELD);
    stand_on(red, PICKUP_CHARGE);
    shoot(2);
    assert_int_equal(blue->shield, 0);
    assert_int_equal(blue->health, HEALTH_MAX + SHIELD_MAX - 4 * SHOT_DAMAGE);
    assert_int_equal(red->charges, CHARGES_MAX - 2);
}

static void x_and_a_direction_says_a_line_but_not_too_often(void **state)
{
    (void)state;
    struct pose before = red->body.pose;
    hold(BUTTON_X | BUTTON_LEFT, 0, 5);
    expect_news(NEWS_CHAT, RED, 2);
    hold(BUTTON_X | BUTTON_UP, 0, HUSH_COMMANDS);
    expect_news(NEWS_CHAT, RED, 2);
    hold(BUTTON_X | BUTTON_DOWN, 0, 1);
    expect_news(NEWS_CHAT, RED, 1);
    assert_memory_equal(&red->body.pose, &before, sizeof before);
}

static void the_frag_limit_ends_the_fight_and_then_the_next_level_is_asked_for(void **state)
{
    (void)state;
    red->frags = FRAG_LIMIT - 1;
    bout_place(&bout, GREEN, 10.5, 2.5, 0);
    shoot(SHOTS_TO_DESTROY);
    assert_int_equal(bout.match->winner, RED);
    hold(BUTTON_A, 0, FINAL_SCORES_TICKS - 1);
    assert_int_equal(bout.match->fighters[GREEN].health, HEALTH_MAX);
    assert_int_equal(bout.rules->request(bout.game).kind, GAME_REQUEST_NONE);
    for (int i = 0; i < 1000; i++) {
        hold(0, 0, 1);
        assert_int_equal(bout.rules->request(bout.game).kind, GAME_REQUEST_NEXT_LEVEL);
    }
}

static void a_dropout_keeps_everything_and_a_newcomer_inherits_nothing(void **state)
{
    (void)state;
    blue->frags = 3;
    red->frags = 2;
    bout.present = 1 << RED;
    assert_false(hits_from(4.5, 2.5, 0));
    expect_news(NEWS_LEFT, BLUE, 0);
    hold(0, BUTTON_UP, DRONES_RETURN_TICKS / 2);
    assert_int_equal(bout.match->in_play, 1 << RED);
    bout.present |= 1 << BLUE;
    hold(0, 0, 1);
    assert_true(blue->frags == 3 && blue->body.pose.at.x == 17 * FIXED_HALF);

    bout.arrived = 1 << BLUE;
    hold(0, 0, 1);
    expect_news(NEWS_JOINED, BLUE, 0);
    assert_true(blue->frags == 0 && blue->alive && red->frags == 2);
}

static void drones_fight_a_lone_player_until_somebody_arrives(void **state)
{
    (void)state;
    bout.present = 1 << RED;
    hold(0, 0, DRONES_RETURN_TICKS + 40 * TICKS_PER_SECOND);
    assert_int_equal(__builtin_popcount(bout.match->in_play), 1 + DRONES);
    assert_true(red->deaths > 0);

    red->frags = 4;
    bout.present |= bout.arrived = 1 << GREEN;
    hold(0, 0, 1);
    assert_int_equal(bout.match->in_play, bout.present);
    assert_true(red->frags == 0 && red->deaths == 0);
}

static void a_shot_from_before_a_fighter_appeared_misses_them(void **state)
{
    (void)state;
    hold(0, 0, 30);
    bout_place(&bout, BLUE, 8.5, 2.5, 0);
    hold(0, 0, 5);
    bout_step(&bout, &(struct command){.seen_tick = bout.tick - 10, .buttons = BUTTON_A}, 1);
    assert_true(red->since_shot == 0 && blue->health == HEALTH_MAX);
}

static void any_commands_leave_a_state_that_loads(void **state)
{
    (void)state;
    static uint8_t bytes[sizeof(struct state)];
    uint64_t seed = 5;
    for (int i = 0; i < 5000; i++) {
        struct command commands[24];
        for (size_t j = 0; j < sizeof commands; j++) {
            ((uint8_t *)commands)[j] = (uint8_t)random_below(&seed, 256);
        }
        for (int j = 0; j < COUNT_OF(commands); j++) {
            commands[j].player %= i % 2 ? 2 : FIGHTERS_MAX + 1;
        }
        bout.present ^= i % 50 ? 0 : 1 << random_below(&seed, PLAYERS_MAX);
        bout_step(&bout, commands, COUNT_OF(commands));
        uint64_t hash = bout.rules->hash(bout.game);
        assert_true(
            bout.rules->load(bout.game, bytes, bout.rules->save(bout.game, bytes, sizeof bytes)));
        assert_int_equal(bout.rules->hash(bout.game), hash);
    }
}

#define FOUGHT(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOUGHT(five_shots_score_a_frag_and_the_victim_comes_back),
        FOUGHT(two_can_destroy_each_other_in_one_tick),
        FOUGHT(aim_is_helped_a_little_and_never_through_walls_or_doors),
        FOUGHT(the_nearest_under_the_crosshair_takes_the_shot),
        FOUGHT(those_on_one_spot_can_shoot_each_other_and_walk_apart),
        FOUGHT(a_tap_turns_finely_and_a_hold_quickly),
        FOUGHT(doors_open_for_a_runner_in_time_and_shut_behind),
        FOUGHT(a_repair_kit_is_left_for_those_who_need_it_and_comes_back),
        FOUGHT(a_shield_goes_first_and_a_charge_doubles_damage),
        FOUGHT(x_and_a_direction_says_a_line_but_not_too_often),
        FOUGHT(the_frag_limit_ends_the_fight_and_then_the_next_level_is_asked_for),
        FOUGHT(a_dropout_keeps_everything_and_a_newcomer_inherits_nothing),
        FOUGHT(drones_fight_a_lone_player_until_somebody_arrives),
        FOUGHT(a_shot_from_before_a_fighter_appeared_misses_them),
        FOUGHT(any_commands_leave_a_state_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
