// What a player sees and hears of the campaign, with the base game's own definitions and art.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/ui/font.h"
#include "tests/support/bout.h"
#include "tests/support/memory_level.h"
#include "tests/support/sortie.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { WIDTH = 320, HEIGHT = 240, TEXT_SIZE = 4096, LOG_SIZE = 8192 };

#define LEGEND                                                                             \
    "MUSIC depths\nPAR 90\nCELL s switch opens=t\nCELL G gate tag=t\nCELL ? rock secret\n" \
    "CELL o overseer deaf facing=east\n"                                                   \
    "CELL ! hint=\"A hint so long that it needs a second line on any small screen\"\n"

static const char YARD[] = "###s###X########\n"
                           "#E.!.r...D....d#\n"
                           "#........#######\n"
                           "##?#####G###\n"
                           " #.#   #..o#\n"
                           " #.#   #####\n"
                           " #.#\n"
                           " ###\n";

static struct game_files files;
static char images_read[LOG_SIZE], complaints[LOG_SIZE];
static const char *too_narrow; // an image that is measured wrongly, or NULL
static uint32_t pixels[WIDTH * HEIGHT], other[WIDTH * HEIGHT];

static void note(char log[LOG_SIZE], const char *name, const char *more)
{
    snprintf(log + strlen(log), LOG_SIZE - strlen(log), "%s: %s\n", name, more);
}

static enum image_status read_image(const char *name, struct image *image, size_t room, char *why)
{
    if (room > 0) {
        note(images_read, name, "");
    }
    enum image_status status = BOUT_ART.read_image(name, image, room, why);
    image->width -= too_narrow && strstr(name, too_narrow);
    return status;
}

static void complain(const char *name, const char *why)
{
    note(complaints, name, why);
}

static struct sortie_plan yard(enum mode mode)
{
    files = sortie_files(NULL);
    files.read_image = read_image;
    files.complain = complain;
    images_read[0] = complaints[0] = '\0';
    return (struct sortie_plan){.rows = YARD,
                                .keys = LEGEND "TITLE The yard\nBRIEF Go on.\nENDING All done.\n",
                                .mode = mode,
                                .seen = true,
                                .files = &files};
}

static struct sortie enter_yard(enum mode mode)
{
    struct sortie sortie = sortie_start(bout_rules(), yard(mode));
    assert_string_equal(complaints, "");
    return sortie;
}

static void draw(const struct sortie *sortie, struct game_view view, void *picture, int width,
                 int height)
{
    sortie->rules->draw(sortie->game, &view,
                        &(struct canvas){picture, width, height, 4 * width, .scale = 1});
}

// Zeroed if it is not asked for.
static struct sound_request listen_for(const struct sortie *sortie, struct game_view view,
                                       const char *file)
{
    struct sound_request requests[SOUND_REQUESTS_MAX];
    for (int i = sortie->rules->listen(sortie->game, &view, requests); i-- > 0;) {
        if (strcmp(requests[i].file, file) == 0) {
            return requests[i];
        }
    }
    return (struct sound_request){0};
}

static struct sound_request wait_to_hear(struct sortie *sortie, const char *file)
{
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        sortie_wait(sortie, 1);
        struct sound_request heard = listen_for(sortie, (struct game_view){0}, file);
        if (heard.file) {
            return heard;
        }
    }
    fail_msg("%s was never heard", file);
    return (struct sound_request){0};
}

static int count_differences(const uint32_t *a, const uint32_t *b, int count)
{
    int differences = 0;
    for (int i = 0; i < count; i++) {
        differences += (a[i] ^ b[i]) << 8 != 0;
    }
    return differences;
}

static void draw_bare(const struct sortie *sortie, uint32_t *picture)
{
    draw(sortie, (struct game_view){.bare = true}, picture, WIDTH, HEIGHT);
}

