// The first-person game. Private to its module.
#pragma once

#include "engine/games/raycaster/deathmatch.h"
#include "engine/match/game.h"
#include "engine/render/renderer.h"
#include "engine/world/doors.h"
#include "engine/world/level.h"

// All that ticks change.
struct state {
    uint32_t tick;
    uint16_t present;
    struct doors doors;
    union {
        struct player players[PLAYERS_MAX]; // on a walk
        struct deathmatch match;
    };
};

enum { MINIMAP_CELLS = 24 };

// All that is only drawn.
struct looks {
    struct renderer *renderer;
    struct wall_texture faces[FACE_COUNT];
    struct plane_texture planes;
    struct sprite_texture sprite_texture, walker_texture;
    struct sprite *sprites;                   // the level's, and then room for a mode's own
    struct open_door doors[DOORS_ACTIVE_MAX]; // the state's, as this frame shows them
    struct overlay overlay;
    struct image minimap;
    uint32_t minimap_pixels[MINIMAP_CELLS * MINIMAP_CELLS];
};

enum mode { MODE_WALK, MODE_DEATHMATCH };

struct game {
    enum mode mode;
    struct level level;
    uint64_t seed;
    struct state state;
    struct looks looks;
    struct arena *arena; // these two are a deathmatch's alone
    struct art *art;
};

// rules.c
void rules_step(struct game *game, const struct tick *tick);
// Which way the D-pad turns a player: -1, 0 or 1.
int rules_turning(const struct command *command);
// How far a command would take a player in `part` of a tick, 0 to FIXED_ONE, and where it does.
struct point rules_stride(const struct command *command, angle heading, fixed part);
struct pose rules_move(const struct game *game, struct pose pose, const struct command *command,
                       int32_t turn_per_tick, fixed part);
struct pose rules_predict(const struct game *game, const struct game_view *view);

// bot.c
void bot_wander(const struct game *game, int player, struct pose pose, struct command *command);
void bot_command(struct game *game, const struct game_view *view, struct command *command);

// snapshot.c
size_t snapshot_save(const struct game *game, uint8_t *bytes, size_t capacity);
bool snapshot_load(struct game *game, const uint8_t *bytes, size_t size);
uint64_t snapshot_hash(const struct game *game);

// looks.c; `looks_free` also undoes a `looks_make` that ran out of memory.
bool looks_make(struct looks *looks, const struct level *level, int extra_sprites);
void looks_free(struct looks *looks);
// Draws the level with the doors, extra sprites and overlay that are in `looks`.
void looks_render(struct game *game, struct pose eye, int extra_sprites,
                  const struct canvas *canvas);
void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas);

// walkers.c; the second returns how many it added after the level's own.
bool walkers_make_texture(struct sprite_texture *texture);
int walkers_add_sprites(struct game *game, int viewer);

// minimap.c; it leaves `below` pixels free above it.
void minimap_draw(struct game *game, struct pose eye, const struct canvas *canvas, int below);
