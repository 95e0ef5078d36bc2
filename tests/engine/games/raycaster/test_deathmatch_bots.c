// Long matches between bots, on the arenas and on plain maps of awkward shapes.
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "engine/world/walk.h"
#include "port/level_file.h"
#include "tests/support/bout.h"
#include "tests/support/unit.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SNAPSHOT_MAX = sizeof(struct state) };

static struct bout start_file(const char *path, uint64_t seed)
{
    struct level_file *file = level_file_open(path, true);
    struct bout bout = bout_start(bout_rules(), level_file_source(file), seed, NULL);
    level_file_close(file);
    return bout;
}

// A walled grid, started at (1, 1), whose inside `cell` gives.
static struct bout start_shape(int width, int height, char (*cell)(int x, int y), uint64_t seed)
{
    char *rows = calloc((size_t)(width + 1) * height + 1, 1), *at = rows;
    for (int y = 0; y < height; y++, *at++ = '\n') {
        for (int x = 0; x < width; x++) {
            *at++ = x == 0 || y == 0 || x == width - 1 || y == height - 1 ? '1' : cell(x, y);
        }
    }
    rows[width + 2] = 'N';
    struct bout bout = bout_on_grid(bout_rules(), rows, seed, NULL);
    free(rows);
    return bout;
}

// Returns the ticks that it took.
static int play_to_the_end(struct bout *bout, uint16_t bots, int limit)
{
    bout->present = bots;
    while (bout->rules->request(bout->game).kind == GAME_REQUEST_NONE) {
        assert_true(bout->tick < (uint32_t)limit);
        bout_let_bots_play(bout, bots, TICKS_PER_SECOND);
        for (int who = 0; who < FIGHTERS_MAX; who++) {
            assert_true(
                walk_can_stand(&bout->game->level.grid, bout->match->fighters[who].body.pose.at));
        }
    }
    assert_int_equal(bout->match->fighters[bout->match->winner].frags, FRAG_LIMIT);
    return (int)bout->tick;
}

static void sixteen_play_ten_minutes_on_each_arena_and_all_take_part(void **state)
{
    (void)state;
    glob_t arenas;
    assert_int_equal(glob("maps/arenas/*.cub", 0, NULL, &arenas), 0);
    assert_true(arenas.gl_pathc >= 3);
    for (size_t i = 0; i < arenas.gl_pathc; i++) {
        for (int played = 0; played < 10 * MINUTE;) {
            struct bout bout = start_file(arenas.gl_pathv[i], played);
            played += play_to_the_end(&bout, UINT16_MAX, 5 * MINUTE);
            int frags = 0, deaths = 0;
            for (int who = 0; who < PLAYERS_MAX; who++) {
                assert_true(bout.match->fighters[who].deaths > 0);
                frags += bout.match->fighters[who].frags;
                deaths += bout.match->fighters[who].deaths;
            }
            assert_int_equal(frags, deaths);
            bout_stop(&bout);
        }
    }
    globfree(&arenas);
}

static char open_floor(int x, int y)
{
    return (x * 7 + y * 13) % 1021 ? '0' : '2';
}

static char all_sprites(int x, int y)
{
    return x + y ? '2' : '0';
}

static char all_doors(int x, int y)
{
    return x + y ? 'D' : '0';
}

static char cells_with_doors(int x, int y)
{
    return "1D0"[x % 2 + y % 2];
}

static char serpent(int x, int y)
{
    return y % 2 || x == (y % 4 ? 29 : 1) ? '0' : '1';
}

static char walled_off(int x, int y)
{
    return x == 4 || y == 4 ? '1' : '0';
}

static const struct shape {
    int width, height;
    char (*cell)(int x, int y);
} shapes[] = {{3, 3, open_floor},  {4, 3, open_floor},  {3, 600, open_floor},
              {9, 9, all_sprites}, {14, 14, all_doors}, {21, 21, cells_with_doors},
              {31, 21, serpent},   {20, 20, walled_off}};

static void two_or_sixteen_finish_a_match_on_any_shape_of_map(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const struct shape *shape = &shapes[i / 2];
        struct bout bout = start_shape(shape->width, shape->height, shape->cell, i);
        play_to_the_end(&bout, i % 2 ? UINT16_MAX : 3, 20 * MINUTE);
        bout_stop(&bout);
    }
}

static void the_largest_map_is_played_near_its_start(void **state)
{
    (void)state;
    struct bout bout = start_shape(4096, 4096, open_floor, 1);
    play_to_the_end(&bout, UINT16_MAX, 10 * MINUTE);
    assert_int_equal(bout.game->arena->map.count, PATH_NODES_MAX);

    bout_place(&bout, 0, 4000.5, 4000.5, 0); // and somebody may still walk to its far end
    bout.match->winner = NOBODY;
    bout_let_bots_play(&bout, UINT16_MAX, 100);
    assert_true(bout.match->fighters[0].body.pose.at.x > 4001 * FIXED_ONE);
    bout_stop(&bout);
}

