// The first-person game. Private to its module.
#pragma once

#include "engine/match/game.h"
#include "engine/render/renderer.h"
#include "engine/world/doors.h"
#include "engine/world/level.h"

struct player {
    struct pose pose;
    uint16_t buttons; // of the last command, to tell a press from a hold
    bool shows_map;
};

// All that ticks change.
struct state {
    uint32_t tick;
    uint16_t present;
    struct player players[PLAYERS_MAX];
    struct doors doors;
};

enum { MINIMAP_CELLS = 24 };

// All that is only drawn.
struct looks {
    struct renderer *renderer;
    struct wall_texture faces[FACE_COUNT];
    struct plane_texture planes;
    struct sprite_texture sprite_texture;
    struct sprite *sprites;
    struct overlay overlay;
    struct image minimap;
    uint32_t minimap_pixels[MINIMAP_CELLS * MINIMAP_CELLS];
};

struct game {
    struct level level;
    uint64_t seed;
    struct state state;
    struct looks looks;
};

// rules.c
void rules_step(struct game *game, const struct tick *tick);
// Where a command takes a player in `part` of a tick, 0 to FIXED_ONE.
struct pose rules_move(const struct game *game, struct pose pose, const struct command *command,
                       fixed part);

// bot.c
void bot_command(struct game *game, const struct game_view *view, struct command *command);

// snapshot.c
size_t snapshot_save(const struct game *game, uint8_t *bytes, size_t capacity);
bool snapshot_load(struct game *game, const uint8_t *bytes, size_t size);
uint64_t snapshot_hash(const struct game *game);

// looks.c; `looks_free` also undoes a `looks_make` that ran out of memory.
bool looks_make(struct looks *looks, const struct level *level);
void looks_free(struct looks *looks);
void looks_draw(struct game *game, const struct game_view *view, const struct canvas *canvas);

// minimap.c
void minimap_draw(struct game *game, struct pose eye, int width, int height);
