#include <math.h>

#include "engine/image/resample.h"
#include "tests/support/seeded.h"
#include "tests/support/unit.h"

static struct image random_image(uint32_t *seed, int width, int height)
{
    struct image image;
    assert_true(image_create(&image, width, height));
    for (size_t i = 0; i < image_area(&image); i++) {
        image.pixels[i] = seeded_next(seed) | (seeded_below(seed, 2) ? IMAGE_OPAQUE : 0);
    }
    return image;
}

static struct image resampled(const struct image *source, int side_max)
{
    struct image image;
    assert_true(image_copy(&image, source));
    assert_true(resample_to_powers_of_two(&image, side_max));
    return image;
}

// The share of a new pixel that an old one covers, along one axis.
static double share(int old_pixel, int old_side, int new_pixel, int new_side)
{
    double scale = (double)new_side / old_side;
    return fmax(fmin((old_pixel + 1) * scale, new_pixel + 1) - fmax(old_pixel * scale, new_pixel),
                0);
}

static double exact_channel(const struct image *from, const struct image *to, int pixel, int shift)
{
    double alpha = 0, sum = 0;
    for (int i = 0; i < (int)image_area(from); i++) {
        double weight = share(i % from->width, from->width, pixel % to->width, to->width) *
                        share(i / from->width, from->height, pixel / to->width, to->height) *
                        (from->pixels[i] >> 24);
        alpha += weight;
        sum += weight * (from->pixels[i] >> shift & 0xFF);
    }
    return shift == 24 ? alpha : sum / alpha;
}

static void each_pixel_is_the_alpha_weighted_mean_of_its_area(void **state)
{
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        int width = 1 + seeded_below(&seed, 24), height = 1 + seeded_below(&seed, 24);
        struct image from = random_image(&seed, width, height), to = resampled(&from, 8);
        for (int i = 0; i < 4 * (int)image_area(&to); i++) {
            int pixel = i / 4, shift = i % 4 * 8;
            if (to.pixels[pixel] >> 24) {
                double exact = exact_channel(&from, &to, pixel, shift);
                assert_true(fabs((to.pixels[pixel] >> shift & 0xFF) - exact) < 0.501);
            }
        }
        image_free(&from);
        image_free(&to);
    }
}

static void powers_of_two_within_the_limit_keep_every_bit(void **state)
{
    (void)state;
    uint32_t seed = 2;
    struct image from = random_image(&seed, 64, 2), to = resampled(&from, 64);
    assert_memory_equal(from.pixels, to.pixels, sizeof(uint32_t[2][64]));
    image_free(&from);
    image_free(&to);
}

static void a_plain_colour_stays_itself_at_every_size(void **state)
{
    (void)state;
    static const struct {
        int width, height, new_width, new_height;
        uint32_t colour;
    } cases[] = {{1, 1, 1, 1, 0xFF010203},
                 {3, 65, 4, 128, 0x80FE0155},
                 {1827, 5, 1024, 8, 0x01FF7F00},
                 {4096, 4096, 1024, 1024, 0xFFFFFFFF}};
    for (size_t n = 0; n < sizeof cases / sizeof *cases; n++) {
        struct image image;
        assert_true(image_create(&image, cases[n].width, cases[n].height));
        for (size_t i = 0; i < image_area(&image); i++) {
            image.pixels[i] = cases[n].colour;
        }
        assert_true(resample_to_powers_of_two(&image, 1024));
        assert_int_equal(image.width, cases[n].new_width);
        assert_int_equal(image.height, cases[n].new_height);
        for (size_t i = 0; i < image_area(&image); i++) {
            assert_int_equal(image.pixels[i], cases[n].colour);
        }
        image_free(&image);
    }
}

static void the_colour_behind_clear_pixels_never_shows(void **state)
{
    (void)state;
    uint32_t pixels[] = {0xFF0000FF, 0x00FF0000, 0x00FF0000, 0x00FF0000};
    struct image image = resampled(&(struct image){4, 1, pixels}, 2);
    assert_int_equal(image.pixels[0], 0x800000FF);
    assert_int_equal(image.pixels[1], 0);
    image_free(&image);
}

static void black_is_keyed_only_in_an_image_without_alpha(void **state)
{
    (void)state;
    uint32_t opaque[] = {0xFF000000, 0xFF000001}, with_alpha[] = {0xFF000000, 0xFE123456};
    image_key_black(&(struct image){2, 1, opaque});
    image_key_black(&(struct image){2, 1, with_alpha});
    assert_int_equal(opaque[0], 0);
    assert_int_equal(opaque[1], 0xFF000001);
    assert_int_equal(with_alpha[0], 0xFF000000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_is_the_alpha_weighted_mean_of_its_area),
        cmocka_unit_test(powers_of_two_within_the_limit_keep_every_bit),
        cmocka_unit_test(a_plain_colour_stays_itself_at_every_size),
        cmocka_unit_test(the_colour_behind_clear_pixels_never_shows),
        cmocka_unit_test(black_is_keyed_only_in_an_image_without_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
