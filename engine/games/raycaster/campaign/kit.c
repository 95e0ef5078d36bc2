// What a player carries.
#include "engine/games/raycaster/campaign/play.h"

bool kit_has_weapon(const struct kit *kit, const struct weapon_def *weapon)
{
    return kit->weapons >> weapon->id.index & 1;
}

int kit_ammo(const struct kit *kit, const struct weapon_def *weapon)
{
    return weapon->ammo ? kit->stock[weapon->ammo->id.index] : NONE;
}

static bool can_fire(const struct kit *kit, const struct weapon_def *weapon)
{
    return kit_has_weapon(kit, weapon) && kit_ammo(kit, weapon) != 0;
}

static int rank(const struct weapon_def *weapon)
{
    return weapon->slot * WEAPON_KINDS_MAX + weapon->id.index;
}

const struct weapon_def *kit_safe_weapon(const struct content *content, const struct kit *kit)
{
    const struct weapon_def *best = NULL;
    for (int i = 0; i < content->counts[CONTENT_WEAPON]; i++) {
        const struct weapon_def *weapon = content_weapon(content, i);
        if (can_fire(kit, weapon) && weapon->attack.blast == 0 &&
            (!best || rank(weapon) > rank(best))) {
            best = weapon;
        }
    }
    return best ? best : kit->weapon;
}

const struct weapon_def *kit_next_weapon(const struct content *content, const struct kit *kit,
                                         int step)
{
    const struct weapon_def *next = kit->weapon;
    unsigned nearest = UINT32_MAX;
    for (int i = 0; i < content->counts[CONTENT_WEAPON]; i++) {
        const struct weapon_def *weapon = content_weapon(content, i);
        // Those behind wrap round, and so come last.
        unsigned ahead =
            (unsigned)((rank(weapon) - (kit->weapon ? rank(kit->weapon) : 0)) * step) - 1;
        if (can_fire(kit, weapon) && (ahead < nearest || !next)) {
            nearest = ahead;
            next = weapon;
        }
    }
    return next;
}

const struct weapon_def *kit_weapon_in_slot(const struct content *content, const struct kit *kit,
                                            int slot)
{
    struct kit trial = *kit;
    for (int i = 0; i < content->counts[CONTENT_WEAPON]; i++) {
        trial.weapon = kit_next_weapon(content, &trial, 1);
        if (trial.weapon && trial.weapon->slot == slot) {
            return trial.weapon;
        }
    }
    return kit->weapon;
}

const struct item_def *kit_next_item(const struct content *content, const struct kit *kit,
                                     const struct item_def *from, int step)
{
    for (int i = 1; i <= ITEM_KINDS_MAX; i++) {
        int index = ((from ? from->id.index : -step) + i * step) & (ITEM_KINDS_MAX - 1);
        if (kit->stock[index] > 0 && content_item(content, index)->carried) {
            return content_item(content, index);
        }
    }
    return NULL;
}

static void add_ammo(struct kit *kit, const struct item_def *ammo, int amount)
{
    if (ammo) {
        uint16_t *stock = &kit->stock[ammo->id.index];
        *stock = (uint16_t)int_max(*stock, int_min(*stock + amount, ammo->most));
    }
}

struct kit kit_issue(const struct content *content)
{
    struct kit kit = {.health = HERO_HEALTH};
    for (int i = 0; i < content->counts[CONTENT_WEAPON]; i++) {
        const struct weapon_def *weapon = content_weapon(content, i);
        if (weapon->issued) {
            kit.weapons |= 1U << i;
            kit.weapon = weapon;
            add_ammo(&kit, weapon->ammo, weapon->ammo ? weapon->ammo->amount : 0);
        }
    }
    kit.weapon = kit_safe_weapon(content, &kit);
    return kit;
}

bool kit_needs(const struct kit *kit, const struct item_def *item)
{
    return (item->use != ITEM_HEALTH || kit->health < item->most) &&
           (item->use != ITEM_ARMOUR || kit->armour < item->most);
}

void kit_mend(struct kit *kit, const struct item_def *item)
{
    int *level = item->use == ITEM_HEALTH ? &kit->health : &kit->armour;
    *level = int_max(*level, int_min(*level + item->amount, item->most));
}

static bool has_room_for(const struct kit *kit, const struct item_def *ammo)
{
    return ammo && kit->stock[ammo->id.index] < ammo->most;
}

bool kit_wants(const struct kit *kit, const struct item_def *item)
{
    if (item->carried) {
        return kit->stock[item->id.index] < item->carried;
    }
    if (item->use == ITEM_WEAPON) {
        return !kit_has_weapon(kit, item->weapon) || has_room_for(kit, item->weapon->ammo);
    }
    return item->use == ITEM_AMMO ? has_room_for(kit, item) : kit_needs(kit, item);
}

void kit_take(struct kit *kit, const struct item_def *item, int ammo_percent)
{
    int rounds = item->amount * ammo_percent / 100;
    if (item->carried) {
        kit->stock[item->id.index] += kit_wants(kit, item);
    } else if (item->use == ITEM_AMMO) {
        add_ammo(kit, item, rounds);
    } else if (item->use == ITEM_WEAPON) {
        kit->weapons |= 1U << item->weapon->id.index;
        add_ammo(kit, item->weapon->ammo, rounds);
    }
}
