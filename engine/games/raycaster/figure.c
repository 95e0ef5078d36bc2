#include "engine/games/raycaster/figure.h"

enum {
    SIDE = 128,
    STRIDES = 2, // a row for each, under the standing pose, which a walker passes between them
    WRECK_FRAMES = 6,
    WRECK_TICKS = 6
};

int figure_view(struct pose figure, struct point eye)
{
    angle turned = figure.heading - angle_towards(figure.at, eye);
    return (int)((turned + ANGLE_QUARTER / 4) / (ANGLE_QUARTER / 2));
}

struct figure figure_load(struct art_loader *loader, enum film_use use)
{
    struct figure figure;
    figure.body = art_load(loader, "art/deathmatch/fighter.png",
                           (struct film_shape){use, SIDE, SIDE, FIGURE_VIEWS, 1 + STRIDES});
    figure.wreck = art_load(loader, "art/deathmatch/wreck.png",
                            (struct film_shape){use, SIDE, SIDE, WRECK_FRAMES, 1});
    return figure;
}

const struct sprite_texture *figure_walking(const struct figure *figure, int view, int stride,
                                            bool moving)
{
    int phase = stride * 2 * STRIDES / 256;
    int row = moving && phase % 2 == 0 ? 1 + phase / 2 : 0;
    return &figure->body->frames[row * FIGURE_VIEWS + view].sprite;
}

const struct sprite_texture *figure_wrecked(const struct figure *figure, int ticks_ago)
{
    return &film_once(figure->wreck, ticks_ago / WRECK_TICKS)->sprite;
}
