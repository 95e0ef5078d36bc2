// The pictures of a deathmatch, from maps/art/deathmatch.
#pragma once

#include "engine/games/raycaster/arena.h"
#include "engine/match/game.h"
#include "engine/render/texture.h"

enum {
    FIGHTER_VIEWS = 8,   // from the front, and then as it turns to its right
    FIGHTER_STRIDES = 2, // between them a walker passes through the standing pose
    WRECK_FRAMES = 6,
    SPARK_FRAMES = 3,
    PICKUP_FRAMES = 4,
    FLASH_FRAMES = 2
};

// Where each run of frames begins.
enum sprite_frame {
    SPRITE_STANDING = 0,
    SPRITE_WALKING = SPRITE_STANDING + FIGHTER_VIEWS,
    SPRITE_WRECK = SPRITE_WALKING + FIGHTER_STRIDES * FIGHTER_VIEWS,
    SPRITE_SPARKS = SPRITE_WRECK + WRECK_FRAMES,
    SPRITE_MUZZLE = SPRITE_SPARKS + SPARK_FRAMES,
    SPRITE_BOLT,
    SPRITE_PICKUPS,
    SPRITE_COUNT = SPRITE_PICKUPS + (PICKUP_COUNT - 1) * PICKUP_FRAMES
};

// The weapon in hand, for a picture 240 pixels high. Its flashes go behind it.
enum hand_frame { HAND_PLAIN, HAND_CHARGED, HAND_FLASH, HAND_COUNT = HAND_FLASH + FLASH_FRAMES };

struct art {
    _Atomic int users; // the next level may be loading on another thread
    struct sprite_texture sprites[SPRITE_COUNT];
    struct image hand[HAND_COUNT];
};

// Returns NULL after reporting why to the level's source.
struct art *art_load(const struct game_files *files, const struct level_source *level);
// Both accept NULL. The last release frees it.
struct art *art_share(struct art *art);
void art_release(struct art *art);
