// A well: its stack, its piece, its frame, and what flashes up in it.
#include <stdio.h>
#include <stdlib.h>

#include "engine/games/blocks/looks.h"

// In commands.
enum { LOCK_FLASH = 3, TRAIL_TIME = 9, RISE_TIME = 6, CLEAR_FLASH = 6, CHEER_TIME = 50, BLINK = 8 };

enum { DANGER_HEIGHT = 16 };

struct well_view {
    const struct scene *scene;
    const struct well *well;
    const struct well_place *place;
    struct tiles *tiles;
    int cell;         // in dots
    struct rect area; // in pixels
    bool is_live;
};

// How long ago something happened, or AGE_MAX once the round has stood still.
static int age_of(const struct well_view *view, enum event event)
{
    return view->is_live ? view->well->ages[event] : AGE_MAX;
}

// Full rows flash, and then go from the middle outwards.
static void put_clearing(const struct well_view *view, struct tile_grid *grid)
{
    int age = CLEAR_TIME - view->well->clearing;
    int gone = (age - CLEAR_FLASH + 2) * COLUMNS / (CLEAR_TIME - CLEAR_FLASH);
    uint32_t full = stack_full_rows(&view->well->stack);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; (full >> y & 1) && x < COLUMNS; x++) {
            bool is_gone = abs(2 * x + 1 - COLUMNS) < gone;
            grid->tiles[y * COLUMNS + x] = tiles_get(view->tiles, is_gone ? LOOK_SOLID : LOOK_FLASH,
                                                     is_gone ? 0 : JOIN_LEFT | JOIN_RIGHT);
        }
    }
}

static void put_cells(const struct well_view *view, struct tile_grid *grid)
{
    const struct contest *contest = view->scene->contest;
    int hole = contest->mode == MODE_SOLO ? -1 : contest_terms(contest).hole;
    const uint32_t *empty = tiles_get(view->tiles, LOOK_SOLID, 0);
    const uint32_t *shaft = tiles_get(view->tiles, LOOK_GHOST, 0);
    // A stack that has topped out turns to stone from the floor up.
    int first_dead =
        view->well->topped_out && !view->is_live ? ROWS - contest->phase_age / 2 : ROWS;
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            int cell = view->well->stack.cells[y][x], kind = cell >> CELL_KIND_SHIFT;
            int look = (y < first_dead ? LOOK_SOLID : LOOK_DEAD) + kind;
            grid->tiles[y * COLUMNS + x] = cell        ? tiles_get(view->tiles, look, cell & JOINS)
                                           : x == hole ? shaft
                                                       : empty;
        }
    }
}

static void add_stack(const struct well_view *view)
{
    const struct well *well = view->well;
    int side = view->tiles->side;
    int rising = int_max(0, RISE_TIME - 1 - age_of(view, EVENT_RISE));
    int sunk = int_min(well->risen, HIDDEN_ROWS) * side * rising / RISE_TIME;
    struct tile_grid *grid =
        mosaic_add(&view->scene->looks->mosaic, view->area.x,
                   view->area.y - HIDDEN_ROWS * side + sunk, side, COLUMNS, ROWS, view->area);
    put_cells(view, grid);
    if (well->clearing > 0) {
        put_clearing(view, grid);
    } else if (age_of(view, EVENT_LOCK) < LOCK_FLASH && well->locked.kind && !rising) {
        tile_grid_put(grid, view->tiles, well->locked, LOOK_FLASH + well->locked.kind);
    }
    if (well->piece.kind && view->is_live) {
        tile_grid_put(grid, view->tiles, stack_landing(&well->stack, well->piece),
                      LOOK_GHOST + well->piece.kind);
    }
}

static void add_piece(const struct well_view *view)
{
    struct piece piece = view->well->piece;
    int side = view->tiles->side;
    struct tile_grid *grid = mosaic_add(&view->scene->looks->mosaic, view->area.x + piece.x * side,
                                        view->area.y + (piece.y - HIDDEN_ROWS) * side, side,
                                        PIECE_BOX_MAX, PIECE_BOX_MAX, view->area);
    tile_grid_put(grid, view->tiles, (struct piece){piece.kind, piece.turn, 0, 0}, piece.kind);
}

// Streaks above a piece that was dropped, which shrink towards it.
static void add_trail(const struct well_view *view)
{
    const struct well *well = view->well;
    int left = TRAIL_TIME - age_of(view, EVENT_DROP), side = view->tiles->side;
    if (left <= 0 || !well->locked.kind || well->clearing > 0 ||
        age_of(view, EVENT_RISE) < TRAIL_TIME) {
        return;
    }
    struct spot spots[PIECE_CELLS];
    piece_spots(well->locked, spots);
    int length = int_min(well->dropped, 8) * side * left / TRAIL_TIME;
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct rect streak = {view->area.x + spots[i].x * side + side / 4,
                              view->area.y + (spots[i].y - HIDDEN_ROWS) * side - length, side / 2,
                              length};
        if (!(piece_cell(well->locked.kind, spots, i) & JOIN_UP)) {
            overlay_fill(view->scene->over.overlay, rect_overlap(streak, view->area),
                         (tiles_colour(well->locked.kind) & 0xffffff) | (uint32_t)left * 12 << 24);
        }
    }
}

