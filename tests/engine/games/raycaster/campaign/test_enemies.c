// How machines notice, chase and attack, as docs/campaign.md has it.
#include "tests/engine/games/raycaster/campaign/trial.h"

// A hall with one enemy in it, six cells east of the player.
static void meet(char enemy)
{
    char rows[] = "############\n"
                  "#..........#\n"
                  "#..........#\n"
                  "#..........#\n"
                  "#..........#\n"
                  "#.E.....?..#\n"
                  "#..........#\n"
                  "#..........#\n"
                  "#..........#\n"
                  "#..........#\n"
                  "############\n";
    *strchr(rows, '?') = enemy;
    begin(rows);
}

static int hurt(void)
{
    return HERO_HEALTH - s.hero->kit.health;
}

static void a_sleeper_sees_ahead_and_not_behind_unless_it_is_near(void **state)
{
    (void)state;
    meet('d');
    wait_until(s.enemy->state != ENEMY_ASLEEP, BEAT_TICKS);
    begin("########\n"
          "#d....W#\n"
          "########\n");
    sortie_wait(&s, 2 * SECOND);
    assert_int_equal(s.enemy->state, ENEMY_ASLEEP);
    s.buttons[0] = BUTTON_UP;
    wait_until(s.enemy->state != ENEMY_ASLEEP, 2 * SECOND);
    assert_in_range(column_of(s.hero->body.pose.at), 2, 3);
}

static void
noise_goes_round_corners_but_not_far_nor_through_shut_doors_nor_to_the_deaf(void **state)
{
    (void)state;
    begin("############\n"
          "#d.D..N....#\n"
          "#######.##.#\n"
          "####dq..##.#\n"
          "##########.#\n"
          "###d.......#\n"
          "############\n",
          .keys = "CELL q drone facing=west deaf");
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.enemy[0].state, ENEMY_ASLEEP);
    assert_int_equal(s.enemy[1].state, ENEMY_CHASING);
    assert_int_equal(s.enemy[2].state, ENEMY_ASLEEP);
    assert_int_equal(s.enemy[3].state, ENEMY_ASLEEP);

    sortie_place(&s, 0, 4.5, 1.5, 180);
    sortie_hold(&s, BUTTON_A, SECOND / 2); // opens the door
    sortie_place(&s, 0, 4.5, 1.5, 0);
    assert_int_equal(s.enemy[0].state, ENEMY_ASLEEP);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.enemy[0].state, ENEMY_CHASING);
}

static void a_chaser_finds_its_way_round_props_and_through_doors(void **state)
{
    (void)state;
    static const char rows[] = "###########\n"
                               "#E...#....#\n"
                               "####.#.II.#\n"
                               "#....#.Ik.#\n"
                               "#.####.II.#\n"
                               "#..D...#..#\n"
                               "###########\n";
    begin(rows);
    wake_all();
    wait_until(hurt() > 0, 20 * SECOND);
}

static void a_locked_door_stops_it_and_in_time_it_gives_up(void **state)
{
    (void)state;
    begin("#########\n"
          "#Er.R.k.#\n"
          "#########\n");
    wake_all();
    wait_until(s.enemy->state == ENEMY_ASLEEP, 11 * SECOND);
    assert_int_equal(s.game->state.doors.count, 0);
}

static void a_crowd_files_through_a_door_and_never_shares_a_cell(void **state)
{
    (void)state;
    begin("##############\n"
          "#......#kkkk.#\n"
          "#......#kkkk.#\n"
          "#E.....D.....#\n"
          "#......#kkkk.#\n"
          "#......#.....#\n"
          "##############\n");
    s.hero->immortal = true;
    wake_all();
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        sortie_wait(&s, 1);
        for (int i = 0; i < s.campaign->enemy_count; i++) {
            struct point at = s.enemy[i].pose.at;
            assert_int_equal(campaign_site(s.campaign, column_of(at), fixed_floor(at.y))->enemy, i);
        }
    }
    for (int i = 0; i < s.campaign->enemy_count; i++) {
        assert_true(column_of(s.enemy[i].pose.at) < 7);
    }
}

