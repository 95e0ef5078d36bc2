#include "engine/games/blocks/layout.h"

#include "engine/games/blocks/tiles.h"

enum { DESIGN_SIDE = 240, ZOOM_MAX = 4 };
enum { HEAD = 17, FOOT = 21, GAP = 2, GAUGE = 4, MIDDLE = 4 };
enum { PANEL = 44, SOLO_PANEL = 56 }; // as wide as "LEVEL", and as the highest score

static void set_cell(struct layout *layout, int cell)
{
    layout->cell = int_clamp(cell, 1, TILE_SIDE_MAX / layout->zoom);
    layout->small_cell = int_max(1, (7 * layout->cell + 3) / 10);
}

static int panel_width(const struct layout *layout, int for_labels)
{
    int for_pieces = PIECE_BOX_MAX * layout->small_cell;
    return layout->has_labels ? int_max(for_labels, for_pieces + 12) : for_pieces + 2;
}

// Strips side by side, from the left, as high as a well with its frame.
struct row {
    int x, bottom;
};

static struct rect take(struct row *row, int width, int cell)
{
    int height = SEEN_ROWS * cell + 2 * FRAME;
    row->x += width;
    return (struct rect){row->x - width, row->bottom - height, width, height};
}

static struct rect take_well(struct row *row, int cell)
{
    struct rect framed = take(row, COLUMNS * cell + 2 * FRAME, cell);
    return (struct rect){framed.x + FRAME, framed.y + FRAME, COLUMNS * cell, SEEN_ROWS * cell};
}

// These three return where the row ends.
static int place_solo(struct layout *layout, struct row row)
{
    struct well_place *place = &layout->places[0];
    place->annex = take(&row, panel_width(layout, SOLO_PANEL), layout->cell);
    row.x += 2 * GAP;
    place->well = take_well(&row, layout->cell);
    row.x += 2 * GAP;
    place->panel = take(&row, panel_width(layout, SOLO_PANEL), layout->cell);
    return row.x;
}

static int place_pair(struct layout *layout, struct row row, bool is_even)
{
    struct well_place *own = &layout->places[0], *other = &layout->places[1];
    own->panel = take(&row, panel_width(layout, PANEL), layout->cell);
    row.x += GAP;
    own->well = take_well(&row, layout->cell);
    own->gauge = take(&row, GAUGE, layout->cell);
    row.x += MIDDLE;

    int cell = is_even ? layout->cell : layout->small_cell;
    *other = (struct well_place){.is_small = !is_even};
    other->gauge = take(&row, GAUGE, cell);
    other->well = take_well(&row, cell);
    if (is_even) {
        row.x += GAP;
        other->panel = take(&row, panel_width(layout, PANEL), cell);
    }
    return row.x;
}

static int place_row(struct layout *layout, struct row row, int well_count, bool is_even)
{
    return well_count == 1 ? place_solo(layout, row) : place_pair(layout, row, is_even);
}

// Centres the wells, and returns whether they fit.
static bool place_wells(struct layout *layout, int well_count, int margin_below, bool is_even)
{
    int free = layout->whole.height - SEEN_ROWS * layout->cell - 2 * FRAME;
    struct row row = {0, layout->whole.height - (free + margin_below) / 2};
    int width = place_row(layout, row, well_count, is_even);
    row.x = (layout->whole.width - width) / 2;
    place_row(layout, row, well_count, is_even);
    return width <= layout->whole.width;
}

static void add_captions(struct well_place *place)
{
    struct rect well = place->well;
    place->head = (struct rect){well.x, well.y - FRAME - HEAD + 1, well.width, HEAD - 2};
    place->foot = (struct rect){well.x, well.y + well.height + FRAME + 5, well.width, FOOT - 7};
}

struct layout layout_for(int width, int height, int well_count)
{
    int zoom = int_clamp(int_min(width, height) / DESIGN_SIDE, 1, ZOOM_MAX);
    struct rect whole = {0, 0, int_divide_up(width, zoom), int_divide_up(height, zoom)};
    struct layout layout = {zoom, whole, .has_labels = whole.width >= 200 && whole.height >= 140};

    bool has_captions = well_count > 1 && layout.has_labels && whole.height >= 200;
    int margins = has_captions ? HEAD + FOOT + 2 : 2 * (FRAME + GAP);
    int below = has_captions ? FOOT - HEAD : 0;
    set_cell(&layout, (whole.height - margins) / SEEN_ROWS);
    while (!place_wells(&layout, well_count, below, true) &&
           !place_wells(&layout, well_count, below, false) && layout.cell > 1) {
        set_cell(&layout, layout.cell - 1);
    }
    for (int i = 0; has_captions && i < well_count; i++) {
        add_captions(&layout.places[i]);
    }
    return layout;
}
