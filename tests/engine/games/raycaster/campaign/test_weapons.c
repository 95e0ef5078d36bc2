// The rules of weapons, items and the pack in docs/campaign.md.
#include "tests/engine/games/raycaster/campaign/trial.h"

static const char RANGE[] = "################\n"
                            "#..............#\n"
                            "#E..o..........#\n"
                            "#..............#\n"
                            "################\n";

static int damage(void)
{
    return s.hero->kit.weapon->attack.damage;
}

static void the_riveter_fires_at_its_own_rate_and_never_runs_out(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    wake_all();
    sortie_hold(&s, BUTTON_A, 20 * s.hero->kit.weapon->reload);
    assert_int_equal(s.hero->cues.shots, 20);
    assert_int_equal(wounds(0), 20 * damage());
}

static void a_sleeper_takes_double_damage(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), 2 * damage());
    assert_int_equal(s.enemy->state, ENEMY_CHASING);
}

static void a_shot_bends_to_an_enemy_but_only_so_far(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    wake_all();
    sortie_place(&s, 0, 14.5, 2.5, 180 + 9);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), 0);
    sortie_place(&s, 0, 14.5, 2.5, 180 + 6);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), damage());
}

static void walls_and_shut_doors_stop_shots_and_so_does_the_first_enemy(void **state)
{
    (void)state;
    begin("##########\n"
          "#E..D.o.o#\n"
          "##########\n",
          DUMMY);
    wake_all();
    sortie_hold(&s, BUTTON_A, SECOND);
    assert_int_equal(wounds(0), 0);
    sortie_hold(&s, BUTTON_UP, SECOND);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), damage());
    assert_int_equal(wounds(1), 0);
}

static void the_scatter_gun_is_weaker_far_off(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    wake_all();
    arm("give scatter-gun");
    int shells = sortie_stock(&s, 0, "shells"), all = damage() * s.hero->kit.weapon->attack.shots;
    sortie_place(&s, 0, 2, 2.5, 0);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), all);
    sortie_place(&s, 0, 14.5, 2.5, 180);
    sortie_tap(&s, BUTTON_A);
    assert_in_range(wounds(0) - all, 1, all / 3);
    assert_int_equal(sortie_stock(&s, 0, "shells"), shells - 2);
}

static void a_shield_stops_shots_from_the_front_alone_and_never_the_arc(void **state)
{
    (void)state;
    begin("##########\n"
          "#E..u....#\n"
          "##########\n",
          .mod = "[enemy base:bulwark]\nsight = 0\nspeed = 0\nflinch = 0\nturn = 10");
    wake_all();
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0), damage() * (100 - s.enemy->def->shield) / 100);
    int before = wounds(0);
    sortie_place(&s, 0, 8.5, 1.5, 180);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0) - before, damage());

    before = wounds(0);
    sortie_place(&s, 0, 1.5, 1.5, 0);
    arm("give arc-gun");
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(0) - before, damage());
    assert_int_equal(s.enemy->state, ENEMY_STUNNED);
}

static void the_arc_is_short(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_place(&s, 0, 12.5, 2.5, 180);
    arm("give arc-gun");
    sortie_hold(&s, BUTTON_A, SECOND);
    assert_true(s.hero->cues.shots > 5);
    assert_int_equal(wounds(0), 0);
}

static void a_charge_takes_time_and_strikes_all_round_but_not_through_walls(void **state)
{
    (void)state;
    begin("#########\n"
          "#.....o.#\n"
          "#E....o.#\n"
          "#.....###\n"
          "#.....#o#\n"
          "#########\n",
          DUMMY);
    wake_all();
    arm("give lobber-gun");
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(wounds(1), 0);
    wait_until(s.campaign->projectile_count == 0, SECOND);
    assert_in_range(wounds(1), damage() * 9 / 10, damage());
    assert_in_range(wounds(0), damage() / 3, wounds(1) - 1);
    assert_int_equal(wounds(2), 0);
    assert_int_equal(s.hero->kit.health, HERO_HEALTH);
}

static void a_charge_hurts_whoever_fired_it_and_not_their_partner(void **state)
{
    (void)state;
    begin(RANGE, DUMMY, .mode = MODE_COOP);
    sortie_place(&s, 0, 1.5, 1.5, 180);
    sortie_place(&s, 1, 1.5, 1.6, 0);
    arm("give lobber-gun");
    sortie_hold(&s, BUTTON_A, SECOND / 4);
    assert_int_equal(s.hero->kit.health, HERO_HEALTH - damage() / 3);
    assert_int_equal(s.hero[1].kit.health, HERO_HEALTH);
}

static void barrels_set_each_other_off_and_clear_the_way(void **state)
{
    (void)state;
    begin("############\n"
          "#E...bbb.o.#\n"
          "############\n",
          DUMMY);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.campaign->objects[1].gone, 0);
    wait_until(s.campaign->objects[2].gone, SECOND);
    assert_int_equal(wounds(0), 0); // it is two cells from the last
    sortie_hold(&s, BUTTON_UP, 3 * SECOND);
    assert_int_equal(column_of(s.hero->body.pose.at), 8);

    begin("######\n"
          "#Ebo.#\n"
          "######\n",
          DUMMY);
    sortie_hold(&s, BUTTON_A, SECOND / 4);
    assert_true(wounds(0) > 50 && s.hero->kit.health < HERO_HEALTH - 30);
}

