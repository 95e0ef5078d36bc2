// Holds each pixel against a slow raycaster in floating point that shares no code with the
// renderer.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/stage.h"
#include "tests/support/unit.h"

struct sample {
    int surface;
    double u, v, depth;
    double slant; // how much wider a pixel is than on a surface seen square on
};

struct view {
    const struct stage *stage;
    int width, height;
    double x, y, facing_x, facing_y, focal;
};

static double door_gap_at(const struct scenery *scenery, int x, int y)
{
    for (int i = 0; i < scenery->door_count; i++) {
        if (scenery->doors[i].x == x && scenery->doors[i].y == y) {
            return scenery->doors[i].gap / 65536.0;
        }
    }
    return 0;
}

// Tries every grid line and door line of one axis in turn, and keeps the hit if it is the nearest.
static void cross_lines(const struct view *view, bool of_x, double ray, double ray_along,
                        struct sample *nearest)
{
    const struct grid *grid = &view->stage->grid;
    double from = of_x ? view->x : view->y, from_along = of_x ? view->y : view->x;
    for (int half = (int)(2 * from) + (ray > 0); ray != 0; half += ray > 0 ? 1 : -1) {
        double depth = (half / 2.0 - from) / ray, along = from_along + depth * ray_along;
        int across = half % 2 || ray > 0 ? half / 2 : half / 2 - 1;
        int x = of_x ? across : (int)floor(along), y = of_x ? (int)floor(along) : across;
        if (depth > nearest->depth || x < 0 || y < 0 || x >= grid->width || y >= grid->height) {
            return;
        }
        enum cell door = of_x ? CELL_DOOR_EAST : CELL_DOOR_SOUTH;
        double u = along - floor(along) - (half % 2 ? door_gap_at(&view->stage->scenery, x, y) : 0);
        if (grid_cell(grid, x, y) == (half % 2 ? door : CELL_WALL) && u >= 0) {
            int face =
                of_x ? (ray > 0 ? FACE_EAST : FACE_WEST) : (ray > 0 ? FACE_SOUTH : FACE_NORTH);
            u = face == FACE_WEST || face == FACE_SOUTH ? 1 - u : u;
            *nearest = (struct sample){half % 2 ? FACE_DOOR : face, u, 0, depth, 1 / fabs(ray)};
        }
    }
}

static struct sample find_wall(const struct view *view, double column)
{
    double offset = (column - view->width / 2.0) / view->focal;
    double ray_x = view->facing_x - view->facing_y * offset;
    double ray_y = view->facing_y + view->facing_x * offset;
    struct sample wall = {.depth = INFINITY};
    cross_lines(view, true, ray_x, ray_y, &wall);
    cross_lines(view, false, ray_y, ray_x, &wall);
    return wall;
}

static struct sample find_surface(const struct view *view, struct sample wall, double column,
                                  double row)
{
    double offset = (column - view->width / 2.0) / view->focal;
    double drop = (row - view->height / 2.0) / view->focal;
    struct sample seen = {wall.surface, wall.u, 0.5 + drop * wall.depth, wall.depth, wall.slant};
    if (fabs(drop) * wall.depth >= 0.5) {
        double depth = 0.5 / fabs(drop);
        double x = view->x + depth * (view->facing_x - view->facing_y * offset);
        double y = view->y + depth * (view->facing_y + view->facing_x * offset);
        seen = (struct sample){drop > 0 ? STAGE_FLOOR : STAGE_CEILING, x - floor(x), y - floor(y),
                               depth, sqrt(2 * depth)};
    }
    for (int i = 0; i < view->stage->scenery.sprite_count; i++) {
        double x = view->stage->sprites[i].at.x / 65536.0 - view->x;
        double y = view->stage->sprites[i].at.y / 65536.0 - view->y;
        double depth = x * view->facing_x + y * view->facing_y;
        double u = 0.5 + offset * depth - (y * view->facing_x - x * view->facing_y);
        double v = 0.5 + drop * depth;
        if (depth > 0.1 && depth < seen.depth && u >= 0 && u < 1 && (u >= 0.5 || v >= 0.5)) {
            seen = (struct sample){STAGE_SPRITE, u, v, depth, 1};
        }
    }
    return seen;
}

