// The map of what the team has seen, north up, with the player in the middle. It is one picture of
// the whole level, of which each frame brings a few rows up to date.
#include <stdio.h>
#include <stdlib.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"
#include "engine/match/player_colour.h"

#define UNSEEN UINT32_C(0xff0c0a10) // opaque, so that the scene need not be painted
#define FLOOR UINT32_C(0xff14303c)
#define FLOOR_IN_THE_OPEN UINT32_C(0xff24404c)
#define HARMFUL UINT32_C(0xff70301c)
#define EDGE UINT32_C(0xff70d8e0)
#define DOOR UINT32_C(0xffe8e0d0)
#define GATE UINT32_C(0xffc070e8)
#define SWITCH UINT32_C(0xffff9030)
#define EXIT HUD_HEALTHY

enum {
    TILE = 3,
    DOTS_PER_PIXEL = 2,
    CELL_DOTS = TILE * DOTS_PER_PIXEL,
    ROWS_PER_FRAME = 2,
    STALE_TICKS = 10
};

// Which pixels of a tile are meant, in reading order from bit 0.
enum { TILE_WHOLE = 0777, TILE_UPRIGHT = 0222, TILE_LEVEL = 0070 };

bool automap_make(struct automap *automap, const struct grid *grid)
{
    // Not image_create(): these pages cost nothing until the map is first shown.
    automap->image = (struct image){TILE * grid->width, TILE * grid->height, NULL};
    automap->image.pixels = calloc(image_area(&automap->image), sizeof *automap->image.pixels);
    return automap->image.pixels;
}

static bool is_solid(const struct grid *grid, int x, int y)
{
    return grid_cell(grid, x, y) == CELL_WALL || grid_cell(grid, x, y) == CELL_VOID;
}

static bool is_known_floor(const struct viewer *viewer, int x, int y)
{
    return !is_solid(&viewer->game->level.grid, x, y) && campaign_has_seen(viewer->campaign, x, y);
}

// The pixels of a wall's tile that touch floor that has been seen.
static unsigned wall_edges(const struct viewer *viewer, int x, int y)
{
    static const uint16_t towards[TILE][TILE] = {
        {0001, 0007, 0004}, {0111, 0, 0444}, {0100, 0700, 0400}};
    unsigned edges = 0;
    for (int down = 0; down < TILE; down++) {
        for (int right = 0; right < TILE; right++) {
            edges |= is_known_floor(viewer, x + right - 1, y + down - 1) ? towards[down][right] : 0;
        }
    }
    return edges;
}

struct tile {
    uint32_t ground, ink;
    unsigned inked;
};

static struct tile wall_tile(const struct viewer *viewer, int x, int y)
{
    const struct design_cell *cell = design_cell(viewer->design, &viewer->game->level.grid, x, y);
    struct tile tile = {0, EDGE, wall_edges(viewer, x, y)};
    if (tile.inked && cell->fixture) {
        enum wall_use use = content_wall(viewer->design->content, cell->wall)->use;
        bool used = viewer->campaign->mechanisms[cell->fixture - 1].used;
        if (use == WALL_EXIT || (use == WALL_SWITCH && !used)) {
            tile = (struct tile){0, use == WALL_EXIT ? EXIT : SWITCH, TILE_WHOLE};
        }
    }
    return tile;
}

static struct tile tile_at(const struct viewer *viewer, int x, int y)
{
    const struct grid *grid = &viewer->game->level.grid;
    if (is_solid(grid, x, y)) {
        return wall_tile(viewer, x, y);
    }
    if (!campaign_has_seen(viewer->campaign, x, y)) {
        return (struct tile){0};
    }
    const struct design_cell *cell = design_cell(viewer->design, grid, x, y);
    struct tile tile = {.ground = content_plane(viewer->design->content, cell->floor)->damage
                                      ? HARMFUL
                                  : cell->ceiling == DESIGN_SKY ? FLOOR_IN_THE_OPEN
                                                                : FLOOR};
    if (cell_is_door(grid_cell(grid, x, y))) {
        const struct wall_def *door = content_wall(viewer->design->content, cell->wall);
        unsigned panel = grid_cell(grid, x, y) == CELL_DOOR_EAST ? TILE_UPRIGHT : TILE_LEVEL;
        tile.ink = door->key ? door->key->colour : door->use == WALL_GATE ? GATE : DOOR;
        tile.inked = door->key ? TILE_WHOLE : panel;
    }
    return tile;
}

