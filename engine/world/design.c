#include <stdlib.h>

#include "engine/text/text_pool.h"
#include "engine/world/design_reader.h"

// Zeroed, for every place of the grid. The result is that of cell (0, 0), or NULL.
static void *layer_new(const struct grid *grid, size_t size)
{
    char *bytes = calloc((size_t)place_count(grid), size);
    return bytes ? bytes - first_place(grid) * (ptrdiff_t)size : NULL;
}

static void layer_free(void *layer, const struct grid *grid, size_t size)
{
    if (layer) {
        free((char *)layer + first_place(grid) * (ptrdiff_t)size);
    }
}

static bool make_layers(struct design_reader *reader)
{
    const struct grid *grid = &reader->level->grid;
    struct design *design = reader->design;
    design->cells = layer_new(grid, sizeof *design->cells);
    design->lights = layer_new(grid, 1);
    design->low_lights = layer_new(grid, 1);
    reader->symbols = layer_new(grid, 1);
    reader->rooms = layer_new(grid, 1);
    reader->marks = layer_new(grid, 1);
    reader->queue = malloc((size_t)place_count(grid) * sizeof *reader->queue);
    return design->cells && design->lights && design->low_lights && reader->symbols &&
           reader->rooms && reader->marks && reader->queue;
}

static void read_grid(struct design_reader *reader)
{
    // Each takes for granted that those before it found nothing to refuse.
    static void (*const stages[])(struct design_reader *) = {
        design_grid_lay_out, design_rooms_spread, design_things_list,
        design_light_spread, design_route_check,  NULL};
    if (design_grid_measure(reader) && !make_layers(reader)) {
        findings_add_out_of_memory(reader->findings, reader->map_key.at);
    }
    for (int i = 0; stages[i] && !reader->findings->counts[REFUSAL]; i++) {
        stages[i](reader);
    }
    const struct grid *grid = &reader->level->grid;
    layer_free(reader->symbols, grid, 1);
    layer_free(reader->rooms, grid, 1);
    layer_free(reader->marks, grid, 1);
    free(reader->queue);
    cub_rows_free(&reader->rows);
}

static bool load_content(struct design_reader *reader, const char *at)
{
    char why[FINDING_TEXT_SIZE];
    struct content *content = content_load(reader->files, reader->findings->source->strict, why);
    reader->design->content = content;
    if (!content) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_DEFINITION, at, "%s", why);
    } else if (content->mods_left_out && reader->findings->source->strict) {
        findings_add(reader->findings, REFUSAL, CAUSE_BAD_DEFINITION, at,
                     "a mod is left out, for a fault at %s", why);
    }
    return content != NULL;
}

void design_read(struct level *level, struct span text, const struct game_files *files,
                 struct findings *findings)
{
    level->design = calloc(1, sizeof *level->design);
    struct design_reader reader = {
        .level = level, .design = level->design, .findings = findings, .files = files};
    if (!level->design) {
        findings_add_out_of_memory(findings, text.at);
    } else if (load_content(&reader, text.at)) {
        design_header_read(&reader, text);
    }
    if (!findings->counts[REFUSAL]) {
        read_grid(&reader);
    }
}

void design_free(struct design *design, const struct grid *grid)
{
    if (!design) {
        return;
    }
    layer_free(design->cells, grid, sizeof *design->cells);
    layer_free(design->lights, grid, 1);
    layer_free(design->low_lights, grid, 1);
    free(design->things);
    free(design->fixtures);
    text_pool_free(design->hints);
    content_free(design->content);
    free(design);
}
