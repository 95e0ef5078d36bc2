#include "engine/content/actors.h"

enum { RANGE_MAX = 64, SPEED_MAX = 7, SCORE_EACH_MAX = 100000 };

#define ITEM(key, type, member, fallback) CONTENT_KEY(key, type, item_def, member, fallback)
#define WEAPON(key, type, member, fallback) CONTENT_KEY(key, type, weapon_def, member, fallback)
#define ENEMY(key, type, member, fallback) CONTENT_KEY(key, type, enemy_def, member, fallback)

// clang-format off
#define ATTACK_KEYS(KEY, ways)                                                                     \
    {KEY("attack", VALUE_WORD, attack.way, "hitscan"), .words = (ways)},                           \
    {KEY("damage", VALUE_NUMBER, attack.damage, "10"), .high = ACTOR_COUNT_MAX},                   \
    {KEY("shots", VALUE_NUMBER, attack.shots, "1"), .low = 1, .high = 16},                         \
    {KEY("spread", VALUE_NUMBER, attack.spread, "0"), .high = 90},                                 \
    {KEY("range", VALUE_DECIMAL, attack.range, "24"), .high = RANGE_MAX},                          \
    {KEY("shot-speed", VALUE_DECIMAL, attack.speed, "6"), .low = 1, .high = 20},                   \
    {KEY("blast", VALUE_DECIMAL, attack.blast, "0"), .high = 8},                                   \
    {KEY("stun", VALUE_SECONDS, attack.stun, "0"), .high = ACTOR_SECONDS_MAX},                     \
    {KEY("pierces", VALUE_FLAG, attack.pierces, "no")},                                            \
    {KEY("effect", VALUE_WORD, attack.effect, "spark"), .looks_only = true,                        \
     .words = "none bolt rocket charge spark zap blast smoke"}
// clang-format on

static const struct content_key item_keys[] = {
    {ITEM("title", VALUE_TEXT, title, "$")},
    {ITEM("image", VALUE_FILE, image, "art/items/$.png")},
    {ITEM("icon", VALUE_FILE, icon, "art/icons/$.png")},
    {ITEM("sound", VALUE_FILE, sound, "sounds/pickup.wav")},
    {ITEM("colour", VALUE_COLOUR, colour, "255,255,255")},
    {ITEM("use", VALUE_WORD, use, NULL),
     .words = "health armour ammo weapon key treasure pulse overdrive"},
    {ITEM("amount", VALUE_NUMBER, amount, "0"), .high = ACTOR_COUNT_MAX},
    {ITEM("most", VALUE_NUMBER, most, "100"), .low = 1, .high = ACTOR_COUNT_MAX},
    {ITEM("carried", VALUE_NUMBER, carried, "0"), .high = 9},
    {ITEM("score", VALUE_NUMBER, score, "0"), .high = SCORE_EACH_MAX},
    {ITEM("weapon", VALUE_REFERENCE, weapon, "none"), .kind = CONTENT_WEAPON},
    {0},
};

static const struct content_key weapon_keys[] = {
    {WEAPON("title", VALUE_TEXT, title, "$")},
    {WEAPON("image", VALUE_FILE, image, "art/weapons/$.png")},
    {WEAPON("icon", VALUE_FILE, icon, "art/icons/$.png")},
    {WEAPON("sound", VALUE_FILE, sound, "sounds/$.wav")},
    {WEAPON("slot", VALUE_NUMBER, slot, "9"), .high = 99},
    {WEAPON("issued", VALUE_FLAG, issued, "no")},
    {WEAPON("ammo", VALUE_REFERENCE, ammo, "none"), .kind = CONTENT_ITEM},
    {WEAPON("reload", VALUE_SECONDS, reload, "0.5"), .high = ACTOR_SECONDS_MAX},
    {WEAPON("noise", VALUE_NUMBER, noise, "10"), .high = WEAPON_NOISE_MAX},
    {WEAPON("assist", VALUE_NUMBER, assist, "5"), .high = 30},
    ATTACK_KEYS(WEAPON, "hitscan projectile"),
    {0},
};