static bool blinks(const struct well_view *view)
{
    return view->is_live && (view->scene->contest->beat / BLINK & 1);
}

// It is open at the top.
static void add_frame(const struct well_view *view)
{
    const struct sheet *sheet = &view->scene->under;
    struct rect in = view->place->well, out = rect_inset(in, -FRAME, -FRAME);
    bool in_danger = stack_height(&view->well->stack) + view->well->waiting >= DANGER_HEIGHT;
    uint32_t colour = age_of(view, EVENT_CLEAR_FOUR) < CLEAR_TIME ? COLOUR_ACCENT
                      : in_danger && view->is_live                ? COLOUR_DANGER
                                                                  : COLOUR_FRAME;
    sheet_fill(sheet, (struct rect){in.x, out.y, in.width, FRAME}, COLOUR_WELL);
    sheet_fill(sheet, (struct rect){out.x, out.y, FRAME, out.height}, colour);
    sheet_fill(sheet, (struct rect){in.x + in.width, out.y, FRAME, out.height}, colour);
    sheet_fill(sheet, (struct rect){in.x, in.y + in.height, in.width, FRAME}, colour);
}

// An arrow under the column that sent lines leave open.
static void add_hole_mark(const struct well_view *view)
{
    struct rect well = view->place->well;
    struct rect gap = {well.x + contest_terms(view->scene->contest).hole * view->cell,
                       well.y + well.height, view->cell, FRAME};
    sheet_fill(&view->scene->under, gap, COLOUR_ACCENT);
    for (int row = 0; row < 3; row++) {
        struct rect bar = {gap.x + (gap.width - 1) / 2 - row, gap.y + FRAME + 1 + row,
                           2 * row + 2 - gap.width % 2, 1};
        sheet_fill(&view->scene->under, bar, COLOUR_ACCENT);
    }
}

// It stands as high as the waiting lines will lift the stack.
static void add_gauge(const struct well_view *view)
{
    const struct sheet *sheet = &view->scene->under;
    struct rect gauge = view->place->gauge;
    sheet_fill(sheet, gauge, COLOUR_WELL);
    int floor = gauge.y + gauge.height - FRAME;
    for (int i = 1; i <= int_min(view->well->waiting, SEEN_ROWS); i++) {
        struct rect bar = {gauge.x, floor - i * view->cell, gauge.width,
                           int_max(1, view->cell - 1)};
        sheet_fill(sheet, bar, blinks(view) ? 0xffffd070 : COLOUR_DANGER);
    }
}

// Words that drift up from a third of the way down.
static void cheer(const struct well_view *view, int age, int line, const char *text,
                  uint32_t colour)
{
    struct rect well = view->place->well;
    struct rect area = {well.x, well.y + well.height / 3 + line * 22 - age / 4, well.width, 0};
    if (age < CHEER_TIME) {
        scene_headline(view->scene, area, line == 0 && !view->place->is_small ? 2 : 1, text,
                       colour);
    }
}

static void add_cheers(const struct well_view *view)
{
    static const char *const CLEARS[PIECE_CELLS + 1] = {"", "", "TWO", "THREE", "FOUR!"};
    const struct well *well = view->well;
    int age = int_min(age_of(view, EVENT_CLEAR), age_of(view, EVENT_CLEAR_FOUR));
    cheer(view, age, 0, CLEARS[well->cleared], well->cleared > 3 ? COLOUR_ACCENT : COLOUR_TEXT);
    char text[24];
    if (age_of(view, EVENT_LEVEL) < CHEER_TIME) {
        snprintf(text, sizeof text, "Level %d", well_level(well));
        cheer(view, age_of(view, EVENT_LEVEL), 1, text, COLOUR_ACCENT);
    } else if (well->chain > 1 && age < CHEER_TIME) {
        snprintf(text, sizeof text, "Chain ×%d", well->chain);
        cheer(view, age, 1, text, COLOUR_TEXT);
    }
}

static void add_countdown(const struct well_view *view)
{
    char number[] = {(char)('0' + int_divide_up(view->well->countdown, COUNT_BEAT)), '\0'};
    struct rect area = view->place->well;
    area.height = area.height * 3 / 4;
    scene_headline(view->scene, area, int_max(1, view->cell / 2), number, COLOUR_ACCENT);
}

void looks_well(const struct scene *scene, int seat, const struct well_place *place)
{
    const struct contest *contest = scene->contest;
    const struct well_view view = {
        .scene = scene,
        .well = &contest->seats[seat].well,
        .place = place,
        .tiles = place->is_small ? &scene->looks->small : &scene->looks->large,
        .cell = place->is_small ? scene->layout.small_cell : scene->layout.cell,
        .area = scene_pixels(scene, place->well),
        .is_live = contest->phase == PHASE_PLAY};
    add_frame(&view);
    add_stack(&view);
    if (view.well->piece.kind && view.is_live) {
        add_piece(&view);
    }
    if (contest->mode != MODE_SOLO) {
        add_hole_mark(&view);
        add_gauge(&view);
    }
    if (!view.is_live || scene->view->bare || contest_was_paused(contest, 0) ||
        seat_is_in_menus(&contest->seats[seat])) {
        return;
    }
    add_trail(&view);
    if (view.well->countdown > 0) {
        add_countdown(&view);
    } else if (scene->layout.has_labels) {
        add_cheers(&view);
    }
}
