// The state of a deathmatch, and the files that play it. docs/deathmatch.md has the rules.
#pragma once

#include "engine/games/raycaster/arena.h"
#include "engine/games/raycaster/player.h"
#include "engine/match/game.h"
#include "engine/world/sight.h"

// Drones are the game's own bots. They keep a lone player company, and take nobody's slot.
enum { DRONES = 3, FIGHTERS_MAX = PLAYERS_MAX + DRONES, NOBODY = FIGHTERS_MAX };

enum {
    FRAG_LIMIT = 15,
    HEALTH_MAX = 100,
    SHIELD_MAX = 60,
    CHARGES_MAX = 10, // shots that do double damage
    SHOT_DAMAGE = 20,
    REPAIR_HEALTH = 50,
    FIGHTER_RADIUS = FIXED_ONE / 3 // no picture of one is wider
};

enum {
    RESPAWN_TICKS = 5 * TICKS_PER_SECOND / 2,
    PICKUP_RETURN_TICKS = 20 * TICKS_PER_SECOND,
    NEWS_TICKS = 4 * TICKS_PER_SECOND,
    FINAL_SCORES_TICKS = 8 * TICKS_PER_SECOND,
    DRONES_RETURN_TICKS = 15 * TICKS_PER_SECOND, // longer than a dropout
    LONG_AGO = 255                               // where every `since` stops counting
};

// These count a player's commands, so that their own screen can predict them exactly.
enum { RELOAD_COMMANDS = 20, HUSH_COMMANDS = 90 };

enum { TRAIL_TICKS = 64, NEWS_MAX = 4, CHAT_LINES = 4, SCORE_MAX = 9999 };

// A body, its flash, its bolt and where that struck; and the pickups.
enum { DEATHMATCH_SPRITES_MAX = 4 * FIGHTERS_MAX + ARENA_SPOTS_MAX };

struct shot {
    struct point to;
    int victim; // or NOBODY
};

struct fighter {
    // What commands change, and so what is predicted.
    struct player body;
    int turning;      // for how long the D-pad has turned it
    int paces;        // where it is in its walk
    int reload, hush; // until it may fire, and chat
    struct shot shot; // its last

    bool alive; // to the end of the tick that took its health, so that two can destroy each other
    int health, shield, charges;
    int frags, deaths;
    int attacker;       // the last, or NOBODY
    enum pickup pickup; // the last
    int since_change;   // since it appeared, or was destroyed
    int since_shot, since_hurt, since_pickup;
    struct move trail[TRAIL_TICKS]; // how far it went in each tick: a ring, by `clock`
};

enum news_kind { NEWS_FRAG, NEWS_CHAT, NEWS_JOINED, NEWS_LEFT, NEWS_KIND_COUNT };

struct news {
    enum news_kind kind;
    int who;
    int what; // the victim, or the line of chat
    int ticks_left;
};

struct deathmatch {
    uint32_t clock;   // ticks played
    uint32_t in_play; // a bit for each fighter: the people present, and any drones
    uint16_t known;   // the slots that have had somebody in them
    int drones_wait;  // ticks until drones join a lone player
    int winner;       // or NOBODY
    int since_won;    // up to FINAL_SCORES_TICKS
    struct fighter fighters[FIGHTERS_MAX];
    int pickup_wait[ARENA_SPOTS_MAX]; // ticks until it is back
    struct news news[NEWS_MAX];       // newest first
};

static inline bool is_in_play(const struct deathmatch *match, int who)
{
    return match->in_play >> who & 1;
}

static inline bool is_fighting(const struct deathmatch *match, int who)
{
    return is_in_play(match, who) && match->fighters[who].alive;
}

// deathmatch.c
bool deathmatch_start(struct game *game); // false if memory runs out
void deathmatch_step(struct game *game, const struct tick *tick);

// deathmatch_roster.c
void deathmatch_seat(struct game *game, const struct tick *tick);
void deathmatch_spawn(struct game *game, int who);
void deathmatch_place(struct game *game, int who, struct pose pose);
void deathmatch_announce(struct deathmatch *match, enum news_kind kind, int who, int what);

// deathmatch_bot.c
void deathmatch_bot(struct game *game, const struct game_view *view, struct command *command);

// fighter.c

// What a command did beyond the fighter that obeyed it.
struct deeds {
    struct point stride; // where it tried to go
    bool fired;
    int said; // a line of chat, or -1
};

// `fighter` is the state's, or a copy of it. `part` of the command is obeyed, 0 to FIXED_ONE.
struct deeds fighter_obey(const struct game *game, int who, struct fighter *fighter,
                          const struct command *command, fixed part);
// The view's own fighter after its unconfirmed commands.
struct fighter fighter_predict(const struct game *game, const struct game_view *view);
bool fighter_wants(const struct fighter *fighter, enum pickup pickup);
// Where a screen that showed this moment drew the fighter.
struct point fighter_seen_at(const struct deathmatch *match, int who, struct moment moment);

// shot.c
// What a shot would strike among the doors and fighters of that moment.
struct shot shot_judge(const struct game *game, int shooter, struct pose pose,
                       struct moment moment);
