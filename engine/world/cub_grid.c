#include "engine/world/cub_grid.h"

#include <stdlib.h>

#include "engine/maths/integer.h"
#include "engine/world/cub_enclosure.h"
#include "engine/world/survey.h"
#include "engine/world/walk.h"

struct reader {
    struct level *level;
    struct findings *findings;
    struct cub_rows rows;
    bool knows_sprites; // without `S`, a 2 is whatever its author made of it

    // From the last lay_out.
    const char *player;
    const char *last_sprite;
    int sprite_count;
    bool has_doors;
};

static bool is_player(char c)
{
    return c == 'N' || c == 'S' || c == 'E' || c == 'W';
}

static bool is_sprite(const struct reader *reader, char c)
{
    return c == '2' && reader->knows_sprites;
}

static inline uint8_t bits_of(const struct reader *reader, char c)
{
    if (c == '1') {
        return SURVEY_WALL;
    }
    if (c == '0' || is_player(c) || is_sprite(reader, c)) {
        return SURVEY_OPEN;
    }
    return SURVEY_OPEN | (c == 'D' || c == 'd' ? SURVEY_DOOR : 0) | (c == 'D' ? 0 : SURVEY_GUESS);
}

static angle heading_of(char player)
{
    return ANGLE_QUARTER * (player == 'E' ? 0 : player == 'S' ? 1 : player == 'W' ? 2 : 3);
}

static bool fits(const struct cub_rows *rows)
{
    return rows->width <= GRID_SIDE_MAX && rows->width * rows->height <= LEVEL_CELLS_MAX;
}

// Builds and surveys the grid as the rows were last measured. Returns false when memory runs out.
static bool lay_out(struct reader *reader)
{
    const struct cub_rows *rows = &reader->rows;
    struct grid *grid = &reader->level->grid;
    survey_free_grid(grid);
    if (!survey_create_grid(grid, rows->width, rows->height)) {
        return false;
    }
    const uint8_t *start = NULL;
    reader->sprite_count = 0;
    for (int y = 0; y < rows->height; y++) {
        for (struct cub_cursor cursor = cub_rows_cursor(rows, y); cub_rows_next(rows, &cursor);) {
            uint8_t *cell = survey_cell(grid, cursor.x, y);
            *cell = bits_of(reader, *cursor.at);
            if (is_sprite(reader, *cursor.at)) {
                reader->last_sprite = cursor.at;
                reader->sprite_count++;
            } else if (!start && is_player(*cursor.at)) {
                start = cell;
                reader->player = cursor.at;
                reader->level->start =
                    (struct pose){cell_centre(cursor.x, y), heading_of(*cursor.at)};
            }
        }
    }
    return survey_walk(grid, start);
}

// Nothing says how wide the author's editor showed a tab, so take the first usual width at which
// the walls close.
static int choose_tab_width(struct reader *reader)
{
    static const int widths[] = {4, 8, 2, 1};
    for (int i = 0; reader->rows.first_tab && i < COUNT_OF(widths); i++) {
        cub_rows_measure(&reader->rows, widths[i]);
        if (fits(&reader->rows) && lay_out(reader) && survey_is_closed(&reader->level->grid)) {
            return widths[i];
        }
    }
    return widths[0];
}

static bool build(struct reader *reader)
{
    struct cub_rows *rows = &reader->rows;
    cub_rows_measure(rows, choose_tab_width(reader));
    if (rows->width > GRID_SIDE_MAX) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, rows->widest,
                     "this row has more than %d cells", GRID_SIDE_MAX);
        return false;
    }
    if (!fits(rows)) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, rows->widest,
                     "the grid is %d by %d, which is more than %d cells", rows->width, rows->height,
                     LEVEL_CELLS_MAX);
        return false;
    }
    bool built = lay_out(reader);
    if (built && reader->sprite_count > 0) {
        size_t room = (size_t)int_min(reader->sprite_count, LEVEL_SPRITES_MAX);
        reader->level->sprites = malloc(room * sizeof *reader->level->sprites);
        built = reader->level->sprites != NULL;
    }
    if (!built) {
        findings_add_out_of_memory(reader->findings, rows->lines[0].at);
    }
    return built;
}

