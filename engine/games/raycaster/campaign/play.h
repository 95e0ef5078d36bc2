// What the files that hold the campaign's rules ask of each other.
#pragma once

#include "engine/games/raycaster/raycaster.h"
#include "engine/world/walk.h"

enum {
    HERO_RADIUS = FIXED_ONE * 3 / 10,
    ARM_REACH = 5 * FIXED_ONE / 4,
    LEAN_COMMANDS = 20,     // of walking into something, to work it
    PACK_COMMANDS = 15,     // of holding X, to open the inventory
    LEAVING_TICKS_MAX = 30, // how long the core has to go back to a save
    ACTOR_TICKS_MAX = ACTOR_SECONDS_MAX * TICKS_PER_SECOND,
    LOST_BEATS = 10 * TICKS_PER_SECOND / BEAT_TICKS,
    FUSE_TICKS = 8,
    SPARKS_SHORT_BY = FIXED_ONE / 4, // or what they are on would hide them
    TALLY_MAX = 9999,
    TEAM_SCORE_MAX = 999999999
};

// How many steps each cell is from the nearest of some places. Only the nearest cells are taken, so
// the largest level costs no more than a small one.
enum { FLOOD_CELLS_MAX = 600 };

struct flood {
    uint8_t *steps; // laid out as the grid's cells are: from 1, or 0 if it was not reached
    int count;
    int32_t cells[FLOOD_CELLS_MAX]; // those reached, nearest first
};

// All of this follows from the level and the state.
struct campaign_work {
    uint8_t *first_cells; // the grid's as the level has them, from cell (0, 0) to the last
    struct flood scent;   // the way to `goals`
    bool scent_is_stale;
    struct flood noise;
    int fuses;          // how many are burning
    int placed_objects; // the level's own
    int breakable_count;
    int16_t breakables[DESIGN_OBJECTS_MAX];
    struct campaign *spare; // for `load` to fall back on, and `hash` to write in
};

// What a difficulty changes, in percent.
struct hardship {
    int damage, rest, ammo;
};

// One strike. `player` dealt it or set it off, or is NONE.
struct blow {
    struct point from;
    int damage, stun;
    bool pierces;
    int player;
    const struct definition *source; // its blast spares enemies of this kind; may be NULL
};

static inline const struct content *content_of(const struct game *game)
{
    return game->level.design->content;
}

static inline bool is_present(const struct game *game, int player)
{
    return game->state.present >> player & 1;
}

static inline bool hero_stands(const struct game *game, int player)
{
    return is_present(game, player) && game->campaign->heroes[player].kit.health > 0;
}

// Machines go on with their business behind the game-over screen, but wait behind the others.
static inline bool campaign_is_live(const struct campaign *campaign)
{
    return campaign->phase == PHASE_PLAYING || campaign->phase == PHASE_GAME_OVER;
}

static inline struct site *site_at(const struct campaign *campaign, struct point at)
{
    return campaign_site(campaign, fixed_floor(at.x), fixed_floor(at.y));
}

