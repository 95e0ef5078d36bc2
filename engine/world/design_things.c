// Lists what stands in a scene in the superset, and the cells that do something.
#include <stdlib.h>

#include "engine/world/design_reader.h"
#include "engine/world/walk.h"

enum { CLEAR_WAY_MAX = 16 }; // all that are longer count the same, which bounds the time

struct census {
    int enemies, objects, fixtures;
    uint64_t tagged, fired;
};

static bool is_fixture(const struct meaning *meaning)
{
    const struct wall_def *wall = meaning->kind == MEANS_WALL ? meaning->wall : NULL;
    return meaning->tag || meaning->secret || meaning->hint ||
           (meaning->opens && !meaning->thing) ||
           (wall && wall->use != WALL_PLAIN && (wall->use != WALL_DOOR || wall->key));
}

static void count(const struct design_reader *reader, int place, int *counted, int most,
                  const char *what)
{
    if (++*counted == most + 1) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, text_at(reader, place),
                     "a level may have %d %s", most, what);
    }
}

static struct census take_census(const struct design_reader *reader, int end)
{
    struct census census = {0};
    for (int place = 0; place < end; place++) {
        const struct meaning *meaning = meaning_at(reader, place);
        census.tagged |= UINT64_C(1) << meaning->tag;
        census.fired |= UINT64_C(1) << meaning->opens;
        if (meaning->thing && meaning->thing->kind == CONTENT_ENEMY) {
            count(reader, place, &census.enemies, DESIGN_ENEMIES_MAX, "enemies");
        } else if (meaning->thing) {
            count(reader, place, &census.objects, DESIGN_OBJECTS_MAX, "items and props");
        }
        if (is_fixture(meaning)) {
            count(reader, place, &census.fixtures, DESIGN_FIXTURES_MAX,
                  "cells that are locks, gates, switches, exits or secrets, or have a tag or hint");
        }
    }
    return census;
}

// Nearly always a slip of the pen.
static void check_tags(const struct design_reader *reader, const struct census *census)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const struct meaning *meaning = &reader->legend[symbol];
        if (meaning->tag && (census->tagged & ~census->fired) >> meaning->tag & 1) {
            findings_add(reader->findings, WARNING, CAUSE_LOOSE_TAG, meaning->at,
                         "nothing in the grid has opens=%s", reader->tags[meaning->tag]);
        }
        if (meaning->opens && (census->fired & ~census->tagged) >> meaning->opens & 1) {
            findings_add(reader->findings, WARNING, CAUSE_LOOSE_TAG, meaning->at,
                         "nothing in the grid has tag=%s", reader->tags[meaning->opens]);
        }
    }
}

static int longest_clear_way(const struct grid *grid, int place)
{
    int best = 0, longest = 0;
    for (int way = 0; way < 4; way++) {
        int step = place_step(grid, way), length = 0;
        while (length < CLEAR_WAY_MAX && grid->cells[place + (length + 1) * step] == CELL_FLOOR) {
            length++;
        }
        if (length > longest) {
            best = way;
            longest = length;
        }
    }
    return best;
}

static struct pose pose_at(const struct design_reader *reader, int place)
{
    const struct grid *grid = &reader->level->grid;
    int facing = meaning_at(reader, place)->facing;
    int eighths = facing == NOT_GIVEN ? 2 * longest_clear_way(grid, place) : facing;
    return (struct pose){cell_centre(place % grid->stride, place / grid->stride),
                         ANGLE_QUARTER / 2 * (angle)eighths};
}

static void list_cell(const struct design_reader *reader, int place)
{
    struct design *design = reader->design;
    const struct meaning *meaning = meaning_at(reader, place);
    int stride = reader->level->grid.stride;
    if (meaning->thing) {
        design->things[design->thing_count++] = (struct thing){.what = meaning->thing,
                                                               .pose = pose_at(reader, place),
                                                               .least = meaning->least,
                                                               .deaf = meaning->deaf,
                                                               .opens = meaning->opens};
    }
    if (is_fixture(meaning)) {
        design->fixtures[design->fixture_count++] =
            (struct fixture){.x = place % stride,
                             .y = place / stride,
                             .tag = meaning->tag,
                             .opens = meaning->thing ? 0 : meaning->opens,
                             .secret = meaning->secret,
                             .hint = meaning->hint};
        design->cells[place].fixture = (uint16_t)design->fixture_count;
    }
}

void design_things_list(struct design_reader *reader)
{
    struct design *design = reader->design;
    int end = reader->level->grid.height * reader->level->grid.stride;
    struct census census = take_census(reader, end);
    design->things =
        calloc((size_t)census.enemies + (size_t)census.objects + 1, sizeof *design->things);
    design->fixtures = calloc((size_t)census.fixtures + 1, sizeof *design->fixtures);
    if (!design->things || !design->fixtures) {
        findings_add_out_of_memory(reader->findings, reader->map_key.at);
        return;
    }
    for (int place = 0; place < end; place++) {
        list_cell(reader, place);
    }
    reader->level->start = pose_at(reader, reader->start);
    check_tags(reader, &census);
}
