#include <string.h>

#include "engine/ui/chrome.h"
#include "engine/ui/font.h"
#include "engine/ui/keyboard.h"
#include "engine/ui/menu.h"
#include "engine/ui/pad_picture.h"
#include "engine/ui/title.h"
#include "tests/support/unit.h"

#define LONG_TEXT "A name that goes on for much longer than any screen has the room to show of it"

static struct overlay overlay;

static void describe(const void *context, int index, struct menu_row *row)
{
    (void)context;
    *row = (struct menu_row){.label = LONG_TEXT,
                             .value = "and a value that is long too",
                             .adjustable = index % 2,
                             .levels = index % 3 ? 0 : 10,
                             .signal = index % 5};
}

static void the_cursor_wraps_and_stays_in_view(void **state)
{
    (void)state;
    struct sheet sheet = sheet_begin(&overlay, 320, 240);
    struct menu menu = {0};
    menu_press(&menu, BUTTON_UP);
    assert_int_equal(menu.cursor, 0);

    menu_set_count(&menu, 100000);
    menu_press(&menu, BUTTON_UP);
    menu_draw(&menu, &sheet, describe, NULL);
    assert_int_equal(menu.cursor, 99999);
    assert_int_equal(menu.first + menu.shown, 100000);
    menu_press(&menu, BUTTON_RIGHT);
    menu_press(&menu, BUTTON_LEFT);
    assert_int_equal(menu.cursor, 99999 - menu.shown);

    menu_set_count(&menu, 3);
    menu_draw(&menu, &sheet, describe, NULL);
    assert_int_equal(menu.cursor, 2);
    assert_int_equal(menu.first, 0);
}

static void text_wraps_between_words_and_else_within_one(void **state)
{
    (void)state;
    assert_int_equal(sheet_count_lines("one two one two", font_text_width("one two")), 2);
    assert_int_equal(sheet_count_lines("one two one", font_text_width("one tw")), 3);
    assert_int_equal(sheet_count_lines("ééééééé", font_text_width("ééé")), 3);
    assert_int_equal(sheet_count_lines("a\n\nb", 100), 3);
    assert_int_equal(sheet_count_lines("abc", -5), 3);
}

static void text_scrolls_to_its_end_and_no_further(void **state)
{
    (void)state;
    struct sheet sheet = sheet_begin(&overlay, 240, 240);
    sheet.free.height = 2 * SHEET_LINE;
    struct passage passages[] = {{"1\n2\n3", COLOUR_TEXT}, {"4\n5", COLOUR_TEXT}};
    struct menu menu = {0};
    for (int i = 0; i < 9; i++) {
        overlay_clear(&overlay);
        menu_draw_text(&menu, &sheet, passages, 2);
        menu_scroll_text(&menu, BUTTON_DOWN);
    }
    assert_int_equal(overlay.glyph_count, 2);
    assert_true(overlay.glyphs[0] == '4' && overlay.glyphs[1] == '5');
}

static void every_printable_character_can_be_typed(void **state)
{
    (void)state;
    bool typed[128] = {false};
    struct keyboard keyboard = {0};
    for (int key = 0; key < 2 * 48; key++) {
        keyboard_press(&keyboard, BUTTON_A);
        typed[(int)keyboard.text[0]] = true;
        assert_int_equal(keyboard_press(&keyboard, BUTTON_B), KEYBOARD_TYPING);
        keyboard_press(&keyboard, BUTTON_LEFT);
        if (keyboard.column == 0) {
            keyboard_press(&keyboard, BUTTON_UP);
        }
        if (keyboard.column == 0 && keyboard.row == 0) {
            keyboard_press(&keyboard, BUTTON_X);
        }
    }
    for (int character = ' '; character <= '~'; character++) {
        assert_true(typed[character]);
    }
    assert_int_equal(keyboard_press(&keyboard, BUTTON_B), KEYBOARD_CANCELLED);
    for (int i = 0; i < 100; i++) {
        keyboard_press(&keyboard, BUTTON_A);
    }
    assert_int_equal(keyboard_press(&keyboard, BUTTON_Y), KEYBOARD_DONE);
    assert_int_equal(strlen(keyboard.text), KEYBOARD_TEXT_MAX);
}

static void draw_page(int width, int height, int kind)
{
    static const struct legend legends[] = {{"A", "Type"}, {"B", "Del"}, {"X", "Shift"}, {0}};
    overlay_clear(&overlay);
    struct sheet sheet = sheet_begin(&overlay, width, height);
    chrome_page(&sheet, LONG_TEXT, &(struct indicators){100, true, true}, legends);
    struct menu menu = {.count = 500};
    struct keyboard keyboard = {0};
    switch (kind) {
    case 0:
        menu_draw(&menu, &sheet, describe, NULL);
        break;
    case 1:
        for (int i = 0; i < KEYBOARD_TEXT_MAX; i++) {
            keyboard_type(&keyboard, 'W');
        }
        keyboard_draw(&keyboard, &sheet, "");
        break;
    case 2:
        pad_picture_draw(&sheet, BUTTON_A, 2);
        sheet_paragraph(&sheet, LONG_TEXT, COLOUR_TEXT);
        break;
    default:
        chrome_corner_note(&sheet, "60 fps\nworst 10.00 ms");
        struct sheet whole = sheet_begin(&overlay, width, height);
        struct title title = {LONG_TEXT, &(struct image){0}, 9, FIXED_ONE};
        title_draw(&whole, &title, &(struct indicators){100, true, true}, legends);
        chrome_hint(&sheet, legends);
        chrome_notice(&sheet, LONG_TEXT LONG_TEXT LONG_TEXT);
    }
}

static void every_page_fits_every_screen(void **state)
{
    (void)state;
    static const int sizes[][2] = {{240, 160}, {240, 240}, {320, 240},  {240, 320},   {480, 320},
                                   {320, 480}, {640, 480}, {1366, 768}, {1920, 1080}, {1080, 1920}};
    for (int i = 0; i < 4 * COUNT_OF(sizes); i++) {
        int width = sizes[i / 4][0];
        int height = sizes[i / 4][1];
        draw_page(width, height, i % 4);
        assert_true(overlay.count < OVERLAY_ITEMS_MAX);
        for (int j = 0; j < overlay.count; j++) {
            struct rect area = overlay.items[j].area;
            if (overlay.items[j].kind == OVERLAY_TEXT) {
                assert_in_range(area.x, 0, width - area.width);
                assert_in_range(area.y, 0, height - area.height);
            }
        }
    }
}

static void a_tiny_screen_still_shows_the_cursors_row(void **state)
{
    (void)state;
    for (int side = 1; side < 100; side++) {
        for (int kind = 3; kind >= 0; kind--) {
            draw_page(side, side, kind);
        }
        assert_true(overlay.glyph_count > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_wraps_and_stays_in_view),
        cmocka_unit_test(text_wraps_between_words_and_else_within_one),
        cmocka_unit_test(text_scrolls_to_its_end_and_no_further),
        cmocka_unit_test(every_printable_character_can_be_typed),
        cmocka_unit_test(every_page_fits_every_screen),
        cmocka_unit_test(a_tiny_screen_still_shows_the_cursors_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
