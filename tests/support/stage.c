#include "tests/support/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/unit.h"

static struct image paint(int surface, int side)
{
    struct image image = {side, side, calloc((size_t)side * side, sizeof *image.pixels)};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            bool clear = surface == STAGE_SPRITE && x < side / 2 && y < side / 2;
            uint32_t red = (256 * x + 128) / side, green = (256 * y + 128) / side;
            image.pixels[y * side + x] =
                (clear ? 0 : 0xff000000) | red << 16 | green << 8 | surface;
        }
    }
    return image;
}

static void make_textures(struct stage *stage, int side, bool plain)
{
    struct image images[STAGE_SPRITE + 1];
    for (int i = 0; i < COUNT_OF(images); i++) {
        images[i] = paint(i, plain && (i == STAGE_FLOOR || i == STAGE_CEILING) ? 1 : side);
    }
    for (int i = 0; i < FACE_COUNT; i++) {
        assert_true(wall_texture_make(&stage->faces[i], &images[i]));
    }
    assert_true(plane_texture_make(&stage->planes, &images[STAGE_CEILING], &images[STAGE_FLOOR]));
    assert_true(sprite_texture_make(&stage->sprite_texture, &images[STAGE_SPRITE], false));
    for (int i = 0; i < COUNT_OF(images); i++) {
        free(images[i].pixels);
    }
}

struct stage *stage_new(const char *cells, int width, int side, bool plain)
{
    struct stage *stage = calloc(1, sizeof *stage);
    int height = (int)strlen(cells) / width, stride = width + 2;
    uint8_t *ring = malloc((size_t)stride * (height + 2));
    memset(ring, CELL_VOID, (size_t)stride * (height + 2));
    stage->grid = (struct grid){width, height, stride, ring + stride + 1};
    stage->scenery = (struct scenery){.grid = &stage->grid,
                                      .faces = stage->faces,
                                      .planes = &stage->planes,
                                      .sprites = stage->sprites};
    for (int i = 0; cells[i]; i++) {
        int x = i % width, y = i / width;
        stage->grid.cells[y * stride + x] = cells[i] == '#'   ? CELL_WALL
                                            : cells[i] == '|' ? CELL_DOOR_EAST
                                            : cells[i] == '-' ? CELL_DOOR_SOUTH
                                                              : CELL_FLOOR;
        if (cells[i] == '*' && stage->scenery.sprite_count < STAGE_SPRITES_MAX) {
            stage->sprites[stage->scenery.sprite_count++] = (struct sprite){
                .at = stage_pose(x + 0.5, y + 0.5, 0).at, .texture = &stage->sprite_texture};
        }
    }
    make_textures(stage, side, plain);
    stage->renderer = renderer_new(STAGE_SPRITES_MAX);
    return stage;
}

struct stage *stage_new_random(uint64_t *seed, int width, int percent, int side, bool plain)
{
    char *cells = calloc((size_t)width * width + 1, 1);
    for (int i = 0; i < width * width; i++) {
        bool border = i < width || i >= width * (width - 1) || (i + 1) % width < 2;
        bool taken = i != width + 1 && random_below(seed, 100) < percent;
        cells[i] = border ? '#' : taken ? "#####|-**"[random_below(seed, 9)] : '.';
    }
    struct stage *stage = stage_new(cells, width, side, plain);
    free(cells);
    return stage;
}

void stage_blend(struct stage *stage)
{
    const struct grid *grid = &stage->grid;
    cell_looks_blend(stage->looks, grid, stage->lights,
                     (struct rect){0, 0, grid->width, grid->height});
}

void stage_dress(struct stage *stage)
{
    struct image other = paint(STAGE_OTHER_PLANES, 1 << stage->planes.bits);
    assert_true(plane_texture_make(&stage->other_planes, &other, &other));
    free(other.pixels);
    stage->sky = paint(STAGE_SKY, 128);
    for (int i = 0; i < FACE_COUNT; i++) {
        stage->walls[i] = &stage->faces[i];
    }
    stage->plane_looks[STAGE_PLANES_USUAL].texture = &stage->planes;
    stage->plane_looks[STAGE_PLANES_OTHER].texture = &stage->other_planes;
    stage->plane_looks[STAGE_PLANES_OPEN] = (struct plane_look){&stage->planes, true};

    size_t size = (size_t)stage->grid.stride * stage->grid.height;
    stage->lights = memset(malloc(size), LIGHT_FULL, size);
    stage->looks = cell_looks_new(&stage->grid);
    stage->dressing = (struct dressing){.cells = stage->looks,
                                        .walls = stage->walls,
                                        .planes = stage->plane_looks,
                                        .sky = &stage->sky};
    stage->scenery.dressing = &stage->dressing;
    stage_blend(stage);
}

void stage_dress_randomly(struct stage *stage, uint64_t *seed)
{
    stage_dress(stage);
    for (int y = 0; y < stage->grid.height; y++) {
        for (int x = 0; x < stage->grid.width; x++) {
            int at = y * stage->grid.stride + x;
            stage->lights[at] = (uint8_t)random_below(seed, 256);
            stage->looks[at].wall = (uint16_t)random_below(seed, FACE_COUNT);
            stage->looks[at].planes = (uint16_t)random_below(seed, STAGE_PLANES_COUNT);
        }
    }
    stage->dressing.fade = random_below(seed, 30);
    stage->dressing.flash = random_below(seed, 2) * random_below(seed, 200);
    stage_blend(stage);
}

void stage_free(struct stage *stage)
{
    cell_looks_free(stage->looks, &stage->grid);
    plane_texture_free(&stage->other_planes);
    free(stage->lights);
    free(stage->sky.pixels);
    for (int i = 0; i < FACE_COUNT; i++) {
        wall_texture_free(&stage->faces[i]);
    }
    renderer_free(stage->renderer);
    sprite_texture_free(&stage->sprite_texture);
    plane_texture_free(&stage->planes);
    free(stage->grid.cells - stage->grid.stride - 1);
    free(stage);
}

struct pose stage_pose(double x, double y, double degrees)
{
    return (struct pose){{(fixed)lround(x * FIXED_ONE), (fixed)lround(y * FIXED_ONE)},
                         (angle)llround(degrees / 90 * ANGLE_QUARTER)};
}

struct pose stage_random_pose(const struct stage *stage, uint64_t *seed)
{
    struct pose pose = {.heading = (angle)random_below(seed, INT32_MAX) * 2};
    do {
        pose.at.x = random_below(seed, fixed_from_int(stage->grid.width));
        pose.at.y = random_below(seed, fixed_from_int(stage->grid.height));
    } while (grid_cell(&stage->grid, fixed_floor(pose.at.x), fixed_floor(pose.at.y)) == CELL_WALL);
    return pose;
}

uint32_t *stage_draw(const struct stage *stage, struct pose eye, int width, int height)
{
    uint32_t *pixels = malloc((size_t)width * height * sizeof *pixels);
    memset(pixels, 0xee, (size_t)width * height * sizeof *pixels);
    struct canvas canvas = {
        .pixels = pixels, .width = width, .height = height, .pitch = 4 * width, .scale = 1};
    renderer_draw(stage->renderer, &stage->scenery, eye, &canvas);
    return pixels;
}
