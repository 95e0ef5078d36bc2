// A deathmatch, played through the raycaster's table as the core plays it. Tests read its state
// directly, and set up a case by writing it.
#pragma once

#include "engine/games/raycaster/raycaster.h"

// Reads from maps/ in the working folder.
extern const struct game_files BOUT_ART;

struct bout {
    const struct game_interface *rules;
    struct game *game;
    struct deathmatch *match;
    uint32_t tick;
    uint16_t present, arrived; // for the next tick
};

// The built module's table. It stays loaded.
const struct game_interface *bout_rules(void);

// Both abort if the level is refused. `art` may be NULL. `rows` is a grid, as in a .cub.
struct bout bout_start(const struct game_interface *rules, const struct level_source *level,
                       uint64_t seed, const struct game_files *art);
struct bout bout_on_grid(const struct game_interface *rules, const char *rows, uint64_t seed,
                         const struct game_files *art);
void bout_stop(struct bout *bout);

void bout_step(struct bout *bout, const struct command *commands, int count);
// The bots play the slots in `bots`; anybody else who is present stands still.
void bout_let_bots_play(struct bout *bout, uint16_t bots, int ticks);
void bout_draw(const struct bout *bout, struct game_view view, void *pixels, int width, int height);

// Moves a fighter, who is then as new, and makes them present.
void bout_place(struct bout *bout, int who, double x, double y, double degrees);
void bout_remove_pickups(struct bout *bout); // for PICKUP_RETURN_TICKS
