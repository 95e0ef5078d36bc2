// From the choice of a difficulty to the ending, alone and in company.
#include "tests/engine/games/raycaster/campaign/trial.h"

static const char SHORT[] = "######\n"
                            "#E$..X\n"
                            "######\n";
static const char PIT[] = "########\n"
                          "#E$g.~.#\n"
                          "########\n";

static void walk_out(void)
{
    s.buttons[0] = BUTTON_UP;
    wait_until(s.campaign->phase == PHASE_TALLY, 3 * SECOND);
    s.buttons[0] = 0;
}

static void go_on(void)
{
    sortie_wait(&s, TALLY_COUNT_TICKS);
    sortie_tap(&s, BUTTON_A);
}

static void fall(int player)
{
    sortie_place(&s, player, 5.5, 1.5, 0);
    wait_until(s.hero[player].kit.health == 0, 10 * SECOND);
}

static void next_level(struct sortie_plan plan)
{
    assert_int_equal(request(), GAME_REQUEST_NEXT_LEVEL);
    struct sortie next = sortie_load(s.rules, plan);
    s.rules->carry_over(next.game, s.game);
    next.present = next.arrived = s.present;
    sortie_stop(&s);
    s = next;
}

static void the_difficulty_is_chosen_and_then_the_briefing_waits(void **state)
{
    (void)state;
    static const struct {
        uint16_t button;
        int enemies, harm;
    } cases[] = {{BUTTON_UP, 1, 5}, {0, 2, 10}, {BUTTON_DOWN, 3, 14}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sortie_stop(&s);
        s = sortie_load(entryPoint(),
                        (struct sortie_plan){
                            "########\n"
                            "#E~#dnh#\n"
                            "########\n",
                            .keys = "BRIEF Go.\nCELL n drone from=normal\nCELL h drone from=hard"});
        sortie_tap(&s, cases[i].button);
        sortie_tap(&s, cases[i].button);
        sortie_tap(&s, BUTTON_A);
        sortie_wait(&s, 2 * PHASE_WAIT_TICKS);
        assert_int_equal(s.campaign->phase, PHASE_BRIEFING);
        assert_int_equal(s.campaign->tally.kills.total, cases[i].enemies);
        s.buttons[0] = BUTTON_A;
        sortie_wait(&s, 1);
        assert_int_equal(request(), GAME_REQUEST_AUTOSAVE);
        s.buttons[0] |= BUTTON_UP;
        wait_until(s.hero->kit.health < HERO_HEALTH, 2 * SECOND);
        assert_int_equal(HERO_HEALTH - s.hero->kit.health, cases[i].harm);
        assert_int_equal(s.hero->cues.shots, 0);
        assert_int_equal(request(), GAME_REQUEST_NONE);
    }
}

static void the_tally_rewards_speed_and_thoroughness(void **state)
{
    (void)state;
    begin(SHORT, "PAR 11");
    walk_out();
    assert_int_equal(s.campaign->tally.ticks / SECOND, 1);
    assert_int_equal(s.campaign->tally.bonus, 10 * 20 + 2000);
    assert_int_equal(s.campaign->score, 500 + s.campaign->tally.bonus);
    sortie_tap(&s, BUTTON_A); // a leftover from play
    assert_true(s.campaign->phase_ticks < TALLY_COUNT_TICKS);
    sortie_wait(&s, PHASE_DEAF_TICKS);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.campaign->phase_ticks, TALLY_COUNT_TICKS);
    assert_int_equal(request(), GAME_REQUEST_NONE);
    sortie_tap(&s, BUTTON_A);
    sortie_wait(&s, 5 * SECOND);
    assert_int_equal(request(), GAME_REQUEST_NEXT_LEVEL);
}