static void an_empty_gun_gives_way_to_a_loaded_one_without_a_blast(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_order(&s, "give lobber-gun");
    arm("give scatter-gun");
    s.buttons[0] = BUTTON_A;
    wait_until(strcmp(s.hero->kit.weapon->id.name, "base:riveter") == 0, 15 * SECOND);
    assert_int_equal(sortie_stock(&s, 0, "shells"), 0);
    assert_true(sortie_stock(&s, 0, "charges") > 0);
}

static void a_tap_on_x_goes_through_the_loaded_weapons_and_holding_it_does_not(void **state)
{
    (void)state;
    static const char *const order[] = {"base:scatter", "base:arc", "base:lobber", "base:riveter"};
    begin(RANGE, DUMMY);
    sortie_order(&s, "give all");
    for (int i = 0; i < COUNT_OF(order); i++) {
        sortie_tap(&s, BUTTON_X);
        assert_string_equal(s.hero->kit.weapon->id.name, order[i]);
    }
    sortie_hold(&s, BUTTON_X, SECOND);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:riveter");
    sortie_tap(&s, BUTTON_X | BUTTON_DOWN);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:lobber");
    sortie_tap(&s, BUTTON_X | BUTTON_UP);
    assert_true(s.hero->body.shows_map);
    assert_int_equal(s.hero->body.pose.at.x, s.game->level.start.at.x);
}

static void a_number_draws_the_weapon_of_that_slot_if_it_has_been_found(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_tap(&s, BUTTON_3);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:riveter");
    sortie_order(&s, "give all");
    sortie_tap(&s, BUTTON_4);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:lobber");
    sortie_tap(&s, BUTTON_2);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:scatter");
    sortie_wait(&s, SWAP_COMMANDS);
    sortie_tap(&s, BUTTON_2);
    assert_int_equal(s.hero->swap, 0);
}

static void the_pack_is_worked_with_x_held(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_order(&s, "give overdrive");
    sortie_order(&s, "give repair-kit 9");
    assert_int_equal(sortie_stock(&s, 0, "repair-kit"), 3);
    assert_false(s.rules->shows_screen(s.game));
    s.buttons[0] = BUTTON_X;
    sortie_tap(&s, BUTTON_RIGHT);
    assert_true(s.rules->shows_screen(s.game)); // or the core's hint would lie over it
    assert_string_equal(s.hero->item->id.name, "base:repair-kit");
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(sortie_stock(&s, 0, "repair-kit"), 3); // there was nothing to mend
    s.hero->kit.health = 10;
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.hero->kit.health, 10 + s.hero->item->amount);
    assert_int_equal(sortie_stock(&s, 0, "repair-kit"), 2);
    assert_int_equal(s.hero->cues.shots, 0);
    assert_int_equal(s.hero->body.pose.heading, 0);
}

static void overdrive_doubles_the_rate_of_fire_for_a_while(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_order(&s, "give overdrive");
    sortie_tap(&s, BUTTON_X | BUTTON_A);
    assert_null(s.hero->item);
    sortie_hold(&s, BUTTON_A, 10 * s.hero->kit.weapon->reload);
    assert_int_equal(s.hero->cues.shots, 20);
    wait_until(s.hero->overdrive == 0, 15 * SECOND);
}

static void a_pulse_stuns_what_is_near_and_in_sight(void **state)
{
    (void)state;
    begin("################\n"
          "#o#E.o........o#\n"
          "################\n",
          DUMMY);
    sortie_order(&s, "give pulse");
    sortie_tap(&s, BUTTON_X | BUTTON_A);
    sortie_wait(&s, 4 * SECOND);
    assert_int_equal(s.enemy[0].state, ENEMY_ASLEEP);
    assert_int_equal(s.enemy[1].state, ENEMY_STUNNED);
    assert_int_equal(s.enemy[2].state, ENEMY_ASLEEP);
    wait_until(s.enemy[1].state == ENEMY_CHASING, 2 * SECOND);
}

static void only_what_is_of_use_is_taken(void **state)
{
    (void)state;
    begin("########\n"
          "#E+g$..#\n"
          "########\n");
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(s.campaign->objects[0].gone, 0);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:scatter");
    assert_int_equal(s.campaign->tally.treasure.found, 1);
    assert_true(s.campaign->score > 0);
    s.hero->kit.health = HERO_HEALTH - 1;
    sortie_hold(&s, BUTTON_DOWN, 2 * SECOND);
    assert_int_equal(s.hero->kit.health, HERO_HEALTH);
    assert_int_not_equal(s.campaign->objects[0].gone, 0);
    sortie_order(&s, "give shells 99");
    assert_int_equal(sortie_stock(&s, 0, "shells"), 40);
}

