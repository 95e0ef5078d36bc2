// The state of the campaign, co-op and endless modes, and what drawing and bots may ask of it.
// docs/campaign.md has the rules.
#pragma once

#include "engine/games/raycaster/campaign/events.h"
#include "engine/games/raycaster/player.h"
#include "engine/match/game.h"
#include "engine/world/design.h"
#include "engine/world/doors.h"

enum {
    ENEMIES_MAX = DESIGN_ENEMIES_MAX + 64,          // with those that are called up
    OBJECTS_MAX = DESIGN_OBJECTS_MAX + ENEMIES_MAX, // the level's, and what enemies drop
    PROJECTILES_MAX = 64,
    NONE = -1
};

// ---- Players

enum { HERO_HEALTH = 100, HERO_TRAIL_TICKS = 8, HERO_NOTE_SIZE = DESIGN_LINE_SIZE };
enum { SWAP_COMMANDS = 14, HERO_RESPAWN_TICKS = 4 * TICKS_PER_SECOND };

// What a player takes from one level to the next.
struct kit {
    int health, armour;
    const struct weapon_def *weapon; // in hand, or NULL
    uint16_t weapons;                // a bit for each, by its index
    uint16_t stock[ITEM_KINDS_MAX];  // ammunition and the inventory, by the item's index
};

// Each time is a value of `clock`, for campaign_since().
struct hero_cues {
    int plate; // the fixture that it last stood on, or NONE
    uint32_t hints_seen[DESIGN_FIXTURES_MAX / 32], hints_spent[DESIGN_FIXTURES_MAX / 32];
    uint32_t shots; // counts those fired
    uint32_t hurt_at, hit_at, pickup_at, note_at;
    struct point hurt_from;        // the player's own place, for a harmful floor
    const struct item_def *pickup; // the last
    char note[HERO_NOTE_SIZE];     // a line to show: a hint, an item's title, why a door stays shut
    bool note_is_hint;             // and so deserves longer
};

struct hero {
    // What commands change, and so what is predicted. These times count commands.
    struct player body;
    struct kit kit;              // down while its health is 0
    int turning;                 // for how long the D-pad has turned it
    int paces;                   // where it is in its walk, up to PACES_PER_CYCLE
    int leaning;                 // for how long it has walked into something
    int reload;                  // until it may fire: from the weapon's `reload` down
    int swap;                    // until a new weapon is raised: from SWAP_COMMANDS down
    int overdrive;               // until that wears off
    const struct item_def *item; // chosen in the inventory; NULL if that is empty
    bool in_pack;    // X has been held for a while, or with another button: show the inventory
    int pack_held;   // for how long X has been held
    bool holds_fire; // A was pressed for something else, and has not been let go

    int down_for;  // ticks
    int noise;     // of a shot that enemies have yet to hear
    bool ready;    // to leave the briefing or the tally
    bool immortal; // by the console
    int kills, deaths;
    struct kit entry; // as it began the level
    struct move trail[HERO_TRAIL_TICKS];

    struct hero_cues cues; // for show: neither saved nor hashed
};

// ---- Enemies

// An enemy acts once a beat, each at its own tick of it, and goes in a straight leg from one to the
// next. So a tick costs an eighth of them, and a few legs tell exactly where each has been.
enum { BEAT_TICKS = 8, ENEMY_LEGS = 9, LEG_UNIT = FIXED_ONE / 128 };

enum enemy_state {
    ENEMY_ABSENT, // not at this difficulty
    ENEMY_ASLEEP,
    ENEMY_CHASING,
    ENEMY_WINDING_UP,
    ENEMY_ATTACKING,
    ENEMY_STUNNED, // or flinching
    ENEMY_WRECKED,
    ENEMY_STATE_COUNT
};

struct leg {
    int8_t x, y; // in LEG_UNITs
};

