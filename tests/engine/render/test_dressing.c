// Textures by cell, light, sky and pushed walls.
#include <math.h>
#include <stdlib.h>

#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { WIDTH = 320, HEIGHT = 240, HORIZON = HEIGHT / 2, GREY = 200 };

static struct stage *new_hall(void)
{
    struct stage *stage = stage_new("############"
                                    "#..........#"
                                    "#..........#"
                                    "#..........#"
                                    "#..........#"
                                    "#..........#"
                                    "############",
                                    12, 64, false);
    stage_dress(stage);
    return stage;
}

static int at(const struct stage *stage, int x, int y)
{
    return y * stage->grid.stride + x;
}

static void paint_all(struct stage *stage, uint32_t colour)
{
    struct image plain = {1, 1, &colour};
    wall_texture_free(&stage->faces[0]);
    plane_texture_free(&stage->planes);
    sprite_texture_free(&stage->sprite_texture);
    assert_true(wall_texture_make(&stage->faces[0], &plain));
    assert_true(plane_texture_make(&stage->planes, &plain, &plain));
    assert_true(sprite_texture_make(&stage->sprite_texture, &plain, false));
}

static int blue_at(const struct stage *stage, struct pose eye, int x, int y)
{
    uint32_t *pixels = stage_draw(stage, eye, WIDTH, HEIGHT);
    int blue = pixels[y * WIDTH + x] & 0xff;
    free(pixels);
    return blue;
}

// Where the floor is under a pixel.
static void find_floor(struct pose eye, int column, int row, double *x, double *y)
{
    double radians = eye.heading * (M_PI / 2 / ANGLE_QUARTER);
    double depth = 0.5 * HEIGHT / (row + 0.5 - HORIZON),
           offset = (column + 0.5 - WIDTH / 2.0) / HEIGHT;
    *x = eye.at.x / 65536.0 + depth * (cos(radians) - sin(radians) * offset);
    *y = eye.at.y / 65536.0 + depth * (sin(radians) + cos(radians) * offset);
}

static bool is_in_hall(double x, double y)
{
    return x > 1.02 && x < 10.98 && y > 1.02 && y < 5.98;
}

static void each_cell_has_its_own_floor_and_ceiling(void **state)
{
    (void)state;
    uint64_t seed = 1;
    struct stage *stage = new_hall();
    for (int i = 0; i < 12 * 7; i++) {
        stage->looks[at(stage, i % 12, i / 12)].planes =
            (uint16_t)random_below(&seed, STAGE_PLANES_COUNT);
    }
    stage_blend(stage);
    // Full light takes 1 from each blue but the sky's.
    static const int floors[] = {STAGE_FLOOR - 1, STAGE_OTHER_PLANES - 1, STAGE_FLOOR - 1};
    static const int ceilings[] = {STAGE_CEILING - 1, STAGE_OTHER_PLANES - 1, STAGE_SKY};
    int checked = 0, wrong = 0;
    for (int pose = 0; pose < 30; pose++) {
        struct pose eye = stage_random_pose(stage, &seed);
        uint32_t *pixels = stage_draw(stage, eye, WIDTH, HEIGHT);
        for (int i = HORIZON * WIDTH; i < HEIGHT * WIDTH; i++) {
            double x, y;
            find_floor(eye, i % WIDTH, i / WIDTH, &x, &y);
            if (is_in_hall(x, y)) {
                int planes = stage->looks[at(stage, (int)x, (int)y)].planes;
                uint32_t above = pixels[(HEIGHT - 1 - i / WIDTH) * WIDTH + i % WIDTH];
                checked++;
                wrong += (unsigned)(pixels[i] & 0xff) - floors[planes] > 1 ||
                         (unsigned)(above & 0xff) - ceilings[planes] > 1;
            }
        }
        free(pixels);
    }
    // Only a corner's tip, where it is narrower than a tile, may be missed.
    assert_true(checked > 100000);
    assert_true(wrong < checked / 1000);
    stage_free(stage);
}