// A runner crosses the line of fire. The shot comes "delay\n" ticks after it was seen there.
static bool late_shot_hits(int delay, bool says_when)
{
    begin("##########\n"
          "#.......o#\n"
          "#........#\n"
          "#........#\n"
          "#E.......#\n"
          "#........#\n"
          "#........#\n"
          "#........#\n"
          "#........#\n"
          "#........#\n"
          "#........#\n"
          "##########\n",
          .mod = "[enemy runner]\nhealth = 1000\nspeed = 5\nrange = 0\nflinch = 0\n[weapon "
                 "base:riveter]\nassist = 0",
          .keys = "CELL o a:runner", .mode = MODE_COOP);
    sortie_place(&s, 0, 1.5, 3.5, 0);
    sortie_place(&s, 1, 8.5, 10.5, 0);
    s.hero->kit.health = 0; // so that it makes for the other
    wake_all();
    wait_until(campaign_enemy_at(s.campaign, 0, (struct moment){0}).y > 7 * FIXED_HALF, SECOND);
    uint32_t seen = s.tick;
    sortie_wait(&s, delay);
    s.hero->kit.health = HERO_HEALTH;
    sortie_step(&s, &(struct command){.seen_tick = says_when ? seen : s.tick, .buttons = BUTTON_A},
                1);
    return wounds(0) > 0;
}

static void a_shot_is_judged_against_what_its_screen_showed(void **state)
{
    (void)state;
    for (int delay = 8; delay < MOMENT_TICKS_MAX; delay += 17) {
        assert_true(late_shot_hits(delay, true));
        assert_false(late_shot_hits(delay, false));
    }
}

static void prediction_gives_what_the_ticks_will(void **state)
{
    (void)state;
    begin("########\n"
          "#......#\n"
          "#E..I..#\n"
          "#......#\n"
          "########\n");
    sortie_order(&s, "give all");
    uint64_t seed = 3;
    for (int round = 0; round < 50; round++) {
        struct command commands[12];
        for (int i = 0; i < COUNT_OF(commands); i++) {
            int buttons = random_below(&seed, BUTTON_X) | (round % 5 == 0 && i == 2 ? BUTTON_X : 0);
            commands[i] =
                (struct command){.buttons = (uint16_t)(buttons & ~(i == 2 ? BUTTON_A : 0))};
        }
        s.hero->immortal = true;
        uint64_t hash = s.rules->hash(s.game);
        struct hero told = campaign_predict(
            s.game, &(struct game_view){0, commands, COUNT_OF(commands), .lag = 0});
        assert_int_equal(s.rules->hash(s.game), hash);
        for (int i = 0; i < COUNT_OF(commands); i++) {
            sortie_step(&s, &commands[i], 1);
        }
        assert_memory_equal(&told.body.pose, &s.hero->body.pose, sizeof told.body.pose);
        assert_ptr_equal(told.kit.weapon, s.hero->kit.weapon);
        assert_memory_equal(told.kit.stock, s.hero->kit.stock, sizeof told.kit.stock);
        assert_int_equal(told.cues.shots, s.hero->cues.shots);
    }
    assert_true(s.hero->cues.shots > 5);
}

static void a_tap_on_x_changes_weapon_in_the_thick_of_a_fight(void **state)
{
    (void)state;
    begin(RANGE, DUMMY);
    sortie_order(&s, "give all");
    s.buttons[0] = BUTTON_UP;
    sortie_wait(&s, 1);
    s.buttons[0] |= BUTTON_X;
    sortie_tap(&s, BUTTON_LEFT | BUTTON_A);
    s.buttons[0] = BUTTON_UP;
    sortie_wait(&s, 1);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:scatter");
    assert_int_equal(s.hero->cues.shots, 1);
    assert_int_equal(sortie_stock(&s, 0, "overdrive"), 3);
    assert_int_not_equal(s.hero->body.pose.heading, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        trial(the_riveter_fires_at_its_own_rate_and_never_runs_out),
        trial(a_sleeper_takes_double_damage),
        trial(a_shot_bends_to_an_enemy_but_only_so_far),
        trial(walls_and_shut_doors_stop_shots_and_so_does_the_first_enemy),
        trial(the_scatter_gun_is_weaker_far_off),
        trial(a_shield_stops_shots_from_the_front_alone_and_never_the_arc),
        trial(the_arc_is_short),
        trial(a_charge_takes_time_and_strikes_all_round_but_not_through_walls),
        trial(a_charge_hurts_whoever_fired_it_and_not_their_partner),
        trial(barrels_set_each_other_off_and_clear_the_way),
        trial(an_empty_gun_gives_way_to_a_loaded_one_without_a_blast),
        trial(a_tap_on_x_goes_through_the_loaded_weapons_and_holding_it_does_not),
        trial(a_number_draws_the_weapon_of_that_slot_if_it_has_been_found),
        trial(the_pack_is_worked_with_x_held),
        trial(overdrive_doubles_the_rate_of_fire_for_a_while),
        trial(a_pulse_stuns_what_is_near_and_in_sight),
        trial(only_what_is_of_use_is_taken),
        trial(a_shot_is_judged_against_what_its_screen_showed),
        trial(prediction_gives_what_the_ticks_will),
        trial(a_tap_on_x_changes_weapon_in_the_thick_of_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