static void report_unknown_cell(const struct reader *reader, const char *at, uint8_t bits)
{
    const char *reading = bits & SURVEY_WALL ? "a wall" : bits & SURVEY_DOOR ? "a door" : "floor";
    if (*at == '2') {
        findings_add(reader->findings, WARNING, CAUSE_UNKNOWN_CELL, at,
                     "2 is a sprite only in a scene with an S line; it counts as %s", reading);
    } else if (*at > ' ' && *at <= '~') {
        findings_add(reader->findings, WARNING, CAUSE_UNKNOWN_CELL, at,
                     "'%c' is not a cell that Warren knows; it counts as %s", *at, reading);
    } else {
        findings_add(reader->findings, WARNING, CAUSE_UNKNOWN_CELL, at,
                     "this character is not printable ASCII; it counts as %s", reading);
    }
}

static void add_sprite(const struct reader *reader, const struct cub_cursor *cursor, int y)
{
    struct level *level = reader->level;
    if (level->sprite_count < LEVEL_SPRITES_MAX) {
        level->sprites[level->sprite_count++] = cell_centre(cursor->x, y);
    } else if (cursor->at == reader->last_sprite) {
        findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE, cursor->at,
                     "the grid has %d sprites, which is more than %d", reader->sprite_count,
                     LEVEL_SPRITES_MAX);
    }
}

static void check_cell(struct reader *reader, const struct cub_cursor *cursor, int y)
{
    const struct grid *grid = &reader->level->grid;
    uint8_t bits = *survey_cell(grid, cursor->x, y);
    reader->has_doors |= (bits & SURVEY_DOOR) != 0;
    if (bits_of(reader, *cursor->at) & SURVEY_GUESS) {
        report_unknown_cell(reader, cursor->at, bits);
    } else if (is_sprite(reader, *cursor->at)) {
        add_sprite(reader, cursor, y);
    } else if (is_player(*cursor->at) && cursor->at != reader->player) {
        findings_add(reader->findings, REFUSAL, CAUSE_MANY_PLAYERS, cursor->at,
                     "the player already starts at cell %d,%d",
                     fixed_floor(reader->level->start.at.x),
                     fixed_floor(reader->level->start.at.y));
    }
    if (reader->player) {
        cub_enclosure_check(&reader->rows, grid, cursor->at, cursor->x, y, reader->findings);
    }
}

static void check(struct reader *reader)
{
    const struct cub_rows *rows = &reader->rows;
    if (!reader->player) {
        findings_add(reader->findings, REFUSAL, CAUSE_NO_PLAYER, rows->lines[0].at,
                     "the grid has no start: make one cell N, S, E or W");
    }
    if (rows->first_tab) {
        findings_add(reader->findings, WARNING, CAUSE_TAB_IN_MAP, rows->first_tab,
                     "editors differ on the width of a tab; here it counts as up to %d spaces",
                     rows->tab_width);
    }
    for (int y = 0; y < rows->height; y++) {
        if (cub_rows_is_gap(rows, y) && !cub_rows_is_gap(rows, y - 1)) {
            findings_add(reader->findings, WARNING, CAUSE_SPLIT_MAP, rows->lines[y].at,
                         "the grid breaks off at this line and goes on below");
        }
        for (struct cub_cursor cursor = cub_rows_cursor(rows, y); cub_rows_next(rows, &cursor);) {
            check_cell(reader, &cursor, y);
        }
    }
}

bool cub_grid_read(struct level *level, const struct cub_header *header, struct findings *findings)
{
    struct reader reader = {.level = level,
                            .findings = findings,
                            .knows_sprites = header->settings[KEY_SPRITE].kind != SETTING_ABSENT};
    if (span_is_empty(header->grid)) {
        findings_add(findings, REFUSAL, CAUSE_NO_MAP, header->grid.at,
                     "the scene ends without a grid of 1s and 0s");
    } else if (cub_rows_split(&reader.rows, header->grid, findings) && build(&reader)) {
        check(&reader);
        survey_finish(&level->grid);
    }
    cub_rows_free(&reader.rows);
    return reader.has_doors;
}
