// Walls that can be pushed.
#include "engine/games/raycaster/campaign/play.h"

static const struct {
    int x, y;
} WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// The middle of the cell that lies so many along a secret's way.
static struct point along(const struct game *game, int fixture, int cells)
{
    const struct fixture *secret = &game->level.design->fixtures[fixture];
    int way = game->campaign->mechanisms[fixture].way;
    return cell_centre(secret->x + WAYS[way].x * cells, secret->y + WAYS[way].y * cells);
}

static bool has_room(const struct game *game, struct point at)
{
    return grid_cell(&game->level.grid, fixed_floor(at.x), fixed_floor(at.y)) == CELL_FLOOR &&
           !site_at(game->campaign, at)->blocked;
}

struct point campaign_secret_at(const struct game *game, int fixture)
{
    const struct fixture *secret = &game->level.design->fixtures[fixture];
    const struct mechanism *mechanism = &game->campaign->mechanisms[fixture];
    fixed pushed = mechanism->pushed * (FIXED_ONE / PUSH_TICKS_PER_CELL);
    return (struct point){fixed_from_int(secret->x) + WAYS[mechanism->way].x * pushed,
                          fixed_from_int(secret->y) + WAYS[mechanism->way].y * pushed};
}

bool secrets_can_push(const struct game *game, struct reach reach)
{
    return has_room(game, cell_centre(reach.x + WAYS[reach.way].x, reach.y + WAYS[reach.way].y));
}

bool secrets_lay(struct game *game, int fixture)
{
    const struct mechanism *mechanism = &game->campaign->mechanisms[fixture];
    struct grid *grid = &game->level.grid;
    for (int i = 0; i <= mechanism->moving; i++) {
        struct point at = along(game, fixture, mechanism->pushed / PUSH_TICKS_PER_CELL + i);
        int x = fixed_floor(at.x), y = fixed_floor(at.y);
        if (!grid_has(grid, x, y)) {
            return false;
        }
        grid->cells[y * grid->stride + x] = mechanism->moving ? CELL_PUSHED : CELL_WALL;
    }
    return true;
}

// Nothing holds a wall up. It crushes an enemy, and a player or what has been dropped, which may be
// a key, is moved to where it was pushed from.
static void clear_cell(struct game *game, int fixture, struct point at)
{
    struct campaign *campaign = game->campaign;
    const struct site *site = site_at(campaign, at);
    if (site->enemy != NONE) {
        damage_wreck(game, &campaign->enemies[site->enemy], NONE);
    }
    for (int i = 0; i < PLAYERS_MAX; i++) {
        struct point *hero_at = &campaign->heroes[i].body.pose.at;
        if (campaign->known >> i & 1 && site_at(campaign, *hero_at) == site) {
            *hero_at = along(game, fixture, -1);
        }
    }
    int placed = campaign->work->placed_objects, first = site->object;
    for (int i = first; i >= placed; i = campaign->objects[i].next) {
        campaign->objects[i].at = along(game, fixture, -1);
    }
    if (first >= placed) {
        population_index(game);
    }
}

void secrets_slide(struct game *game, int fixture)
{
    struct mechanism *mechanism = &game->campaign->mechanisms[fixture];
    mechanism->pushed++;
    if (mechanism->pushed % PUSH_TICKS_PER_CELL != 0) {
        return;
    }
    struct point next = along(game, fixture, mechanism->pushed / PUSH_TICKS_PER_CELL + 1);
    mechanism->moving = mechanism->pushed < PUSH_TICKS_MAX && has_room(game, next);
    if (mechanism->moving) {
        clear_cell(game, fixture, next);
    }
    mechanisms_lay(game);
}

void secrets_push(struct game *game, int player, int fixture, int way)
{
    struct campaign *campaign = game->campaign;
    campaign->mechanisms[fixture] =
        (struct mechanism){.used = true, .moving = true, .way = (uint8_t)way, .pushed = 1};
    share_find(&campaign->tally.secrets);
    clear_cell(game, fixture, along(game, fixture, 1));
    mechanisms_lay(game);
    events_sound(campaign, along(game, fixture, 0), "sounds/push-wall.wav");
    events_tell(campaign, player, "sounds/secret.wav", "A secret!");
}
