// The picture. Nothing here changes the contest.
#pragma once

#include "engine/games/blocks/layout.h"
#include "engine/games/blocks/mosaic.h"
#include "engine/match/game.h"

// What drawing keeps.
struct looks {
    // A frame is painted in this order, on the wall.
    struct overlay under;
    struct mosaic mosaic;
    struct overlay over;

    struct tiles large, small;
};

// Returns NULL when memory runs out. The caller frees it.
struct looks *looks_new(void);

// `contest` is as the view's player should see it: with their own commands played ahead.
void looks_draw(struct looks *looks, const struct contest *contest, const struct game_view *view,
                const struct canvas *canvas);

// ---- Between looks*.c

#define COLOUR_FRAME 0xff6c5c78U
#define COLOUR_DANGER 0xffff4438U

struct scene {
    struct looks *looks;
    const struct contest *contest;
    const struct game_view *view;
    int own_seat; // NO_SEAT for a watcher
    struct layout layout;
    struct sheet under, over;
};

void looks_well(const struct scene *scene, int seat, const struct well_place *place);
void looks_panels(const struct scene *scene, int seat, const struct well_place *place);
void looks_setup(const struct scene *scene);
// A pause, or a round's result.
void looks_news(const struct scene *scene);

const char *scene_name(const struct scene *scene, int seat);
struct rect scene_pixels(const struct scene *scene, struct rect dots);
// A dark plate with a rim.
void scene_card(const struct sheet *sheet, struct rect area, uint32_t rim);
// Centred, `size` times as large as usual, and with a shadow.
void scene_headline(const struct scene *scene, struct rect area, int size, const char *text,
                    uint32_t colour);