static void a_bot_finds_somebody_who_hides_in_any_cell(void **state)
{
    (void)state;
    struct bout bout = start_file("maps/warren.cub", 2);
    const struct path_map *map = &bout.game->arena->map;
    for (int node = 0; node < map->count; node++) {
        bout_place(&bout, 0, 19.5, 27.5, 0);
        bout_place(&bout, 1, map->nodes[node].x + 0.25, map->nodes[node].y + 0.75, 0);
        for (int ticks = 0; bout.match->fighters[1].health == HEALTH_MAX; ticks++) {
            assert_true(ticks < MINUTE);
            bout_let_bots_play(&bout, 1, 1);
        }
    }
    bout_stop(&bout);
}

// The player has the bot's legs and a D-pad for aiming: no hesitation, but no fine turns either.
static void a_player_who_aims_well_beats_a_bot(void **state)
{
    (void)state;
    struct bout bout = start_file("maps/arenas/core.cub", 3);
    const struct fighter *player = &bout.match->fighters[0], *bot = &bout.match->fighters[1];
    struct sight sight = {&bout.game->level.grid, &bout.game->state.doors, {0}};
    bout.present = 3;
    while (bout.match->winner == NOBODY && bout.tick < 20 * MINUTE) {
        struct command commands[2];
        for (int who = 0; who < 2; who++) {
            commands[who] = (struct command){.seen_tick = bout.tick, .player = (uint8_t)who};
            bout.rules->bot(bout.game, &(struct game_view){.player = who}, &commands[who]);
        }
        struct pose pose = player->body.pose;
        if (bot->alive && sight_is_clear(&sight, pose.at, bot->body.pose.at)) {
            int degrees = (int32_t)(angle_towards(pose.at, bot->body.pose.at) - pose.heading) /
                          (int32_t)(ANGLE_QUARTER / 90);
            commands[0].turn = 0;
            commands[0].buttons = degrees > 4    ? BUTTON_RIGHT
                                  : degrees < -4 ? BUTTON_LEFT
                                                 : BUTTON_A;
        }
        bout_step(&bout, commands, 2);
    }
    assert_int_equal(bout.match->winner, 0);
    assert_true(bot->frags < FRAG_LIMIT / 2);
    bout_stop(&bout);
}

static void a_bot_allows_for_its_unconfirmed_commands(void **state)
{
    (void)state;
    struct bout bout = start_shape(12, 3, open_floor, 1);
    bout_place(&bout, 0, 1.5, 1.5, 45);
    bout_place(&bout, 1, 4.5, 1.5, 0);
    bout_step(&bout, NULL, 0);
    struct command command, sent = {.turn = -0x4000};
    bout.rules->bot(bout.game, &(struct game_view){0}, &command);
    assert_true(command.turn < 0);
    bout.rules->bot(bout.game, &(struct game_view){.unconfirmed = &sent, .unconfirmed_count = 1},
                    &command);
    assert_true(command.turn > 0);
    bout_stop(&bout);
}

static void one_who_loads_a_snapshot_at_any_time_stays_in_step(void **state)
{
    (void)state;
    static uint8_t bytes[SNAPSHOT_MAX];
    struct bout host = start_file("maps/arenas/freezer.cub", 4);
    host.tick = UINT32_MAX - MINUTE;
    for (int i = 0; i < 60; i++) {
        struct bout guest = start_file("maps/arenas/freezer.cub", 4);
        size_t size = host.rules->save(host.game, bytes, sizeof bytes);
        assert_false(guest.rules->load(guest.game, bytes, size - 1));
        assert_true(guest.rules->load(guest.game, bytes, size));
        guest.tick = host.tick;
        guest.present = host.present = i < 20 ? 1 : UINT16_MAX >> i % 3;
        uint64_t before = host.rules->hash(host.game);
        bout_let_bots_play(&host, host.present, 131);
        bout_let_bots_play(&guest, guest.present, 131);
        assert_int_equal(guest.rules->hash(guest.game), host.rules->hash(host.game));
        assert_int_not_equal(before, host.rules->hash(host.game));
        bout_stop(&guest);
    }
    bout_stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_play_ten_minutes_on_each_arena_and_all_take_part),
        cmocka_unit_test(two_or_sixteen_finish_a_match_on_any_shape_of_map),
        cmocka_unit_test(the_largest_map_is_played_near_its_start),
        cmocka_unit_test(a_bot_finds_somebody_who_hides_in_any_cell),
        cmocka_unit_test(a_player_who_aims_well_beats_a_bot),
        cmocka_unit_test(a_bot_allows_for_its_unconfirmed_commands),
        cmocka_unit_test(one_who_loads_a_snapshot_at_any_time_stays_in_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
