#include <string.h>

#include "engine/ui/font.h"
#include "engine/ui/overlay.h"
#include "tests/support/unit.h"

enum { WIDTH = 97, HEIGHT = 61, GREY = 0x404040 };

static struct overlay overlay;
static uint32_t picture[HEIGHT][WIDTH];

static void paint(int block_width, int block_height)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        picture[i / WIDTH][i % WIDTH] = GREY;
    }
    for (int y = 0; y < HEIGHT; y += block_height) {
        for (int x = 0; x < WIDTH; x += block_width) {
            struct rect area = rect_overlap((struct rect){x, y, block_width, block_height},
                                            (struct rect){0, 0, WIDTH, HEIGHT});
            overlay_paint(&overlay, &(struct block){area, &picture[y][x], WIDTH});
        }
    }
}

static void fills_blend_by_their_alpha(void **state)
{
    (void)state;
    overlay_clear(&overlay);
    overlay_fill(&overlay, (struct rect){0, 0, 1, 1}, 0xffff00c0);
    overlay_fill(&overlay, (struct rect){1, 0, 1, 1}, 0x00ff00c0);
    overlay_fill(&overlay, (struct rect){2, 0, 1, 1}, 0x40c000c0);
    paint(WIDTH, HEIGHT);
    static const uint32_t wanted[] = {0xff00c0, GREY, 0x603060, GREY};
    assert_memory_equal(picture[0], wanted, sizeof wanted);
}

static void an_image_is_magnified_and_clipped(void **state)
{
    (void)state;
    uint32_t pixels[] = {0xff000001, 0xff000002, 0x00000003, 0xff000004};
    struct image image = {2, 2, pixels};
    overlay_clear(&overlay);
    overlay_image(&overlay, &image, -1, -2, 3, (struct rect){0, 0, 4, 2});
    paint(WIDTH, HEIGHT);
    static const uint32_t wanted[][5] = {
        {1, 1, 2, 2, GREY}, {GREY, GREY, 4, 4, GREY}, {GREY, GREY, GREY, GREY, GREY}};
    for (int y = 0; y < COUNT_OF(wanted); y++) {
        assert_memory_equal(picture[y], wanted[y], sizeof wanted[y]);
    }
}

static void text_is_the_fonts_ink(void **state)
{
    (void)state;
    overlay_clear(&overlay);
    assert_int_equal(overlay_text(&overlay, "Rg", 0, 0, 2, 0xffffffff), 2 * font_text_width("Rg"));
    paint(WIDTH, HEIGHT);
    for (int y = 0; y < 2 * FONT_HEIGHT; y++) {
        unsigned ink = font_row('R', y / 2) | font_row('g', y / 2) << font_advance('R');
        for (int x = 0; x < 40; x++) {
            assert_int_equal(picture[y][x], ink >> x / 2 & 1 ? 0xffffff : GREY);
        }
    }
}

static void the_size_of_the_blocks_changes_nothing(void **state)
{
    (void)state;
    uint32_t pixels[] = {0x80ff0000, 0xff00ff00, 0x200000ff, 0, 0xffffffff, 0xc0123456};
    struct image image = {3, 2, pixels};
    overlay_clear(&overlay);
    overlay_fill(&overlay, (struct rect){-5, 9, 200, 20}, 0x90204080);
    overlay_image(&overlay, &image, 50, 31, 17, (struct rect){55, 0, 100, 100});
    overlay_text(&overlay, "Ågot ça, Wÿrm", -7, -4, 3, 0xa0ffcc00);
    static uint32_t whole[HEIGHT][WIDTH];
    paint(WIDTH, HEIGHT);
    memcpy(whole, picture, sizeof whole);
    for (int side = 1; side < 20; side++) {
        paint(side, 20 - side);
        assert_memory_equal(picture, whole, sizeof whole);
    }
}

