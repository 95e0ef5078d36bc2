// What stands round a well: the next pieces, the held one, the figures and the player's name.
#include <stdio.h>

#include "engine/games/blocks/looks.h"

enum { NEXT_SHOWN = 3, LABEL_HEIGHT = 15, FIGURE_HEIGHT = 13, CARD_GAP = 3 };

#define COLOUR_RIM 0xff40344cU

// Takes a card from the top of `column`, and returns the room under its label: none, if the column
// has run out.
static struct rect take_card(const struct scene *scene, struct rect *column, const char *label,
                             int height)
{
    int top = scene->layout.has_labels ? LABEL_HEIGHT : 1;
    struct rect card = {column->x, column->y, column->width, top + height + 1};
    if (card.height > column->height) {
        return (struct rect){0};
    }
    column->y += card.height + CARD_GAP;
    column->height -= card.height + CARD_GAP;
    scene_card(&scene->under, card, COLOUR_RIM);
    if (scene->layout.has_labels) {
        struct rect line = {card.x, card.y + 2, card.width, LABEL_HEIGHT - 2};
        sheet_text(&scene->over, line, ALIGN_CENTRE, label, COLOUR_QUIET);
    }
    return (struct rect){card.x, card.y + top, card.width, height};
}

static int slot_height(const struct scene *scene)
{
    return 2 * scene->layout.small_cell + (scene->layout.has_labels ? 6 : 2);
}

static void add_sample(const struct scene *scene, struct rect slot, int kind, enum look look)
{
    struct tiles *tiles = &scene->looks->small;
    struct rect area = scene_pixels(scene, slot);
    int rows = kind == PIECE_BEAM ? 3 : 2; // it lies in the second row of its box
    int x = area.x + (area.width - piece_box(kind) * tiles->side) / 2;
    int y = area.y + (area.height - rows * tiles->side) / 2;
    struct tile_grid *grid =
        mosaic_add(&scene->looks->mosaic, x, y, tiles->side, piece_box(kind), 2, area);
    tile_grid_put(grid, tiles, (struct piece){.kind = kind}, look + kind);
}

static void add_next(const struct scene *scene, struct rect *column, const struct well *well)
{
    int height = slot_height(scene);
    struct rect room = take_card(scene, column, "NEXT", NEXT_SHOWN * height);
    uint32_t seed = contest_terms(scene->contest).seed;
    for (int i = 0; i < NEXT_SHOWN && !rect_is_empty(room); i++) {
        add_sample(scene, (struct rect){room.x, room.y + i * height, room.width, height},
                   piece_dealt(seed, well->dealt + i), LOOK_SOLID);
    }
}

static void add_hold(const struct scene *scene, struct rect *column, const struct well *well)
{
    struct rect room = take_card(scene, column, "HOLD", slot_height(scene));
    if (well->held && !rect_is_empty(room)) {
        add_sample(scene, room, well->held, well->has_swapped ? LOOK_DEAD : LOOK_SOLID);
    }
}

static void add_number(const struct scene *scene, struct rect area, enum alignment alignment,
                       int number, uint32_t colour)
{
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    if (!rect_is_empty(area)) {
        sheet_text(&scene->over, area, alignment, text, colour);
    }
}

static void add_figure(const struct scene *scene, struct rect *column, const char *label,
                       int figure)
{
    if (scene->layout.has_labels) {
        add_number(scene, take_card(scene, column, label, FIGURE_HEIGHT), ALIGN_CENTRE, figure,
                   COLOUR_TEXT);
    }
}

static void add_captions(const struct scene *scene, int index, const struct well_place *place)
{
    enum { WINS_WIDTH = 16 };
    const struct seat *seats = scene->contest->seats;
    struct rect name = place->head;
    if (seats[0].wins + seats[1].wins > 0) {
        add_number(scene, name, ALIGN_RIGHT, seats[index].wins, COLOUR_ACCENT);
        name.width -= WINS_WIDTH;
    }
    sheet_text(&scene->over, name, ALIGN_LEFT, scene_name(scene, index),
               index == scene->own_seat ? COLOUR_ACCENT : COLOUR_TEXT);
    add_number(scene, place->foot, ALIGN_RIGHT, seats[index].well.score, COLOUR_TEXT);
    if (scene->own_seat == NO_SEAT && index == 0) {
        struct rect line = {place->panel.x, place->foot.y, place->foot.width, place->foot.height};
        sheet_text(&scene->over, line, ALIGN_LEFT, "Watching", COLOUR_ACCENT);
    }
}

// A small well has no panel, and its figures go above it.
static void add_figures_above(const struct scene *scene, const struct well *well,
                              const struct well_place *place)
{
    struct rect column = rect_inset(place->well, -FRAME, 0);
    column.y = scene->layout.places[0].panel.y;
    column.height = place->head.y - column.y;
    char level[24], lines[24];
    snprintf(level, sizeof level, "Level %d", well_level(well));
    snprintf(lines, sizeof lines, "Lines %d", well->lines);
    struct rect room = take_card(scene, &column, level, FIGURE_HEIGHT);
    if (!rect_is_empty(room)) {
        sheet_text(&scene->over, room, ALIGN_CENTRE, lines, COLOUR_QUIET);
    }
}

void looks_panels(const struct scene *scene, int seat, const struct well_place *place)
{
    const struct well *well = &scene->contest->seats[seat].well;
    struct rect panel = place->panel, annex = place->annex;
    struct rect *second = rect_is_empty(annex) ? &panel : &annex;
    add_next(scene, &panel, well);
    add_hold(scene, second, well);
    add_figure(scene, second, "LEVEL", well_level(well));
    add_figure(scene, second, "LINES", well->lines);
    if (scene->contest->mode == MODE_SOLO) {
        add_figure(scene, &panel, "SCORE", well->score);
    }
    if (!rect_is_empty(place->head)) {
        add_captions(scene, seat, place);
    }
    if (place->is_small) {
        add_figures_above(scene, well, place);
    }
}
