// What a scene in Warren's superset of .cub has beyond a grid and a start. docs/cub.md has the
// syntax. This is the level as it begins: what play changes is the game's to keep.
#pragma once

#include "engine/content/content.h"
#include "engine/world/grid.h"

// docs/cub.md states these.
enum {
    DESIGN_SIDE_MAX = 256,
    DESIGN_ENEMIES_MAX = 256,
    DESIGN_OBJECTS_MAX = 1024, // items and props together
    DESIGN_FIXTURES_MAX = 256,
    DESIGN_TAGS_MAX = 63,     // they count from 1, so a uint64_t holds any set of them
    DESIGN_LINE_SIZE = 128,   // a title, a hint or a file's name, with its NUL
    DESIGN_STORY_SIZE = 1024, // a briefing or an ending
    // A secret wall slides so far from whoever pushes it, once. It stops before any cell that is
    // not floor, or that has a solid prop.
    DESIGN_PUSH_CELLS = 2
};

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT };

enum { DESIGN_SKY = UINT16_MAX };

// Every cell has all three surfaces, since a wall may go and a pushed one may come.
struct design_cell {
    uint16_t wall;           // an index among the content's walls: a door's own, in a door
    uint16_t floor, ceiling; // and among its planes; the ceiling may be DESIGN_SKY
    uint16_t fixture;        // 0, or one more than its index in `fixtures`
};

// A prop, item or enemy.
struct thing {
    const struct definition *what;
    struct pose pose;      // in the middle of its cell
    enum difficulty least; // it is absent from an easier game
    bool deaf;             // an enemy that only sight or a wound wakes
    uint8_t opens;         // a tag that fires when the last enemy or item that has it is gone, or 0
};

// A cell that does something: a locked door, a gate, a switch, an exit, a secret wall, or any with
// a tag or a hint. A tag fires once: its doors and gates open for good, and its walls become floor.
struct fixture {
    int x, y;
    uint8_t tag;      // that opens this cell, or 0
    uint8_t opens;    // a tag that fires when this switch is used or this floor stepped on, or 0
    bool secret;      // a wall that can be pushed
    const char *hint; // shown to whoever steps here, or NULL
};

struct design {
    struct content *content;

    // UTF-8, and "" if absent. The only control character is the '\n' between paragraphs.
    char title[DESIGN_LINE_SIZE], briefing[DESIGN_STORY_SIZE], ending[DESIGN_STORY_SIZE];
    char music[DESIGN_LINE_SIZE]; // a file of a pack, as "music/descent.wav"
    const struct sky_def *sky;    // NULL only if no ceiling is DESIGN_SKY
    int fade;                     // as a dressing's
    int par_seconds;              // 0 if there is none

    // These three are laid out as the grid's cells are, ring and all, and point to cell (0, 0).
    struct design_cell *cells;
    uint8_t *lights;     // with every lamp lit; for drawing alone
    uint8_t *low_lights; // while all that flickers is out; the same as `lights` in most cells

    // Both in the order of the grid's text.
    struct thing *things;
    struct fixture *fixtures;
    int thing_count, fixture_count;

    struct text_pool *hints;
};

static inline const struct design_cell *design_cell(const struct design *design,
                                                    const struct grid *grid, int x, int y)
{
    return &design->cells[y * grid->stride + x];
}

// Of a wall or a door, as the level begins.
static inline const struct wall_def *design_wall(const struct design *design,
                                                 const struct grid *grid, int x, int y)
{
    return content_wall(design->content, design_cell(design, grid, x, y)->wall);
}

// NULL if the cell has none.
static inline const struct fixture *design_fixture(const struct design *design,
                                                   const struct grid *grid, int x, int y)
{
    int number = design_cell(design, grid, x, y)->fixture;
    return number ? &design->fixtures[number - 1] : NULL;
}