struct enemy {
    enum enemy_state state;
    const struct enemy_def *def;
    struct pose pose;            // at the end of its leg; campaign_enemy_at() says where it is
    struct leg legs[ENEMY_LEGS]; // the newest first
    int health;
    int wait;         // beats until its state ends or, in a chase, until it may attack
    int target;       // a player
    struct point aim; // where it last saw them
    int lost;         // for how many beats it has not
    int summoned;
    bool leftward; // the way that it weaves or circles
    bool stirred;  // it is no longer as the level placed it
    bool deaf;
    int opens; // as a thing's

    uint32_t changed_at, hurt_at; // for show: when its state began, and when it was last hit
};

// ---- Things that lie about, fly, or are built in

enum { EVERYBODY = (1 << PLAYERS_MAX) - 1 };

// An item or a prop.
struct object {
    const struct definition *what;
    struct point at;
    uint16_t gone;  // a bit for each player for whom it is not there: each takes their own supplies
    int16_t next;   // in the same cell, or NONE
    int16_t damage; // that a prop has taken
    uint8_t fuse;   // ticks until it breaks, or 0
    uint8_t opens;  // as a thing's
};

struct projectile {
    struct point at, move;           // a tick ago it was at `at` less `move`
    const struct definition *source; // a weapon or an enemy
    int player;                      // who fired the weapon, or NONE
    int ticks_left;
};

enum { PUSH_TICKS_PER_CELL = 64, PUSH_TICKS_MAX = DESIGN_PUSH_CELLS * PUSH_TICKS_PER_CELL };

// What play has done to the design's fixture of the same index. When its tag fires, a wall becomes
// CELL_FLOOR at once, and a door as soon as it has slid open.
struct mechanism {
    bool used;      // switched on, pushed, or opened by its tag
    bool moving;    // a secret wall, or a door that its tag is opening
    uint8_t way;    // in which a secret was pushed: quarter turns from east
    uint8_t pushed; // how far, in PUSH_TICKS_PER_CELL to the cell
};

// What is in a cell: indexes, or NONE. It follows from the rest of the state.
struct site {
    int16_t enemy;  // whose leg ends here; there is room for one
    int16_t object; // the first
    bool blocked;   // by a solid prop: nobody's centre may enter
};

// ---- The whole

enum phase {
    PHASE_CHOOSING, // a difficulty, with Up, Down and A
    PHASE_BRIEFING,
    PHASE_PLAYING,
    PHASE_TALLY,
    PHASE_GAME_OVER, // in the campaign, Up and Down make a `choice`; the endless run just ends
    PHASE_ENDING,    // after the tally of a level that has an ending
    PHASE_COUNT
};

enum choice { CHOICE_LAST_SAVE, CHOICE_RESTART, CHOICE_COUNT };

enum {
    PHASE_DEAF_TICKS = TICKS_PER_SECOND / 2,  // a screen ignores A for so long
    TALLY_COUNT_TICKS = 3 * TICKS_PER_SECOND, // the figures run up; A skips to the end of that
    PHASE_WAIT_TICKS = 20 * TICKS_PER_SECOND, // then it stops waiting for those not `ready`
    PHASE_TICKS_MAX = 600 * TICKS_PER_SECOND
};

struct share {
    int found, total;
};

struct tally {
    struct share kills, secrets, treasure;
    uint32_t ticks; // of play in this level
    int bonus;      // for beating par and for each full share; in `score` from the tally on
};

struct campaign {
    uint32_t clock; // ticks stepped, from CLOCK_START
    enum phase phase;
    int phase_ticks; // up to PHASE_TICKS_MAX
    int leaving;     // for how many ticks it has asked the core to act, or 0
    enum difficulty difficulty;
    enum choice choice;
    int depth;                   // how many levels came before
    uint32_t score, entry_score; // the team's
    struct tally tally;
    uint64_t keys;  // the team's: a bit for each, by the item's index
    uint64_t tags;  // a bit for each that has fired
    uint16_t known; // the slots that have had somebody in them

    struct hero heroes[PLAYERS_MAX];
    struct point goals[PLAYERS_MAX]; // what enemies find their way to; (0, 0) is nothing