static double colour_error(struct sample seen, uint32_t channel, double position)
{
    double error = fabs(channel - 256 * position);
    bool repeats = seen.surface == STAGE_FLOOR || seen.surface == STAGE_CEILING;
    return repeats ? fmin(error, 256 - error) : error;
}

// The pixel must be one that the reference finds within a fifth of a pixel of its centre, with a
// colour no farther off than the mip level allows.
static bool agrees(const struct view *view, const struct sample walls[3], int x, int y,
                   uint32_t pixel)
{
    static const double nudges[] = {0.5, 0.3, 0.7};
    for (int i = 0; i < 9; i++) {
        double column = x + nudges[i % 3], row = y + nudges[i / 3];
        struct sample seen = find_surface(view, walls[i % 3], column, row);
        double span_along = seen.depth / view->focal * seen.slant;
        double span = seen.surface < FACE_COUNT ? seen.depth / view->focal : span_along;
        double slack = 6 + 128.0 / (1 << view->stage->sprite_texture.bits);
        if ((int)(pixel & 0xff) == seen.surface &&
            colour_error(seen, pixel >> 16 & 0xff, seen.u) <= slack + 256 * span_along &&
            colour_error(seen, pixel >> 8 & 0xff, seen.v) <= slack + 256 * span) {
            return true;
        }
    }
    return false;
}

static void expect_reference(const struct stage *stage, struct pose eye, int width, int height)
{
    double radians = eye.heading * (M_PI / 2 / ANGLE_QUARTER);
    struct view view = {stage,
                        width,
                        height,
                        eye.at.x / 65536.0,
                        eye.at.y / 65536.0,
                        cos(radians),
                        sin(radians),
                        fmin(height, 0.75 * width)};
    uint32_t *pixels = stage_draw(stage, eye, width, height);
    int skip = 1 + width * height / 100000;
    for (int x = 0; x < width; x++) {
        struct sample walls[] = {find_wall(&view, x + 0.5), find_wall(&view, x + 0.3),
                                 find_wall(&view, x + 0.7)};
        for (int y = x % skip; y < height; y += skip) {
            if (!agrees(&view, walls, x, y, pixels[y * width + x])) {
                fail_msg("%dx%d from %f,%f,%f: pixel %d,%d is %08x", width, height, view.x, view.y,
                         radians * 180 / M_PI, x, y, pixels[y * width + x]);
            }
        }
    }
    free(pixels);
}

static const char room[] = "#########"
                           "#.....#.#"
                           "#...*.#-#"
                           "#.#.....#"
                           "#...*#|##"
                           "#.......#"
                           "#########";

static void random_rooms_from_random_poses(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 400; i++) {
        struct stage *stage = stage_new_random(&seed, 14, 15, 2 << random_below(&seed, 8), false);
        struct open_door doors[14 * 14];
        for (int cell = 0; cell < COUNT_OF(doors); cell++) {
            if (cell_is_door(grid_cell(&stage->grid, cell % 14, cell / 14))) {
                doors[stage->scenery.door_count++] = (struct open_door){
                    cell % 14, cell / 14, random_below(&seed, 9) * FIXED_ONE / 8};
            }
        }
        stage->scenery.doors = doors;
        struct pose eye = stage_random_pose(stage, &seed);
        // Away from the lines, where a wall that nearly touches the eye is drawn a little farther.
        eye.at = (struct point){(eye.at.x & ~0x400) | 0x200, (eye.at.y & ~0x400) | 0x200};
        expect_reference(stage, eye, 64 + random_below(&seed, 200), 64 + random_below(&seed, 150));
        stage_free(stage);
    }
}

