// Generated levels, as the loader sees them. tests/maps has the bot play some.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "engine/games/raycaster/campaign/generator/generator.h"
#include "engine/world/level.h"
#include "tests/support/memory_level.h"
#include "tests/support/sortie.h"

enum { TEXT_SIZE = 16384, SEEDS = 16 };

struct census {
    int enemy_health, locks, secrets;
};

// The strict check refuses a level with no way to its exit, or to any item or secret.
static void count(uint64_t seed, int depth, struct census *census)
{
    char text[TEXT_SIZE];
    size_t size = generator_write(seed, depth, text, sizeof text);
    assert_in_range(size, 1, sizeof text);
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, size, true);
    struct game_files files = sortie_files(NULL);
    struct level level;
    if (!level_load(&level, &source, &files)) {
        fail_msg("seed %d, depth %d: %s", (int)seed, depth, result.findings[0].text);
    }
    const struct design *design = level.design;
    for (int i = 0; i < design->thing_count; i++) {
        const struct definition *what = design->things[i].what;
        if (what->kind == CONTENT_ENEMY) {
            census->enemy_health += content_enemy(design->content, what->index)->health;
        }
    }
    const char *map = (const char *)memmem(text, size, "\nMAP\n", 5) + 5;
    for (; map < text + size; map++) {
        census->locks += strchr("RUYG", *map) != NULL;
        census->secrets += *map == '?';
    }
    level_free(&level);
}

static void deeper_levels_are_harder_and_all_can_be_finished(void **state)
{
    (void)state;
    static const int depths[] = {0, 1, 2, 4, 7, 11, 16};
    struct census last = {0};
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
        struct census census = {0};
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            count(seed + SEEDS * i, depths[i], &census);
        }
        assert_true(census.enemy_health > last.enemy_health);
        assert_true(census.locks >= SEEDS && census.secrets >= SEEDS);
        last = census;
    }
}

static void any_seed_and_depth_will_do(void **state)
{
    (void)state;
    struct census census = {0};
    count(UINT64_MAX, INT32_MAX, &census);
    assert_true(census.locks > 0);
}

static void a_short_buffer_gets_the_size_and_is_not_overrun(void **state)
{
    (void)state;
    size_t size = generator_write(5, 3, NULL, 0);
    char *text = malloc(size - 1); // the sanitizer guards its end
    assert_int_equal(generator_write(5, 3, text, size - 1), size);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deeper_levels_are_harder_and_all_can_be_finished),
        cmocka_unit_test(any_seed_and_depth_will_do),
        cmocka_unit_test(a_short_buffer_gets_the_size_and_is_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
