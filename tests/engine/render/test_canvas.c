// Every kernel, format, rotation, scale, pitch and thread count stores the one picture.
#include <stdlib.h>
#include <string.h>

#include "engine/render/still.h"
#include "hal/cpu.h"
#include "hal/workers.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { UNTOUCHED = 0xa5 };

static struct canvas random_canvas(uint64_t *seed, int side_max)
{
    struct canvas canvas = {.width = 1 + random_below(seed, side_max),
                            .height = 1 + random_below(seed, side_max),
                            .format = (enum pixel_format)random_below(seed, 2),
                            .rotation = (enum rotation)random_below(seed, 4),
                            .scale =
                                1 + random_below(seed, 2) * random_below(seed, CANVAS_SCALE_MAX)};
    if (random_below(seed, 3)) {
        canvas.kernel = cpu_has_avx2() ? KERNEL_AVX2 : KERNEL_NEON;
    }
    canvas.pitch = (canvas.width + random_below(seed, 9)) * canvas_pixel_size(&canvas);
    canvas.pixels = malloc((size_t)canvas.pitch * canvas.height);
    memset(canvas.pixels, UNTOUCHED, (size_t)canvas.pitch * canvas.height);
    return canvas;
}

static void random_overlay(uint64_t *seed, struct overlay *overlay)
{
    overlay_clear(overlay);
    for (int count = random_below(seed, 3); count > 0; count--) {
        struct rect area = {random_below(seed, 200) - 20, random_below(seed, 200) - 20,
                            random_below(seed, 60), random_below(seed, 60)};
        overlay_fill(overlay, area, 0x80ff8040);
        overlay_fill(overlay,
                     (struct rect){area.y / 2, area.x / 4, 3 * area.width, 4 * area.height},
                     0xff204080);
        overlay_text(overlay, "Warren", area.y, area.x, 2, 0xffffffff);
    }
}

// `picture` is what is under the canvas's overlay. Frees it and the canvas's pixels.
static void expect_picture(const struct canvas *canvas, uint32_t *picture)
{
    const int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    overlay_paint(canvas->overlay, &(struct block){{0, 0, width, height}, picture, width});
    for (int y = 0; y < canvas->height; y++) {
        const uint8_t *row = (const uint8_t *)canvas->pixels + y * canvas->pitch;
        for (int x = 0; x < canvas->width; x++) {
            int i = x / canvas->scale, j = y / canvas->scale;
            const int at[] = {j * width + i, (height - 1 - i) * width + j,
                              (height - 1 - j) * width + width - 1 - i, i * width + width - 1 - j};
            uint32_t expected = picture[at[canvas->rotation]], stored = 0;
            if (canvas->format == PIXEL_RGB565) {
                expected =
                    (expected >> 19 & 31) << 11 | (expected >> 10 & 63) << 5 | (expected >> 3 & 31);
            }
            memcpy(&stored, row + x * canvas_pixel_size(canvas), canvas_pixel_size(canvas));
            if (stored != expected) {
                fail_msg("%dx%d, format %d, rotation %d, scale %d, kernel %d: pixel %d,%d",
                         canvas->width, canvas->height, canvas->format, canvas->rotation,
                         canvas->scale, canvas->kernel, x, y);
            }
        }
        for (int i = canvas->width * canvas_pixel_size(canvas); i < canvas->pitch; i++) {
            assert_int_equal(row[i], UNTOUCHED);
        }
    }
    free(picture);
    free(canvas->pixels);
}

static void draw_random_canvases(uint64_t seed, int count, int side_max,
                                 const struct workers *workers)
{
    static struct overlay overlay;
    for (int i = 0; i < count; i++) {
        struct stage *stage =
            stage_new_random(&seed, 24, 12, 1 << random_below(&seed, 8), random_below(&seed, 2));
        if (i % 2) {
            stage_dress_randomly(stage, &seed);
        }
        struct pose eye = stage_random_pose(stage, &seed);
        struct canvas canvas = random_canvas(&seed, side_max);
        random_overlay(&seed, &overlay);
        canvas.overlay = &overlay;
        canvas.workers = workers;
        renderer_draw(stage->renderer, &stage->scenery, eye, &canvas);
        expect_picture(&canvas, stage_draw(stage, eye, canvas_picture_width(&canvas),
                                           canvas_picture_height(&canvas)));
        stage_free(stage);
    }
}

static void every_canvas_shows_the_same_world(void **state)
{
    (void)state;
    draw_random_canvases(1, 600, 330, NULL);
    draw_random_canvases(4, 600, 36, NULL);
}

static void threads_change_nothing(void **state)
{
    (void)state;
    struct worker_pool *pool;
    assert_int_equal(workers_open(&pool, 3), 0);
    draw_random_canvases(2, 30, 1300, &(struct workers){pool, workers_run});
    workers_close(pool);
}

static void every_canvas_shows_the_same_still_screen(void **state)
{
    (void)state;
    static struct overlay overlay;
    uint64_t seed = 3;
    for (int i = 0; i < 3000; i++) {
        struct canvas canvas = random_canvas(&seed, i < 100 ? 330 : 20);
        random_overlay(&seed, &overlay);
        canvas.overlay = &overlay;
        still_draw(&canvas, 0x102030);
        int count = canvas_picture_width(&canvas) * canvas_picture_height(&canvas);
        uint32_t *picture = malloc(count * sizeof *picture);
        for (int j = 0; j < count; j++) {
            picture[j] = 0x102030;
        }
        expect_picture(&canvas, picture);
    }
}

static void a_tint_takes_the_place_of_magenta_alone(void **state)
{
    (void)state;
    uint32_t quarters[] = {0xfffe00fe, 0xffc040c0, 0xff30a060, 0x00ff00ff};
    static const uint32_t expected[] = {0x801ffd, 0x8050bf, 0x30a060};
    struct stage *stage = stage_new(".*..", 4, 2, true);
    sprite_texture_free(&stage->sprite_texture);
    assert_true(sprite_texture_make(&stage->sprite_texture, &(struct image){2, 2, quarters}, true));
    stage->sprites[0].tint = 0x8020ff;
    for (int kernel = KERNEL_PORTABLE; kernel <= (cpu_has_avx2() ? KERNEL_AVX2 : KERNEL_NEON);
         kernel++) {
        uint32_t pixels[48][64];
        struct canvas canvas = {pixels, 64, 48, sizeof *pixels, .scale = 1, .kernel = kernel};
        renderer_draw(stage->renderer, &stage->scenery, stage_pose(0.5, 0.5, 0), &canvas);
        for (int i = 0; i < COUNT_OF(expected); i++) {
            assert_int_equal(pixels[12 + i / 2 * 24][20 + i % 2 * 24], expected[i]);
        }
        assert_int_equal(pixels[30][44] & 0xff, FACE_SOUTH);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_canvas_shows_the_same_world),
        cmocka_unit_test(a_tint_takes_the_place_of_magenta_alone),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(every_canvas_shows_the_same_still_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
