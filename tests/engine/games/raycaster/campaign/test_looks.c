// What a player sees of the campaign.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/ui/font.h"
#include "tests/support/bout.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"
#include "tests/support/yard.h"

enum { TEXT_SIZE = 4096 };

static uint32_t pixels[YARD_WIDTH * YARD_HEIGHT], other[YARD_WIDTH * YARD_HEIGHT];

static void drawing_and_listening_change_no_hash(void **state)
{
    (void)state;
    struct sortie seen = yard_enter(MODE_COOP), unseen = yard_enter(MODE_COOP);
    const struct command guess = {.buttons = BUTTON_A | BUTTON_UP | BUTTON_SELECT};
    seen.present = unseen.present = 7;
    for (int i = 0; i < 300; i++) {
        struct game_view view = {i % 3, &guess, i % 2, guess, FIXED_HALF, .lag = 100};
        yard_draw(&seen, view, pixels, 64, 48);
        seen.rules->listen(seen.game, &view, (struct sound_request[SOUND_REQUESTS_MAX]){0});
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
        yard_draw(sortie, view, on_black, width, height);
        yard_draw(sortie, view, on_white, width, height);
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
    struct sortie sortie = sortie_load(bout_rules(), yard_plan(MODE_CAMPAIGN));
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
    struct sortie sortie = yard_enter(MODE_COOP);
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
    snprintf(text, sizeof text, YARD_LEGEND "TITLE %.*s\nBRIEF %s@\n", DESIGN_LINE_SIZE - 1, words,
             words);
    struct sortie_plan plan = yard_plan(MODE_CAMPAIGN);
    plan.keys = text;
    struct sortie sortie = sortie_load(bout_rules(), plan);
    sortie_tap(&sortie, BUTTON_A);
    expect_good_at_every_size(&sortie, false);

    const struct overlay *overlay = &sortie.game->looks.overlay;
    do {
        sortie_wait(&sortie, TICKS_PER_SECOND);
        yard_draw(&sortie, (struct game_view){0}, pixels, 240, 240);
        assert_true(sortie.tick < 120 * TICKS_PER_SECOND);
    } while (overlay->glyphs[overlay->glyph_count - 1] != '@');
    sortie_stop(&sortie);
}

static void an_enemy_is_drawn_between_ticks(void **state)
{
    (void)state;
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
    const struct enemy *drone = sortie.campaign->enemies;
    sortie_place(&sortie, 0, 10.3, 1.5, 0);
    while (!drone->legs->x && !drone->legs->y && sortie.tick < 10 * TICKS_PER_SECOND) {
        sortie_wait(&sortie, 1);
    }
    sortie_wait(&sortie, BEAT_TICKS / 2);
    yard_draw_bare(&sortie, other);
    yard_draw(&sortie, (struct game_view){.bare = true, .lag = 200}, pixels, YARD_WIDTH,
              YARD_HEIGHT);
    assert_true(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT) > 0);
    sortie_stop(&sortie);
}

static void a_switch_and_a_pushed_wall_show_their_state_also_after_a_load(void **state)
{
    (void)state;
    static uint8_t saved[1 << 16];
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
    sortie_place(&sortie, 0, 3.5, 1.5, 270);
    size_t size = sortie.rules->save(sortie.game, saved, sizeof saved);
    yard_draw_bare(&sortie, other);
    sortie_tap(&sortie, BUTTON_A);
    yard_draw_bare(&sortie, pixels);
    assert_true(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT) > 1000);
    assert_true(sortie.rules->load(sortie.game, saved, size));
    yard_draw_bare(&sortie, pixels);
    assert_int_equal(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT), 0);

    // From so near, the wall fills the picture.
    sortie_place(&sortie, 0, 2.5, 2.7, 90);
    yard_draw_bare(&sortie, other);
    sortie_tap(&sortie, BUTTON_A);
    sortie_wait(&sortie, PUSH_TICKS_PER_CELL / 2);
    yard_draw_bare(&sortie, pixels);
    assert_true(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT) >
                YARD_WIDTH * YARD_HEIGHT / 2);
    sortie_wait(&sortie, DESIGN_PUSH_CELLS * PUSH_TICKS_PER_CELL);
    sortie_place(&sortie, 0, 2.5, 2.7 + DESIGN_PUSH_CELLS, 90);
    yard_draw_bare(&sortie, pixels);
    assert_int_equal(count_differences(pixels, other, YARD_WIDTH * YARD_HEIGHT), 0);
    sortie_stop(&sortie);
}

static void a_blast_in_the_face_leaves_most_of_the_view(void **state)
{
    (void)state;
    struct sortie sortie = yard_enter(MODE_CAMPAIGN);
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
        yard_draw_bare(&sortie, pixels);
        int fiery = 0;
        for (int at = 0; at < YARD_WIDTH * YARD_HEIGHT; at++) {
            fiery += (pixels[at] >> 16 & 0xff) > (pixels[at] & 0xff) + 80;
        }
        most = int_max(most, fiery);
    }
    assert_in_range(most, YARD_WIDTH * YARD_HEIGHT / 20, YARD_WIDTH * YARD_HEIGHT / 3);
    sortie_stop(&sortie);
}

static int count_changes_in_six_seconds(const char *room)
{
    struct sortie sortie = sortie_start(
        bout_rules(), (struct sortie_plan){"#####\n#E.Y#\n#####\n", room, .seen = true});
    int changes = 0;
    for (int i = 0; i < 6 * TICKS_PER_SECOND / 4; i++, sortie_wait(&sortie, 4)) {
        yard_draw(&sortie, (struct game_view){.bare = true}, i % 2 ? pixels : other, 64, 48);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_and_listening_change_no_hash),
        cmocka_unit_test(every_screen_fills_the_picture_and_keeps_its_text_inside),
        cmocka_unit_test(the_fullest_hud_fits_at_every_size),
        cmocka_unit_test(the_longest_title_and_briefing_stay_inside_and_roll_to_their_end),
        cmocka_unit_test(an_enemy_is_drawn_between_ticks),
        cmocka_unit_test(a_switch_and_a_pushed_wall_show_their_state_also_after_a_load),
        cmocka_unit_test(a_blast_in_the_face_leaves_most_of_the_view),
        cmocka_unit_test(walls_and_floors_move_and_lamps_flicker_only_where_a_level_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
