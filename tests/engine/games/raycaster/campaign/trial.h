// What the tests of the campaign's rules share: one sortie, which each test begins for itself.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "tests/support/sortie.h"
#include "tests/support/unit.h"

enum { SECOND = TICKS_PER_SECOND };

static struct sortie s;

static inline int end_trial(void **state)
{
    (void)state;
    sortie_stop(&s);
    return 0;
}

#define trial(test) cmocka_unit_test_teardown(test, end_trial)
#define begin(...) \
    (sortie_stop(&s), s = sortie_start(entryPoint(), (struct sortie_plan){.rows = __VA_ARGS__}))

// Steps until the condition holds, which it must within so many ticks.
#define wait_until(condition, ticks_max)           \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < (ticks_max));         \
        sortie_wait(&s, 1);                        \
    }

static inline int column_of(struct point at)
{
    return fixed_floor(at.x);
}

static inline enum game_request_kind request(void)
{
    return s.rules->request(s.game).kind;
}

// Gives the first player a gun, and waits until they can fire it.
static inline void arm(const char *order)
{
    sortie_order(&s, order);
    sortie_wait(&s, SWAP_COMMANDS);
}

// Something to shoot at, that does nothing about it.
#define DUMMY_MOD "[enemy dummy]\nhealth = 1000\nspeed = 0\nsight = 0\nflinch = 0\n"
#define DUMMY .mod = DUMMY_MOD, .keys = "CELL o a:dummy facing=west"
enum { DUMMY_HEALTH = 1000 };

// A sleeper takes double damage, which would muddle most sums.
static inline void wake_all(void)
{
    for (int i = 0; i < s.campaign->enemy_count; i++) {
        s.enemy[i].state = ENEMY_CHASING;
        s.enemy[i].stirred = true;
    }
}

static inline int wounds(int enemy)
{
    return s.enemy[enemy].def->health - s.enemy[enemy].health;
}
