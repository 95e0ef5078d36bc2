// The stages that read a scene in the superset, in their order. Private to them and to level.c.
#pragma once

#include "engine/content/name.h"
#include "engine/world/cub_rows.h"
#include "engine/world/findings.h"
#include "engine/world/level.h"

// A symbol is a character of the grid. The map's spaces, and all outside it, have symbol 0.
enum { SYMBOL_COUNT = 128, NOT_GIVEN = -1 };

// What the legend says of a symbol.
struct meaning {
    enum { MEANS_NOTHING, MEANS_FLOOR, MEANS_ROOM, MEANS_WALL } kind;
    const char *at; // its place in the legend; NULL for one that is built in

    const struct wall_def *wall; // with these NULL, or NOT_GIVEN, a cell has its room's
    const struct plane_def *floor, *ceiling;
    bool sky;
    int light, glow;

    const struct definition *thing;
    int facing; // in eighths of a turn, or NOT_GIVEN
    enum difficulty least;
    bool flicker, edge, start, deaf, secret;
    uint8_t tag, opens;
    const char *hint;
};

struct design_reader {
    struct level *level;
    struct design *design;
    struct findings *findings;
    const struct game_files *files;

    // The header sets these. `legend[0]` is the room of every cell that no marker reaches.
    struct meaning legend[SYMBOL_COUNT];
    char tags[DESIGN_TAGS_MAX + 1][NAME_PART_MAX + 1];
    int tag_count;
    bool needs_no_exit;
    struct span map_key, grid_text;

    // And the grid these. A place is y * stride + x; the arrays are laid out as the grid's cells.
    struct cub_rows rows;
    int start;
    uint8_t *symbols;
    uint8_t *rooms; // the marker's symbol, or 0
    uint8_t *marks; // these two are for any stage's own use
    int *queue;     // has room for every place, and counts from 0
};

// Sets the level's grid, start and design, which are the caller's to free even after a refusal.
void design_read(struct level *level, struct span text, const struct game_files *files,
                 struct findings *findings);
// Accepts NULL.
void design_free(struct design *design, const struct grid *grid);

// Reads every line up to MAP.
void design_header_read(struct design_reader *reader, struct span text);
// Gives the built-in symbols their meanings, and reads what follows CELL and ROOM.
void design_legend_begin(struct design_reader *reader);
void design_legend_read_cell(struct design_reader *reader, struct span rest);
void design_legend_read_room(struct design_reader *reader, struct span rest);

// Measures the rows and makes the level's grid, still empty. Returns false after a refusal.
bool design_grid_measure(struct design_reader *reader);
// Sets the symbols, the grid's cells and the start, and checks that the walls close.
void design_grid_lay_out(struct design_reader *reader);
// Lists the things and fixtures.
void design_things_list(struct design_reader *reader);

// Sets `rooms`, and each cell's wall, floor and ceiling.
void design_rooms_spread(struct design_reader *reader);
void design_light_spread(struct design_reader *reader);
// Refuses a level that cannot be finished.
void design_route_check(struct design_reader *reader);

// Refuses text that cannot be shown, or has more than `room` bytes.
bool design_check_text(struct design_reader *reader, struct span text, size_t room);
// Returns NULL after a refusal. `kinds` has a bit for each kind that will do.
const struct definition *design_look_up(struct design_reader *reader, struct span name,
                                        unsigned kinds, const char *wanted);

static inline const struct meaning *meaning_at(const struct design_reader *reader, int place)
{
    return &reader->legend[reader->symbols[place]];
}

// Where in the text a cell that is no space stands.
static inline const char *text_at(const struct design_reader *reader, int place)
{
    int stride = reader->level->grid.stride;
    return reader->rows.lines[place / stride].at + place % stride;
}

// How many places there are, ring and all, and the first of them.
static inline int place_count(const struct grid *grid)
{
    return grid->stride * (grid->height + 2);
}

static inline int first_place(const struct grid *grid)
{
    return -grid->stride - 1;
}

// From a place to the next one east, south, west or north.
static inline int place_step(const struct grid *grid, int way)
{
    return (way & 1 ? grid->stride : 1) * (way & 2 ? -1 : 1);
}