static void drawing_and_listening_change_no_hash(void **state)
{
    (void)state;
    struct sortie seen = enter_yard(MODE_COOP), unseen = enter_yard(MODE_COOP);
    const struct command guess = {.buttons = BUTTON_A | BUTTON_UP | BUTTON_SELECT};
    seen.present = unseen.present = 7;
    for (int i = 0; i < 300; i++) {
        struct game_view view = {i % 3, &guess, i % 2, guess, FIXED_HALF, .lag = 100};
        draw(&seen, view, pixels, 64, 48);
        listen_for(&seen, view, "");
        sortie_mash(&seen, 1, 7);
        sortie_mash(&unseen, 1, 7);
        assert_int_equal(seen.rules->hash(seen.game), unseen.rules->hash(unseen.game));
    }
    assert_true(seen.campaign->events.count > 50);
    sortie_stop(&seen);
    sortie_stop(&unseen);
}

static void expect_text_inside(const struct overlay *overlay, int width, int height, bool whole)
{
    const char *ellipsis = "…";
    uint32_t cut = font_next_glyph(&ellipsis);
    assert_in_range(overlay->count, 1, OVERLAY_ITEMS_MAX - 1);
    for (const struct overlay_item *item = overlay->items; item < overlay->items + overlay->count;
         item++) {
        struct rect area = item->area;
        if (item->kind == OVERLAY_TEXT &&
            (area.x < 0 || area.y < 0 || area.x + area.width > width ||
             area.y + area.height > height)) {
            fail_msg("at %dx%d, text lies at %d,%d and is %d wide", width, height, area.x, area.y,
                     area.width);
        }
    }
    for (int i = 0; whole && i < overlay->glyph_count; i++) {
        assert_int_not_equal(overlay->glyphs[i], cut);
    }
}

