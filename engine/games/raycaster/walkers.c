// On a walk the others show as floating balls in their colours, which need no art to be loaded.
#include "engine/games/raycaster/raycaster.h"
#include "engine/match/player_colour.h"

enum { SIDE = 64, RADIUS = 10, LIGHT = -4 }; // the light falls up and to the left of the middle

bool walkers_make_texture(struct sprite_texture *texture)
{
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        int x = i % SIDE - SIDE / 2, y = i / SIDE - SIDE / 2;
        int from_light = (x - LIGHT) * (x - LIGHT) + (y - LIGHT) * (y - LIGHT);
        uint32_t magenta = int_max(255 - from_light * 3 / 4, 0);
        uint32_t gleam = int_max(200 - 16 * from_light, 0);
        bool inside = x * x + y * y < RADIUS * RADIUS;
        pixels[i] = inside ? 0xff000000 | magenta * 0x10001 | gleam << 8 : 0;
    }
    return sprite_texture_make(texture, &(struct image){SIDE, SIDE, pixels}, true);
}

void walkers_add_sprites(struct game *game, int viewer)
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (i != viewer && game->state.present >> i & 1) {
            looks_add(&game->looks, (struct sprite){.at = game->state.players[i].pose.at,
                                                    .texture = &game->looks.walker_texture,
                                                    .tint = player_colour(i),
                                                    .glow = FIGURE_GLOW});
        }
    }
}
