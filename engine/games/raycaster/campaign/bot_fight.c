// What the bot shoots at, and with what. It judges weapons by their numbers, so a mod's will do.
#include "engine/games/raycaster/campaign/bot_parts.h"
#include "engine/maths/integer.h"

enum {
    SIGHT_RANGE = 14 * FIXED_ONE,
    FIELD_OF_VIEW = 50 * DEGREE, // to each side, for machines that have made no noise
    FIRE_WITHIN = 4 * DEGREE
};

bool bot_can_see(const struct bot *bot, struct point at)
{
    struct point self = bot->self.body.pose.at;
    return rough_distance(self, at) < SIGHT_RANGE && sight_is_clear(&bot->sight, self, at);
}

// Lower is more urgent. Turning takes time, and so it stays with the one that it faces.
static fixed urgency(const struct foe *foe, uint32_t error)
{
    fixed distance = foe->kind->attack.way == ATTACK_EXPLODE ? foe->distance / 2 : foe->distance;
    return distance + (fixed)(error / (ANGLE_QUARTER / (2 * FIXED_ONE)));
}

struct foe bot_find_foe(const struct bot *bot)
{
    struct pose pose = bot->self.body.pose;
    struct foe best = {.enemy = NONE};
    fixed least = INT32_MAX;
    int crowd = 0;
    for (int i = 0; i < bot->campaign->enemy_count; i++) {
        const struct enemy *enemy = &bot->campaign->enemies[i];
        if (!enemy_stands(enemy)) {
            continue;
        }
        struct point at = campaign_enemy_at(bot->campaign, i, (struct moment){0});
        if (!bot_can_see(bot, at)) {
            continue;
        }
        struct foe foe = {i, enemy->def, at, rough_distance(pose.at, at), 0};
        uint32_t error = steer_error(pose.heading, angle_towards(pose.at, at));
        bool awake = enemy->state != ENEMY_ASLEEP;
        crowd += awake;
        if ((awake || error < FIELD_OF_VIEW) && urgency(&foe, error) < least) {
            least = urgency(&foe, error);
            best = foe;
        }
    }
    best.crowd = crowd;
    return best;
}

// A quick machine will be nearer when the charge meets it.
static bool is_too_near(const struct attack *attack, const struct foe *foe)
{
    return attack->blast > 0 && foe->distance < attack->blast + FIXED_HALF + foe->kind->speed / 2;
}

// About how much harm it would do in a second. What is more than the foe can take is wasted.
static int worth(const struct bot *bot, const struct weapon_def *weapon, const struct foe *foe)
{
    const struct kit *kit = &bot->self.kit;
    if (!weapon || !kit_has_weapon(kit, weapon) || kit_ammo(kit, weapon) == 0) {
        return 0;
    }
    const struct attack *attack = &weapon->attack;
    if (foe->distance > attack->range || is_too_near(attack, foe)) {
        return 0;
    }
    // At 40 cells, shots a degree apart are a machine's width apart.
    int across = 1 + 40 / int_max(fixed_floor(foe->distance) * attack->spread, 1);
    int harm = attack->damage * int_min(attack->shots, across);
    if (!attack->pierces && attack->blast == 0) {
        harm = harm * (100 - foe->kind->shield) / 100;
    }
    harm = int_min(harm, foe->kind->health * (attack->blast > 0 ? foe->crowd : 1));
    return 1 + harm * TICKS_PER_SECOND / int_max(weapon->reload, 1);
}

// Changing takes time, so another must be much better.
static bool wants_another_weapon(const struct bot *bot, const struct foe *foe)
{
    int enough = worth(bot, bot->self.kit.weapon, foe) * 2;
    for (int kind = 0; kind < bot->content->counts[CONTENT_WEAPON]; kind++) {
        if (worth(bot, content_weapon(bot->content, kind), foe) > enough) {
            return true;
        }
    }
    return false;
}

static bool should_fire(const struct bot *bot, const struct foe *foe, angle heading, angle aim)
{
    const struct weapon_def *weapon = bot->self.kit.weapon;
    if (worth(bot, weapon, foe) == 0 || bot->self.holds_fire) {
        return false;
    }
    if (weapon->attack.blast > 0) { // a charge that clips a corner bursts there
        struct point at = bot->self.body.pose.at;
        fixed safe = weapon->attack.blast + FIXED_HALF;
        if (sight_reach(&bot->sight, at, angle_direction(aim - FIRE_WITHIN), safe) < safe ||
            sight_reach(&bot->sight, at, angle_direction(aim + FIRE_WITHIN), safe) < safe) {
            return false;
        }
    }
    return steer_error(heading, aim) < FIRE_WITHIN ||
           campaign_aimed_at(bot->game, &bot->self, (struct moment){0}) == foe->enemy;
}

void bot_fight(const struct bot *bot, const struct foe *foe, struct command *command)
{
    struct pose pose = bot->self.body.pose;
    angle aim = angle_towards(pose.at, foe->at);
    angle heading = steer_turn(command, pose.heading, aim);
    bot_dodge(bot, foe, heading, command);
    if (bot->self.swap == 0 && wants_another_weapon(bot, foe)) {
        bot_tap(bot, BUTTON_X, command);
    } else if (should_fire(bot, foe, heading, aim)) {
        command->buttons |= BUTTON_A;
    }
}
