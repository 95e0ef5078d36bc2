// Gives every cell of a scene in the superset its wall, floor and ceiling.
#include "engine/world/design_reader.h"

// `marks` tells which places have their room.
struct spread {
    struct design_reader *reader;
    const struct grid *grid;
    int next, count; // of the queue
};

static bool is_within_room(const struct spread *spread, int place)
{
    return spread->grid->cells[place] == CELL_FLOOR && !meaning_at(spread->reader, place)->edge;
}

static void settle(struct spread *spread, int place, uint8_t room)
{
    spread->reader->marks[place] = true;
    spread->reader->rooms[place] = room;
    spread->reader->queue[spread->count++] = place;
}

static void flood(struct spread *spread, bool through_walls)
{
    const struct design_reader *reader = spread->reader;
    while (spread->next < spread->count) {
        int place = reader->queue[spread->next++];
        for (int way = 0; way < 4; way++) {
            int near = place + place_step(spread->grid, way);
            if (reader->symbols[near] && !reader->marks[near] &&
                (through_walls || is_within_room(spread, near))) {
                settle(spread, near, reader->rooms[place]);
            }
        }
    }
}

static void assign_rooms(struct design_reader *reader)
{
    struct spread spread = {.reader = reader, .grid = &reader->level->grid};
    int end = spread.grid->height * spread.grid->stride;
    for (int place = 0; place < end; place++) {
        if (reader->symbols[place] && meaning_at(reader, place)->kind == MEANS_ROOM) {
            settle(&spread, place, reader->symbols[place]);
        }
    }
    flood(&spread, false);

    // A wall, door or edge between two rooms goes to the one with a marker, or else to the one that
    // is north or west of it, and so looks the same along its length.
    spread.next = spread.count = 0;
    for (int marked = 1; marked >= 0; marked--) {
        for (int place = 0; place < end; place++) {
            if (is_within_room(&spread, place) && (reader->rooms[place] != 0) == marked) {
                settle(&spread, place, reader->rooms[place]);
            }
        }
    }
    flood(&spread, true);
}

static void apply(struct design_cell *cell, const struct meaning *meaning)
{
    if (meaning->wall) {
        cell->wall = (uint16_t)meaning->wall->id.index;
    }
    if (meaning->floor) {
        cell->floor = (uint16_t)meaning->floor->id.index;
    }
    if (meaning->ceiling || meaning->sky) {
        cell->ceiling = meaning->sky ? DESIGN_SKY : (uint16_t)meaning->ceiling->id.index;
    }
}

static void add_jambs(const struct design_reader *reader, int door)
{
    const struct grid *grid = &reader->level->grid;
    const struct wall_def *jamb = meaning_at(reader, door)->wall->jamb;
    int aside = grid->cells[door] == CELL_DOOR_EAST ? grid->stride : 1;
    for (int place = door - aside; jamb && place <= door + aside; place += 2 * aside) {
        if (grid->cells[place] == CELL_WALL && !meaning_at(reader, place)->wall) {
            reader->design->cells[place].wall = (uint16_t)jamb->id.index;
        }
    }
}

// Between a room and the open air, a slit of sky would show over the door.
static void add_lintel(const struct design_reader *reader, int door)
{
    const struct grid *grid = &reader->level->grid;
    struct design_cell *cells = reader->design->cells;
    int along = grid->cells[door] == CELL_DOOR_EAST ? 1 : grid->stride;
    for (int place = door - along; place <= door + along; place += 2 * along) {
        if (cells[door].ceiling == DESIGN_SKY && !meaning_at(reader, door)->sky) {
            cells[door].ceiling = cells[place].ceiling;
        }
    }
}

void design_rooms_spread(struct design_reader *reader)
{
    const struct grid *grid = &reader->level->grid;
    assign_rooms(reader);
    for (int i = 0, place = first_place(grid); i < place_count(grid); i++, place++) {
        struct design_cell *cell = &reader->design->cells[place];
        apply(cell, &reader->legend[0]);
        apply(cell, &reader->legend[reader->rooms[place]]);
        if (reader->symbols[place]) {
            apply(cell, meaning_at(reader, place));
        }
    }
    for (int place = 0; place < grid->height * grid->stride; place++) {
        if (cell_is_door(grid->cells[place])) {
            add_jambs(reader, place);
            add_lintel(reader, place);
        }
    }
}
