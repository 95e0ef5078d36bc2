// Doors, keys, switches, secrets, floors and the automap, as docs/campaign.md has them.
#include "tests/engine/games/raycaster/campaign/trial.h"

static int column(void)
{
    return column_of(s.hero->body.pose.at);
}

static void a_door_opens_to_a_walker_and_shuts_behind_them(void **state)
{
    (void)state;
    begin("##########\n"
          "#E..D....#\n"
          "##########\n");
    sortie_hold(&s, BUTTON_UP, 5 * SECOND / 2);
    assert_int_equal(column(), 8);
    wait_until(s.game->state.doors.count == 0, 7 * SECOND);
}

static void a_shoulder_slips_past_a_doorpost_and_a_prop_stops_a_walker(void **state)
{
    (void)state;
    begin("#########\n"
          "#E.#....#\n"
          "#..D..I.#\n"
          "#..#....#\n"
          "#########\n");
    sortie_place(&s, 0, 1.5, 2.05, 0);
    sortie_hold(&s, BUTTON_UP, 3 * SECOND);
    assert_int_equal(column(), 5);
}

static void turning_starts_gently(void **state)
{
    (void)state;
    begin("###\n"
          "#E#\n"
          "###\n");
    sortie_tap(&s, BUTTON_RIGHT);
    assert_in_range(s.hero->body.pose.heading, 1, ANGLE_QUARTER / 90);
    sortie_hold(&s, BUTTON_RIGHT, SECOND);
    assert_in_range(s.hero->body.pose.heading / (ANGLE_QUARTER / 90), 160, 180);
}

static void a_locked_door_names_its_key_and_opens_to_the_whole_team(void **state)
{
    (void)state;
    begin("#########\n"
          "#r.E.R..#\n"
          "#########\n",
          .mode = MODE_COOP);
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(column(), 4);
    assert_non_null(strstr(s.hero->cues.note, "Red key"));
    sortie_place(&s, 1, 1.5, 1.5, 0);
    sortie_wait(&s, 1);
    s.present = 1; // whoever took it leaves
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(column(), 7);
}

#define LIFT "CELL s switch opens=lift\nCELL G gate tag=lift\nCELL V tag=lift\n"

static void a_switch_opens_its_gates_and_walls_for_good_and_a_does_not_fire_at_it(void **state)
{
    (void)state;
    begin("########\n"
          "sW.G.V.#\n"
          "########\n",
          LIFT);
    sortie_place(&s, 0, 2.5, 1.5, 0);
    sortie_hold(&s, BUTTON_UP | BUTTON_A, SECOND);
    assert_int_equal(column(), 2);
    sortie_place(&s, 0, 1.5, 1.5, 180);
    sortie_hold(&s, BUTTON_A, SECOND);
    assert_int_equal(s.hero->cues.shots, 0);
    sortie_wait(&s, 10 * SECOND);
    assert_int_equal(sortie_cell(&s, 3, 1), CELL_FLOOR);
    assert_int_equal(sortie_cell(&s, 5, 1), CELL_FLOOR);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(s.hero->cues.shots, 1);
}

static void walking_into_a_switch_works_it_but_brushing_past_does_not(void **state)
{
    (void)state;
    begin("#ss####\n"
          "#E..G.#\n"
          "#######\n",
          LIFT);
    sortie_place(&s, 0, 1.3, 1.25, -15);
    sortie_hold(&s, BUTTON_UP, SECOND);
    assert_int_equal(s.campaign->tags, 0);
    sortie_place(&s, 0, 1.5, 1.5, -80);
    sortie_hold(&s, BUTTON_UP, SECOND / 2);
    assert_int_not_equal(s.campaign->tags, 0);
}

