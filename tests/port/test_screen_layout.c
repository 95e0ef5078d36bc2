#include <string.h>

#include "port/screen_layout.h"
#include "tests/support/unit.h"

enum { SMALL_BOARD = 320 * 240, LARGE_BOARD = 1920 * 1080 };

static const struct example {
    int width, height;
    enum rotation rotation;
    struct screen_wishes wishes;
    struct rect area;
    int scale;
} EXAMPLES[] = {
    {1920, 1080, ROTATION_0, {0, 0, 0, LARGE_BOARD}, {0, 0, 1920, 1080}, 1},
    {3840, 2160, ROTATION_0, {0, 0, 0, LARGE_BOARD}, {0, 0, 3840, 2160}, 2},
    {1920, 1080, ROTATION_0, {0, 0, 0, SMALL_BOARD}, {0, 0, 1920, 1080}, 6},
    {5120, 200, ROTATION_0, {0, 0, 0, LARGE_BOARD}, {0, 0, 5120, 200}, 2},
    // Wishes: centred, clamped either way, turned with the panel, and never over the budget.
    {1920, 1080, ROTATION_0, {640, 480, 0, LARGE_BOARD}, {320, 60, 1280, 960}, 2},
    {1366, 768, ROTATION_0, {9999, 9999, 0, LARGE_BOARD}, {0, 0, 1366, 768}, 1},
    {320, 240, ROTATION_0, {1, 1, 0, LARGE_BOARD}, {64, 24, 192, 192}, 3},
    {80, 48, ROTATION_0, {64, 64, 0, LARGE_BOARD}, {8, 0, 64, 48}, 1},
    {3840, 2160, ROTATION_0, {64, 64, 0, LARGE_BOARD}, {1408, 568, 1024, 1024}, 16},
    {320, 480, ROTATION_270, {200, 100, 0, LARGE_BOARD}, {60, 40, 200, 400}, 2},
    {1920, 1080, ROTATION_0, {1600, 900, 0, SMALL_BOARD}, {160, 90, 1600, 900}, 5},
    // A chosen scale.
    {1920, 1080, ROTATION_0, {0, 0, 1, SMALL_BOARD}, {0, 0, 1920, 1080}, 1},
    {320, 240, ROTATION_0, {0, 0, 16, SMALL_BOARD}, {0, 0, 320, 240}, 3},
    {7680, 4320, ROTATION_0, {0, 0, 1, LARGE_BOARD}, {0, 0, 7680, 4320}, 2},
};

static void the_picture_has_its_place_and_scale(void **state)
{
    (void)state;
    static uint16_t pixels[2160][3840];
    for (const struct example *example = EXAMPLES; example < EXAMPLES + COUNT_OF(EXAMPLES);
         example++) {
        struct canvas canvas = {.pixels = pixels,
                                .width = example->width,
                                .height = example->height,
                                .pitch = sizeof pixels[0],
                                .format = PIXEL_RGB565,
                                .rotation = example->rotation};
        struct rect area = screen_layout(&canvas, example->wishes);
        assert_memory_equal(&area, &example->area, sizeof area);
        assert_int_equal(canvas.scale, example->scale);
        assert_ptr_equal(canvas.pixels, &pixels[area.y][area.x]);
        assert_int_equal(canvas.width, area.width);
        assert_int_equal(canvas.height, area.height);
    }
}

static void clearing_spares_the_picture_and_the_padding(void **state)
{
    (void)state;
    enum { WIDTH = 7, HEIGHT = 5, STRIDE = 9 };
    uint32_t pixels[HEIGHT][STRIDE];
    memset(pixels, 0xff, sizeof pixels);
    struct canvas whole = {
        .pixels = pixels, .width = WIDTH, .height = HEIGHT, .pitch = sizeof pixels[0]};
    screen_clear_around(&whole, (struct rect){1, 2, 4, 2});
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < STRIDE; x++) {
            bool is_spared = x >= WIDTH || (x >= 1 && x < 5 && y >= 2 && y < 4);
            assert_int_equal(pixels[y][x], is_spared ? UINT32_MAX : 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_has_its_place_and_scale),
        cmocka_unit_test(clearing_spares_the_picture_and_the_padding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
