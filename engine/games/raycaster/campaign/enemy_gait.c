// How enemies get about.
#include "engine/games/raycaster/campaign/play.h"

enum {
    STEP_UNITS = WALK_RADIUS / LEG_UNIT - 1, // the most that walk_move takes at once
    LEG_UNITS_MAX = 4 * STEP_UNITS,
    WEAVE_DEGREES = 40,
    WEAVE_BEATS = 4,
    CIRCLE_BEATS = 16,
    STRAIGHT_WITHIN = 2 * FIXED_ONE // the scent is too coarse, and too old, for the last of the way
};

void enemy_turn(struct enemy *enemy, angle wanted)
{
    int32_t most = enemy->def->turn * (int32_t)(ANGLE_QUARTER / 90 * BEAT_TICKS / TICKS_PER_SECOND);
    enemy->pose.heading += (angle)int_clamp((int32_t)(wanted - enemy->pose.heading), -most, most);
}

// Whole LEG_UNITs at every step keep an enemy on their lattice, so its legs are exact.
bool enemy_go(struct game *game, struct enemy *enemy, angle heading, fixed speed)
{
    struct campaign *campaign = game->campaign;
    int units = int_min(speed * BEAT_TICKS / TICKS_PER_SECOND / LEG_UNIT, LEG_UNITS_MAX);
    struct point left = point_ahead((struct point){0, 0}, angle_direction(heading), units);
    struct point from = enemy->pose.at, at = from;
    site_at(campaign, from)->enemy = NONE;
    for (int steps = int_divide_up(units, STEP_UNITS); steps > 0; steps--) {
        struct point step = steps == 1 ? left : (struct point){left.x / steps, left.y / steps};
        left = (struct point){left.x - step.x, left.y - step.y};
        at = crowd_move(game, enemy, at, (struct point){step.x * LEG_UNIT, step.y * LEG_UNIT});
    }
    bool went = !is_nearer_than(from, at, units * LEG_UNIT / 3);
    if (went) {
        enemy->pose.at = at;
        enemy->legs[0] = (struct leg){(int8_t)((at.x - from.x) / LEG_UNIT),
                                      (int8_t)((at.y - from.y) / LEG_UNIT)};
    }
    site_at(campaign, enemy->pose.at)->enemy = (int16_t)(enemy - campaign->enemies);
    return went;
}

static angle swerve(const struct enemy *enemy, angle heading, int degrees)
{
    return heading + angle_from_degrees(enemy->leftward ? -degrees : degrees);
}

static void change_side_every(const struct game *game, struct enemy *enemy, unsigned beats)
{
    unsigned index = (unsigned)(enemy - game->campaign->enemies);
    enemy->leftward ^= (game->campaign->clock / BEAT_TICKS + index) % beats == 0;
}

// It is as near as it wants to be.
static void hover(struct game *game, struct enemy *enemy)
{
    const struct enemy_def *def = enemy->def;
    if (def->gait == GAIT_CHARGE) {
        return;
    }
    change_side_every(game, enemy, CIRCLE_BEATS);
    bool is_crowded = is_nearer_than(enemy->pose.at, enemy->aim, def->keeps * 3 / 4);
    angle heading = swerve(enemy, angle_towards(enemy->pose.at, enemy->aim), is_crowded ? 130 : 90);
    if (def->gait == GAIT_CIRCLE || is_crowded) {
        enemy->leftward ^= !enemy_go(game, enemy, heading, def->speed * 2 / 3);
    }
}

// Returns whether it has to wait for a door.
static bool open_door(struct game *game, struct point at)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    if (!cell_is_door(grid_cell(&game->level.grid, x, y))) {
        return false;
    }
    mechanisms_open_door(game, NONE, x, y);
    return !doors_let_through(&game->state.doors, x, y);
}

void enemy_approach(struct game *game, struct enemy *enemy, bool sees)
{
    const struct enemy_def *def = enemy->def;
    struct point at = enemy->pose.at, goal = enemy->aim;
    if (sees && is_nearer_than(at, goal, def->keeps)) {
        hover(game, enemy);
        return;
    }
    bool is_close =
        sees && is_nearer_than(at, goal, STRAIGHT_WITHIN) &&
        !site_at(game->campaign, (struct point){(at.x + goal.x) / 2, (at.y + goal.y) / 2})->blocked;
    if (!is_close && !flood_next_step(game, at, &goal) && !sees) {
        if (enemy->lost == LOST_BEATS && !def->boss) {
            enemy_enter(game->campaign, enemy, ENEMY_ASLEEP, 0);
        }
        return;
    }
    angle heading = angle_towards(at, goal);
    if (!sees) {
        enemy_turn(enemy, heading);
    }
    if (open_door(game, goal)) {
        return;
    }
    if (sees && def->gait != GAIT_CHARGE) {
        change_side_every(game, enemy, WEAVE_BEATS);
        if (enemy_go(game, enemy, swerve(enemy, heading, WEAVE_DEGREES), def->speed)) {
            return;
        }
    }
    if (!enemy_go(game, enemy, heading, def->speed)) {
        enemy->leftward ^= !enemy_go(game, enemy, swerve(enemy, heading, 80), def->speed);
    }
}
