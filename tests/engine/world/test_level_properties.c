// Seeded random scenes. memory_level_load checks the promises of level.h on each.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/memory_level.h"
#include "tests/support/seeded.h"
#include "tests/support/unit.h"

#define KEYS "NO n.png\nSO s.png\nWE w.png\nEA e.png\nS s.png\nF 1,2,3\nC 4,5,6\n"

enum { SIDE = 9, ROUNDS = 5000 };

// A first row of walls, and a player anywhere below it.
static void make_grid(char cells[SIDE][SIDE], uint32_t *seed)
{
    static const char mix[] = "1111111000  2D";
    memset(cells[0], '1', SIDE);
    for (int i = SIDE; i < SIDE * SIDE; i++) {
        cells[i / SIDE][i % SIDE] = mix[seeded_below(seed, sizeof mix - 1)];
    }
    cells[1 + seeded_below(seed, SIDE - 1)][seeded_below(seed, SIDE)] = 'N';
}

static bool is_beside(char cells[SIDE][SIDE], int x, int y, char wanted)
{
    for (int way = 0; way < 4; way++) {
        int to_x = x + (way == 0) - (way == 1), to_y = y + (way == 2) - (way == 3);
        bool beyond = to_x < 0 || to_y < 0 || to_x == SIDE || to_y == SIDE;
        if ((beyond ? '~' : cells[to_y][to_x]) == wanted) {
            return true;
        }
    }
    return false;
}

// The slow, obvious way: spread the outside (`~`) and the player until nothing can change.
static bool is_closed(char cells[SIDE][SIDE])
{
    bool closed = true;
    for (int step = 0; step < SIDE * SIDE * SIDE * SIDE / 2; step++) {
        int x = step % SIDE, y = step / SIDE % SIDE;
        char *cell = &cells[y][x];
        if (*cell == ' ' && is_beside(cells, x, y, '~')) {
            *cell = '~';
        } else if (strchr("02D", *cell) && is_beside(cells, x, y, 'N')) {
            *cell = 'N';
        }
        closed &= *cell != 'N' || !is_beside(cells, x, y, '~');
    }
    return closed;
}

static void a_grid_loads_exactly_when_the_player_cannot_walk_out(void **state)
{
    (void)state;
    uint32_t seed = 1;
    int loaded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char cells[SIDE][SIDE], text[300];
        make_grid(cells, &seed);
        int size = snprintf(text, sizeof text, KEYS);
        for (int y = 0; y < SIDE; y++) {
            size += snprintf(text + size, sizeof text - (size_t)size, "%.*s\n", SIDE, cells[y]);
        }
        struct memory_level result;
        memory_level_load(&result, text, (size_t)size, false);
        if (result.loaded != is_closed(cells)) {
            fail_msg("wrongly %s:\n%s", result.loaded ? "loaded" : "refused", text);
        }
        loaded += result.loaded;
        level_free(&result.level);
    }
    assert_in_range(loaded, ROUNDS / 10, ROUNDS * 9 / 10);
}

static void a_damaged_scene_loads_whole_or_is_refused_with_a_reason(void **state)
{
    (void)state;
    static const char clean[] = "R 64 64\n" KEYS "\n 11111\n110201\n1N1D01\n111111\n";
    static const char bytes[] = " \t\r\n#,.0129DdNSFx+-\xC3\xA9";
    uint32_t seed = 2;
    int loaded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        // On the heap, at its exact size, so that a read past the end is caught.
        int size = (int)sizeof clean - 1 - seeded_below(&seed, 3);
        char *text = malloc((size_t)size);
        assert_non_null(text);
        memcpy(text, clean, (size_t)size);
        for (int changes = 1 + seeded_below(&seed, 4); changes > 0; changes--) {
            text[seeded_below(&seed, size)] = bytes[seeded_below(&seed, sizeof bytes)];
        }
        struct memory_level lenient, strict;
        memory_level_load(&lenient, text, (size_t)size, false);
        memory_level_load(&strict, text, (size_t)size, true);
        assert_int_equal(strict.loaded, lenient.finding_count == 0);
        loaded += lenient.loaded;
        level_free(&lenient.level);
        level_free(&strict.level);
        free(text);
    }
    assert_in_range(loaded, ROUNDS / 10, ROUNDS * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_loads_exactly_when_the_player_cannot_walk_out),
        cmocka_unit_test(a_damaged_scene_loads_whole_or_is_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
