// Judges a shot against what the shooter saw.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"

enum {
    ASSIST_SLOPE = 16, // a shot bends by up to one cell in this many, or 3.6 degrees
    SPARKS_RANGE = 32 * FIXED_ONE,
    SPARKS_SHORT_BY = FIXED_ONE / 8 // or the wall would hide them
};

struct sight shot_sight(const struct game *game, struct moment moment)
{
    return (struct sight){&game->level.grid, &game->state.doors, moment};
}

// How good a target at `at` is: lower is better, and INT64_MAX is out of the question. Anybody
// under the crosshair comes before anybody beside it, and then the nearer before the farther.
static int64_t rank(const struct sight *sight, struct point from, struct direction way,
                    struct point at)
{
    struct point seen = point_relative(from, way, at);
    fixed depth = seen.x, wide_by = abs(seen.y) - FIGHTER_RADIUS;
    if (wide_by <= 0 && depth > -FIGHTER_RADIUS && sight_reach(sight, from, way, depth) == depth) {
        return depth > 0 ? depth : INT32_MAX; // it may stand on the very same spot
    }
    if (depth > 0 && wide_by <= depth / ASSIST_SLOPE && sight_is_clear(sight, from, at)) {
        return (int64_t)INT32_MAX + depth;
    }
    return INT64_MAX;
}

struct shot shot_judge(const struct game *game, int shooter, struct pose pose, struct moment moment)
{
    const struct deathmatch *match = &game->state.match;
    struct sight sight = shot_sight(game, moment);
    struct direction way = angle_direction(pose.heading);
    struct shot shot = {.victim = NOBODY};
    int64_t best = INT64_MAX;
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (who == shooter || !is_fighting(match, who) ||
            match->fighters[who].since_change < moment.ticks_ago) {
            continue;
        }
        struct point at = fighter_seen_at(match, who, moment);
        int64_t ranked = rank(&sight, pose.at, way, at);
        if (ranked < best) {
            best = ranked;
            shot = (struct shot){at, who};
        }
    }
    if (shot.victim == NOBODY) {
        shot.to = point_ahead(pose.at, way, sight_reach(&sight, pose.at, way, SPARKS_RANGE));
    }
    shot.to = point_ahead(shot.to, way, -SPARKS_SHORT_BY);
    return shot;
}
