// XPM and XPM42, and the palette and colour names beneath them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/image/xpm.h"
#include "engine/image/xpm42.h"
#include "engine/maths/integer.h"
#include "tests/support/seeded.h"
#include "tests/support/unit.h"

#define BLACK 0xFF000000
#define RED 0xFFFF0000
#define BLUE 0xFF0000FF

// Returns false if the text is refused. The image is the caller's to free either way.
static bool decode(const char *string, struct image *image)
{
    struct span text = {string, string + strlen(string)};
    struct image_header header;
    *image = (struct image){0};
    bool is_42 = xpm42_measure(text, &header);
    if (!is_42 && !xpm_measure(text, &header)) {
        return false;
    }
    assert_true(image_create(image, header.width, header.height));
    return !(is_42 ? xpm42_decode : xpm_decode)(text, image);
}

static void expect_pixels(const char *text, const uint32_t *pixels, size_t count)
{
    struct image image;
    assert_true(decode(text, &image));
    assert_int_equal(image_area(&image), count);
    assert_memory_equal(image.pixels, pixels, count * sizeof *pixels);
    image_free(&image);
}

static void colours_are_read_in_every_notation(void **state)
{
    (void)state;
    static const struct {
        const char *pairs;
        uint32_t colour;
    } cases[] = {
        {"c #12aB56", 0xFF12AB56},
        {"c #1a5", 0xFF11AA55},
        {"c #1200AB005600", 0xFF12AB56},
        {"\tc\tNone ", 0},
        {"c #none", 0},
        {"c AliceBlue", 0xFFF0F8FF},
        {"c yellowgreen", 0xFF9ACD32},
        {"c GREY33", 0xFF545454},
        {"c gray50", 0xFF7F7F7F},
        {"c gray", 0xFFBEBEBE},
        {"c light goldenrod yellow", 0xFFFAFAD2},
        {"s edge m white c dark red g gray1", 0xFF8B0000},
        {"m white", 0xFFFFFFFF},
        {"c nosuchcolourbythisverylongname", BLACK},
        {"c #12345", BLACK},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[100];
        snprintf(text, sizeof text, "\"1 1 1 1\",\". %s\",\".\"", cases[i].pairs);
        expect_pixels(text, &cases[i].colour, 1);
    }
}

static void comment_marks_are_pixels_inside_strings_alone(void **state)
{
    (void)state;
    expect_pixels(
        "/* XPM \"9 9 9 9\" */\r\n// \"8 8 8 8\"\r\nchar *a[] = {\"2 1 2 2 0 0 XPMEXT\",\r\n"
        "\"/* c red\", /* \"x\" */ \"// c blue\",\r\n\"///*\"};",
        (uint32_t[]){BLUE, RED}, 2);
}

static void short_rows_are_padded_and_the_surplus_is_ignored(void **state)
{
    (void)state;
    expect_pixels("\"2 3 1 1\", \"  c red\", \" \", \"   \", \"? \", \"  \"",
                  (uint32_t[]){RED, BLACK, RED, RED, BLACK, RED}, 6);
}

static void xpm42_has_alpha_and_a_monochrome_mode(void **state)
{
    (void)state;
    expect_pixels("!XPM42\r\n2 1 2 1 c\r\n  #10203040\r\n# #0000FFFF\r\n #",
                  (uint32_t[]){0x40102030, BLUE}, 2);
    expect_pixels("!XPM42\n1 1 1 1 m\n. #FF000080\n.\n", (uint32_t[]){0x804C4C4C}, 1);
}

static void damaged_files_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "",
        "\"1 1 1\"",
        "\"0 1 1 1\", \". c red\", \".\"",
        "\"1 -1 1 1\", \". c red\", \".\"",
        "\"1 1 2 1\", \". c red\", \".\"",
        "\"1 2 1 1\", \". c red\", \".\"",
        "\"1 1 1 1\", \". c red\", \".",
        "\"1 1 1 1\", \". s name\", \".\"",
        "\"1 1 1 99999999999\", \". c red\", \".\"",
        "\"1 1 99999999999 1\", \". c red\", \".\"",
        "!XPM42\n1 1 1 1\n. #FF0000FF\n.\n",
        "!XPM42\n1 1 1 1 c\n. #FF0000\n.\n",
        "!XPM42\n1 2 1 1 c\n. #FF0000FF\n.\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct image image;
        assert_false(decode(texts[i], &image));
        image_free(&image);
    }
}

static void write_code(FILE *stream, int colour, int length)
{
    enum { FIRST = '#', BASE = '~' - FIRST + 1 };
    for (int i = 0; i < length; i++, colour /= BASE) {
        fputc(FIRST + colour % BASE, stream);
    }
}

static void expect_round_trip(uint32_t *seed, bool is_42, int colours, int code_length)
{
    enum { WIDTH = 50, HEIGHT = 20, SPREAD = 83 };
    const char *quote = is_42 ? "" : "\"";
    uint32_t pixels[WIDTH * HEIGHT];
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%s%d %d %d %d%s\n", is_42 ? "!XPM42\n" : quote, WIDTH, HEIGHT, colours,
            code_length, is_42 ? " c" : quote);
    for (int colour = 0; colour < colours; colour++) {
        fputs(quote, stream);
        write_code(stream, colour, code_length);
        fprintf(stream, is_42 ? " #%06XFF\n" : " c #%06X\"\n", colour * SPREAD);
    }
    for (int y = 0; y < HEIGHT; y++) {
        fputs(quote, stream);
        for (int x = 0; x < WIDTH; x++) {
            int colour = seeded_below(seed, colours);
            pixels[y * WIDTH + x] = BLACK | (uint32_t)colour * SPREAD;
            write_code(stream, colour, code_length);
        }
        fprintf(stream, "%s\n", quote);
    }
    fclose(stream);
    expect_pixels(text, pixels, COUNT_OF(pixels));
    free(text);
}

static void any_palette_and_code_length_round_trips(void **state)
{
    (void)state;
    uint32_t seed = 3;
    for (int round = 0; round < 40; round++) {
        int code_length = 1 + round / 2;
        int colours = 1 + seeded_below(&seed, code_length == 1 ? 92 : 8000);
        expect_round_trip(&seed, round % 2, colours, code_length);
    }
    expect_round_trip(&seed, false, 200000, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_read_in_every_notation),
        cmocka_unit_test(comment_marks_are_pixels_inside_strings_alone),
        cmocka_unit_test(short_rows_are_padded_and_the_surplus_is_ignored),
        cmocka_unit_test(xpm42_has_alpha_and_a_monochrome_mode),
        cmocka_unit_test(damaged_files_are_refused),
        cmocka_unit_test(any_palette_and_code_length_round_trips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