static void a_plate_an_item_or_the_last_of_some_enemies_fires_a_tag(void **state)
{
    (void)state;
    begin("########\n"
          "#E._.V.#\n"
          "########\n",
          "CELL _ opens=lift\nCELL V tag=lift");
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(column(), 6);

    begin("########\n"
          "#E.m.V.#\n"
          "########\n",
          "CELL m medkit opens=lift\nCELL V tag=lift");
    sortie_hold(&s, BUTTON_UP, 2 * SECOND);
    assert_int_equal(column(), 6);

    begin("#########\n"
          "#E..qqV.#\n"
          "#########\n",
          "CELL q drone opens=lift\nCELL V tag=lift");
    s.buttons[0] = BUTTON_A;
    wait_until(s.campaign->tally.kills.found == 1, 3 * SECOND);
    assert_int_equal(sortie_cell(&s, 6, 1), CELL_WALL);
    wait_until(s.campaign->tally.kills.found == 2, 3 * SECOND);
    assert_int_equal(sortie_cell(&s, 6, 1), CELL_FLOOR);
}

static void a_secret_slides_two_cells_once(void **state)
{
    (void)state;
    begin("########\n"
          "#E%....#\n"
          "########\n");
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(sortie_cell(&s, 2, 1), CELL_PUSHED);
    assert_int_equal(sortie_cell(&s, 3, 1), CELL_PUSHED);
    sortie_hold(&s, BUTTON_UP, 5 * SECOND);
    sortie_tap(&s, BUTTON_A);
    assert_int_equal(column(), 3);
    assert_int_equal(sortie_cell(&s, 4, 1), CELL_WALL);
    assert_int_equal(s.campaign->tally.secrets.found, 1);
}

static void a_prop_stops_a_secret_but_no_enemy_or_player_does(void **state)
{
    (void)state;
    begin("########\n"
          "#E%.I..#\n"
          "########\n");
    sortie_hold(&s, BUTTON_UP, 4 * SECOND);
    assert_int_equal(sortie_cell(&s, 3, 1), CELL_WALL);

    begin("########\n"
          "#E%o...#\n"
          "########\n",
          DUMMY, .mode = MODE_COOP);
    sortie_place(&s, 1, 4.5, 1.5, 0);
    sortie_hold(&s, BUTTON_A, 3 * SECOND);
    assert_int_equal(sortie_cell(&s, 4, 1), CELL_WALL);
    assert_int_equal(s.enemy->state, ENEMY_WRECKED);
    assert_int_equal(column_of(s.hero[1].body.pose.at), 1);
}

static void a_floor_can_hurt_through_armour_and_give_a_hint(void **state)
{
    (void)state;
    begin("######\n"
          "#E?.~#\n"
          "######\n",
          "CELL ? hint=\"Mind the melt\"");
    s.hero->kit.armour = 50;
    s.buttons[0] = BUTTON_UP;
    wait_until(column() == 4, 2 * SECOND);
    assert_string_equal(s.hero->cues.note, "Mind the melt");
    int before = s.hero->kit.health;
    sortie_wait(&s, 2 * SECOND);
    const struct plane_def *melt =
        content_named(s.game->level.design->content, CONTENT_PLANE, "melt");
    assert_int_equal(before - s.hero->kit.health, 2 * melt->damage);
}

static void the_automap_has_what_has_been_in_view_and_no_more(void **state)
{
    (void)state;
    begin("##############\n"
          "#......#.....#\n"
          "#...E..D.....#\n"
          "#......#.....#\n"
          "##############\n");
    sortie_wait(&s, SECOND / 2);
    assert_true(campaign_has_seen(s.campaign, 7, 2) && campaign_has_seen(s.campaign, 7, 1));
    assert_false(campaign_has_seen(s.campaign, 8, 2) || campaign_has_seen(s.campaign, 1, 2));
    sortie_hold(&s, BUTTON_UP, SECOND);
    assert_true(campaign_has_seen(s.campaign, 13, 2));
}

