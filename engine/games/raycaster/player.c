#include "engine/games/raycaster/player.h"

#include "engine/games/raycaster/raycaster.h"

// A tap on the D-pad aims finely, and holding it turns 180 degrees a second.
enum { TURN_SLOWEST = ANGLE_QUARTER / 150, TURN_FASTEST = ANGLE_QUARTER / 30 };

int32_t player_turn_rate(const struct player *player, const struct command *command, int *turning)
{
    bool same_way =
        rules_turning(command) == rules_turning(&(struct command){.buttons = player->buttons});
    *turning = same_way ? int_min(*turning + 1, TURN_RAMP_COMMANDS) : 0;
    return TURN_SLOWEST + (TURN_FASTEST - TURN_SLOWEST) / TURN_RAMP_COMMANDS * *turning;
}

void trail_extend(struct move *move, struct point from, struct point to)
{
    move->x = (int16_t)int_clamp(move->x + to.x - from.x, INT16_MIN, INT16_MAX);
    move->y = (int16_t)int_clamp(move->y + to.y - from.y, INT16_MIN, INT16_MAX);
}

struct point trail_seen_at(const struct move *trail, unsigned size, uint32_t clock, struct point at,
                           struct moment moment)
{
    enum { WHOLE = 256 * TRAIL_SMOOTHING_TICKS };
    int end = moment.ticks_ago + TRAIL_SMOOTHING_TICKS;
    for (int i = 0; i < end; i++) {
        struct move made = trail[(clock - i) & (size - 1)];
        int undone = int_min((end - 1 - i) * 256 + moment.lag, WHOLE);
        at.x -= made.x * undone / WHOLE;
        at.y -= made.y * undone / WHOLE;
    }
    return at;
}