static void each_wall_has_its_own_texture(void **state)
{
    (void)state;
    struct stage *stage = new_hall();
    stage->looks[at(stage, 4, 0)].wall = 2;
    stage->looks[at(stage, 5, 0)].wall = 4;
    struct pose eye = stage_pose(5, 2.5, 270);
    assert_int_equal(blue_at(stage, eye, WIDTH / 2 - 1, HORIZON), 2 - 1);
    assert_int_equal(blue_at(stage, eye, WIDTH / 2, HORIZON), 4 - 1);
    stage_free(stage);
}

static void light_passes_smoothly_from_cell_to_cell(void **state)
{
    (void)state;
    struct stage *stage = new_hall();
    paint_all(stage, IMAGE_OPAQUE | GREY);
    for (int i = 0; i < 12 * 7; i++) {
        stage->lights[at(stage, i % 12, i / 12)] = (uint8_t)(i % 12 * 15 + i / 12 * 10);
    }
    stage_blend(stage);
    uint64_t seed = 2;
    for (int pose = 0; pose < 20; pose++) {
        struct pose eye = stage_random_pose(stage, &seed);
        uint32_t *pixels = stage_draw(stage, eye, WIDTH, HEIGHT);
        for (int i = HORIZON * WIDTH; i < HEIGHT * WIDTH; i++) {
            double x, y;
            find_floor(eye, i % WIDTH, i / WIDTH, &x, &y);
            if (x > 2 && x < 10 && y > 2 && y < 5) {
                double light = (x - 0.5) * 15 + (y - 0.5) * 10;
                assert_true(fabs((pixels[i] & 0xff) - GREY * light / 256) < 5);
            }
        }
        free(pixels);
    }
    // Each wall is brighter towards the east or the south.
    for (int degrees = 0; degrees < 360; degrees += 90) {
        struct pose eye = stage_pose(degrees == 0 ? 9 : 3, degrees == 90 ? 4 : 3, degrees);
        int rise = blue_at(stage, eye, WIDTH - 40, HORIZON) - blue_at(stage, eye, 40, HORIZON);
        assert_true((degrees == 0 || degrees == 270 ? rise : -rise) > 8);
    }
    stage_free(stage);
}

static void distance_dims_and_a_flash_lights_what_is_near(void **state)
{
    (void)state;
    struct stage *stage = new_hall();
    paint_all(stage, IMAGE_OPAQUE | GREY);
    stage->dressing.fade = 32;
    stage->sprites[0] =
        (struct sprite){.at = stage_pose(6, 3.5, 0).at, .texture = &stage->sprite_texture};
    stage->scenery.sprite_count = 1;
    struct pose eye = stage_pose(2, 3.5, 0), north = stage_pose(6, 5, 270);
    assert_in_range(blue_at(stage, eye, WIDTH / 2, HORIZON), GREY / 2 - 2, GREY / 2); // the sprite
    assert_in_range(blue_at(stage, north, 30, HORIZON), GREY / 2 - 2, GREY / 2);      // a wall
    assert_in_range(blue_at(stage, eye, WIDTH / 2, HORIZON + 60), GREY * 3 / 4 - 2,
                    GREY * 3 / 4 + 1);

    stage->sprites[0].glow = 192;
    assert_int_equal(blue_at(stage, eye, WIDTH / 2, HORIZON), GREY * 3 / 4);
    stage->dressing.flash = 128;
    assert_in_range(blue_at(stage, north, 30, HORIZON), GREY * 3 / 4 - 2, GREY * 3 / 4);
    stage->dressing.fade = 255;
    assert_in_range(blue_at(stage, stage_pose(1.5, 1.5, 0), WIDTH / 2 + 8, HORIZON), GREY / 5,
                    GREY / 4);
    stage_free(stage);
}

static void what_glows_shows_in_the_dark(void **state)
{
    (void)state;
    struct stage *stage = new_hall();
    for (int i = 0; i < 12 * 7; i++) {
        stage->lights[at(stage, i % 12, i / 12)] = 0;
    }
    stage_blend(stage);
    stage->sprites[0] =
        (struct sprite){.at = stage_pose(6, 3.5, 0).at, .texture = &stage->sprite_texture};
    stage->scenery.sprite_count = 1;
    for (uint32_t green = 0xfe; green <= 0xff; green++) {
        paint_all(stage, IMAGE_OPAQUE | green << 8 | GREY);
        uint32_t *pixels = stage_draw(stage, stage_pose(2, 3.5, 0), WIDTH, HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_int_equal(pixels[i] & 0xff, green == 0xff ? GREY : 0);
        }
        free(pixels);
    }
    stage_free(stage);
}