static void every_size_from_tiny_to_4k(void **state)
{
    (void)state;
    static const int sizes[][2] = {{16, 16},   {64, 64},    {65, 67},     {320, 240},
                                   {239, 321}, {1366, 768}, {1919, 1081}, {3840, 2160},
                                   {4096, 64}, {64, 4096},  {4095, 4095}};
    struct stage *stage = stage_new(room, 9, 256, false);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        expect_reference(stage, stage_pose(1.3, 2.6, 11), sizes[i][0], sizes[i][1]);
    }
    stage_free(stage);
}

static void along_exact_axes_and_diagonals(void **state)
{
    (void)state;
    struct stage *stage = stage_new(room, 9, 64, false);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        expect_reference(stage, stage_pose(3.5, 2.5, degrees), 161, 121);
        expect_reference(stage, stage_pose(4, 3, degrees), 161, 121);
    }
    stage_free(stage);
}

static void with_the_nose_against_a_wall(void **state)
{
    (void)state;
    struct stage *stage = stage_new(room, 9, 1024, false);
    for (int degrees = 0; degrees < 360; degrees += 30) {
        expect_reference(stage, stage_pose(1 + 1 / 256.0, 1.4, degrees), 320, 240);
    }
    expect_reference(stage, stage_pose(1.01, 1.4, 200), 3840, 2160);

    uint32_t *touching = stage_draw(stage, stage_pose(1, 1.5, 180), 64, 64);
    for (int i = 0; i < 64 * 64; i++) {
        assert_int_equal(touching[i] & 0xff, FACE_WEST);
    }
    free(touching);
    stage_free(stage);
}

static void inside_and_beside_a_sprite(void **state)
{
    (void)state;
    struct stage *stage = stage_new(room, 9, 64, false);
    for (int step = 0; step < 12; step++) {
        expect_reference(stage, stage_pose(4.5 - step * 0.03, 2.5, 0), 160, 120);
    }
    expect_reference(stage, stage_pose(4.39, 2.45, 5), 3840, 2160);
    stage_free(stage);
}

static void near_sprites_hide_far_ones_except_where_clear(void **state)
{
    (void)state;
    struct stage *stage = stage_new("########"
                                    "#..*.*.#"
                                    "#.****.#"
                                    "#.*.*..#"
                                    "########",
                                    8, 64, false);
    // From both ends, so that the order of the list is right once and wrong once.
    expect_reference(stage, stage_pose(1.1, 2.6, 2), 320, 240);
    expect_reference(stage, stage_pose(6.9, 2.4, 183), 320, 240);
    stage_free(stage);

    uint64_t seed = 2;
    stage = stage_new_random(&seed, 12, 0, 64, false);
    for (; stage->scenery.sprite_count < 100; stage->scenery.sprite_count++) {
        stage->sprites[stage->scenery.sprite_count] = (struct sprite){
            .at = stage_random_pose(stage, &seed).at, .texture = &stage->sprite_texture};
    }
    expect_reference(stage, stage_pose(1.1, 1.1, 45), 240, 180);
    stage_free(stage);
}

static void across_a_hall_of_4096_cells(void **state)
{
    (void)state;
    enum { LENGTH = 4098, ROWS = 7 };
    static char hall[LENGTH * ROWS + 1];
    memset(hall, '#', sizeof hall - 1);
    for (int y = 1; y < ROWS - 1; y++) {
        memset(hall + y * LENGTH + 1, '.', LENGTH - 2);
    }
    struct stage *stage = stage_new(hall, LENGTH, 64, false);
    expect_reference(stage, stage_pose(1.5, 3.5, 0), 641, 481);
    expect_reference(stage, stage_pose(LENGTH - 1.5, 2.25, 180.01), 3841, 2161);
    expect_reference(stage, stage_pose(LENGTH - 4.5, 2.25, 20), 320, 240);
    stage_free(stage);
}

