// The weapon in hand.
#include "engine/games/raycaster/hud.h"

enum { LEFT = -16, FLASH_COMMANDS = 3, RAISE_TICKS = 12 };

int hud_flash(const struct fighter *self)
{
    int flash = (RELOAD_COMMANDS - self->reload) / FLASH_COMMANDS;
    return flash < FLASH_FRAMES ? flash : -1;
}

void hud_draw_hand(const struct hud *hud, const struct canvas *canvas)
{
    const struct fighter *self = &hud->self;
    const union film_frame *frames = hud->game->looks.deathmatch.hand->frames;
    struct grip grip = {.stride = 256 * self->paces / PACES_PER_CYCLE,
                        .kick =
                            256 * self->reload * self->reload / (RELOAD_COMMANDS * RELOAD_COMMANDS),
                        .lowered = 256 * int_max(RAISE_TICKS - self->since_change, 0) / RAISE_TICKS,
                        .left = LEFT,
                        .light = looks_light_in_hand(&hud->game->looks, self->body.pose.at)};
    int flash = hud_flash(self);
    if (flash >= 0) {
        hud_hold(hud->sheet.overlay, canvas, &frames[HAND_FLASH + flash].cutout, grip);
    }
    hud_hold(hud->sheet.overlay, canvas, &frames[self->charges ? HAND_CHARGED : HAND_PLAIN].cutout,
             grip);
}
