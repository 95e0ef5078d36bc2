// Saving, loading and hashing a campaign.
#include "tests/engine/games/raycaster/campaign/trial.h"

#include <stdio.h>

#include "tests/engine/games/raycaster/campaign/busy.h"

static uint8_t bytes[sizeof(struct campaign)];

static size_t save(const struct sortie *sortie)
{
    size_t size = sortie->rules->save(sortie->game, bytes, sizeof bytes);
    assert_true(size <= sizeof bytes);
    return size;
}

static uint64_t hash(const struct sortie *sortie)
{
    return sortie->rules->hash(sortie->game);
}

static struct sortie resume(const char *mod)
{
    struct sortie_plan plan = BUSY;
    plan.mod = mod;
    plan.mode = s.game->mode;
    struct sortie copy = sortie_load(s.rules, plan);
    assert_true(copy.rules->load(copy.game, bytes, save(&s)));
    copy.tick = s.tick;
    copy.present = s.present;
    return copy;
}

// The mod's names come first, so every item, weapon and enemy of the base game gets another index.
static const char MORE[] = "[item bead]\nuse = treasure\n[item fuel]\nuse = ammo\n[weapon "
                           "torch]\nammo = fuel\n[enemy ant]\n[prop urn]\n[wall brick]\n";

static void going_on_from_a_save_is_the_same_as_never_stopping(void **state)
{
    (void)state;
    enum { STRETCH = 37, STRETCHES = 50 };
    for (uint32_t seed = 0; seed < 4; seed++) {
        sortie_stop(&s);
        s = busy_start(entryPoint(), seed % 2 ? MODE_CAMPAIGN : MODE_COOP, false);
        for (int i = 0; i < STRETCHES; i++) {
            struct sortie copy = resume(i % 2 ? MORE : NULL);
            assert_int_equal(hash(&copy), hash(&s));
            sortie_mash(&s, seed, STRETCH);
            sortie_mash(&copy, seed, STRETCH);
            assert_int_equal(hash(&copy), hash(&s));
            sortie_stop(&copy);
        }
        assert_true(s.campaign->tally.kills.found > 3 || s.hero->deaths > 0);
    }
}

static void loading_undoes_all_that_came_after(void **state)
{
    (void)state;
    s = busy_start(entryPoint(), MODE_COOP, false);
    uint32_t tick = s.tick;
    size_t size = save(&s);
    sortie_mash(&s, 1, 15 * SECOND);
    uint64_t later = hash(&s);
    sortie_order(&s, "open");
    assert_true(s.rules->load(s.game, bytes, size));
    s.tick = tick;
    sortie_mash(&s, 1, 15 * SECOND);
    assert_int_equal(hash(&s), later);
}

static void a_save_outlives_new_numbers_but_not_an_unknown_name(void **state)
{
    (void)state;
    s = busy_start(entryPoint(), MODE_COOP, false);
    sortie_mash(&s, 1, SECOND);
    struct sortie copy =
        resume("[enemy base:overseer]\nhealth = 5\n[item base:shells]\nmost = 1\n[weapon "
               "base:riveter]\nreload = 0\n[prop base:barrel]\nhealth = 0\n");
    for (int i = 0; i < copy.campaign->enemy_count; i++) {
        assert_true(copy.enemy[i].health <= copy.enemy[i].def->health);
    }
    sortie_mash(&copy, 1, 5 * SECOND);
    assert_true(copy.rules->load(copy.game, bytes, save(&copy)));
    sortie_stop(&copy);

    copy = resume(MORE);
    copy.hero->kit.health = HERO_HEALTH;
    sortie_order(&copy, "give a:fuel");
    copy.hero->kit.stock[1] = 1;
    assert_false(s.rules->load(s.game, bytes, save(&copy)));
    sortie_stop(&copy);
}

static void a_bad_save_changes_nothing(void **state)
{
    (void)state;
    s = busy_start(entryPoint(), MODE_COOP, false);
    sortie_mash(&s, 2, 2 * SECOND);
    struct sortie twin = resume(NULL);
    size_t size = save(&s);
    sortie_mash(&s, 2, 3 * SECOND);
    sortie_mash(&twin, 2, 3 * SECOND);
    for (size_t cut = 0; cut <= size + 1; cut++) {
        assert_true(cut == size || !s.rules->load(s.game, bytes, cut));
    }
    bytes[1]++; // the version
    assert_false(s.rules->load(s.game, bytes, size));
    sortie_mash(&s, 2, 3 * SECOND);
    sortie_mash(&twin, 2, 3 * SECOND);
    assert_int_equal(hash(&s), hash(&twin));
    sortie_stop(&twin);
}

static void what_no_play_leads_to_is_refused(void **state)
{
    (void)state;
    for (int fault = 0; fault < 5; fault++) {
        sortie_stop(&s);
        s = busy_start(entryPoint(), MODE_COOP, false);
        struct sortie fresh = resume(NULL);
        s.enemy[0].stirred = s.enemy[1].stirred = true;
        if (fault == 0) {
            s.hero->body.pose.at = (struct point){FIXED_HALF, FIXED_HALF};
        } else if (fault == 1) {
            s.enemy[0].pose.at = (struct point){FIXED_HALF, FIXED_HALF};
        } else if (fault == 2) {
            s.enemy[0].pose = s.enemy[1].pose;
        } else if (fault == 3) {
            s.hero->kit.weapons = 0;
        } else {
            s.game->state.doors.active[s.game->state.doors.count++] = (struct door){.x = 0};
        }
        assert_false(fresh.rules->load(fresh.game, bytes, save(&s)));
        sortie_stop(&fresh);
    }
}

static void a_snapshot_is_small(void **state)
{
    (void)state;
    s = busy_start(entryPoint(), MODE_COOP, false);
    for (int i = 0; i < 20; i++) {
        sortie_mash(&s, 3, SECOND);
        assert_in_range(save(&s), 1, 3000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        trial(going_on_from_a_save_is_the_same_as_never_stopping),
        trial(loading_undoes_all_that_came_after),
        trial(a_save_outlives_new_numbers_but_not_an_unknown_name),
        trial(a_bad_save_changes_nothing),
        trial(what_no_play_leads_to_is_refused),
        trial(a_snapshot_is_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
