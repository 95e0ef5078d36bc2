// A game of Blocks, played through its table as the core plays it. Tests read its state directly,
// and set up a case by writing it.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "engine/games/blocks/blocks.h"

#define RULES ((const struct game_interface *)entryPoint())

struct sitting {
    struct game *game;
    struct contest *contest;
    struct well *wells[SEATS];
    uint32_t tick;
    uint16_t present, arrived; // for the next tick
    int lag[PLAYERS_MAX];      // how many ticks behind the last one each player's screen is
};

static inline void sitting_step(struct sitting *sitting, const struct command *commands, int count)
{
    struct tick tick = {++sitting->tick, sitting->present, count, commands, sitting->arrived};
    sitting->arrived = 0;
    RULES->step(sitting->game, &tick);
}

// At the set-up screen, with slot 0 seated and, head to head, slot 1.
static inline struct sitting sitting_open(enum mode mode, uint64_t seed)
{
    struct game *game = RULES->start(&(struct game_setup){.seed = seed, .mode = mode});
    struct contest *contest = &game->contest;
    struct sitting sitting = {game,
                              contest,
                              {&contest->seats[0].well, &contest->seats[1].well},
                              .tick = (uint32_t)seed * 1000,
                              .present = mode == MODE_VERSUS ? 3 : 1};
    sitting.arrived = sitting.present;
    sitting_step(&sitting, NULL, 0);
    return sitting;
}

static inline void sitting_close(struct sitting *sitting)
{
    RULES->stop(sitting->game);
}

static inline struct command sitting_command(const struct sitting *sitting, int player, int buttons)
{
    return (struct command){.player = (uint8_t)player,
                            .buttons = (uint16_t)buttons,
                            .seen_tick = sitting->tick - sitting->lag[player]};
}

// Ticks in which only this player gives a command.
static inline void sitting_hold(struct sitting *sitting, int player, int buttons, int ticks)
{
    while (ticks-- > 0) {
        struct command command = sitting_command(sitting, player, buttons);
        sitting_step(sitting, &command, 1);
    }
}

static inline void sitting_tap(struct sitting *sitting, int player, int buttons)
{
    sitting_hold(sitting, player, 0, 1);
    sitting_hold(sitting, player, buttons, 1);
}

// From the set-up screen to the end of the countdown.
static inline void sitting_begin(struct sitting *sitting)
{
    int players = sitting->contest->mode == MODE_VERSUS ? SEATS : 1;
    for (int player = 0; player < players; player++) {
        sitting_tap(sitting, player, BUTTON_A);
    }
    for (int player = 0; player < players; player++) {
        sitting_hold(sitting, player, 0, COUNT_TIME);
    }
}

// One tick, with a command from the bot of everybody who is present.
static inline void sitting_let_bots_play(struct sitting *sitting)
{
    struct command commands[PLAYERS_MAX];
    int count = 0;
    for (int player = 0; sitting->present >> player; player++) {
        if (sitting->present >> player & 1) {
            commands[count] = sitting_command(sitting, player, 0);
            RULES->bot(sitting->game, &(struct game_view){.player = player}, &commands[count++]);
        }
    }
    sitting_step(sitting, commands, count);
}

// Replaces the stack. `rows` is ten characters a row, '#' or '.', and ends at the floor.
static inline void well_lay(struct well *well, const char *rows)
{
    int count = (int)strlen(rows);
    well->stack = (struct stack){0};
    for (int i = 0; i < count; i++) {
        int at = ROWS * COLUMNS - count + i;
        well->stack.cells[at / COLUMNS][at % COLUMNS] =
            rows[i] == '#' ? PIECE_RUBBLE << CELL_KIND_SHIFT : 0;
    }
}

// Has a player drop an upright beam that clears so many lines.
static inline void sitting_clear_lines(struct sitting *sitting, int player, int lines)
{
    char rows[PIECE_CELLS * COLUMNS + 1] = "";
    for (int i = 0; i < lines; i++) {
        memcpy(rows + i * COLUMNS, "#########.", COLUMNS + 1);
    }
    well_lay(sitting->wells[player], rows);
    sitting->wells[player]->piece = (struct piece){PIECE_BEAM, 1, COLUMNS - 3, HIDDEN_ROWS};
    sitting_tap(sitting, player, BUTTON_UP);
}

// Upright, in XRGB8888. The caller frees the pixels.
static inline uint32_t *sitting_draw(const struct sitting *sitting, struct game_view view,
                                     int width, int height)
{
    uint32_t *pixels = malloc(sizeof *pixels * width * height);
    RULES->draw(sitting->game, &view,
                &(struct canvas){pixels, width, height, 4 * width, .scale = 1});
    return pixels;
}
