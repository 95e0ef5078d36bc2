#include "tests/support/memory_level.h"

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/text/span.h"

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
    result->loaded = level_load(&result->level, &source, NULL);
    assert(result->loaded == (result->refusal_count == 0));
    assert(!strict || result->refusal_count == result->finding_count);
    for (int i = 0; i < result->finding_count && i < MEMORY_LEVEL_FINDINGS_KEPT; i++) {
        assert(result->findings[i].offset <= size);
    }
    if (result->loaded) {
        check_level(&result->level);
    }
}
