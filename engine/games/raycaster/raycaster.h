// The first-person game. Private to its module.
#pragma once

#include "engine/games/raycaster/campaign/campaign.h"
#include "engine/games/raycaster/deathmatch.h"
#include "engine/games/raycaster/looks.h"
#include "engine/match/game.h"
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

enum mode { MODE_WALK, MODE_DEATHMATCH };

struct game {
    enum mode mode;
    struct level level;
    uint64_t seed;
    struct state state;
    struct campaign *campaign; // the rest of the state, in a superset level of its modes; or NULL
    struct looks looks;
    struct arena *arena; // a deathmatch's alone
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