static void the_sky_turns_with_the_view_and_never_comes_nearer(void **state)
{
    (void)state;
    struct stage *stage = new_hall();
    for (int i = 0; i < 12 * 7; i++) {
        stage->looks[at(stage, i % 12, i / 12)].planes = STAGE_PLANES_OPEN;
    }
    for (int degrees = 10; degrees < 360; degrees += 25) {
        uint32_t *here = stage_draw(stage, stage_pose(5, 3.5, degrees), WIDTH, HEIGHT);
        uint32_t *there = stage_draw(stage, stage_pose(6, 3.2, degrees), WIDTH, HEIGHT);
        assert_memory_equal(here, there, sizeof *here * 20 * WIDTH);
        for (int x = 0; x < WIDTH; x++) {
            double turn = degrees / 360.0 + (x - WIDTH / 2.0) / HEIGHT / (2 * M_PI);
            assert_in_range(((here[x] >> 16) - lround(512 * turn) + 3) & 0xff, 0, 6);
        }
        assert_true((here[0] >> 8 & 0xff) < 4);
        free(here);
        free(there);
    }
    stage_free(stage);
}

// Seen from a place that is moved by as much, it is the picture of a wall that stands in one cell.
static void a_pushed_wall_is_a_wall_between_cells(void **state)
{
    (void)state;
    uint64_t seed = 3;
    int seen = 0;
    for (int i = 0; i < 40; i++) {
        struct stage *stage = new_hall();
        struct point moved = {i % 2 * random_below(&seed, FIXED_ONE),
                              (1 - i % 2) * random_below(&seed, FIXED_ONE)};
        double turn = random_below(&seed, 360);
        struct pose eye = stage_pose(5.2 - 1.7 * cos(turn * M_PI / 180),
                                     3.2 - 1.7 * sin(turn * M_PI / 180), turn);
        stage->looks[at(stage, 5, 3)].wall = FACE_DOOR;
        stage->grid.cells[at(stage, 5, 3)] = CELL_WALL;
        uint32_t *still = stage_draw(stage, eye, WIDTH, HEIGHT);

        struct pushed_wall wall = {{5 * FIXED_ONE + moved.x, 3 * FIXED_ONE + moved.y}, FACE_DOOR};
        stage->grid.cells[at(stage, 5, 3)] = CELL_PUSHED;
        stage->grid.cells[at(stage, 5 + i % 2, 4 - i % 2)] = CELL_PUSHED;
        stage->dressing.pushed = &wall;
        stage->dressing.pushed_count = 1;
        eye.at = (struct point){eye.at.x + moved.x, eye.at.y + moved.y};
        uint32_t *pushed = stage_draw(stage, eye, WIDTH, HEIGHT);
        for (int x = HORIZON * WIDTH; x < (HORIZON + 1) * WIDTH; x++) {
            bool on_wall = (still[x] & 0xff) >= FACE_DOOR - 1;
            assert_int_equal((pushed[x] & 0xff) >= FACE_DOOR - 1, on_wall);
            assert_true(!on_wall ||
                        abs((int)(still[x] >> 16 & 0xff) - (int)(pushed[x] >> 16 & 0xff)) < 9);
            seen += on_wall;
        }
        free(still);
        free(pushed);
        stage_free(stage);
    }
    assert_true(seen > 40 * 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_has_its_own_floor_and_ceiling),
        cmocka_unit_test(each_wall_has_its_own_texture),
        cmocka_unit_test(light_passes_smoothly_from_cell_to_cell),
        cmocka_unit_test(distance_dims_and_a_flash_lights_what_is_near),
        cmocka_unit_test(what_glows_shows_in_the_dark),
        cmocka_unit_test(the_sky_turns_with_the_view_and_never_comes_nearer),
        cmocka_unit_test(a_pushed_wall_is_a_wall_between_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
