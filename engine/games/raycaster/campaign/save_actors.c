// Players, enemies and their shots, as bytes. Ranges are the widest that any definition allows, so
// a save outlives changes to the numbers.
#include "engine/games/raycaster/campaign/ledger.h"

enum { BEATS_MAX = 1000, FLIGHT_TICKS_MAX = 64 * TICKS_PER_SECOND + 60 };

// Each list ends with no definition.
static void code_weapons(struct ledger *ledger, struct kit *kit)
{
    const struct content *content = content_of(ledger->codec.game);
    unsigned left = kit->weapons;
    kit->weapons = 0;
    for (;; left &= left - 1) {
        const struct weapon_def *weapon = ledger_optional(
            ledger, left ? content_weapon(content, __builtin_ctz(left)) : NULL, CONTENT_WEAPON);
        if (!weapon) {
            break;
        }
        kit->weapons |= 1U << weapon->id.index;
    }
    kit->weapon = ledger_optional(ledger, kit->weapon, CONTENT_WEAPON);
    ledger->codec.valid &= !kit->weapon || kit_has_weapon(kit, kit->weapon);
}

static void code_stock(struct ledger *ledger, struct kit *kit)
{
    const struct content *content = content_of(ledger->codec.game);
    for (int i = 0, count = content->counts[CONTENT_ITEM];; i++) {
        while (i < count && kit->stock[i] == 0) {
            i++;
        }
        const struct item_def *item =
            ledger_optional(ledger, i < count ? content_item(content, i) : NULL, CONTENT_ITEM);
        if (!item) {
            break;
        }
        uint16_t *stock = &kit->stock[item->id.index];
        *stock = (uint16_t)codec_number(&ledger->codec, *stock, ACTOR_COUNT_MAX);
    }
}

static void code_kit(struct ledger *ledger, struct kit *kit)
{
    if (ledger->codec.loading) {
        *kit = (struct kit){0};
    }
    kit->health = codec_number(&ledger->codec, kit->health, ACTOR_COUNT_MAX);
    kit->armour = codec_number(&ledger->codec, kit->armour, ACTOR_COUNT_MAX);
    code_weapons(ledger, kit);
    code_stock(ledger, kit);
}

void ledger_hero(struct ledger *ledger, struct hero *hero)
{
    struct codec *codec = &ledger->codec;
    codec_player(codec, &hero->body);
    code_kit(ledger, &hero->kit);
    hero->turning = codec_number(codec, hero->turning, TURN_RAMP_COMMANDS);
    hero->paces = codec_number(codec, hero->paces, PACES_PER_CYCLE - 1);
    hero->leaning = codec_number(codec, hero->leaning, LEAN_COMMANDS + 1);
    hero->reload = codec_number(codec, hero->reload, ACTOR_TICKS_MAX);
    hero->swap = codec_number(codec, hero->swap, SWAP_COMMANDS);
    hero->overdrive = codec_number(codec, hero->overdrive, ACTOR_TICKS_MAX);
    hero->item = ledger_optional(ledger, hero->item, CONTENT_ITEM);
    codec->valid &= !hero->item || hero->kit.stock[hero->item->id.index] > 0;
    if (hero->item && !hero->item->carried) { // no longer
        hero->item = kit_next_item(content_of(codec->game), &hero->kit, NULL, 1);
    }
    hero->in_pack = codec_number(codec, hero->in_pack, true);
    hero->pack_held = codec_number(codec, hero->pack_held, PACK_COMMANDS);
    hero->holds_fire = codec_number(codec, hero->holds_fire, true);
    hero->down_for = codec_number(codec, hero->down_for, HERO_RESPAWN_TICKS);
    hero->noise = codec_number(codec, hero->noise, WEAPON_NOISE_MAX);
    hero->ready = codec_number(codec, hero->ready, true);
    hero->immortal = codec_number(codec, hero->immortal, true);
    hero->kills = codec_number(codec, hero->kills, TALLY_MAX);
    hero->deaths = codec_number(codec, hero->deaths, TALLY_MAX);
    code_kit(ledger, &hero->entry);
    codec->valid &= hero->entry.health > 0;
    codec_trail(codec, hero->trail, HERO_TRAIL_TICKS);
}