    int enemy_count, object_count, projectile_count;
    struct enemy enemies[ENEMIES_MAX];
    struct object objects[OBJECTS_MAX];
    struct mechanism mechanisms[DESIGN_FIXTURES_MAX];
    struct projectile projectiles[PROJECTILES_MAX];
    uint8_t seen[DESIGN_SIDE_MAX * DESIGN_SIDE_MAX / 8]; // see campaign_has_seen()

    // The rest is neither saved nor hashed.
    int width, stride;  // the grid's
    struct site *sites; // laid out as the grid's cells are, ring and all
    uint32_t layout;    // changes whenever a cell of the grid or a mechanism does, and on a load
    int boss;           // the enemy whose health to show, or NONE
    struct events events;
    struct campaign_work *work;
};

// So that a time of 0 is long ago.
enum { CLOCK_START = 1 << 16 };

// Ticks since a value of `clock`.
static inline int campaign_since(const struct campaign *campaign, uint32_t time)
{
    return campaign->clock - time < CLOCK_START ? (int)(campaign->clock - time) : CLOCK_START;
}

static inline struct site *campaign_site(const struct campaign *campaign, int x, int y)
{
    return &campaign->sites[y * campaign->stride + x];
}

// The cell must be inside the grid.
static inline bool campaign_has_seen(const struct campaign *campaign, int x, int y)
{
    unsigned cell = (unsigned)(y * campaign->width + x);
    return campaign->seen[cell / 8] >> cell % 8 & 1;
}

static inline bool enemy_stands(const struct enemy *enemy)
{
    return enemy->state != ENEMY_ABSENT && enemy->state != ENEMY_WRECKED;
}

static inline bool object_is_there(const struct object *object, int player)
{
    return !(object->gone >> player & 1);
}

// The module's calls, for a game whose level has a design. `campaign_new` returns false if memory
// runs out, and `campaign_free` accepts NULL.
bool campaign_new(struct game *game);
void campaign_free(struct campaign *campaign);
void campaign_step(struct game *game, const struct tick *tick);
struct game_request campaign_request(const struct game *game);
void campaign_carry_over(struct game *game, const struct game *last);
uint32_t campaign_final_score(const struct game *game);
bool campaign_is_lost(const struct game *game);
void campaign_place(struct game *game, int player, struct pose pose);
bool campaign_console(struct game *game, int player, const char *line, char reply[GAME_REPLY_SIZE]);
size_t campaign_save(const struct game *game, uint8_t *bytes, size_t capacity);
bool campaign_load(struct game *game, const uint8_t *bytes, size_t size);
uint64_t campaign_hash(const struct game *game);

// The view's own player after its unconfirmed commands, and `fraction` of the one that is forming.
struct hero campaign_predict(const struct game *game, const struct game_view *view);

// Where a screen that shows this moment draws them. Shots are judged against the same.
struct point campaign_enemy_at(const struct campaign *campaign, int enemy, struct moment moment);
// `lag` is a view's.
struct point campaign_hero_at(const struct campaign *campaign, int player, int lag);
// The north-west corner of a secret's wall. At rest that is a CELL_WALL of the grid, and while it
// is `moving` the cells that it covers are CELL_PUSHED.
struct point campaign_secret_at(const struct game *game, int fixture);

const struct attack *projectile_attack(const struct projectile *projectile);

// The enemy that the hero's weapon would be aimed at, or NONE.
int campaign_aimed_at(const struct game *game, const struct hero *hero, struct moment moment);
// The fixture that A would work, in place of firing, or NONE. Secrets count: do not show those.
int campaign_within_reach(const struct game *game, struct pose pose);
// Whether a player could walk into the cell now, opening a door with the team's keys if need be.
bool campaign_is_passable(const struct game *game, int x, int y);
// Whether walking over the item would take it.
bool kit_wants(const struct kit *kit, const struct item_def *item);
// How many shots the kit has for the weapon, or NONE if it needs none.
int kit_ammo(const struct kit *kit, const struct weapon_def *weapon);
