// The weapon in hand. All of it follows from the predicted hero, so it answers at once.
#include "engine/games/raycaster/campaign/looks/viewer.h"

enum {
    FLASH_COMMANDS = 4,
    FLASH_LIGHT = 64,
    RAPID_RELOAD = TICKS_PER_SECOND / 4,
    KICK_FULL_RELOAD = 40 // a slower weapon kicks harder, up to this
};

// Negative unless the weapon that is in hand is reloading.
static int since_shot(const struct hero *hero)
{
    const struct weapon_def *weapon = hero->kit.weapon;
    bool reloading = weapon && hero->reload > 0 && hero->swap == 0 && hero->kit.health > 0;
    return reloading ? weapon->reload - hero->reload : -1;
}

enum weapon_frame hand_frame(const struct hero *hero)
{
    int since = since_shot(hero);
    if (since < 0) {
        return WEAPON_AT_REST;
    }
    int reload = hero->kit.weapon->reload;
    if (since < FLASH_COMMANDS && 2 * since <= reload) {
        return WEAPON_FIRING;
    }
    return 5 * since < 2 * reload   ? WEAPON_RECOILING
           : 5 * since < 4 * reload ? WEAPON_RECOVERING
                                    : WEAPON_AT_REST;
}

// A rapid weapon gives a steady light, or the whole picture would strobe.
int hand_flash(const struct hero *hero)
{
    if (since_shot(hero) < 0) {
        return 0;
    }
    if (hero->overdrive > 0 || hero->kit.weapon->reload < RAPID_RELOAD) {
        return FLASH_LIGHT / 2;
    }
    return hand_frame(hero) == WEAPON_FIRING ? FLASH_LIGHT : 0;
}

static int kick(const struct hero *hero)
{
    if (since_shot(hero) < 0) {
        return 0;
    }
    int reload = hero->kit.weapon->reload, left = 256 * hero->reload / reload;
    return left * left / 256 * int_min(reload, KICK_FULL_RELOAD) / KICK_FULL_RELOAD;
}

void hand_draw(const struct viewer *viewer, const struct canvas *canvas)
{
    const struct hero *self = &viewer->self;
    if (!self->kit.weapon) {
        return;
    }
    const struct film *film = viewer->looks->weapons[self->kit.weapon->id.index];
    int lowered = 256 * self->swap * self->swap / (SWAP_COMMANDS * SWAP_COMMANDS);
    struct grip grip = {.stride = 256 * self->paces / PACES_PER_CYCLE,
                        .kick = kick(self),
                        .lowered = self->in_pack ? int_max(lowered, 128) : lowered,
                        .left = -film->shape.width / 2,
                        .light = looks_light_in_hand(&viewer->game->looks, viewer->eye.at)};
    hud_hold(viewer->sheet.overlay, canvas, &film->frames[hand_frame(self)].cutout, grip);
}