static void leaping_over_open_floor_changes_no_pixel(void **state)
{
    (void)state;
    uint64_t seed = 3;
    struct stage *stage = stage_new_random(&seed, 301, 0, 16, true);
    for (int i = 0; i < 12; i++) {
        int cell =
            (1 + random_below(&seed, 299)) * stage->grid.stride + 1 + random_below(&seed, 299);
        stage->grid.cells[cell] = i % 3 ? CELL_WALL : CELL_DOOR_EAST;
    }
    struct clearings clearings;
    clearings_make(&clearings, &stage->grid);
    assert_non_null(clearings.distances);
    for (int i = 0; i < 120; i++) {
        struct pose eye =
            i % 3 ? stage_random_pose(stage, &seed) : stage_pose(150, 150 + i % 2 * 0.5, i * 15);
        stage->scenery.clearings = (struct clearings){0};
        uint32_t *stepped = stage_draw(stage, eye, 401, 65);
        stage->scenery.clearings = clearings;
        uint32_t *leapt = stage_draw(stage, eye, 401, 65);
        assert_memory_equal(stepped, leapt, sizeof *leapt * 401 * 65);
        free(stepped);
        free(leapt);
    }
    clearings_free(&clearings);
    stage_free(stage);
}

static void no_ray_slips_between_two_corners(void **state)
{
    (void)state;
    // Beyond the diagonal of walls are only sprites, so any leak shows one.
    struct stage *stage = stage_new("....#***"
                                    "...#****"
                                    "..#*****"
                                    ".#******"
                                    "#*******",
                                    8, 8, true);
    for (int i = 0; i < 16; i++) {
        double at = 0.125 * i;
        uint32_t *pixels = stage_draw(stage, stage_pose(at + i % 2, at, 45), 101, 65);
        for (int x = 0; x < 101; x++) {
            assert_in_range(pixels[32 * 101 + x] & 0xff, FACE_NORTH, FACE_EAST);
        }
        // The wall at the corner in the middle of the view is as near as that corner.
        assert_in_range(pixels[(32 + 8) * 101 + 50] & 0xff, FACE_NORTH, FACE_EAST);
        free(pixels);
    }
    stage_free(stage);
}

static void distant_and_glancing_walls_do_not_shimmer(void **state)
{
    (void)state;
    static uint32_t checks[64 * 64];
    for (int i = 0; i < COUNT_OF(checks); i++) {
        checks[i] = (i ^ i >> 6) & 1 ? 0xff0000 : 0;
    }
    struct stage *stage = stage_new("####################"
                                    "#..................#"
                                    "####################",
                                    20, 64, true);
    for (int face = 0; face < FACE_COUNT; face++) {
        wall_texture_free(&stage->faces[face]);
        assert_true(wall_texture_make(&stage->faces[face], &(struct image){64, 64, checks}));
    }
    for (int step = 0; step < 20; step++) {
        uint32_t *pixels = stage_draw(stage, stage_pose(1.5 + step * 0.013, 1.5, 0), 320, 240);
        // From two cells on, a texel is wider than a pixel only when seen square on.
        for (int x = 160 - 60; x < 160 + 60; x++) {
            assert_in_range(pixels[121 * 320 + x] >> 16 & 0xff, 126, 129);
        }
        free(pixels);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rooms_from_random_poses),
        cmocka_unit_test(every_size_from_tiny_to_4k),
        cmocka_unit_test(along_exact_axes_and_diagonals),
        cmocka_unit_test(with_the_nose_against_a_wall),
        cmocka_unit_test(inside_and_beside_a_sprite),
        cmocka_unit_test(near_sprites_hide_far_ones_except_where_clear),
        cmocka_unit_test(across_a_hall_of_4096_cells),
        cmocka_unit_test(leaping_over_open_floor_changes_no_pixel),
        cmocka_unit_test(no_ray_slips_between_two_corners),
        cmocka_unit_test(distant_and_glancing_walls_do_not_shimmer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
