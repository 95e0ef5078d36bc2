// Works out the light in each cell of a scene in the superset: its room's, and that of lamps.
#include "engine/maths/integer.h"
#include "engine/world/design_reader.h"

enum { ROOM_LIGHT_DEFAULT = 160, LOSS_STRAIGHT = 32, LOSS_DIAGONAL = 45 };

// The queue is a ring, and `marks` tells which places are in it. A place returns to it only when it
// has become brighter, and no light goes further than eight cells, so the time is linear.
struct glow {
    const struct design_reader *reader;
    const struct grid *grid;
    uint8_t *levels;
    int first, count;
};

static int lamp_strength(const struct design_reader *reader, int place)
{
    const struct content *content = reader->design->content;
    const struct design_cell *cell = &reader->design->cells[place];
    const struct meaning *meaning = meaning_at(reader, place);
    if (!reader->symbols[place] || meaning->glow != NOT_GIVEN) {
        return int_max(meaning->glow, 0);
    }
    if (meaning->kind == MEANS_WALL) {
        return content_wall(content, cell->wall)->surface.light;
    }
    int strength = content_plane(content, cell->floor)->surface.light;
    if (cell->ceiling != DESIGN_SKY) {
        strength = int_max(strength, content_plane(content, cell->ceiling)->surface.light);
    }
    if (meaning->thing && meaning->thing->kind == CONTENT_PROP) {
        strength = int_max(strength, content_prop(content, meaning->thing->index)->surface.light);
    }
    return strength;
}

static bool flickers_itself(const struct design_reader *reader, int place)
{
    const struct meaning *meaning = meaning_at(reader, place);
    return meaning->flicker && meaning->kind != MEANS_ROOM;
}

static int own_light(const struct design_reader *reader, int place, bool low)
{
    const struct meaning *plain = &reader->legend[0], *room = &reader->legend[reader->rooms[place]];
    int light = reader->symbols[place] ? meaning_at(reader, place)->light : NOT_GIVEN;
    light = light != NOT_GIVEN ? light : room->light;
    light = light != NOT_GIVEN ? light : plain->light;
    light = light != NOT_GIVEN ? light : ROOM_LIGHT_DEFAULT;
    bool dips =
        low && (room->flicker || (flickers_itself(reader, place) && !lamp_strength(reader, place)));
    return dips ? light / 2 : light;
}

static void enqueue(struct glow *glow, int place)
{
    int end = glow->first + glow->count, size = place_count(glow->grid);
    if (!glow->reader->marks[place]) {
        glow->reader->marks[place] = true;
        glow->reader->queue[end < size ? end : end - size] = place;
        glow->count++;
    }
}

// Doors and walls are lit, but pass nothing on.
static void shine_on(struct glow *glow, int place, int level)
{
    if (level > glow->levels[place]) {
        glow->levels[place] = (uint8_t)level;
        if (glow->grid->cells[place] == CELL_FLOOR) {
            enqueue(glow, place);
        }
    }
}

static void shine_from(struct glow *glow, int place, int level)
{
    const uint8_t *cells = glow->grid->cells;
    for (int way = 0; way < 4; way++) {
        int ahead = place_step(glow->grid, way), right = place_step(glow->grid, (way + 1) % 4);
        shine_on(glow, place + ahead, level - LOSS_STRAIGHT);
        if (cells[place + ahead] == CELL_FLOOR && cells[place + right] == CELL_FLOOR) {
            shine_on(glow, place + ahead + right, level - LOSS_DIAGONAL);
        }
    }
}

static void light_all(const struct design_reader *reader, uint8_t *levels, bool low)
{
    const struct grid *grid = &reader->level->grid;
    struct glow glow = {.reader = reader, .grid = grid, .levels = levels};
    int end = grid->height * grid->stride;
    for (int place = 0; place < end; place++) {
        int strength = low && flickers_itself(reader, place) ? 0 : lamp_strength(reader, place);
        if (strength > 0) {
            shine_on(&glow, place, strength);
            shine_from(&glow, place, strength);
        }
    }
    while (glow.count > 0) {
        int place = reader->queue[glow.first];
        glow.first = glow.first + 1 < place_count(grid) ? glow.first + 1 : 0;
        glow.count--;
        reader->marks[place] = false;
        shine_from(&glow, place, levels[place]);
    }
    for (int place = 0; place < end; place++) {
        levels[place] = (uint8_t)int_min(levels[place] + own_light(reader, place, low), UINT8_MAX);
    }
}

void design_light_spread(struct design_reader *reader)
{
    const struct grid *grid = &reader->level->grid;
    memset(reader->marks + first_place(grid), 0, (size_t)place_count(grid));
    light_all(reader, reader->design->lights, false);
    bool flickers = false;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        flickers |= reader->legend[symbol].flicker;
    }
    if (flickers) {
        light_all(reader, reader->design->low_lights, true);
    } else {
        memcpy(reader->design->low_lights, reader->design->lights,
               (size_t)grid->height * (size_t)grid->stride);
    }
}
