// A player's shot, judged against what their screen showed.
#include "engine/games/raycaster/campaign/play.h"

enum {
    MARKS_MAX = 32,
    PROP_RADIUS = FIXED_ONE * 3 / 10,
    SLOPE_PER_DEGREE = 1144 // near enough to the tangent
};

// An enemy or a breakable prop that a shot might strike.
struct mark {
    struct point at;
    fixed radius, depth;
    int enemy, object; // one is NONE
};

struct volley {
    struct aim aim;
    fixed range, slope; // the marks lie in this wedge
    int count;
    struct mark marks[MARKS_MAX];
};

static bool is_in_wedge(const struct volley *volley, struct point seen, fixed radius)
{
    return seen.x > -radius && seen.x - radius < volley->range &&
           abs(seen.y) - radius <= (int64_t)int_max(seen.x, 0) * volley->slope >> FIXED_BITS;
}

// Keeps the nearest.
static void consider(struct volley *volley, struct mark mark)
{
    struct point seen = point_relative(volley->aim.from, volley->aim.way, mark.at);
    if (!is_in_wedge(volley, seen, mark.radius)) {
        return;
    }
    mark.depth = seen.x;
    int place = volley->count;
    volley->count += volley->count < MARKS_MAX;
    for (; place > 0 && volley->marks[place - 1].depth > mark.depth; place--) {
        if (place < MARKS_MAX) {
            volley->marks[place] = volley->marks[place - 1];
        }
    }
    if (place < MARKS_MAX) {
        volley->marks[place] = mark;
    }
}

static void gather(const struct game *game, struct volley *volley, struct pose pose,
                   const struct weapon_def *weapon, struct moment moment)
{
    const struct campaign *campaign = game->campaign;
    int degrees = weapon->assist + weapon->attack.spread * weapon->attack.shots / 2;
    volley->aim = shot_aim(game, pose, moment);
    volley->range = weapon->attack.range;
    volley->slope = degrees * SLOPE_PER_DEGREE;
    volley->count = 0;

    // No leg is longer than a cell, so most enemies are ruled out by where theirs ends.
    fixed drift = fixed_from_int(moment.ticks_ago / BEAT_TICKS + 3);
    for (int i = 0; i < campaign->enemy_count; i++) {
        const struct enemy *enemy = &campaign->enemies[i];
        if (point_is_within(pose.at, enemy->pose.at, volley->range + drift) &&
            enemy_stands(enemy) &&
            is_in_wedge(volley, point_relative(pose.at, volley->aim.way, enemy->pose.at), drift)) {
            consider(volley, (struct mark){campaign_enemy_at(campaign, i, moment),
                                           enemy->def->radius, 0, i, NONE});
        }
    }
    for (int i = 0; i < campaign->work->breakable_count; i++) {
        int index = campaign->work->breakables[i];
        if (!campaign->objects[index].gone) {
            consider(volley,
                     (struct mark){campaign->objects[index].at, PROP_RADIUS, 0, NONE, index});
        }
    }
}

// A shot bends towards enemies alone: nobody wants a barrel beside them chosen for them.
static const struct mark *choose(struct volley *volley, const struct weapon_def *weapon)
{
    const struct mark *best = NULL;
    for (const struct mark *mark = volley->marks; mark < volley->marks + volley->count; mark++) {
        fixed slope = mark->enemy == NONE ? 0 : weapon->assist * SLOPE_PER_DEGREE;
        best = shot_prefers(&volley->aim, mark->at, mark->radius, slope) ? mark : best;
    }
    return best;
}

int campaign_aimed_at(const struct game *game, const struct hero *hero, struct moment moment)
{
    if (!hero->kit.weapon) {
        return NONE;
    }
    struct volley volley;
    gather(game, &volley, hero->body.pose, hero->kit.weapon, moment);
    const struct mark *mark = choose(&volley, hero->kit.weapon);
    return mark ? mark->enemy : NONE;
}

// The first mark on the line, or NULL. `reach` is shortened to it.
static const struct mark *trace(const struct game *game, const struct volley *volley,
                                struct direction way, fixed *reach)
{
    for (const struct mark *mark = volley->marks; mark < volley->marks + volley->count; mark++) {
        struct point seen = point_relative(volley->aim.from, way, mark->at);
        if (abs(seen.y) <= mark->radius && seen.x > -mark->radius &&
            seen.x - mark->radius < *reach &&
            (mark->enemy == NONE || enemy_stands(&game->campaign->enemies[mark->enemy])) &&
            (seen.x <= *reach || sight_is_clear(&volley->aim.sight, volley->aim.from, mark->at))) {
            *reach = int_min(seen.x, *reach);
            return mark;
        }
    }
    return NULL;
}

static void strike(struct game *game, const struct volley *volley, const struct attack *attack,
                   int player, int shot, angle heading)
{
    struct campaign *campaign = game->campaign;
    struct point from = volley->aim.from;
    struct direction way = angle_direction(attack_heading(attack, heading, shot));
    fixed reach = sight_reach(&volley->aim.sight, from, way, attack->range);
    const struct mark *mark = trace(game, volley, way, &reach);
    if (mark || reach < attack->range) {
        bool rings = !mark && shot == 0;
        events_effect(campaign, point_ahead(from, way, reach - SPARKS_SHORT_BY), attack->effect,
                      rings ? "sounds/ricochet.wav" : NULL);
    }
    if (mark && mark->enemy != NONE) {
        damage_enemy(game, &campaign->enemies[mark->enemy], damage_of(attack, from, player));
    } else if (mark) {
        damage_prop(game, &campaign->objects[mark->object], attack->damage);
    }
}

void weapons_fire(struct game *game, int player, const struct weapon_def *weapon,
                  struct moment seen)
{
    struct hero *hero = &game->campaign->heroes[player];
    struct pose pose = hero->body.pose;
    hero->noise = int_max(hero->noise, weapon->noise);
    events_add(game->campaign,
               (struct event){
                   .kind = EVENT_SHOT, .at = pose.at, .player = player, .sound = weapon->sound});
    struct volley volley;
    gather(game, &volley, pose, weapon, seen);
    const struct mark *mark = choose(&volley, weapon);
    if (mark && mark->depth > 0 && sight_is_clear(&volley.aim.sight, pose.at, mark->at)) {
        pose.heading = angle_towards(pose.at, mark->at);
    }
    if (weapon->attack.way == ATTACK_PROJECTILE) {
        projectiles_launch(game, &weapon->id, player, pose);
        return;
    }
    for (int shot = 0; shot < weapon->attack.shots; shot++) {
        strike(game, &volley, &weapon->attack, player, shot, pose.heading);
    }
}