static const struct content_key enemy_keys[] = {
    {ENEMY("title", VALUE_TEXT, title, "$")},
    {ENEMY("image", VALUE_FILE, image, "art/enemies/$.png")},
    {ENEMY("wake-sound", VALUE_FILE, sounds[ENEMY_WAKE], "sounds/$-wake.wav")},
    {ENEMY("attack-sound", VALUE_FILE, sounds[ENEMY_ATTACK], "sounds/$-attack.wav")},
    {ENEMY("hurt-sound", VALUE_FILE, sounds[ENEMY_HURT], "sounds/$-hurt.wav")},
    {ENEMY("die-sound", VALUE_FILE, sounds[ENEMY_DIE], "sounds/$-die.wav")},
    {ENEMY("health", VALUE_NUMBER, health, "30"), .low = 1, .high = ACTOR_HEALTH_MAX},
    {ENEMY("score", VALUE_NUMBER, score, "100"), .high = SCORE_EACH_MAX},
    {ENEMY("radius", VALUE_DECIMAL, radius, "0.3"), .high = 1},
    {ENEMY("flinch", VALUE_NUMBER, flinch, "50"), .high = 100},
    {ENEMY("shield", VALUE_NUMBER, shield, "0"), .high = 100},
    {ENEMY("boss", VALUE_FLAG, boss, "no")},
    {ENEMY("gait", VALUE_WORD, gait, "charge"), .words = "charge weave circle"},
    {ENEMY("speed", VALUE_DECIMAL, speed, "1.5"), .high = SPEED_MAX},
    {ENEMY("turn", VALUE_NUMBER, turn, "540"), .low = 10, .high = 1080},
    {ENEMY("keeps", VALUE_DECIMAL, keeps, "0"), .high = RANGE_MAX},
    {ENEMY("sight", VALUE_DECIMAL, sight, "12"), .high = RANGE_MAX},
    ATTACK_KEYS(ENEMY, "hitscan projectile lunge explode"),
    {ENEMY("wind-up", VALUE_SECONDS, wind_up, "0.5"), .high = ACTOR_SECONDS_MAX},
    {ENEMY("volleys", VALUE_NUMBER, volleys, "1"), .low = 1, .high = 32},
    {ENEMY("rest", VALUE_SECONDS, rest, "1.5"), .high = ACTOR_SECONDS_MAX},
    {ENEMY("summons", VALUE_REFERENCE, summons, "none"), .kind = CONTENT_ENEMY},
    {ENEMY("summons-most", VALUE_NUMBER, summons_most, "4"), .high = 32},
    {ENEMY("becomes", VALUE_REFERENCE, becomes, "none"), .kind = CONTENT_ENEMY},
    {ENEMY("drop", VALUE_REFERENCE, drop, "none"), .kind = CONTENT_ITEM},
    {0},
};

static const char *check_item(const void *definition)
{
    const struct item_def *item = definition;
    bool helps = item->use == ITEM_HEALTH || item->use == ITEM_ARMOUR;
    bool is_timed = item->use == ITEM_PULSE || item->use == ITEM_OVERDRIVE;
    if ((item->use == ITEM_WEAPON) != (item->weapon != NULL)) {
        return "`weapon` and `use = weapon` go together";
    }
    if (item->carried > 0 && !helps && !is_timed) {
        return "only health, armour, pulse and overdrive can be `carried`";
    }
    return is_timed && item->amount > ACTOR_SECONDS_MAX ? "`amount` may be 30 seconds at most"
                                                        : NULL;
}

static const char *check_weapon(const void *definition)
{
    const struct weapon_def *weapon = definition;
    return weapon->ammo && weapon->ammo->use != ITEM_AMMO ? "`ammo` must have `use = ammo`" : NULL;
}

static const char *check_enemy(const void *definition)
{
    enum { PHASES_MAX = 8 };
    const struct enemy_def *enemy = definition, *last = enemy->becomes;
    for (int phase = 1; last && phase < PHASES_MAX; phase++) {
        last = last->becomes;
    }
    if (last) {
        return "`becomes` must end within 8 phases";
    }
    bool is_dud = enemy->attack.way == ATTACK_EXPLODE && enemy->attack.blast == 0;
    return is_dud ? "`attack = explode` needs a `blast`" : NULL;
}

const struct content_schema ITEM_SCHEMA = {"item", sizeof(struct item_def), ITEM_KINDS_MAX,
                                           item_keys, check_item};
const struct content_schema WEAPON_SCHEMA = {"weapon", sizeof(struct weapon_def), WEAPON_KINDS_MAX,
                                             weapon_keys, check_weapon};
const struct content_schema ENEMY_SCHEMA = {"enemy", sizeof(struct enemy_def), ENEMY_KINDS_MAX,
                                            enemy_keys, check_enemy};