static void paint_row(const struct viewer *viewer, int y)
{
    const struct image *image = &viewer->looks->automap.image;
    for (int x = 0; x < viewer->game->level.grid.width; x++) {
        struct tile tile = tile_at(viewer, x, y);
        uint32_t *pixels = image->pixels + (y * image->width + x) * TILE;
        for (int down = 0; down < TILE; down++, pixels += image->width) {
            for (int right = 0; right < TILE; right++, tile.inked >>= 1) {
                pixels[right] = tile.inked & 1 ? tile.ink : tile.ground;
            }
        }
    }
}

static void bring_up_to_date(const struct viewer *viewer)
{
    struct automap *automap = &viewer->looks->automap;
    int height = viewer->game->level.grid.height;
    int rows = viewer_since(viewer, automap->shown_at) > STALE_TICKS ? height : ROWS_PER_FRAME;
    automap->shown_at = viewer->campaign->clock;
    for (int i = 0; i < rows; i++) {
        paint_row(viewer, automap->next_row);
        automap->next_row = automap->next_row + 1 < height ? automap->next_row + 1 : 0;
    }
}

// A square of the sheet, about a place in the level.
static struct rect square_at(const struct viewer *viewer, struct point at, int side)
{
    struct rect whole = viewer->sheet.whole;
    return (struct rect){(whole.width - side + 1) / 2 + fixed_floor(at.x * CELL_DOTS) -
                             fixed_floor(viewer->eye.at.x * CELL_DOTS),
                         (whole.height - side + 1) / 2 + fixed_floor(at.y * CELL_DOTS) -
                             fixed_floor(viewer->eye.at.y * CELL_DOTS),
                         side, side};
}

static void draw_marker(const struct viewer *viewer, struct point at, uint32_t colour)
{
    sheet_fill(&viewer->sheet, rect_overlap(square_at(viewer, at, 6), viewer->sheet.whole),
               COLOUR_DARK);
    sheet_fill(&viewer->sheet, rect_overlap(square_at(viewer, at, 4), viewer->sheet.whole), colour);
}

static void draw_markers(const struct viewer *viewer)
{
    enum { KEYS_SHOWN = 8 };
    const struct campaign *campaign = viewer->campaign;
    for (int i = 0, shown = 0; i < campaign->object_count && shown < KEYS_SHOWN; i++) {
        const struct object *object = &campaign->objects[i];
        if (object->what->kind == CONTENT_ITEM && object_is_there(object, viewer->view->player) &&
            content_item(viewer->design->content, object->what->index)->use == ITEM_KEY &&
            campaign_has_seen(campaign, fixed_floor(object->at.x), fixed_floor(object->at.y))) {
            struct rect icon = square_at(viewer, object->at, ICON_SIDE);
            widget_icon(&viewer->sheet, viewer->looks->item_icons[object->what->index], icon.x,
                        icon.y);
            shown++;
        }
    }
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (viewer_has_partner(viewer, player)) {
            draw_marker(viewer, campaign->heroes[player].body.pose.at,
                        IMAGE_OPAQUE | player_colour(player));
        }
    }
}

static void draw_heading(const struct viewer *viewer)
{
    const struct tally *tally = &viewer->campaign->tally;
    struct sheet sheet = viewer->sheet;
    char text[96];
    snprintf(text, sizeof text, "Machines %d/%d · Secrets %d/%d", tally->kills.found,
             tally->kills.total, tally->secrets.found, tally->secrets.total);
    sheet_fill(&sheet, (struct rect){0, 0, sheet.whole.width, 2 * HUD_LINE + HUD_MARGIN},
               COLOUR_DARK);
    sheet.free = rect_inset(sheet.whole, HUD_MARGIN, HUD_MARGIN / 2);
    sheet_text(&sheet, sheet_take_top(&sheet, HUD_LINE), ALIGN_CENTRE,
               viewer->looks->headings[HEADING_TITLE].text, COLOUR_ACCENT);
    sheet_text(&sheet, sheet_take_top(&sheet, HUD_LINE), ALIGN_CENTRE, text, COLOUR_QUIET);
}

void automap_draw(const struct viewer *viewer)
{
    const struct sheet *sheet = &viewer->sheet;
    int zoom = sheet->zoom;
    struct rect corner = square_at(viewer, (struct point){0, 0}, 0);
    bring_up_to_date(viewer);
    sheet_fill(sheet, sheet->whole, UNSEEN);
    overlay_image(sheet->overlay, &viewer->looks->automap.image, corner.x * zoom, corner.y * zoom,
                  DOTS_PER_PIXEL * zoom,
                  (struct rect){0, 0, sheet->whole.width * zoom, sheet->whole.height * zoom});
    draw_markers(viewer);
    widget_arrow(sheet, &viewer->looks->map_arrow, sheet->whole.width / 2, sheet->whole.height / 2,
                 viewer->eye.heading, COLOUR_ACCENT);
    if (!sheet_is_cramped(sheet)) {
        draw_heading(viewer);
    }
}