static inline int64_t distance_squared(struct point a, struct point b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static inline bool is_nearer_than(struct point a, struct point b, fixed distance)
{
    return distance_squared(a, b) < (int64_t)distance * distance;
}

// Whether two headings differ by less than `most`.
static inline bool is_facing(angle heading, angle wanted, angle most)
{
    return heading - wanted + most < 2 * most;
}

static inline angle angle_from_degrees(int degrees)
{
    return (angle)degrees * (ANGLE_QUARTER / 90);
}

// The heading of one shot of a fan.
static inline angle attack_heading(const struct attack *attack, angle middle, int shot)
{
    return middle +
           (angle)(2 * shot + 1 - attack->shots) * (angle_from_degrees(attack->spread) / 2);
}

static inline void share_find(struct share *share)
{
    share->found += share->found < share->total;
}

static inline const struct prop_def *object_prop(const struct object *object)
{
    return object->what->kind == CONTENT_PROP ? (const struct prop_def *)object->what : NULL;
}

static inline const struct item_def *object_item(const struct object *object)
{
    return object->what->kind == CONTENT_ITEM ? (const struct item_def *)object->what : NULL;
}

// population.c

// Puts all but the players as the level has them, at the state's difficulty.
void population_reset(struct game *game);
// Works out the grid, sites and the like from the state. False if two enemies share a cell.
bool population_index(struct game *game);
// Does nothing, and returns false, if there is no room.
bool population_add_enemy(struct game *game, const struct enemy_def *def, struct pose pose);
// Accepts NULL.
void population_add_item(struct game *game, const struct item_def *item, struct point at);
// An enemy or item that had this tag is gone: fires it, if that was the last.
void population_release(struct game *game, int tag);

// phases.c
const struct hardship *phases_hardship(const struct campaign *campaign);
void phases_enter(struct game *game, enum phase phase);
void phases_press(struct game *game, int player, int pressed);
void phases_step(struct game *game);
void phases_add_score(struct campaign *campaign, int score);
void phases_finish_level(struct game *game);

// party.c
// Leaves nobody known, and every slot ready for somebody.
void party_reset(struct game *game);
void party_seat(struct game *game, const struct tick *tick);
// Stands a player up with this kit, and keeps their record.
void party_place(struct game *game, int player, struct pose pose, const struct kit *kit);
void party_step(struct game *game);

// hero.c

// What a command did beyond the hero that obeyed it.
struct feats {
    struct point stride; // where it tried to go
    const struct weapon_def *fired;
    bool works, uses_item, swapped, clicked;
};

// `hero` is the state's, or a copy of it. `part` of the command is obeyed, 0 to FIXED_ONE.
struct feats hero_obey(const struct game *game, struct hero *hero, const struct command *command,
                       fixed part);

// kit.c
struct kit kit_issue(const struct content *content);
bool kit_has_weapon(const struct kit *kit, const struct weapon_def *weapon);
// `ammo_percent` scales the ammunition that comes with it.
void kit_take(struct kit *kit, const struct item_def *item, int ammo_percent);
// Whether health or armour would do any good now, and gives it. Any other item always would.
bool kit_needs(const struct kit *kit, const struct item_def *item);
void kit_mend(struct kit *kit, const struct item_def *item);
// The next loaded weapon, or carried item, going round either way: `step` is 1 or -1.
const struct weapon_def *kit_next_weapon(const struct content *content, const struct kit *kit,
                                         int step);
const struct item_def *kit_next_item(const struct content *content, const struct kit *kit,
                                     const struct item_def *from, int step);
// The next loaded one that has this slot; else the one in hand.
const struct weapon_def *kit_weapon_in_slot(const struct content *content, const struct kit *kit,
                                            int slot);
// The best that is loaded and has no blast; else the one in hand.
const struct weapon_def *kit_safe_weapon(const struct content *content, const struct kit *kit);

// pickups.c
void pickups_collect(struct game *game, int player);
void pickups_give(struct game *game, int player, const struct item_def *item);
void pickups_use(struct game *game, int player);

// weapons.c
void weapons_fire(struct game *game, int player, const struct weapon_def *weapon,
                  struct moment seen);

// projectiles.c; `source` is a weapon or an enemy.
void projectiles_launch(struct game *game, const struct definition *source, int player,
                        struct pose from);
void projectiles_step(struct game *game);

// damage.c
struct blow damage_of(const struct attack *attack, struct point from, int player);
void damage_hero(struct game *game, int player, struct blow blow);
void damage_enemy(struct game *game, struct enemy *enemy, struct blow blow);
void damage_wreck(struct game *game, struct enemy *enemy, int player);
void damage_prop(struct game *game, struct object *object, int damage);
void damage_blast(struct game *game, struct blow blow, fixed radius);
void damage_burn_fuses(struct game *game);

// enemies.c
static inline int beats_in(int ticks)
{
    return (ticks + BEAT_TICKS / 2) / BEAT_TICKS;
}

void enemies_step(struct game *game);
void enemy_enter(struct campaign *campaign, struct enemy *enemy, enum enemy_state state, int beats);
// Does nothing to one that is not asleep.
void enemy_wake(struct game *game, struct enemy *enemy);
void enemy_stun(struct campaign *campaign, struct enemy *enemy, int ticks);
// Turns towards its target, if it can see them, and returns whether it can.
bool enemy_watch(struct game *game, struct enemy *enemy);
// Where it is at the last tick.
struct point enemy_now_at(const struct campaign *campaign, const struct enemy *enemy);

// enemy_gait.c
void enemy_turn(struct enemy *enemy, angle wanted);
// Each makes this beat's leg. The first returns whether it got anywhere.
bool enemy_go(struct game *game, struct enemy *enemy, angle heading, fixed speed);
void enemy_approach(struct game *game, struct enemy *enemy, bool sees);

// enemy_attack.c
bool enemy_try_attack(struct game *game, struct enemy *enemy);
void enemy_wind_up(struct game *game, struct enemy *enemy);
void enemy_attack(struct game *game, struct enemy *enemy);

// crowd.c

// As walk_move, but solid props and enemies are in the way too, and a shoulder that catches a
// corner slips round it. `self` is the enemy that moves, or NULL for a player.
struct point crowd_move(const struct game *game, const struct enemy *self, struct point from,
                        struct point by);

// flood.c
void flood_follow_players(struct game *game);
// The middle of the next cell on the way to the nearest player. False if they are too far.
bool flood_next_step(struct game *game, struct point from, struct point *to);
// Wakes those within so many steps, but not through shut doors.
void flood_noise(struct game *game, struct point from, int steps);

// mechanisms.c

// The wall or shut door that is just ahead.
struct reach {
    bool found; // and it can be worked
    int x, y;
    int way; // quarter turns from east
};

struct reach mechanisms_reach(const struct game *game, struct pose pose, fixed distance);
bool campaign_boss_stands(const struct campaign *campaign);
void mechanisms_work(struct game *game, int player);
// As a door_opener. It tells a player, but not NONE, why a door stays shut.
void mechanisms_open_door(struct game *game, int player, int x, int y);
void mechanisms_tread(struct game *game, int player);
void mechanisms_fire(struct game *game, int tag);
// Makes the grid's cells agree with the mechanisms. False if a wall has been pushed off the grid.
bool mechanisms_lay(struct game *game);
void mechanisms_step(struct game *game);

// secrets.c
bool secrets_can_push(const struct game *game, struct reach reach);
void secrets_push(struct game *game, int player, int fixture, int way);
void secrets_slide(struct game *game, int fixture);
// Puts a pushed wall into the grid. Returns false if it lies outside.
bool secrets_lay(struct game *game, int fixture);

// automap.c
void automap_look(struct game *game, struct pose eye);

// events.c
void events_add(struct campaign *campaign, struct event event);
// Empties the log, and leaves its count running.
void events_forget(struct campaign *campaign);
// Shows a fixture's hint, unless it has been seen and events_progress() has been called since.
void events_hint(struct game *game, int player, int fixture);
// A way has opened, so the hints that have been seen are no longer news.
void events_progress(struct campaign *campaign);
void events_sound(struct campaign *campaign, struct point at, const char *sound);
void events_effect(struct campaign *campaign, struct point at, enum effect effect,
                   const char *sound);
// For one player, or for all if that is NONE. Either of the last two may be NULL.
void events_tell(struct campaign *campaign, int player, const char *sound, const char *text);
