// All that the raycaster only draws or lets be heard. None of it is saved or hashed.
#pragma once

#include "engine/games/raycaster/decor.h"
#include "engine/games/raycaster/ear.h"
#include "engine/games/raycaster/figure.h"
#include "engine/render/renderer.h"

enum { MINIMAP_CELLS = 24 };

struct fighter;

struct deathmatch_looks {
    const struct film *shots, *pickups, *hand;
    int heard_reload; // the listener's own, as predicted at the last call
};

struct looks {
    struct art art;
    struct renderer *renderer;

    struct decor *decor; // of a level in the superset; a plain scene has the next four instead
    struct wall_texture faces[FACE_COUNT];
    struct plane_texture planes;
    struct sprite_texture sprite_texture;
    struct clearings clearings;

    struct sprite *sprites; // a plain scene's own, and then this frame's
    int sprite_count, sprites_max;
    struct open_door doors[DOORS_ACTIVE_MAX]; // the state's, as this frame shows them
    struct overlay overlay;
    struct image minimap;
    uint32_t minimap_pixels[MINIMAP_CELLS * MINIMAP_CELLS];
    uint32_t heard_tick;

    struct sprite_texture walker_texture;
    struct figure figure;
    struct deathmatch_looks deathmatch;
    struct campaign_looks *campaign;
};

// For a game whose level is loaded and whose mode has started. Returns false after reporting why to
// the level's source; `looks_free` undoes that too.
bool looks_new(struct game *game, const struct game_setup *setup);
void looks_free(struct game *game);

// These two are the module's `draw` and `listen`.
void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas);
int looks_listen(struct game *game, const struct game_view *view,
                 struct sound_request requests[SOUND_REQUESTS_MAX]);

// The rest is for the modes, which put a frame together and then render it.

// A sprite with no texture, or for which there is no room, is left out.
static inline void looks_add(struct looks *looks, struct sprite sprite)
{
    if (sprite.texture && looks->sprite_count < looks->sprites_max) {
        looks->sprites[looks->sprite_count++] = sprite;
    }
}

void looks_show_doors(struct game *game, struct moment moment);
// Lights what is near the eye, for this frame. A plain scene has no light to change.
void looks_flash(struct looks *looks, int light);
int looks_light_in_hand(const struct looks *looks, struct point at);
void looks_render(struct game *game, struct pose eye, const struct canvas *canvas);

// walkers.c
bool walkers_make_texture(struct sprite_texture *texture);
void walkers_add_sprites(struct game *game, int viewer);

// minimap.c; it leaves `below` pixels free above it.
void minimap_draw(struct game *game, struct pose eye, const struct canvas *canvas, int below);

// deathmatch_looks.c
void deathmatch_load_art(struct looks *looks, struct art_loader *loader);
// The viewer as this frame shows them: after the unconfirmed commands and part of the next.
struct fighter deathmatch_predict_frame(const struct game *game, const struct game_view *view);
void deathmatch_draw(struct game *game, const struct game_view *view, const struct canvas *canvas);

// deathmatch_sounds.c
void deathmatch_listen(struct game *game, const struct game_view *view, struct ear *ear);
