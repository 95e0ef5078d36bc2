// The weapon in hand.
#include "engine/games/raycaster/hud.h"

// In the image's pixels, and in commands.
enum {
    DRAWN_FOR_HEIGHT = 240,
    SUNK = 6,
    SWAY = 5,
    BOB = 3,
    KICK = 12,
    FLASH_TIME = 3,
    RAISE_TICKS = 12
};

void hud_draw_hand(const struct hud *hud, int width, int height)
{
    const struct fighter *self = &hud->self;
    int zoom = (int_min(width, height) + DRAWN_FOR_HEIGHT / 3) / DRAWN_FOR_HEIGHT;
    if (zoom == 0) { // in a terminal it would hide everything
        return;
    }
    const union film_frame *frames = hud->game->looks.deathmatch.hand->frames;
    int side = frames->cutout.image.width;
    struct direction swing = angle_direction((angle)self->paces * (UINT32_MAX / PACES_PER_CYCLE));
    int kick = KICK * zoom * self->reload * self->reload / (RELOAD_COMMANDS * RELOAD_COMMANDS);
    int lowered = int_max(RAISE_TICKS - self->since_change, 0) * side / (2 * RAISE_TICKS);
    int x = width / 2 - side * zoom / 8 + unit_scale(SWAY * zoom, swing.y) + kick / 2;
    int y = height - (side - SUNK - lowered) * zoom + kick +
            unit_scale(unit_scale(BOB * zoom, swing.y), swing.y);

    struct rect picture = {0, 0, width, height};
    int flash = (RELOAD_COMMANDS - self->reload) / FLASH_TIME;
    if (flash < FLASH_FRAMES) {
        overlay_image(hud->sheet.overlay, &frames[HAND_FLASH + flash].cutout.image, x, y, zoom,
                      picture);
    }
    overlay_image(hud->sheet.overlay,
                  &frames[self->charges ? HAND_CHARGED : HAND_PLAIN].cutout.image, x, y, zoom,
                  picture);
}
