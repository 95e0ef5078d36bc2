// A designed level, played through the raycaster's table as the core plays it, with the base game's
// definitions. Tests read its state directly, and set up a case by writing it.
#pragma once

#include "engine/games/raycaster/raycaster.h"

struct sortie_plan {
    // A grid. sortie.c has the legend; it need have no exit. Enemies face west.
    const char *rows;
    const char *keys; // more lines for the header, or NULL
    const char *mod;  // definitions of a pack whose names come before the base game's, or NULL
    enum mode mode;
    bool seen;                      // it will be drawn
    const struct game_files *files; // in place of sortie_files(mod), or NULL
    struct game *outgoing;
};

struct sortie {
    const struct game_interface *rules;
    struct game *game;
    struct campaign *campaign;
    struct hero *hero;   // the first
    struct enemy *enemy; // the first
    uint32_t tick;
    uint16_t present, arrived;     // for the next tick
    uint16_t buttons[PLAYERS_MAX]; // that each holds
};

// The base game's definitions and images, and a mod's definitions unless that is NULL.
struct game_files sortie_files(const char *mod);

// Aborts if the level is refused. It has had no tick.
struct sortie sortie_load(const struct game_interface *rules, struct sortie_plan plan);
// The same, and then one player has gone through the first screens, on the normal difficulty.
struct sortie sortie_start(const struct game_interface *rules, struct sortie_plan plan);
void sortie_stop(struct sortie *sortie);

void sortie_step(struct sortie *sortie, const struct command *commands, int count);
// Everybody who is present gives a command in each tick.
void sortie_wait(struct sortie *sortie, int ticks);
// The first player holds these, and then lets go of them in one more tick.
void sortie_hold(struct sortie *sortie, uint16_t buttons, int ticks);
void sortie_tap(struct sortie *sortie, uint16_t buttons);
// Everybody presses whatever comes, for the same seed the same.
void sortie_mash(struct sortie *sortie, uint32_t seed, int ticks);

void sortie_place(struct sortie *sortie, int player, double x, double y, double degrees);
// A console command that must be known. Returns the reply, which lasts until the next.
const char *sortie_order(struct sortie *sortie, const char *line);
int sortie_stock(const struct sortie *sortie, int player, const char *item);
enum cell sortie_cell(const struct sortie *sortie, int x, int y);