// With `whole`, no text may have been cut short from 240x240 up.
static void expect_good_at_every_size(const struct sortie *sortie, bool whole)
{
    static const int sizes[][2] = {{1, 1},     {80, 48},   {160, 128}, {240, 240},  {240, 320},
                                   {320, 240}, {480, 320}, {641, 481}, {1920, 1080}};
    struct game_view view = {.names = {"Zoë", "Łukasz", "Nguyễn", "Çağla"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        size_t size = sizeof(uint32_t) * width * height;
        uint32_t *on_black = calloc(1, size), *on_white = memset(malloc(size), 0xff, size);
        draw(sortie, view, on_black, width, height);
        draw(sortie, view, on_white, width, height);
        assert_int_equal(count_differences(on_black, on_white, width * height), 0);
        if (height >= 48) {
            expect_text_inside(&sortie->game->looks.overlay, width, height, whole && width >= 240);
        }
        free(on_black);
        free(on_white);
    }
}

static void every_screen_fills_the_picture_and_keeps_its_text_inside(void **state)
{
    (void)state;
    struct sortie sortie = sortie_load(bout_rules(), yard(MODE_CAMPAIGN));
    const struct campaign *campaign = sortie.campaign;
    for (enum phase phase = PHASE_CHOOSING; phase < PHASE_PLAYING; phase++) {
        sortie_wait(&sortie, TICKS_PER_SECOND);
        assert_int_equal(campaign->phase, phase);
        expect_good_at_every_size(&sortie, true);
        sortie_tap(&sortie, BUTTON_A);
    }
    sortie_order(&sortie, "open");
    sortie_place(&sortie, 0, 8.5, 4.5, 0);
    sortie_tap(&sortie, BUTTON_A);
    while (campaign->phase == PHASE_PLAYING && sortie.tick < 60 * TICKS_PER_SECOND) {
        sortie_wait(&sortie, TICKS_PER_SECOND);
    }
    assert_int_equal(campaign->phase, PHASE_GAME_OVER);
    sortie_wait(&sortie, TICKS_PER_SECOND);
    expect_good_at_every_size(&sortie, true);

    sortie_tap(&sortie, BUTTON_DOWN);
    sortie_tap(&sortie, BUTTON_A);
    sortie_order(&sortie, "finish");
    sortie_wait(&sortie, 2 * TALLY_COUNT_TICKS);
    assert_int_equal(campaign->phase, PHASE_TALLY);
    expect_good_at_every_size(&sortie, true);
    sortie_tap(&sortie, BUTTON_A);
    assert_int_equal(campaign->phase, PHASE_ENDING);
    expect_good_at_every_size(&sortie, true);
    sortie_stop(&sortie);
}

static void the_fullest_hud_fits_at_every_size(void **state)
{
    (void)state;
    struct sortie sortie = enter_yard(MODE_COOP);
    sortie.present = UINT16_MAX;
    sortie_hold(&sortie, BUTTON_UP, 40);
    assert_true(sortie.hero->cues.note_is_hint);
    expect_good_at_every_size(&sortie, true);

    sortie_order(&sortie, "give all");
    sortie_order(&sortie, "open");
    sortie_order(&sortie, "reveal");
    sortie_place(&sortie, 0, 8.5, 4.5, 0);
    sortie_tap(&sortie, BUTTON_A);
    while (sortie.hero->cues.hurt_at == 0 && sortie.tick < 60 * TICKS_PER_SECOND) {
        sortie.buttons[0] = BUTTON_X;
        sortie_wait(&sortie, 1);
    }
    assert_int_not_equal(sortie.campaign->boss, NONE);
    expect_good_at_every_size(&sortie, true);
    sortie_tap(&sortie, BUTTON_UP);
    assert_true(sortie.hero->body.shows_map);
    expect_good_at_every_size(&sortie, true);
    sortie_stop(&sortie);
}

static void the_longest_title_and_briefing_stay_inside_and_roll_to_their_end(void **state)
{
    (void)state;
    char text[TEXT_SIZE], words[DESIGN_STORY_SIZE - 2] = "";
    for (size_t i = 0; i + 1 < sizeof words; i++) {
        words[i] = i % 37 == 36 ? ' ' : 'W';
    }
    snprintf(text, sizeof text, LEGEND "TITLE %.*s\nBRIEF %s@\n", DESIGN_LINE_SIZE - 1, words,
             words);
    struct sortie_plan plan = yard(MODE_CAMPAIGN);
    plan.keys = text;
    struct sortie sortie = sortie_load(bout_rules(), plan);
    sortie_tap(&sortie, BUTTON_A);
    expect_good_at_every_size(&sortie, false);

    const struct overlay *overlay = &sortie.game->looks.overlay;
    do {
        sortie_wait(&sortie, TICKS_PER_SECOND);
        draw(&sortie, (struct game_view){0}, pixels, 240, 240);
        assert_true(sortie.tick < 120 * TICKS_PER_SECOND);
    } while (overlay->glyphs[overlay->glyph_count - 1] != '@');
    sortie_stop(&sortie);
}

static struct sound_request hear_the_door_from(double x, double degrees)
{
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, x, 1.5, degrees);
    listen_for(&sortie, (struct game_view){0}, "");
    sortie.game->state.doors = (struct doors){{{.x = 9, .y = 1, .hold = DOOR_HOLD_TICKS}}, 1};
    struct sound_request heard = wait_to_hear(&sortie, "sounds/door-open.wav");
    sortie_wait(&sortie, 1);
    assert_null(listen_for(&sortie, (struct game_view){0}, "sounds/door-open.wav").file);
    sortie_stop(&sortie);
    return heard;
}

static void a_sound_is_louder_on_its_own_side_and_when_near(void **state)
{
    (void)state;
    struct sound_request right = hear_the_door_from(6.5, 270), left = hear_the_door_from(6.5, 90);
    struct sound_request ahead = hear_the_door_from(6.5, 0), far = hear_the_door_from(1.5, 0);
    assert_true(right.right > 2 * right.left && right.left > 0);
    assert_true(left.left > 2 * left.right && left.right > 0);
    assert_int_equal(ahead.left, ahead.right);
    assert_in_range(far.left, 1, ahead.left * 2 / 3);
}

