// Judges a shot against what the shooter saw.
#include <stdlib.h>

#include "engine/games/raycaster/raycaster.h"

enum {
    ASSIST_SLOPE = FIXED_ONE / 16, // 3.6 degrees
    SPARKS_RANGE = 32 * FIXED_ONE,
    SPARKS_SHORT_BY = FIXED_ONE / 8 // or the wall would hide them
};

struct sight shot_sight(const struct game *game, struct moment moment)
{
    return (struct sight){&game->level.grid, &game->state.doors, moment};
}

struct moment shot_moment(const struct game *game, const struct command *command)
{
    int32_t ticks_ago = (int32_t)(game->state.tick - command->seen_tick);
    return (struct moment){int_clamp(ticks_ago, 0, MOMENT_TICKS_MAX), command->seen_lag};
}

bool shot_prefers(struct aim *aim, struct point at, fixed radius, fixed slope)
{
    struct point seen = point_relative(aim->from, aim->way, at);
    fixed depth = seen.x, wide_by = abs(seen.y) - radius;
    int64_t head_on = depth > 0 ? depth : INT32_MAX; // it may stand on the very same spot
    int64_t beside = (int64_t)INT32_MAX + depth;
    if (wide_by <= 0 && depth > -radius && head_on < aim->best &&
        sight_reach(&aim->sight, aim->from, aim->way, depth) == depth) {
        aim->best = head_on;
        return true;
    }
    if (depth > 0 && wide_by <= (int64_t)depth * slope >> FIXED_BITS && beside < aim->best &&
        sight_is_clear(&aim->sight, aim->from, at)) {
        aim->best = beside;
        return true;
    }
    return false;
}

struct aim shot_aim(const struct game *game, struct pose pose, struct moment moment)
{
    return (struct aim){shot_sight(game, moment), pose.at, angle_direction(pose.heading),
                        INT64_MAX};
}

struct shot shot_judge(const struct game *game, int shooter, struct pose pose, struct moment moment)
{
    const struct deathmatch *match = &game->state.match;
    struct aim aim = shot_aim(game, pose, moment);
    struct shot shot = {.victim = NOBODY};
    for (int who = 0; who < FIGHTERS_MAX; who++) {
        if (who == shooter || !is_fighting(match, who) ||
            match->fighters[who].since_change < moment.ticks_ago) {
            continue;
        }
        struct point at = fighter_seen_at(match, who, moment);
        if (shot_prefers(&aim, at, FIGHTER_RADIUS, ASSIST_SLOPE)) {
            shot = (struct shot){at, who};
        }
    }
    if (shot.victim == NOBODY) {
        shot.to =
            point_ahead(pose.at, aim.way, sight_reach(&aim.sight, pose.at, aim.way, SPARKS_RANGE));
    }
    shot.to = point_ahead(shot.to, aim.way, -SPARKS_SHORT_BY);
    return shot;
}
