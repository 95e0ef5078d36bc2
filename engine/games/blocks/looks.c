#include "engine/games/blocks/looks.h"

#include <stdlib.h>

#include "engine/render/still.h"
#include "engine/ui/font.h"

static const char *const WALL[] = {"755766133357", "247722165552", "247122166132", "443177136133",
                                   "633147733136", "443144437166", "452255577555", "452256673577"};
enum { WALL_COLUMNS = 12 };

// The rock changes with each level, as if the well went deeper.
static const uint32_t STRATA[] = {0x30243c, 0x1c2c44, 0x183434, 0x34301c, 0x40241c, 0x3c1c30};

// The tiles have room for the largest screen. Left uncleared, the rest never becomes resident.
struct looks *looks_new(void)
{
    struct looks *looks = malloc(sizeof *looks);
    if (looks) {
        looks->large.side = looks->small.side = 0;
    }
    return looks;
}

const char *scene_name(const struct scene *scene, int seat)
{
    const struct seat *sitter = &scene->contest->seats[seat];
    if (sitter->player == MACHINE) {
        return "Machine";
    }
    const char *name = seat_is_deserted(sitter) ? NULL : scene->view->names[sitter->player];
    return name && name[0] ? name : seat == 0 ? "Player 1" : "Player 2";
}

struct rect scene_pixels(const struct scene *scene, struct rect dots)
{
    int zoom = scene->layout.zoom;
    return (struct rect){dots.x * zoom, dots.y * zoom, dots.width * zoom, dots.height * zoom};
}

void scene_card(const struct sheet *sheet, struct rect area, uint32_t rim)
{
    struct rect inside = rect_inset(area, 1, 1);
    sheet_fill(sheet, inside, COLOUR_WELL);
    sheet_fill(sheet, (struct rect){inside.x, area.y, inside.width, 1}, rim);
    sheet_fill(sheet, (struct rect){inside.x, inside.y + inside.height, inside.width, 1}, rim);
    sheet_fill(sheet, (struct rect){area.x, inside.y, 1, inside.height}, rim);
    sheet_fill(sheet, (struct rect){inside.x + inside.width, inside.y, 1, inside.height}, rim);
}

void scene_headline(const struct scene *scene, struct rect area, int size, const char *text,
                    uint32_t colour)
{
    int zoom = scene->layout.zoom, width = font_text_width(text) - 1;
    size = int_clamp(area.width / int_max(width, 1), 1, size);
    int x = (area.x + (area.width - size * width) / 2) * zoom;
    int y = (area.y + (area.height - size * FONT_CAP_HEIGHT) / 2 - size * FONT_CAP_TOP) * zoom;
    int shadow = (size + 1) / 2 * zoom;
    overlay_text(scene->over.overlay, text, x + shadow, y + shadow, size * zoom,
                 colour_mix(colour, COLOUR_WELL, 190));
    overlay_text(scene->over.overlay, text, x, y, size * zoom, colour);
}

struct painting {
    const struct looks *looks;
    struct tile_grid wall;
    int well_count;
    struct rect wells[SEATS]; // from the left; the wall is not painted behind them
};

static void paint_wall(const struct painting *painting, const struct block *block)
{
    const struct tile_grid *wall = &painting->wall;
    struct rect rest = wall->area;
    for (int i = 0; i < painting->well_count; i++) {
        struct rect well = painting->wells[i];
        int bottom = well.y + well.height;
        if (block->area.y >= well.y && block->area.y + block->area.height <= bottom) {
            tile_grid_paint(wall, (struct rect){rest.x, 0, well.x - rest.x, rest.height}, block);
            rest.x = well.x + well.width;
        }
    }
    tile_grid_paint(wall, rest, block);
}

static void paint(const void *context, const struct block *block)
{
    const struct painting *painting = context;
    paint_wall(painting, block);
    overlay_paint(&painting->looks->under, block);
    mosaic_paint(&painting->looks->mosaic, block);
    overlay_paint(&painting->looks->over, block);
}

static struct scene begin_scene(struct looks *looks, const struct contest *contest,
                                const struct game_view *view, const struct canvas *canvas)
{
    struct layout layout = layout_for(canvas_picture_width(canvas), canvas_picture_height(canvas),
                                      contest_seat_count(contest));
    overlay_clear(&looks->under);
    mosaic_clear(&looks->mosaic);
    overlay_clear(&looks->over);
    return (struct scene){looks,
                          contest,
                          view,
                          contest_seat_of(contest, view->player),
                          layout,
                          {&looks->under, layout.zoom, layout.whole, layout.whole, view->keyboard},
                          {&looks->over, layout.zoom, layout.whole, layout.whole, view->keyboard}};
}

static void add_wells(const struct scene *scene, struct painting *painting)
{
    painting->well_count = contest_seat_count(scene->contest);
    for (int side = 0; side < painting->well_count; side++) {
        int seat = scene->own_seat == 1 ? 1 - side : side;
        const struct well_place *place = &scene->layout.places[side];
        painting->wells[side] = scene_pixels(scene, place->well);
        looks_well(scene, seat, place);
        if (!scene->view->bare) {
            looks_panels(scene, seat, place);
        }
    }
}

void looks_draw(struct looks *looks, const struct contest *contest, const struct game_view *view,
                const struct canvas *canvas)
{
    const struct scene scene = begin_scene(looks, contest, view, canvas);
    bool has_wells = contest->phase != PHASE_SETUP;
    int depth = has_wells ? well_level(&contest->seats[scene.own_seat == 1].well) - 1 : 0;
    int side = scene.layout.cell * scene.layout.zoom;
    tiles_prepare(&looks->large, side, STRATA[depth % COUNT_OF(STRATA)]);
    tiles_prepare(&looks->small, scene.layout.small_cell * scene.layout.zoom, 0);

    const uint32_t *wall_tiles[COUNT_OF(WALL) * WALL_COLUMNS];
    struct painting painting = {.looks = looks,
                                .wall = {scene_pixels(&scene, scene.layout.whole), 0, 0, side,
                                         WALL_COLUMNS, COUNT_OF(WALL), wall_tiles}};
    tile_grid_copy(&painting.wall, &looks->large, LOOK_WALL, WALL);
    if (has_wells) {
        add_wells(&scene, &painting);
    }
    if (!view->bare) {
        (has_wells ? looks_news : looks_setup)(&scene);
    }
    still_paint(canvas, paint, &painting);
}