static void an_enemy_is_heard_from_where_it_is_over_the_levels_music(void **state)
{
    (void)state;
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, 10.5, 1.5, 90);
    struct sound_request heard = wait_to_hear(&sortie, "sounds/drone-attack.wav");
    assert_true(heard.left > 2 * heard.right);
    assert_int_equal(listen_for(&sortie, (struct game_view){0}, "music/depths.wav").kind,
                     SOUND_MUSIC);
    sortie_stop(&sortie);
}

static void ones_own_shot_is_seen_and_heard_at_once_and_only_once(void **state)
{
    (void)state;
    static const char file[] = "sounds/riveter.wav";
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    sortie_wait(&sortie, TICKS_PER_SECOND);
    assert_null(listen_for(&sortie, (struct game_view){0}, file).file);
    struct command shot = {.seen_tick = sortie.tick, .buttons = BUTTON_A};
    draw(&sortie, (struct game_view){0}, other, WIDTH, HEIGHT);
    draw(&sortie, (struct game_view){.forming = shot}, pixels, WIDTH, HEIGHT);
    assert_true(count_differences(pixels, other, WIDTH * HEIGHT) > WIDTH * HEIGHT / 4);

    struct sound_request heard = listen_for(&sortie, (struct game_view){.forming = shot}, file);
    assert_true(heard.left == SOUND_FULL && heard.right == SOUND_FULL);
    assert_null(listen_for(&sortie, (struct game_view){0, &shot, 1, .lag = 0}, file).file);
    sortie_step(&sortie, &shot, 1);
    assert_null(listen_for(&sortie, (struct game_view){0}, file).file);
    sortie_stop(&sortie);
}

static void a_plain_scene_is_silent_and_bare_and_needs_no_files(void **state)
{
    (void)state;
    static const char text[] = "NO n\nSO s\nWE w\nEA e\nF 9,9,9\nC 1,1,1\n11111\n1ED01\n11111\n";
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, strlen(text), false);
    struct sortie sortie = {.rules = bout_rules(), .present = 1};
    sortie.game =
        sortie.rules->start(&(struct game_setup){.level = &source, .mode = MODE_CAMPAIGN});
    struct sound_request requests[SOUND_REQUESTS_MAX];
    sortie_tap(&sortie, BUTTON_A);
    assert_int_equal(sortie.game->state.doors.count, 1);
    assert_int_equal(sortie.rules->listen(sortie.game, &(struct game_view){0}, requests), 0);
    draw(&sortie, (struct game_view){0}, pixels, WIDTH, HEIGHT);
    assert_int_equal(sortie.game->looks.overlay.count, 0);
    sortie_stop(&sortie);
}

static void an_enemy_is_drawn_between_ticks(void **state)
{
    (void)state;
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    const struct enemy *drone = sortie.campaign->enemies;
    sortie_place(&sortie, 0, 10.3, 1.5, 0);
    while (!drone->legs->x && !drone->legs->y && sortie.tick < 10 * TICKS_PER_SECOND) {
        sortie_wait(&sortie, 1);
    }
    sortie_wait(&sortie, BEAT_TICKS / 2);
    draw_bare(&sortie, other);
    draw(&sortie, (struct game_view){.bare = true, .lag = 200}, pixels, WIDTH, HEIGHT);
    assert_true(count_differences(pixels, other, WIDTH * HEIGHT) > 0);
    sortie_stop(&sortie);
}

