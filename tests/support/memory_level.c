#include "tests/support/memory_level.h"

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/text/span.h"
#include "tests/support/memory_packs.h"
#include "tests/support/unit.h"

static void report(void *context, const struct finding *finding)
{
    struct memory_level *result = context;
    if (result->finding_count < MEMORY_LEVEL_FINDINGS_KEPT) {
        result->findings[result->finding_count] = *finding;
    }
    result->finding_count++;
    result->refusal_count += finding->refusal;
}

static enum image_status measure_image(void *context, const char *name, struct image *image,
                                       char *why)
{
    (void)context;
    struct span rest = {name, name + strlen(name)};
    int width = span_take_number(&rest);
    int height = span_take_prefix(&rest, "x") ? span_take_number(&rest) : 0;
    *image =
        width > 0 && height > 0 ? (struct image){width, height, NULL} : (struct image){2, 2, NULL};
    snprintf(why, FINDING_TEXT_SIZE, "not there");
    return strstr(name, "missing") ? IMAGE_MISSING : IMAGE_OK;
}

static enum image_status read_image(void *context, const char *name, const struct image *image,
                                    char *why)
{
    struct memory_level *result = context;
    result->images_read++;
    for (size_t i = 0; i < image_area(image); i++) {
        image->pixels[i] = IMAGE_OPAQUE | (i ? (unsigned char)name[0] : 0);
    }
    snprintf(why, FINDING_TEXT_SIZE, "no pixels");
    return strcmp(name, "bad.png") == 0 ? IMAGE_BAD : IMAGE_OK;
}

static bool is_sampled_side(int side)
{
    return side > 0 && side <= LEVEL_IMAGE_SIDE_MAX && (side & (side - 1)) == 0;
}

static enum cell cell_at(const struct grid *grid, struct point point)
{
    int x = fixed_floor(point.x), y = fixed_floor(point.y);
    assert(x >= 0 && x < grid->width && y >= 0 && y < grid->height);
    return grid_cell(grid, x, y);
}

static void check_design(const struct design *design, const struct grid *grid)
{
    const int *counts = design->content->counts;
    for (int y = -1; y <= grid->height; y++) {
        for (int x = -1; x <= grid->width; x++) {
            const struct design_cell *cell = design_cell(design, grid, x, y);
            assert(cell->wall < counts[CONTENT_WALL] && cell->floor < counts[CONTENT_PLANE]);
            assert(cell->ceiling == DESIGN_SKY ? design->sky != NULL
                                               : cell->ceiling < counts[CONTENT_PLANE]);
            assert(cell->fixture <= design->fixture_count);
            const struct fixture *fixture = design_fixture(design, grid, x, y);
            assert(!fixture || (fixture->x == x && fixture->y == y));
            assert(cell_is_door(grid_cell(grid, x, y)) ==
                   wall_slides(design_wall(design, grid, x, y)));
            assert(design->low_lights[y * grid->stride + x] <=
                   design->lights[y * grid->stride + x]);
        }
    }
    for (int i = 0; i < design->thing_count; i++) {
        assert(cell_at(grid, design->things[i].pose.at) == CELL_FLOOR);
    }
}

static void check_level(const struct level *level)
{
    const struct grid *grid = &level->grid;
    bool has_doors = false;
    for (int y = -1; y <= grid->height; y++) {
        for (int x = -1; x <= grid->width; x++) {
            enum cell cell = grid_cell(grid, x, y);
            bool in_ring = x < 0 || y < 0 || x == grid->width || y == grid->height;
            assert(in_ring ? cell == CELL_VOID : cell <= CELL_DOOR_SOUTH);
            has_doors |= cell == CELL_DOOR_EAST || cell == CELL_DOOR_SOUTH;
        }
    }
    assert(cell_at(grid, level->start.at) == CELL_FLOOR);
    if (level->design) {
        check_design(level->design, grid);
        return;
    }
    for (int i = 0; i < level->sprite_count; i++) {
        assert(cell_at(grid, level->sprites[i]) == CELL_FLOOR);
    }
    for (int i = 0; i < LEVEL_IMAGE_COUNT; i++) {
        const struct image *image = &level->images[i];
        if (i == LEVEL_DOOR ? has_doors : i != LEVEL_SPRITE || level->sprite_count > 0) {
            assert(image->pixels && is_sampled_side(image->width) &&
                   is_sampled_side(image->height));
        }
    }
}

struct level_source memory_level_source(struct memory_level *result, const char *text, size_t size,
                                        bool strict)
{
    return (struct level_source){text, size, strict, result, report, measure_image, read_image};
}

void memory_level_load(struct memory_level *result, const char *text, size_t size, bool strict)
{
    *result = (struct memory_level){0};
    struct level_source source = memory_level_source(result, text, size, strict);
    result->loaded =
        level_load(&result->level, &source, memory_packs((struct memory_file[]){MEMORY_BASE, {0}}));
    assert(result->loaded == (result->refusal_count == 0));
    assert(!strict || result->refusal_count == result->finding_count);
    for (int i = 0; i < result->finding_count && i < MEMORY_LEVEL_FINDINGS_KEPT; i++) {
        assert(result->findings[i].offset <= size);
    }
    if (result->loaded) {
        check_level(&result->level);
    }
}

void memory_level_expect(const struct example *example, bool strict, bool refusal)
{
    char text[1000];
    const char *mark = strchr(example->text, '^');
    size_t offset = (size_t)(mark - example->text);
    snprintf(text, sizeof text, "%.*s%s", (int)offset, example->text, mark + 1);
    struct memory_level result;
    memory_level_load(&result, text, strlen(text), strict);
    bool found = false;
    for (int i = 0; i < result.finding_count; i++) {
        const struct finding *finding = &result.findings[i];
        found |= !strcmp(finding->cause, example->cause) && finding->offset == offset &&
                 finding->refusal == refusal;
    }
    level_free(&result.level);
    if (!found || result.loaded == refusal) {
        fail_msg("no %s [%s] in\n%s", refusal ? "refusal" : "lone warning", example->cause,
                 example->text);
    }
}
