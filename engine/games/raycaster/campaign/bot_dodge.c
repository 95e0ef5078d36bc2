// The bot's footwork in a fight: of nine places within a step, it makes for the least costly.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/bot_parts.h"
#include "engine/maths/integer.h"

enum {
    WAYS = 8,
    STEP = FIXED_ONE * 3 / 4,
    DANGERS_MAX = 16,
    LINE_WIDTH = FIXED_ONE * 7 / 8,
    NUDGE = FIXED_ONE / 8,
    SIDESTEP_TICKS = 2 * TICKS_PER_SECOND,
    NOTICE = 5 * FIXED_ONE, // it sees a shot coming from so far
    NEAR = 3 * FIXED_ONE,   // the range that it likes
    FAR = 9 * FIXED_ONE / 2,
    // Costs are lengths: these are weighed against a cell nearer or further.
    DANGER_WEIGHT = 8,
    HARM_COST = 12 * FIXED_ONE,
    BLIND_COST = 2 * FIXED_ONE,
    MOVE_COST = FIXED_ONE / 4
};

// A strip to keep out of. With no length it is the ground round `from`.
struct danger {
    struct point from;
    struct direction way;
    fixed length, width;
};

struct dangers {
    int count;
    struct danger all[DANGERS_MAX];
};

static void add_line(struct dangers *dangers, struct point from, struct point towards, fixed length)
{
    if (dangers->count < DANGERS_MAX) {
        struct direction way = angle_direction(angle_towards(from, towards));
        dangers->all[dangers->count++] = (struct danger){from, way, length, LINE_WIDTH};
    }
}

static void add_circle(struct dangers *dangers, struct point centre, fixed radius)
{
    if (dangers->count < DANGERS_MAX) {
        dangers->all[dangers->count++] = (struct danger){.from = centre, .width = radius};
    }
}

static void add_enemy(const struct bot *bot, const struct enemy *enemy, struct dangers *dangers)
{
    const struct attack *attack = &enemy->def->attack;
    bool attacks = enemy->state == ENEMY_WINDING_UP || enemy->state == ENEMY_ATTACKING;
    if (attack->way == ATTACK_EXPLODE) {
        add_circle(dangers, enemy->pose.at, attack->blast + FIXED_ONE);
    } else if (attacks && attack->way != ATTACK_PROJECTILE) {
        // Its aim follows until it strikes, so the bot must keep going one way. A line that is
        // always a little to the other side sees to that.
        struct point self = bot->self.body.pose.at;
        angle aside = angle_towards(enemy->pose.at, self) + ANGLE_QUARTER;
        fixed nudge = bot->campaign->clock / SIDESTEP_TICKS % 2 ? NUDGE : -NUDGE;
        add_line(dangers, enemy->pose.at, point_ahead(self, angle_direction(aside), nudge),
                 attack->range + FIXED_ONE);
    }
}

static void find_dangers(const struct bot *bot, struct dangers *dangers)
{
    const struct campaign *campaign = bot->campaign;
    struct point self = bot->self.body.pose.at;
    dangers->count = 0;
    for (int i = 0; i < campaign->projectile_count; i++) {
        const struct projectile *shot = &campaign->projectiles[i];
        if (shot->player == NONE && rough_distance(self, shot->at) < NOTICE) {
            struct point next = {shot->at.x + shot->move.x, shot->at.y + shot->move.y};
            add_line(dangers, shot->at, next, NOTICE);
        }
    }
    for (int i = 0; i < campaign->enemy_count; i++) {
        const struct enemy *enemy = &campaign->enemies[i];
        if (enemy_stands(enemy) && enemy->state != ENEMY_ASLEEP &&
            bot_can_see(bot, enemy->pose.at)) {
            add_enemy(bot, enemy, dangers);
        }
    }
    for (int i = 0; i < campaign->work->breakable_count; i++) {
        const struct object *barrel = &campaign->objects[campaign->work->breakables[i]];
        if (!barrel->gone && rough_distance(self, barrel->at) < NOTICE) {
            add_circle(dangers, barrel->at, object_prop(barrel)->blast_radius);
        }
    }
}

// How deep inside it a place is.
static fixed depth_in(const struct danger *danger, struct point at)
{
    if (danger->length == 0) {
        return int_max(danger->width - rough_distance(danger->from, at), 0);
    }
    struct point seen = point_relative(danger->from, danger->way, at);
    return seen.x < 0 || seen.x > danger->length ? 0 : int_max(danger->width - abs(seen.y), 0);
}

static fixed cost_of(const struct bot *bot, const struct foe *foe, const struct dangers *dangers,
                     struct point at)
{
    fixed distance = rough_distance(at, foe->at);
    fixed cost = int_max(NEAR - distance, 0) + int_max(distance - FAR, 0);
    for (int i = 0; i < dangers->count; i++) {
        cost += DANGER_WEIGHT * depth_in(&dangers->all[i], at);
    }
    if (bot_footing(bot, fixed_floor(at.x), fixed_floor(at.y)) == FOOTING_HARMFUL) {
        cost += HARM_COST;
    }
    return cost + (sight_is_clear(&bot->sight, at, foe->at) ? 0 : BLIND_COST);
}

// The cell to be reached, and the two whose corners are cut on the way.
static bool can_step(const struct bot *bot, struct point from, struct point to)
{
    enum footing here = bot_footing(bot, fixed_floor(from.x), fixed_floor(from.y));
    const struct point cells[] = {{to.x, from.y}, {from.x, to.y}, to};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        enum footing footing = bot_footing(bot, fixed_floor(cells[i].x), fixed_floor(cells[i].y));
        if (footing == FOOTING_NONE || (footing == FOOTING_HARMFUL && here != FOOTING_HARMFUL)) {
            return false;
        }
    }
    return true;
}

void bot_dodge(const struct bot *bot, const struct foe *foe, angle heading, struct command *command)
{
    struct dangers dangers;
    find_dangers(bot, &dangers);
    struct point at = bot->self.body.pose.at;
    fixed least = cost_of(bot, foe, &dangers, at) - MOVE_COST;
    for (int i = 0; i < WAYS && least > 0; i++) {
        angle way = (angle)i * (ANGLE_QUARTER / 2);
        struct point to = point_ahead(at, angle_direction(way), STEP);
        fixed cost = can_step(bot, at, to) ? cost_of(bot, foe, &dangers, to) : least;
        if (cost < least) {
            least = cost;
            steer_walk(command, heading, way);
        }
    }
}