static void a_switch_and_a_pushed_wall_show_their_state_also_after_a_load(void **state)
{
    (void)state;
    static uint8_t saved[1 << 16];
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, 3.5, 1.5, 270);
    size_t size = sortie.rules->save(sortie.game, saved, sizeof saved);
    draw_bare(&sortie, other);
    sortie_tap(&sortie, BUTTON_A);
    draw_bare(&sortie, pixels);
    assert_true(count_differences(pixels, other, WIDTH * HEIGHT) > 1000);
    assert_true(sortie.rules->load(sortie.game, saved, size));
    draw_bare(&sortie, pixels);
    assert_int_equal(count_differences(pixels, other, WIDTH * HEIGHT), 0);

    // From so near, the wall fills the picture.
    sortie_place(&sortie, 0, 2.5, 2.7, 90);
    draw_bare(&sortie, other);
    sortie_tap(&sortie, BUTTON_A);
    sortie_wait(&sortie, PUSH_TICKS_PER_CELL / 2);
    draw_bare(&sortie, pixels);
    assert_true(count_differences(pixels, other, WIDTH * HEIGHT) > WIDTH * HEIGHT / 2);
    sortie_wait(&sortie, DESIGN_PUSH_CELLS * PUSH_TICKS_PER_CELL);
    sortie_place(&sortie, 0, 2.5, 2.7 + DESIGN_PUSH_CELLS, 90);
    draw_bare(&sortie, pixels);
    assert_int_equal(count_differences(pixels, other, WIDTH * HEIGHT), 0);
    sortie_stop(&sortie);
}

static void a_blast_in_the_face_leaves_most_of_the_view(void **state)
{
    (void)state;
    struct sortie sortie = enter_yard(MODE_CAMPAIGN);
    struct events *events = &sortie.campaign->events;
    sortie_place(&sortie, 0, 1.5, 2.5, 0);
    for (int i = 0; i < 8; i++) {
        events->ring[events->count++ % EVENTS_KEPT] =
            (struct event){.clock = sortie.campaign->clock,
                           .at = stage_pose(2.0, 2.3 + 0.05 * i, 0).at,
                           .effect = EFFECT_BLAST};
    }
    int most = 0;
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++, sortie_wait(&sortie, 1)) {
        draw_bare(&sortie, pixels);
        int fiery = 0;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            fiery += (pixels[at] >> 16 & 0xff) > (pixels[at] & 0xff) + 80;
        }
        most = int_max(most, fiery);
    }
    assert_in_range(most, WIDTH * HEIGHT / 20, WIDTH * HEIGHT / 3);
    sortie_stop(&sortie);
}

static int count_in(const char *log, const char *name)
{
    int count = 0;
    for (; (log = strstr(log, name)); log++) {
        count++;
    }
    return count;
}

static void a_level_reads_what_it_can_show_and_each_file_once(void **state)
{
    (void)state;
    struct sortie first = enter_yard(MODE_CAMPAIGN);
    assert_int_equal(count_in(images_read, "enemies/overseer"), 1); // for all three of its phases
    assert_int_equal(count_in(images_read, "enemies/sapper"), 1);   // which the second calls up
    assert_int_equal(count_in(images_read, "enemies/sentry"), 0);
    assert_int_equal(count_in(images_read, "walls/"), 7);
    assert_int_equal(count_in(images_read, "deathmatch/"), 0);

    struct sortie_plan plan = yard(MODE_CAMPAIGN);
    plan.outgoing = first.game;
    struct sortie next = sortie_start(bout_rules(), plan);
    assert_int_equal(count_in(images_read, "\n"), count_in(images_read, "planes/"));
    draw_bare(&first, other);
    sortie_stop(&first);
    draw_bare(&next, pixels);
    assert_int_equal(count_differences(pixels, other, WIDTH * HEIGHT), 0);
    sortie_stop(&next);
}

static void an_image_of_the_wrong_size_is_named_and_play_goes_on(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"enemies/drone", "art/enemies/drone.png: it must be 512x512, and is 511x512\n"},
        {"walls/switch", "art/walls/switch.png: it must be 128x64, and is 127x64\n"},
        {"planes/slabs",
         "art/planes/slabs.png: it must be 1 to 16 frames of 64x64 in a row, and is 63x64\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        too_narrow = cases[i][0];
        struct sortie sortie = sortie_load(bout_rules(), yard(MODE_CAMPAIGN));
        too_narrow = NULL;
        assert_string_equal(complaints, cases[i][1]);
        draw_bare(&sortie, pixels);
        sortie_stop(&sortie);
    }
}