static void the_console_helps_a_mapper_and_says_what_is_wrong(void **state)
{
    (void)state;
    begin("##########\n"
          "#E.......#\n"
          "#.I..G.hs#\n"
          "##########\n",
          "CELL s switch opens=lift\nCELL G tag=lift\nCELL h sentry from=hard");
    assert_string_equal(sortie_order(&s, "  TELEPORT 8 1 180 "), "Done.");
    assert_string_equal(sortie_order(&s, "where"), "Column 8, row 1, facing 180 degrees.");
    static const char *const wrong[] = {
        "teleport 0 0", "teleport 2 2", "teleport 99999999999 1", "teleport 3",    "teleport 3 1x",
        "give",         "give drone",   "give shells 0",          "give shells x", "spawn medkit"};
    uint64_t hash = s.rules->hash(s.game);
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_string_not_equal(sortie_order(&s, wrong[i]), "Done.");
    }
    assert_non_null(strstr(sortie_order(&s, "spawn bulwark"), "none of that kind"));
    assert_int_equal(s.rules->hash(s.game), hash);
    assert_false(s.rules->console(s.game, 0, "dance", (char[GAME_REPLY_SIZE]){0}));

    sortie_order(&s, "god");
    sortie_order(&s, "spawn base:sentry");
    const struct enemy *spawned = &s.campaign->enemies[s.campaign->enemy_count - 1];
    sortie_wait(&s, 5 * SECOND);
    assert_true(enemy_stands(spawned) && s.hero->kit.health == HERO_HEALTH);
    sortie_order(&s, "wreck");
    sortie_order(&s, "open");
    sortie_order(&s, "reveal");
    assert_false(enemy_stands(spawned));
    assert_int_equal(sortie_cell(&s, 5, 2), CELL_FLOOR);
    assert_true(campaign_has_seen(s.campaign, 9, 3));
    sortie_order(&s, "finish");
    assert_int_equal(s.campaign->phase, PHASE_TALLY);
    assert_string_equal(sortie_order(&s, "god"), "Only in play.");
}

static void a_hint_outlasts_a_pickup_and_is_not_repeated_once_a_way_has_opened(void **state)
{
    (void)state;
    begin("#######\n"
          "#E?=.r#\n"
          "#######\n",
          "CELL ? hint=\"Find the key\"");
    s.buttons[0] = BUTTON_UP;
    wait_until(column() == 4, 2 * SECOND);
    assert_string_equal(s.hero->cues.note, "Find the key");
    wait_until(s.campaign->keys, SECOND);
    s.buttons[0] = BUTTON_DOWN;
    wait_until(column() == 1, 2 * SECOND);
    assert_string_equal(s.hero->cues.note, "Red key");
}

static void a_secret_never_buries_what_an_enemy_drops(void **state)
{
    (void)state;
    begin("#######\n"
          "#E%.d.#\n"
          "#######\n",
          .mod = "[enemy base:drone]\ndrop = red-key");
    sortie_hold(&s, BUTTON_A, 3 * SECOND);
    assert_int_equal(sortie_cell(&s, 4, 1), CELL_WALL);
    assert_int_not_equal(s.campaign->keys, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        trial(a_door_opens_to_a_walker_and_shuts_behind_them),
        trial(a_shoulder_slips_past_a_doorpost_and_a_prop_stops_a_walker),
        trial(turning_starts_gently),
        trial(a_locked_door_names_its_key_and_opens_to_the_whole_team),
        trial(a_switch_opens_its_gates_and_walls_for_good_and_a_does_not_fire_at_it),
        trial(walking_into_a_switch_works_it_but_brushing_past_does_not),
        trial(a_plate_an_item_or_the_last_of_some_enemies_fires_a_tag),
        trial(a_secret_slides_two_cells_once),
        trial(a_prop_stops_a_secret_but_no_enemy_or_player_does),
        trial(a_floor_can_hurt_through_armour_and_give_a_hint),
        trial(the_automap_has_what_has_been_in_view_and_no_more),
        trial(the_console_helps_a_mapper_and_says_what_is_wrong),
        trial(a_hint_outlasts_a_pickup_and_is_not_repeated_once_a_way_has_opened),
        trial(a_secret_never_buries_what_an_enemy_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
