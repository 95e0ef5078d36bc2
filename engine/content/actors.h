// The definitions of items, weapons and enemies. Behaviour is data: each picks among ways to help,
// attack or move, and gives them numbers. Times are in ticks, and speeds in cells a second.
// docs/mods.md says what each key means.
#pragma once

#include "engine/content/schema.h"
#include "engine/maths/fixed.h"

enum { ITEM_KINDS_MAX = 64, WEAPON_KINDS_MAX = 16, ENEMY_KINDS_MAX = 64 };
enum { ACTOR_COUNT_MAX = 999, ACTOR_HEALTH_MAX = 30000, ACTOR_SECONDS_MAX = 30 };
enum { WEAPON_NOISE_MAX = 24 };

enum item_use {
    ITEM_HEALTH,
    ITEM_ARMOUR,
    ITEM_AMMO,
    ITEM_WEAPON, // with `amount` of its ammunition
    ITEM_KEY,
    ITEM_TREASURE,
    ITEM_PULSE,    // stuns the enemies near, for `amount` seconds
    ITEM_OVERDRIVE // doubles the rate of fire, for `amount` seconds
};

struct item_def {
    struct definition id;
    const char *title, *image, *icon, *sound;
    uint32_t colour; // of a key, and of its doors on the automap
    enum item_use use;
    int amount;
    int most;    // the health, armour or ammunition beyond which it gives no more
    int carried; // how many the inventory holds; with 0 it works as soon as it is taken
    int score;
    const struct weapon_def *weapon;
};

// Each is art/effects/NAME.png.
enum effect {
    EFFECT_NONE,
    EFFECT_BOLT,
    EFFECT_ROCKET,
    EFFECT_CHARGE,
    EFFECT_SPARK,
    EFFECT_ZAP,
    EFFECT_BLAST,
    EFFECT_SMOKE,
    EFFECT_COUNT
};

enum attack_way {
    ATTACK_HITSCAN,    // strikes at once
    ATTACK_PROJECTILE, // flies, and bursts if it has a blast
    ATTACK_LUNGE,      // these two are for enemies alone
    ATTACK_EXPLODE
};

struct attack {
    enum attack_way way;
    int damage; // of each shot, or in the middle of a blast
    int shots;  // at once, in a fan
    int spread; // degrees from one of them to the next
    fixed range, speed;
    fixed blast; // its radius
    int stun;
    bool pierces;       // shields
    enum effect effect; // what flies, or else what shows where it strikes
};

struct weapon_def {
    struct definition id;
    const char *title, *image, *icon, *sound;
    int slot;                    // its place in the order of weapons
    bool issued;                 // every player starts with it
    const struct item_def *ammo; // without any it never runs out
    int reload;                  // from one shot to the next
    int noise;                   // how many cells' walk away it is heard
    int assist;                  // by how many degrees a shot bends to find a target
    struct attack attack;
};

enum gait {
    GAIT_CHARGE, // straight at its target
    GAIT_WEAVE,  // from side to side as it comes
    GAIT_CIRCLE  // the same, and round its target once it is near
};

enum enemy_sound { ENEMY_WAKE, ENEMY_ATTACK, ENEMY_HURT, ENEMY_DIE, ENEMY_SOUND_COUNT };

struct enemy_def {
    struct definition id;
    const char *title, *image, *sounds[ENEMY_SOUND_COUNT];
    int health, score;
    fixed radius;
    int flinch; // the chance, in percent, that a hit interrupts it
    int shield; // how much, in percent, it stops of what strikes its front
    bool boss;  // no exit works while it stands

    enum gait gait;
    fixed speed;
    int turn;    // degrees a second
    fixed keeps; // it comes no nearer
    fixed sight;

    struct attack attack;
    int wind_up, volleys, rest;

    const struct enemy_def *summons; // it calls one up after each attack,
    int summons_most;                // so many times
    const struct enemy_def *becomes; // takes its place when it falls: a boss's next phase
    const struct item_def *drop;
};

extern const struct content_schema ITEM_SCHEMA, WEAPON_SCHEMA, ENEMY_SCHEMA;