static int count_changes_in_six_seconds(const char *room)
{
    struct sortie sortie = sortie_start(
        bout_rules(), (struct sortie_plan){"#####\n#E.Y#\n#####\n", room, .seen = true});
    int changes = 0;
    for (int i = 0; i < 6 * TICKS_PER_SECOND / 4; i++, sortie_wait(&sortie, 4)) {
        draw(&sortie, (struct game_view){.bare = true}, i % 2 ? pixels : other, 64, 48);
        changes += i > 0 && count_differences(pixels, other, 64 * 48) > 0;
    }
    sortie_stop(&sortie);
    return changes;
}

static void walls_and_floors_move_and_lamps_flicker_only_where_a_level_asks(void **state)
{
    (void)state;
    assert_int_equal(count_changes_in_six_seconds("ROOM Y light=200"), 0);
    assert_true(count_changes_in_six_seconds("ROOM Y wall=furnace") > 10);
    assert_true(count_changes_in_six_seconds("CELL Y floor=melt") > 10);
    assert_in_range(count_changes_in_six_seconds("ROOM Y light=200 flicker"), 2, 18);
}

static void too_many_pairs_of_floor_and_ceiling_are_refused(void **state)
{
    (void)state;
    static const char *const moving[] = {"melt", "sludge", "coolant", "live-grid"};
    static const char *const still[] = {"slabs", "lino",  "carpet", "frost", "dirt",
                                        "moss",  "tread", "deck",   "hex"};
    static const char marks[] = "abcdefghijklmnopqrstuvwxyz23456789+-";
    char text[TEXT_SIZE] = "WARREN 1\nEXIT none\nROOM wall=rock floor=dirt ceiling=dirt\n";
    for (int i = 0; marks[i]; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "CELL %c floor=%s ceiling=%s\n",
                 marks[i], moving[i % COUNT_OF(moving)], still[i / COUNT_OF(moving)]);
    }
    static const char wall[] = "#######################################";
    snprintf(text + strlen(text), sizeof text - strlen(text), "MAP\n%s\n#E%s#\n%s\n", wall, marks,
             wall);
    struct memory_level result = {0};
    struct level_source source = memory_level_source(&result, text, strlen(text), false);
    files = sortie_files(NULL);
    assert_null(bout_rules()->start(&(struct game_setup){.level = &source, .files = &files}));
    assert_non_null(strstr(result.findings[0].text, "pairs of floor and ceiling"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_and_listening_change_no_hash),
        cmocka_unit_test(every_screen_fills_the_picture_and_keeps_its_text_inside),
        cmocka_unit_test(the_fullest_hud_fits_at_every_size),
        cmocka_unit_test(the_longest_title_and_briefing_stay_inside_and_roll_to_their_end),
        cmocka_unit_test(a_sound_is_louder_on_its_own_side_and_when_near),
        cmocka_unit_test(an_enemy_is_heard_from_where_it_is_over_the_levels_music),
        cmocka_unit_test(ones_own_shot_is_seen_and_heard_at_once_and_only_once),
        cmocka_unit_test(a_plain_scene_is_silent_and_bare_and_needs_no_files),
        cmocka_unit_test(an_enemy_is_drawn_between_ticks),
        cmocka_unit_test(a_switch_and_a_pushed_wall_show_their_state_also_after_a_load),
        cmocka_unit_test(a_blast_in_the_face_leaves_most_of_the_view),
        cmocka_unit_test(walls_and_floors_move_and_lamps_flicker_only_where_a_level_asks),
        cmocka_unit_test(too_many_pairs_of_floor_and_ceiling_are_refused),
        cmocka_unit_test(a_level_reads_what_it_can_show_and_each_file_once),
        cmocka_unit_test(an_image_of_the_wrong_size_is_named_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