static void a_full_list_leaves_the_rest_out(void **state)
{
    (void)state;
    overlay_clear(&overlay);
    for (int i = 0; i < 2 * OVERLAY_ITEMS_MAX; i++) {
        overlay_text(&overlay, "twenty-one characters", 0, 0, 1, 0xffffffff);
        overlay_fill(&overlay, (struct rect){0, 0, 1, 1}, 0xffffffff);
    }
    assert_int_equal(overlay.count, OVERLAY_ITEMS_MAX);
    assert_int_equal(overlay.glyph_count, OVERLAY_TEXT_MAX);
    paint(16, 8);
}

static uint32_t glyph_of(unsigned code)
{
    char two[] = {(char)(0xc0 | code >> 6), (char)(0x80 | (code & 0x3f)), '\0'};
    char one[] = {(char)code, '\0'};
    const char *text = code < 0x80 ? one : two;
    return font_next_glyph(&text);
}

static bool look_alike(uint32_t a, uint32_t b)
{
    for (int row = 0; row < FONT_HEIGHT; row++) {
        if (font_row(a, row) != font_row(b, row)) {
            return false;
        }
    }
    return true;
}

static bool is_covered(unsigned code)
{
    return code < 0x7f || (code >= 0xc0 && code != 0xf7);
}

// A password is typed with these.
static void no_two_characters_look_alike(void **state)
{
    (void)state;
    for (unsigned a = ' '; a <= 0xff; a++) {
        for (unsigned b = ' '; is_covered(a) && b < a; b++) {
            assert_false(look_alike(glyph_of(a), glyph_of(b)));
        }
        for (int row = 0; row < FONT_HEIGHT; row++) {
            assert_int_equal(font_row(glyph_of(a), row) >> (font_advance(glyph_of(a)) - 1), 0);
        }
    }
}

static void what_the_font_lacks_is_one_replacement_glyph(void **state)
{
    (void)state;
    static const char *const texts[] = {"日", "😀", "\033", "\xff", "\xe6\x97", "\xe9", "\x80"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *text = texts[i];
        assert_int_equal(font_next_glyph(&text), glyph_of(0x7f));
        assert_string_equal(text, "");
    }
}

static void names_keep_their_accents_however_they_are_encoded(void **state)
{
    (void)state;
    static const char *const names[][3] = {{"Zoë", "Zoe\u0308", "Zoe"},
                                           {"Nguyễn", "Nguye\u0302\u0303n", "Nguyên"},
                                           {"Çağla", "C\u0327ag\u0306la", "Çagla"},
                                           {"Łukasz", "Łukasz", "Lukasz"},
                                           {"Dvořák", "Dvor\u030ca\u0301k", "Dvorák"},
                                           {"Ấn", "A\u0302\u0301n", "Ân"},
                                           {"Hưởng", "Hu\u031bo\u031b\u0309ng", "Hương"},
                                           {"Ștefan", "S\u0326tefan", "Stefan"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *whole = names[i][0], *in_parts = names[i][1], *plainer = names[i][2];
        int differences = 0;
        while (*whole) {
            uint32_t glyph = font_next_glyph(&whole);
            assert_false(look_alike(glyph, glyph_of(0x7f)));
            assert_true(look_alike(glyph, font_next_glyph(&in_parts)));
            differences += !look_alike(glyph, font_next_glyph(&plainer));
        }
        assert_string_equal(in_parts, "");
        assert_int_equal(differences, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_blend_by_their_alpha),
        cmocka_unit_test(an_image_is_magnified_and_clipped),
        cmocka_unit_test(text_is_the_fonts_ink),
        cmocka_unit_test(the_size_of_the_blocks_changes_nothing),
        cmocka_unit_test(a_full_list_leaves_the_rest_out),
        cmocka_unit_test(no_two_characters_look_alike),
        cmocka_unit_test(names_keep_their_accents_however_they_are_encoded),
        cmocka_unit_test(what_the_font_lacks_is_one_replacement_glyph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
