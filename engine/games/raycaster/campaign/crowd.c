// Walking among props and enemies.
#include "engine/games/raycaster/campaign/play.h"

// Bodies may overlap a little, so that two can pass in a corridor's bend.
enum { BODY_RADIUS_MAX = FIXED_ONE * 45 / 100 };

struct walker {
    const struct game *game;
    const struct enemy *self;
    fixed radius;
};

static fixed body_radius(const struct enemy *enemy)
{
    return int_min(enemy->def->radius, BODY_RADIUS_MAX);
}

// Moving apart is always allowed, so nobody is ever held fast.
static bool bumps(struct point from, struct point to, struct point other, fixed apart)
{
    return point_is_within(to, other, apart) && is_nearer_than(to, other, apart) &&
           distance_squared(to, other) < distance_squared(from, other);
}

static bool is_hindered(const struct walker *walker, struct point from, struct point to)
{
    const struct campaign *campaign = walker->game->campaign;
    const struct enemy *self = walker->self;
    const struct site *there = site_at(campaign, to);
    if (there != site_at(campaign, from) && (there->blocked || (self && there->enemy != NONE))) {
        return true;
    }
    for (int y = -1; y <= 1; y++) {
        const struct site *row = there + y * campaign->stride;
        if ((row[-1].enemy & row[0].enemy & row[1].enemy) == NONE) {
            continue;
        }
        for (int x = -1; x <= 1; x++) {
            const struct enemy *other =
                row[x].enemy == NONE ? NULL : &campaign->enemies[row[x].enemy];
            if (other && bumps(from, to, other->pose.at, walker->radius + body_radius(other))) {
                return true;
            }
        }
    }
    return self && hero_stands(walker->game, self->target) &&
           bumps(from, to, campaign->heroes[self->target].body.pose.at,
                 walker->radius + HERO_RADIUS);
}

static struct point try_move(const struct walker *walker, struct point from, struct point by)
{
    struct point to = walk_move(&walker->game->level.grid, &walker->game->state.doors, from, by);
    return is_hindered(walker, from, to) ? from : to;
}

static int sign(fixed value)
{
    return (value > 0) - (value < 0);
}

static fixed towards_middle(fixed at, fixed most)
{
    return int_clamp(FIXED_HALF - (at & (FIXED_ONE - 1)), -most, most);
}

// With a D-pad it is hard to meet a doorway squarely.
static struct point slip_past_corner(const struct walker *walker, struct point at, struct point by)
{
    bool along_x = abs(by.x) > abs(by.y);
    int x = fixed_floor(at.x) + (along_x ? sign(by.x) : 0);
    int y = fixed_floor(at.y) + (along_x ? 0 : sign(by.y));
    if (!campaign_is_passable(walker->game, x, y)) {
        return at;
    }
    return try_move(walker, at,
                    along_x ? (struct point){0, towards_middle(at.y, abs(by.x))}
                            : (struct point){towards_middle(at.x, abs(by.y)), 0});
}

struct point crowd_move(const struct game *game, const struct enemy *self, struct point from,
                        struct point by)
{
    if (by.x == 0 && by.y == 0) {
        return from;
    }
    struct walker walker = {game, self, self ? body_radius(self) : WALK_RADIUS};
    struct point to = walk_move(&game->level.grid, &game->state.doors, from, by);
    if (is_hindered(&walker, from, to)) {
        to = try_move(&walker, from, (struct point){by.x, 0});
        return try_move(&walker, to, (struct point){0, by.y});
    }
    bool caught = abs(by.x) > abs(by.y) ? to.x == from.x : to.y == from.y;
    struct point slipped = caught ? slip_past_corner(&walker, from, by) : from;
    return slipped.x != from.x || slipped.y != from.y ? slipped : to;
}
