// What is seen and heard.
#include <stdio.h>
#include <unistd.h>

#include "tests/engine/games/blocks/sitting.h"
#include "tests/support/unit.h"

static const struct spot SIZES[] = {{240, 240}, {320, 240}, {640, 480}};

static struct sitting duel;

static int begin(void **state)
{
    (void)state;
    duel = sitting_open(MODE_VERSUS, 3);
    duel.present = 7;
    sitting_begin(&duel);
    return 0;
}

static int end(void **state)
{
    (void)state;
    sitting_close(&duel);
    return 0;
}

static struct game_view view_of(int player, int buttons)
{
    return (struct game_view){.player = player, .forming = sitting_command(&duel, player, buttons)};
}

// The box, in dots, round the pixels in which a view differs from `before`, which is freed.
static struct rect change(uint32_t *before, struct game_view view, struct spot size)
{
    uint32_t *after = sitting_draw(&duel, view, size.x, size.y);
    int zoom = layout_for(size.x, size.y, SEATS).zoom;
    int left = size.x, top = size.y, right = -1, bottom = -1;
    for (int i = 0; i < size.x * size.y; i++) {
        if (before[i] != after[i]) {
            left = int_min(left, i % size.x / zoom);
            right = int_max(right, i % size.x / zoom);
            top = int_min(top, i / size.x / zoom);
            bottom = i / size.x / zoom;
        }
    }
    free(before);
    free(after);
    return (struct rect){left, top, right + 1 - left, bottom + 1 - top};
}

static bool is_within(struct rect part, struct rect whole)
{
    struct rect both = rect_overlap(part, whole);
    return !rect_is_empty(part) && both.width == part.width && both.height == part.height;
}

static void ones_own_well_is_on_the_left_and_the_others_moves_on_the_right(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(SIZES) * 3; i++) {
        struct spot size = SIZES[i / 3];
        int player = i % 3;
        uint32_t *before = sitting_draw(&duel, view_of(player, 0), size.x, size.y);
        sitting_tap(&duel, 1, i % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
        struct layout layout = layout_for(size.x, size.y, SEATS);
        assert_true(layout.places[0].well.x < layout.places[1].well.x);
        assert_true(
            is_within(change(before, view_of(player, 0), size), layout.places[player != 1].well));
    }
}

static void a_press_moves_the_piece_and_its_ghost_in_the_next_frame(void **state)
{
    (void)state;
    struct command on_the_way[TICKS_PER_SECOND / 10];
    for (int i = 0; i < COUNT_OF(on_the_way); i++) {
        on_the_way[i] = sitting_command(&duel, 1, 0);
    }
    struct game_view view = view_of(1, 0);
    view.unconfirmed = on_the_way;
    view.unconfirmed_count = COUNT_OF(on_the_way);
    uint64_t hash = RULES->hash(duel.game);
    uint32_t *before = sitting_draw(&duel, view, 320, 240);
    view.forming.buttons = BUTTON_LEFT;
    struct rect moved = change(before, view, SIZES[1]);
    struct layout layout = layout_for(320, 240, SEATS);
    assert_true(is_within(moved, layout.places[0].well));
    assert_true(moved.height > (SEEN_ROWS - 2) * layout.cell); // from the rim to the floor
    assert_int_equal(RULES->hash(duel.game), hash);
}

static void the_warning_the_hole_the_next_and_the_held_are_shown(void **state)
{
    (void)state;
    for (const struct spot *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        struct layout layout = layout_for(size->x, size->y, SEATS);
        const struct well_place *own = &layout.places[0];
        struct well *well = duel.wells[0];

        uint32_t *before = sitting_draw(&duel, view_of(0, 0), size->x, size->y);
        well_send(well, 3);
        struct rect warning = change(before, view_of(0, 0), *size);
        assert_true(is_within(warning, own->gauge) && warning.height == 3 * layout.cell - 1);

        for (int *field = &well->dealt; field; field = field == &well->dealt ? &well->held : NULL) {
            before = sitting_draw(&duel, view_of(0, 0), size->x, size->y);
            ++*field;
            assert_true(is_within(change(before, view_of(0, 0), *size), own->panel));
        }

        duel.contest->random_hole = true;
        duel.contest->seed = 6;
        uint32_t *picture = sitting_draw(&duel, view_of(0, 0), size->x, size->y);
        const uint32_t *under = picture + (own->well.y + own->well.height) * layout.zoom * size->x;
        for (int column = 0; column < COLUMNS; column++) {
            uint32_t pixel = under[(own->well.x + column * layout.cell) * layout.zoom];
            assert_int_equal(pixel == (COLOUR_ACCENT & 0xffffff), column == 6);
        }
        free(picture);
    }
}

