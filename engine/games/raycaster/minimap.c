// The cells around the player, north up, in the picture's top right corner.
#include "engine/games/raycaster/raycaster.h"

#define OUTSIDE UINT32_C(0x90000000)
#define FLOOR UINT32_C(0xc01c242c)
#define WALL UINT32_C(0xf094a4b0)
#define DOOR_SHUT UINT32_C(0xffe8a030)
#define DOOR_OPEN UINT32_C(0xd0605028)
#define SPRITE UINT32_C(0xe0407868)
#define PLAYER UINT32_C(0xffffffff)
#define HEADING UINT32_C(0xff60e0ff)

static uint32_t colour_of(const struct game *game, int x, int y)
{
    const struct grid *grid = &game->level.grid;
    if (!grid_has(grid, x, y)) {
        return OUTSIDE;
    }
    enum cell cell = grid_cell(grid, x, y);
    if (cell_is_door(cell)) {
        return doors_let_through(&game->state.doors, x, y) ? DOOR_OPEN : DOOR_SHUT;
    }
    return cell == CELL_FLOOR ? FLOOR : cell == CELL_WALL ? WALL : OUTSIDE;
}

static void paint_cells(struct game *game, int left, int top)
{
    uint32_t *pixels = game->looks.minimap_pixels;
    game->looks.minimap = (struct image){MINIMAP_CELLS, MINIMAP_CELLS, pixels};
    for (int y = 0; y < MINIMAP_CELLS; y++) {
        for (int x = 0; x < MINIMAP_CELLS; x++) {
            pixels[y * MINIMAP_CELLS + x] = colour_of(game, left + x, top + y);
        }
    }
    for (int i = 0; i < game->level.sprite_count; i++) {
        int x = fixed_floor(game->level.sprites[i].x) - left;
        int y = fixed_floor(game->level.sprites[i].y) - top;
        if (x >= 0 && x < MINIMAP_CELLS && y >= 0 && y < MINIMAP_CELLS) {
            pixels[y * MINIMAP_CELLS + x] = SPRITE;
        }
    }
}

static struct rect square_around(int x, int y, int side)
{
    return (struct rect){x - side / 2, y - side / 2, side, side};
}

void minimap_draw(struct game *game, struct pose eye, const struct canvas *canvas, int below)
{
    int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    struct overlay *overlay = &game->looks.overlay;
    int zoom = int_max(int_min(width, height) / 60, 2);
    // Two cells fewer than the image has, so that it can scroll by less than a cell.
    int side = (MINIMAP_CELLS - 2) * zoom;
    int centre_x = width - zoom - side / 2, centre_y = below + zoom + side / 2;

    int left = fixed_floor(eye.at.x) - MINIMAP_CELLS / 2;
    int top = fixed_floor(eye.at.y) - MINIMAP_CELLS / 2;
    paint_cells(game, left, top);
    overlay_image(overlay, &game->looks.minimap,
                  centre_x - fixed_floor((eye.at.x - fixed_from_int(left)) * zoom),
                  centre_y - fixed_floor((eye.at.y - fixed_from_int(top)) * zoom), zoom,
                  square_around(centre_x, centre_y, side));

    struct direction facing = angle_direction(eye.heading);
    for (int i = 1; i <= 4; i++) {
        overlay_fill(overlay,
                     square_around(centre_x + unit_scale(i * zoom / 2, facing.x),
                                   centre_y + unit_scale(i * zoom / 2, facing.y), zoom / 2),
                     HEADING);
    }
    overlay_fill(overlay, square_around(centre_x, centre_y, zoom), PLAYER);
}
