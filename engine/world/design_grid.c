// The grid of a scene in the superset.
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "engine/world/cub_enclosure.h"
#include "engine/world/design_reader.h"
#include "engine/world/survey.h"

// Blank lines before and after the rows are dropped. Returns false after a refusal.
static bool split_rows(struct design_reader *reader)
{
    struct cub_rows *rows = &reader->rows;
    int count = 0;
    for (struct span text = reader->grid_text; !span_is_empty(text);) {
        struct span line = span_take_line(&text), cells = span_trim(line);
        if (span_is_empty(cells)) {
            if (count > 0 && count < DESIGN_SIDE_MAX) {
                rows->lines[count++] = (struct span){line.at, line.at};
            }
            continue;
        }
        line.end = cells.end;
        if (count == DESIGN_SIDE_MAX || span_size(line) > DESIGN_SIDE_MAX) {
            findings_add(reader->findings, REFUSAL, CAUSE_TOO_LARGE,
                         count == DESIGN_SIDE_MAX ? line.at : line.at + DESIGN_SIDE_MAX,
                         "the grid of a WARREN scene may have %d cells a side", DESIGN_SIDE_MAX);
            return false;
        }
        rows->lines[count++] = line;
        rows->height = count;
        rows->width = int_max(rows->width, (int)span_size(line));
    }
    if (rows->height == 0) {
        findings_add(reader->findings, REFUSAL, CAUSE_NO_MAP, reader->map_key.at,
                     "no grid follows this line");
    }
    return rows->height > 0;
}

bool design_grid_measure(struct design_reader *reader)
{
    struct cub_rows *rows = &reader->rows;
    rows->lines = malloc(DESIGN_SIDE_MAX * sizeof *rows->lines);
    if (rows->lines && !split_rows(reader)) {
        return false;
    }
    if (!rows->lines || !survey_create_grid(&reader->level->grid, rows->width, rows->height)) {
        findings_add_out_of_memory(reader->findings, reader->map_key.at);
        return false;
    }
    return true;
}

// A wall that can go counts as open at first, so that the walls must close behind it too.
static uint8_t bits_of(const struct meaning *meaning, bool at_first)
{
    if (meaning->kind != MEANS_WALL) {
        return SURVEY_OPEN;
    }
    if (meaning->wall && wall_slides(meaning->wall)) {
        return SURVEY_OPEN | SURVEY_DOOR;
    }
    return at_first && (meaning->secret || meaning->tag) ? SURVEY_OPEN : SURVEY_WALL;
}

static void refuse_symbol(const struct design_reader *reader, const char *at)
{
    if (*at == '\t') {
        findings_add(reader->findings, REFUSAL, CAUSE_TAB_IN_MAP, at,
                     "editors differ on the width of a tab; use spaces");
    } else if (*at > ' ' && *at <= '~') {
        findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_CELL, at,
                     "no CELL or ROOM line says what '%c' means", *at);
    } else if (!char_continues(*at) || !(at[-1] & 0x80)) {
        findings_add(reader->findings, REFUSAL, CAUSE_UNKNOWN_CELL, at,
                     "this character is not printable ASCII");
    }
}

static void lay_out_cell(struct design_reader *reader, const char *at, int place)
{
    const struct grid *grid = &reader->level->grid;
    uint8_t symbol = (uint8_t)*at;
    if (symbol >= SYMBOL_COUNT || reader->legend[symbol].kind == MEANS_NOTHING) {
        refuse_symbol(reader, at);
        return;
    }
    reader->symbols[place] = symbol;
    grid->cells[place] = bits_of(&reader->legend[symbol], true);
    if (reader->legend[symbol].start && reader->start == NOT_GIVEN) {
        reader->start = place;
    } else if (reader->legend[symbol].start) {
        findings_add(reader->findings, REFUSAL, CAUSE_MANY_PLAYERS, at,
                     "the player already starts at cell %d,%d", reader->start % grid->stride,
                     reader->start / grid->stride);
    }
}

static void check_and_finish(const struct design_reader *reader)
{
    const struct cub_rows *rows = &reader->rows;
    const struct grid *grid = &reader->level->grid;
    for (int y = 0; y < rows->height; y++) {
        for (struct cub_cursor cursor = cub_rows_cursor(rows, y); cub_rows_next(rows, &cursor);) {
            cub_enclosure_check(rows, grid, cursor.at, cursor.x, y, reader->findings);
        }
    }
    for (int place = 0; place < grid->height * grid->stride; place++) {
        if (reader->symbols[place]) {
            grid->cells[place] = bits_of(meaning_at(reader, place), false);
        }
    }
    survey_finish(grid);
}

void design_grid_lay_out(struct design_reader *reader)
{
    const struct cub_rows *rows = &reader->rows;
    const struct grid *grid = &reader->level->grid;
    reader->start = NOT_GIVEN;
    for (int y = 0; y < rows->height; y++) {
        const char *row = rows->lines[y].at;
        for (int x = 0; row + x < rows->lines[y].end; x++) {
            if (row[x] != ' ') {
                lay_out_cell(reader, row + x, y * grid->stride + x);
            }
        }
    }
    if (reader->findings->counts[REFUSAL]) {
        return;
    }
    if (reader->start == NOT_GIVEN) {
        findings_add(reader->findings, REFUSAL, CAUSE_NO_PLAYER, rows->lines[0].at,
                     "the grid has no start: make one cell N, S, E or W");
    } else if (survey_walk(grid, &grid->cells[reader->start])) {
        check_and_finish(reader);
    } else {
        findings_add_out_of_memory(reader->findings, reader->map_key.at);
    }
}
