#include "engine/games/blocks/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "engine/maths/scramble.h"

// The ores of the warren. Each also has a mark of its own, for those who cannot tell the colours.
static const uint32_t COLOURS[] = {
    [PIECE_BEAM] = 0xffffb030,  [PIECE_CRATE] = 0xffb478f0,  [PIECE_ANVIL] = 0xff28c8a8,
    [PIECE_HOOK] = 0xfff0604c,  [PIECE_BOOT] = 0xffa4d840,   [PIECE_STAIR] = 0xff4c9cf8,
    [PIECE_LEDGE] = 0xfff884bc, [PIECE_RUBBLE] = 0xff8c7c70,
};

#define LIGHT 0xfffff4dcU
#define SHADE 0xff240c30U

uint32_t tiles_colour(int kind)
{
    return COLOURS[kind];
}

uint32_t colour_mix(uint32_t from, uint32_t to, int part)
{
    uint32_t red_blue = (from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part;
    uint32_t green = (from & 0xff00) * (256 - part) + (to & 0xff00) * part;
    return (from & 0xff000000) | ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

// How a tile is painted.
struct style {
    int kind, joins, side;
    int line;     // the width of the gap round a piece, and of its bevel
    uint32_t gap; // colours
    uint32_t face, lit_edge, dark_edge;
    int mark; // how strong it is, out of 256
};

// How many pixels lie between one and the edge of its piece, and whether that edge faces the light,
// which comes from the top left.
struct edge {
    int distance;
    bool is_lit;
};

static void take_nearer(struct edge *edge, int distance, bool is_lit)
{
    if (distance < edge->distance) {
        *edge = (struct edge){distance, is_lit};
    }
}

// The gap is at the bottom and the right alone, so that one line of it parts two pieces.
static struct edge nearest_edge(const struct style *style, int x, int y)
{
    int last = style->side - 1 - style->line;
    bool is_top = 2 * y <= last, is_left = 2 * x <= last;
    int down = is_top ? y : last - y, across = is_left ? x : last - x;
    bool open_down = !(style->joins & (is_top ? JOIN_UP : JOIN_DOWN));
    bool open_across = !(style->joins & (is_left ? JOIN_LEFT : JOIN_RIGHT));

    struct edge edge = {style->side, false};
    if (open_down) {
        take_nearer(&edge, down, is_top);
    }
    if (open_across) {
        take_nearer(&edge, across, is_left);
    }
    if (open_down && open_across && style->side > 7) {
        take_nearer(&edge, down + across - style->line, is_top); // a corner is cut off
    }
    // A crate is the one piece that fills the corner between two joins.
    if (!open_down && !open_across && style->kind != PIECE_CRATE) {
        take_nearer(&edge, int_max(down, across), down > across ? is_top : is_left);
    }
    return edge;
}

// x and y run from -16 to 16 across the tile.
static bool is_in_mark(int kind, int x, int y)
{
    int far = int_max(abs(x), abs(y)), near = int_min(abs(x), abs(y));
    switch (kind) {
    case PIECE_BEAM:
        return far < 5;
    case PIECE_CRATE:
        return far < 9 && far > 2;
    case PIECE_ANVIL:
        return far + near < 9;
    case PIECE_HOOK:
        return far < 9 && near < 3;
    case PIECE_BOOT:
        return far < 9 && far - near < 2;
    case PIECE_STAIR:
        return far < 9 && abs(x + y) < 5;
    case PIECE_LEDGE:
        return far < 9 && abs(x - y) < 5;
    default:
        return false;
    }
}

static bool is_marked(const struct style *style, int x, int y)
{
    int span = style->side - style->line;
    return is_in_mark(style->kind, (2 * x + 1 - span) * 16 / span, (2 * y + 1 - span) * 16 / span);
}

static uint32_t face_pixel(const struct style *style, int x, int y)
{
    if (style->kind == PIECE_RUBBLE && style->line > 0) {
        uint32_t grain = scramble_pair(style->joins, y / style->line * 64 + x / style->line) >> 28;
        return grain > 2 ? style->face : colour_mix(style->face, grain ? SHADE : LIGHT, 40);
    }
    if (style->mark == 0) {
        return style->face;
    }
    if (is_marked(style, x, y)) {
        return colour_mix(style->face, LIGHT, style->mark);
    }
    bool in_shadow = is_marked(style, x - style->line, y - style->line);
    return colour_mix(style->face, SHADE, in_shadow ? style->mark / 2 : 0);
}

static uint32_t pixel(const struct style *style, int x, int y)
{
    struct edge edge = nearest_edge(style, x, y);
    if (edge.distance < 0) {
        return style->gap;
    }
    if (edge.distance < style->line && style->side > 4) {
        return edge.is_lit ? style->lit_edge : style->dark_edge;
    }
    return face_pixel(style, x, y);
}

static void set_stone(struct style *style, uint32_t colour, int relief)
{
    style->face = colour;
    style->lit_edge = colour_mix(colour, LIGHT, relief);
    style->dark_edge = colour_mix(colour, SHADE, relief);
}

static void set_flat(struct style *style, uint32_t face, uint32_t edge)
{
    style->face = face;
    style->lit_edge = style->dark_edge = edge;
}

static struct style style_of(const struct tiles *tiles, int look, int joins)
{
    struct style style = {.kind = look % LOOK_GHOST,
                          .joins = joins,
                          .side = tiles->side,
                          .line = tiles->side > 3 ? int_max(1, tiles->side / 10) : 0,
                          .gap = COLOUR_WELL};
    uint32_t colour = COLOURS[style.kind];
    if (look == LOOK_SOLID || look == LOOK_GHOST) {
        uint32_t face = look == LOOK_GHOST ? 0xff221a26 : 0xff18131f;
        set_flat(&style, face, face);
    } else if (look >= LOOK_WALL) {
        set_stone(&style, colour_mix(tiles->wall_colour, colour, 12), 10);
        style.gap = colour_mix(tiles->wall_colour, 0, 110);
    } else if (look >= LOOK_DEAD) {
        set_stone(&style, 0xff4c4654, 40);
    } else if (look >= LOOK_FLASH) {
        uint32_t glow = style.kind ? colour_mix(colour, LIGHT, 150) : LIGHT;
        set_flat(&style, glow, LIGHT);
    } else if (look >= LOOK_GHOST) {
        set_flat(&style, colour_mix(COLOUR_WELL, colour, 40), colour_mix(COLOUR_WELL, colour, 170));
    } else {
        set_stone(&style, colour, style.kind == PIECE_RUBBLE ? 60 : 110);
        style.mark = tiles->side > 8 ? 84 : 0;
    }
    return style;
}

void tiles_prepare(struct tiles *tiles, int side, uint32_t wall_colour)
{
    if (side != tiles->side) {
        memset(tiles->drawn, false, sizeof tiles->drawn);
    } else if (wall_colour != tiles->wall_colour) {
        memset(tiles->drawn + LOOK_WALL, false, (LOOKS - LOOK_WALL) * sizeof tiles->drawn[0]);
    }
    tiles->side = side;
    tiles->wall_colour = wall_colour;
}

const uint32_t *tiles_get(struct tiles *tiles, int look, int joins)
{
    const int side = tiles->side;
    uint32_t *pixels = tiles->pixels + (look * (JOINS + 1) + joins) * side * side;
    if (!tiles->drawn[look][joins]) {
        tiles->drawn[look][joins] = true;
        struct style style = style_of(tiles, look, joins);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                pixels[y * side + x] = pixel(&style, x, y) & 0xffffff;
            }
        }
    }
    return pixels;
}