static void all_but_keys_is_carried_to_the_next_level_by_name(void **state)
{
    (void)state;
    begin(SHORT);
    sortie_order(&s, "give all");
    sortie_tap(&s, BUTTON_X);
    s.hero->kit.health = 3;
    s.campaign->difficulty = DIFFICULTY_HARD;
    walk_out();
    go_on();
    uint32_t score = s.campaign->score;
    next_level((struct sortie_plan){SHORT, .mod = "[item first]\nuse = key\n[weapon club]"});
    sortie_wait(&s, 1);
    assert_int_equal(s.campaign->phase, PHASE_PLAYING);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:scatter");
    assert_int_equal(sortie_stock(&s, 0, "shells"), 40);
    assert_int_equal(sortie_stock(&s, 0, "pulse"), 3);
    assert_int_equal(s.hero->kit.health, 60);
    assert_int_equal(s.campaign->keys, 0);
    assert_int_equal(s.campaign->score, score);
    assert_int_equal(s.campaign->depth, 1);
    assert_int_equal(s.campaign->difficulty, DIFFICULTY_HARD);
}

static void the_ending_follows_the_boss_and_the_tally(void **state)
{
    (void)state;
    begin("#######\n"
          "#O#.E.X\n"
          "#######\n",
          "ENDING It is quiet.");
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(s.campaign->phase, PHASE_PLAYING);
    sortie_order(&s, "wreck");
    walk_out();
    assert_int_equal(s.rules->final_score(s.game, 0), 0);
    go_on();
    assert_int_equal(s.campaign->phase, PHASE_ENDING);
    assert_int_equal(s.rules->final_score(s.game, 0), 2000);
    go_on();
    assert_int_equal(request(), GAME_REQUEST_END);
}

static void a_fall_leads_to_the_last_save_or_else_starts_the_level_again(void **state)
{
    (void)state;
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        begin(PIT);
        sortie_hold(&s, BUTTON_UP, SECOND);
        fall(0);
        wait_until(s.campaign->phase == PHASE_GAME_OVER, 2 * SECOND);
        sortie_wait(&s, SECOND);
        sortie_tap(&s, choice == CHOICE_RESTART ? BUTTON_DOWN : 0);
        sortie_tap(&s, BUTTON_A);
        assert_int_equal(request(),
                         choice == CHOICE_RESTART ? GAME_REQUEST_NONE : GAME_REQUEST_LAST_SAVE);
        wait_until(s.campaign->phase == PHASE_PLAYING, SECOND);
        assert_int_equal(s.hero->kit.health, HERO_HEALTH);
        assert_int_equal(sortie_stock(&s, 0, "shells"), 0);
        assert_int_equal(s.campaign->score, 0);
        assert_int_equal(s.campaign->objects[0].gone, 0);
    }
}

static void an_endless_run_ends_when_nobody_stands(void **state)
{
    (void)state;
    begin(PIT, .mode = MODE_ENDLESS);
    sortie_place(&s, 1, 2.5, 1.5, 0);
    fall(0);
    wait_until(s.hero->kit.health > 0, HERO_RESPAWN_TICKS);
    sortie_place(&s, 1, 5.5, 1.5, 0);
    fall(0);
    assert_int_equal(s.rules->final_score(s.game, 0), 0);
    wait_until(s.campaign->phase == PHASE_GAME_OVER, 2 * SECOND);
    assert_int_equal(s.rules->final_score(s.game, 0), 500);
    s.present = 1;
    go_on();
    sortie_wait(&s, 2 * SECOND);
    assert_int_equal(request(), GAME_REQUEST_END);
}

static void in_coop_the_fallen_come_back_beside_a_partner_or_at_the_start(void **state)
{
    (void)state;
    begin(PIT, .mode = MODE_COOP);
    sortie_order(&s, "give arc-gun");
    fall(0);
    wait_until(s.hero->kit.health == HERO_HEALTH, HERO_RESPAWN_TICKS);
    assert_int_equal(column_of(s.hero->body.pose.at), 1);
    sortie_place(&s, 1, 6.5, 1.5, 0);
    fall(0);
    wait_until(s.hero->kit.health == HERO_HEALTH, HERO_RESPAWN_TICKS);
    assert_int_equal(column_of(s.hero->body.pose.at), 6);
    assert_string_equal(s.hero->kit.weapon->id.name, "base:arc");
    assert_int_equal(s.hero->deaths, 2);
}

