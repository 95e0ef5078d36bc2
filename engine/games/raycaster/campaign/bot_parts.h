// What the files of the campaign's bot share.
#pragma once

#include "engine/games/raycaster/campaign/play.h"
#include "engine/games/raycaster/steer.h"
#include "engine/world/sight.h"

enum { LOW_HEALTH = 45 };

// What it knows while it makes up one command.
struct bot {
    const struct game *game;
    const struct campaign *campaign;
    const struct content *content;
    struct sight sight;
    int player;
    struct hero self; // after its unconfirmed commands
};

// Presses a button anew, by letting go of it in every other command.
static inline void bot_tap(const struct bot *bot, int button, struct command *command)
{
    command->buttons |= button & ~bot->self.body.buttons;
}

// bot_route.c

enum footing { FOOTING_NONE, FOOTING_HARMFUL, FOOTING_DOOR, FOOTING_SAFE };

enum footing bot_footing(const struct bot *bot, int x, int y);

struct route {
    struct point to; // in a straight line
    bool works;      // it is a door or a wall, for A
};

// Towards the nearest thing worth going to. Returns false if there is none.
bool bot_find_route(const struct bot *bot, struct route *route);

// bot_fight.c

struct foe {
    int enemy; // or NONE
    const struct enemy_def *kind;
    struct point at;
    fixed distance;
    int crowd; // how many that are awake it can see
};

bool bot_can_see(const struct bot *bot, struct point at);
struct foe bot_find_foe(const struct bot *bot);
void bot_fight(const struct bot *bot, const struct foe *foe, struct command *command);

// bot_dodge.c: walks to the best place near by, or stays. `heading` is the one after its turn.
void bot_dodge(const struct bot *bot, const struct foe *foe, angle heading,
               struct command *command);