static void all_fits_and_nothing_overlaps_on_any_screen(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 60 * 60; i++) {
        int width = 80 + i / 120 * 32, height = 48 + i / 2 % 60 * 24, wells = 1 + i % 2;
        struct layout layout = layout_for(width, height, wells);
        struct rect parts[SEATS * 6];
        int count = 0;
        for (const struct well_place *place = layout.places; place < layout.places + wells;
             place++) {
            struct rect all[] = {place->well, place->gauge, place->head,
                                 place->foot, place->panel, place->annex};
            for (int j = 0; j < COUNT_OF(all); j++) {
                parts[count] = all[j];
                count += !rect_is_empty(all[j]);
            }
        }
        for (int a = 0; a < count; a++) {
            assert_true(is_within(parts[a], layout.whole));
            for (int b = 0; b < a; b++) {
                assert_true(rect_is_empty(rect_overlap(parts[a], parts[b])));
            }
        }
    }
}

// Blocks of the renderer have another shape when the panel is sideways.
static void every_screen_is_the_same_on_a_sideways_panel(void **state)
{
    (void)state;
    static const struct spot sizes[] = {{1, 1}, {80, 48}, {333, 251}, {251, 333}};
    struct sitting sitting = sitting_open(MODE_MACHINE, 1);
    for (int tick = 0; tick < 4000; tick++, sitting_let_bots_play(&sitting)) {
        struct spot size = sizes[tick / 2 % COUNT_OF(sizes)];
        if (tick > 8 && tick % 202) {
            continue;
        }
        struct game_view view = {0};
        uint32_t *upright = sitting_draw(&sitting, view, size.x, size.y);
        uint32_t *turned = calloc(size.x * size.y, sizeof *turned);
        RULES->draw(sitting.game, &view,
                    &(struct canvas){turned, size.y, size.x, 4 * size.y, .rotation = ROTATION_90,
                                     .scale = 1});
        int wrong = 0;
        for (int i = 0; i < size.x * size.y; i++) {
            wrong += upright[i] != turned[i % size.x * size.y + size.y - 1 - i / size.x];
        }
        assert_int_equal(wrong, 0);
        free(upright);
        free(turned);
    }
    assert_true(sitting.contest->round > 1); // so a result was among them
    sitting_close(&sitting);
}

// The names of the effects that begin, each followed by a space. All files must exist.
static const char *hear(struct game_view view)
{
    static char names[256];
    struct sound_request requests[SOUND_REQUESTS_MAX];
    int count = RULES->listen(duel.game, &view, requests), length = 0;
    names[0] = '\0';
    for (int i = 0; i < count; i++) {
        char path[64];
        snprintf(path, sizeof path, "maps/%s", requests[i].file);
        assert_int_equal(access(path, R_OK), 0);
        const char *name = strrchr(path, '/') + 1;
        if (requests[i].kind == SOUND_EFFECT) {
            length += snprintf(names + length, sizeof names - length, "%.*s ",
                               (int)strcspn(name, "."), name);
        }
    }
    return names;
}

static void a_sound_is_heard_at_once_and_once(void **state)
{
    (void)state;
    assert_string_equal(hear(view_of(0, 0)), "");
    assert_string_equal(hear(view_of(0, BUTTON_LEFT | BUTTON_A)), "move rotate ");
    sitting_hold(&duel, 0, BUTTON_LEFT | BUTTON_A, 1);
    assert_string_equal(hear(view_of(0, 0)), "");
    sitting_clear_lines(&duel, 1, 4);
    assert_string_equal(hear(view_of(0, 0)), "warning clear-four ");
    assert_string_equal(hear(view_of(0, BUTTON_X | BUTTON_UP)), "hold drop lock rise ");
    sitting_hold(&duel, 0, BUTTON_X | BUTTON_UP, 1);
    duel.wells[0]->lines = 9;
    sitting_clear_lines(&duel, 0, 1);
    assert_string_equal(hear(view_of(0, 0)), "drop lock clear level ");
    for (int loser = 0; loser < SEATS; loser++) {
        duel.wells[loser]->topped_out = true;
        sitting_step(&duel, NULL, 0);
        assert_string_equal(hear(view_of(0, 0)), loser ? "win " : "lose ");
        sitting_hold(&duel, 0, 0, RESULT_GUARD);
        sitting_tap(&duel, 0, BUTTON_A);
        assert_string_equal(hear(view_of(0, 0)), "menu-move ");
    }
}

static void a_keyboard_changes_the_prompt_and_nothing_else(void **state)
{
    (void)state;
    duel.present = 1;
    sitting_hold(&duel, 0, 0, ABSENCE_MAX + RESULT_GUARD + 1);
    struct game_view view = view_of(0, 0);
    uint32_t *before = sitting_draw(&duel, view, 320, 240);
    view.keyboard = true;
    assert_in_range(change(before, view, (struct spot){320, 240}).height, 1, SHEET_LINE);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(ones_own_well_is_on_the_left_and_the_others_moves_on_the_right),
        TEST(a_press_moves_the_piece_and_its_ghost_in_the_next_frame),
        TEST(the_warning_the_hole_the_next_and_the_held_are_shown),
        TEST(all_fits_and_nothing_overlaps_on_any_screen),
        TEST(every_screen_is_the_same_on_a_sideways_panel),
        TEST(a_keyboard_changes_the_prompt_and_nothing_else),
        TEST(a_sound_is_heard_at_once_and_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