static void an_enemy_moves_smoothly_and_its_past_does_not_change(void **state)
{
    (void)state;
    meet('k');
    s.hero->immortal = true;
    struct point past[5 * SECOND];
    for (int tick = 0; tick < COUNT_OF(past); tick++) {
        sortie_wait(&s, 1);
        past[tick] = campaign_enemy_at(s.campaign, 0, (struct moment){0});
        assert_true(tick == 0 || abs(past[tick].x - past[tick - 1].x) <= FIXED_ONE / 8);
        for (int ago = 0; ago <= int_min(tick, MOMENT_TICKS_MAX); ago++) {
            struct point then = campaign_enemy_at(s.campaign, 0, (struct moment){ago, 0});
            assert_memory_equal(&then, &past[tick - ago], sizeof then);
        }
    }
    assert_true(column_of(past[COUNT_OF(past) - 1]) < 5);
}

static void wait_for_the_end_of_an_attack(void)
{
    wait_until(s.enemy->state == ENEMY_ATTACKING, 2 * SECOND);
    wait_until(s.enemy->state == ENEMY_CHASING, 2 * SECOND);
    s.enemy->wait = 100;
    wait_until(s.campaign->projectile_count == 0, 4 * SECOND);
}

static void
every_attack_is_announced_hurts_one_who_stands_and_misses_one_who_sidesteps(void **state)
{
    (void)state;
    for (const char *kind = "dktu"; *kind; kind++) {
        for (int dodges = 0; dodges < 2; dodges++) {
            meet(*kind);
            wait_until(s.enemy->state == ENEMY_WINDING_UP, 5 * SECOND);
            sortie_wait(&s, SECOND / 3);
            assert_int_equal(s.enemy->state, ENEMY_WINDING_UP);
            s.buttons[0] = dodges ? BUTTON_B | BUTTON_RIGHT : 0;
            wait_for_the_end_of_an_attack();
            const struct enemy_def *def = s.enemy->def;
            assert_int_equal(hurt(), dodges ? 0 : def->attack.damage * def->volleys);
        }
    }
}

static void pain_spoils_an_attack(void **state)
{
    (void)state;
    begin("########\n"
          "#E....t#\n"
          "########\n",
          .mod = "[enemy base:sentry]\nflinch = 100");
    wait_until(s.enemy->state == ENEMY_WINDING_UP, 2 * SECOND);
    sortie_hold(&s, BUTTON_A, 1);
    assert_int_equal(s.enemy->state, ENEMY_STUNNED);
    sortie_wait(&s, s.enemy->def->wind_up);
    assert_int_equal(hurt(), 0);
}

static void a_sapper_bursts_by_its_target_unless_they_back_away(void **state)
{
    (void)state;
    meet('p');
    wait_until(s.enemy->state == ENEMY_WRECKED && s.enemy->wait == 0, 5 * SECOND);
    assert_true(hurt() > 40);
    assert_int_equal(s.campaign->tally.kills.found, 1);

    meet('p');
    wait_until(s.enemy->state == ENEMY_WINDING_UP, 5 * SECOND);
    sortie_wait(&s, SECOND / 4);
    sortie_hold(&s, BUTTON_B | BUTTON_LEFT, SECOND);
    assert_int_equal(s.enemy->state, ENEMY_WRECKED);
    assert_true(hurt() < 10);
}

static void a_sapper_that_is_shot_takes_its_neighbours_with_it(void **state)
{
    (void)state;
    begin("##########\n"
          "#......d.#\n"
          "#E.....pd#\n"
          "##########\n",
          .mod = "[enemy base:sapper]\nsight = 0\n[enemy base:drone]\nsight = 0");
    sortie_hold(&s, BUTTON_A, SECOND / 4);
    assert_int_equal(s.campaign->tally.kills.found, 3);
}

