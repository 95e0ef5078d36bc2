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

// The first three play a plain cub3D scene as a walk.
enum mode { MODE_CAMPAIGN, MODE_COOP, MODE_ENDLESS, MODE_WALK, MODE_DEATHMATCH };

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
// How far a command turns a player in `part` of a tick.
angle rules_turn(const struct command *command, int32_t turn_per_tick, fixed part);
// How far a command would take a player in `part` of a tick, 0 to FIXED_ONE, and where it does.
struct point rules_stride(const struct command *command, angle heading, fixed part);
struct pose rules_move(const struct game *game, struct pose pose, const struct command *command,
                       int32_t turn_per_tick, fixed part);
struct pose rules_predict(const struct game *game, const struct game_view *view);
// Calls `open` for the doors that somebody is walking up to, as far as the first that bars the way.
typedef void door_opener(struct game *game, int who, int x, int y);
void rules_meet_doors(struct game *game, int who, struct point at, struct point stride,
                      door_opener *open);
// The same for the same seed and arguments, and otherwise as good as random.
uint32_t rules_random(const struct game *game, uint32_t when, int who);

// shot.c

// A search for the best target. One under the crosshair comes before one beside it, and then the
// nearer before the farther.
struct aim {
    struct sight sight;
    struct point from;
    struct direction way;
    int64_t best; // the rank of the best so far; lower is better
};

// What the sender of a command was looking at.
struct moment shot_moment(const struct game *game, const struct command *command);
struct sight shot_sight(const struct game *game, struct moment moment);
struct aim shot_aim(const struct game *game, struct pose pose, struct moment moment);
// Whether this target is the best yet. To find it a shot bends by up to `slope` for each cell.
bool shot_prefers(struct aim *aim, struct point at, fixed radius, fixed slope);

// bot.c
void bot_wander(const struct game *game, int player, struct pose pose, struct command *command);
void bot_command(struct game *game, const struct game_view *view, struct command *command);

// snapshot.c
size_t snapshot_save(const struct game *game, uint8_t *bytes, size_t capacity);
bool snapshot_load(struct game *game, const uint8_t *bytes, size_t size);
uint64_t snapshot_hash(const struct game *game);