static void a_newcomer_gets_a_fair_kit_and_a_dropout_comes_back_as_they_were(void **state)
{
    (void)state;
    begin(PIT, .mode = MODE_COOP);
    sortie_order(&s, "give all");
    sortie_place(&s, 0, 6.5, 1.5, 0);
    s.present |= s.arrived = 1 << 5;
    sortie_wait(&s, 1);
    assert_int_equal(s.hero[5].kit.weapons, s.hero->kit.weapons);
    assert_int_equal(sortie_stock(&s, 5, "shells"), 20);
    assert_int_equal(column_of(s.hero[5].body.pose.at), 6);

    s.hero[5].kit.health = 7;
    s.present = 1;
    sortie_wait(&s, SECOND);
    s.present |= 1 << 5;
    sortie_wait(&s, 1);
    assert_int_equal(s.hero[5].kit.health, 7);
    s.arrived = 1 << 5;
    sortie_wait(&s, 1);
    assert_int_equal(s.hero[5].kit.health, HERO_HEALTH);
}

static void each_player_takes_their_own_supplies_but_treasure_counts_once(void **state)
{
    (void)state;
    begin("######\n"
          "#E=$.#\n"
          "######\n",
          .mode = MODE_COOP);
    s.present = 3;
    sortie_hold(&s, BUTTON_UP, SECOND);
    s.buttons[1] = BUTTON_UP;
    sortie_wait(&s, SECOND);
    assert_true(sortie_stock(&s, 0, "shells") > 0);
    assert_int_equal(sortie_stock(&s, 1, "shells"), sortie_stock(&s, 0, "shells"));
    assert_int_equal(s.campaign->score, 500);
}

static void the_tally_waits_for_everybody_but_not_for_ever(void **state)
{
    (void)state;
    for (int idles = 0; idles < 2; idles++) {
        begin(SHORT, .mode = MODE_COOP);
        s.present = 3;
        walk_out();
        go_on();
        sortie_wait(&s, SECOND);
        assert_int_equal(request(), GAME_REQUEST_NONE);
        s.buttons[1] = idles ? 0 : BUTTON_A;
        wait_until(request() == GAME_REQUEST_NEXT_LEVEL, idles ? PHASE_WAIT_TICKS : 1);
    }
}

static void a_boss_is_tougher_in_company(void **state)
{
    (void)state;
    int alone = 0;
    for (int players = 1; players <= 3; players += 2) {
        begin("########\n"
              "#E....O#\n"
              "########\n",
              .mode = MODE_COOP);
        s.present = (uint16_t)((1 << players) - 1);
        sortie_tap(&s, BUTTON_A);
        alone = players == 1 ? wounds(0) : alone;
    }
    assert_true(alone > 0);
    assert_int_equal(2 * wounds(0), alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        trial(the_difficulty_is_chosen_and_then_the_briefing_waits),
        trial(the_tally_rewards_speed_and_thoroughness),
        trial(all_but_keys_is_carried_to_the_next_level_by_name),
        trial(the_ending_follows_the_boss_and_the_tally),
        trial(a_fall_leads_to_the_last_save_or_else_starts_the_level_again),
        trial(an_endless_run_ends_when_nobody_stands),
        trial(in_coop_the_fallen_come_back_beside_a_partner_or_at_the_start),
        trial(a_newcomer_gets_a_fair_kit_and_a_dropout_comes_back_as_they_were),
        trial(each_player_takes_their_own_supplies_but_treasure_counts_once),
        trial(the_tally_waits_for_everybody_but_not_for_ever),
        trial(a_boss_is_tougher_in_company),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