static void an_enemy_bars_the_way_until_it_falls_and_then_drops_something(void **state)
{
    (void)state;
    begin("########\n"
          "#E.t...#\n"
          "########\n",
          .mod = "[enemy base:sentry]\nsight = 0\nspeed = 0");
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(column_of(s.hero->body.pose.at), 2);
    sortie_hold(&s, BUTTON_UP | BUTTON_A, 4 * SECOND);
    assert_int_equal(column_of(s.hero->body.pose.at), 6);
    assert_int_equal(sortie_stock(&s, 0, "shells"), s.enemy->def->drop->amount);
    assert_int_equal(s.campaign->score, s.enemy->def->score);
    assert_int_equal(s.hero->kills, 1);
}

static void the_boss_calls_for_help_and_goes_through_its_phases(void **state)
{
    (void)state;
    meet('O');
    s.hero->immortal = true;
    const struct enemy_def *first = s.enemy->def;
    sortie_wait(&s, 40 * SECOND);
    assert_int_equal(s.campaign->boss, 0);
    assert_int_equal(s.campaign->enemy_count, 1 + first->summons_most);
    assert_ptr_equal(s.enemy[1].def, first->summons);

    int phases = 0;
    for (const struct enemy_def *def = first; def; def = def->becomes, phases++) {
        assert_ptr_equal(s.enemy->def, def);
        assert_int_equal(s.enemy->health, def->health);
        s.enemy->health = 1;
        s.buttons[0] = BUTTON_A;
        for (int tick = 0; s.enemy->def == def && enemy_stands(s.enemy); tick++) {
            assert_true(tick < 20 * SECOND);
            s.hero->body.pose.heading = angle_towards(s.hero->body.pose.at, s.enemy->pose.at);
            sortie_wait(&s, 1);
        }
    }
    assert_int_equal(phases, 3);
    assert_int_equal(s.enemy->state, ENEMY_WRECKED);
    assert_int_equal(s.campaign->boss, NONE);
}

static void armour_takes_half_of_a_blow_while_it_lasts(void **state)
{
    (void)state;
    meet('d');
    int damage = s.enemy->def->attack.damage;
    s.hero->kit.armour = damage / 2 + 1;
    wait_until(hurt() > 0, 5 * SECOND);
    assert_int_equal(hurt(), damage / 2);
    wait_until(hurt() > damage / 2, 5 * SECOND);
    assert_int_equal(hurt(), damage / 2 + damage - 1);
    assert_int_equal(s.hero->kit.armour, 0);
}

static void one_that_is_sniped_at_across_a_wide_hall_comes_for_the_sniper(void **state)
{
    (void)state;
    enum { SIDE = 50, MIDDLE = SIDE / 2 * (SIDE + 1) + SIDE / 2 };
    char rows[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        int x = i % (SIDE + 1), y = i / (SIDE + 1);
        rows[i] = x == SIDE ? '\n' : x % (SIDE - 1) && y % (SIDE - 1) ? '.' : '#';
    }
    rows[MIDDLE] = 'E';
    rows[MIDDLE + 22] = 't';
    begin(rows);
    sortie_wait(&s, SECOND);
    assert_int_equal(s.enemy->state, ENEMY_ASLEEP);
    sortie_tap(&s, BUTTON_A);
    wait_until(hurt() > 0, 20 * SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        trial(a_sleeper_sees_ahead_and_not_behind_unless_it_is_near),
        trial(noise_goes_round_corners_but_not_far_nor_through_shut_doors_nor_to_the_deaf),
        trial(a_chaser_finds_its_way_round_props_and_through_doors),
        trial(a_locked_door_stops_it_and_in_time_it_gives_up),
        trial(a_crowd_files_through_a_door_and_never_shares_a_cell),
        trial(an_enemy_moves_smoothly_and_its_past_does_not_change),
        trial(every_attack_is_announced_hurts_one_who_stands_and_misses_one_who_sidesteps),
        trial(pain_spoils_an_attack),
        trial(a_sapper_bursts_by_its_target_unless_they_back_away),
        trial(a_sapper_that_is_shot_takes_its_neighbours_with_it),
        trial(an_enemy_bars_the_way_until_it_falls_and_then_drops_something),
        trial(the_boss_calls_for_help_and_goes_through_its_phases),
        trial(armour_takes_half_of_a_blow_while_it_lasts),
        trial(one_that_is_sniped_at_across_a_wide_hall_comes_for_the_sniper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