static void code_legs(struct codec *codec, struct leg legs[ENEMY_LEGS])
{
    int count = ENEMY_LEGS;
    while (count > 0 && !legs[count - 1].x && !legs[count - 1].y) {
        count--;
    }
    count = codec_number(codec, count, ENEMY_LEGS);
    codec_bytes(codec, (uint8_t *)legs, count * sizeof *legs);
}

static void code_enemy(struct ledger *ledger, struct enemy *enemy)
{
    struct codec *codec = &ledger->codec;
    enemy->def = ledger_definition(ledger, enemy->def, CONTENT_ENEMY);
    enemy->state = codec_number(codec, enemy->state, ENEMY_STATE_COUNT - 1);
    ledger_place(ledger, &enemy->pose.at);
    codec->valid &= enemy->pose.at.x % LEG_UNIT == 0 && enemy->pose.at.y % LEG_UNIT == 0;
    enemy->pose.heading = codec_bits(codec, enemy->pose.heading, 4);
    code_legs(codec, enemy->legs);
    enemy->wait = codec_number(codec, enemy->wait, BEATS_MAX);
    if (!enemy_stands(enemy)) {
        enemy->health = 0;
        return;
    }
    enemy->health = codec_number(codec, enemy->health, ACTOR_HEALTH_MAX);
    codec->valid &= enemy->health > 0;
    if (codec->loading && enemy->def) {
        enemy->health = int_min(enemy->health, enemy->def->health);
    }
    enemy->target = codec_number(codec, enemy->target, PLAYERS_MAX - 1);
    ledger_place(ledger, &enemy->aim);
    enemy->lost = codec_number(codec, enemy->lost, LOST_BEATS);
    enemy->summoned = codec_number(codec, enemy->summoned, UINT8_MAX);
    enemy->leftward = codec_number(codec, enemy->leftward, true);
}

// One that is as the level placed it takes a byte.
void ledger_enemies(struct ledger *ledger, struct campaign *campaign)
{
    struct codec *codec = &ledger->codec;
    int placed = codec->loading ? campaign->enemy_count : 0;
    campaign->enemy_count = codec_number(codec, campaign->enemy_count, ENEMIES_MAX);
    codec->valid &= campaign->enemy_count >= placed;
    for (int i = 0; i < campaign->enemy_count; i++) {
        struct enemy *enemy = &campaign->enemies[i];
        bool is_extra = codec->loading && i >= placed;
        if (is_extra) {
            *enemy = (struct enemy){0};
        }
        enemy->stirred = codec_number(codec, enemy->stirred, true);
        codec->valid &= enemy->stirred || !is_extra;
        if (enemy->stirred) {
            code_enemy(ledger, enemy);
        }
    }
}

void ledger_projectiles(struct ledger *ledger, struct campaign *campaign)
{
    struct codec *codec = &ledger->codec;
    campaign->projectile_count = codec_number(codec, campaign->projectile_count, PROJECTILES_MAX);
    for (int i = 0; i < campaign->projectile_count; i++) {
        struct projectile *shot = &campaign->projectiles[i];
        shot->player = ledger_index(ledger, shot->player, PLAYERS_MAX);
        shot->source = ledger_definition(ledger, shot->source,
                                         shot->player == NONE ? CONTENT_ENEMY : CONTENT_WEAPON);
        ledger_place(ledger, &shot->at);
        shot->move.x = (int16_t)codec_bits(codec, shot->move.x, 2);
        shot->move.y = (int16_t)codec_bits(codec, shot->move.y, 2);
        shot->ticks_left = codec_number(codec, shot->ticks_left, FLIGHT_TICKS_MAX);
    }
}
