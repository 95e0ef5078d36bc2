// Doors and their keys, switches, exits, plates, and the tags that link them.
#include <stdio.h>
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

enum { REFUSAL_TICKS = 2 * TICKS_PER_SECOND };

static const struct wall_def *wall_at(const struct game *game, int x, int y)
{
    return design_wall(game->level.design, &game->level.grid, x, y);
}

// NONE if the cell has none.
static int fixture_at(const struct game *game, int x, int y)
{
    return design_cell(game->level.design, &game->level.grid, x, y)->fixture - 1;
}

static bool has_fired(const struct campaign *campaign, int tag)
{
    return campaign->tags >> tag & 1;
}

static bool can_open(const struct game *game, int x, int y)
{
    const struct wall_def *door = wall_at(game, x, y);
    int fixture = fixture_at(game, x, y);
    if (fixture != NONE && game->campaign->mechanisms[fixture].used) {
        return true;
    }
    return door->use == WALL_DOOR &&
           (!door->key || game->campaign->keys >> door->key->id.index & 1);
}

bool campaign_is_passable(const struct game *game, int x, int y)
{
    enum cell cell = grid_cell(&game->level.grid, x, y);
    return cell == CELL_FLOOR ? !campaign_site(game->campaign, x, y)->blocked
                              : cell_is_door(cell) && can_open(game, x, y);
}

// Not again while the same is still on the screen.
static void refuse(struct campaign *campaign, int player, const char *why)
{
    const struct hero_cues *cues = &campaign->heroes[player].cues;
    if (campaign_since(campaign, cues->note_at) > REFUSAL_TICKS || strcmp(cues->note, why) != 0) {
        events_tell(campaign, player, "sounds/door-locked.wav", why);
    }
}

void mechanisms_open_door(struct game *game, int player, int x, int y)
{
    if (can_open(game, x, y)) {
        doors_hold_open(&game->state.doors, x, y, DOOR_HOLD_TICKS);
    } else if (player != NONE && point_is_within(game->campaign->heroes[player].body.pose.at,
                                                 cell_centre(x, y), ARM_REACH + FIXED_HALF)) {
        const struct wall_def *door = wall_at(game, x, y);
        char why[HERO_NOTE_SIZE] = "This opens from somewhere else";
        if (door->use == WALL_DOOR) {
            snprintf(why, sizeof why, "Locked: %s needed", door->key->title);
        }
        refuse(game->campaign, player, why);
    }
}

static bool can_work(const struct game *game, struct reach reach)
{
    int fixture = fixture_at(game, reach.x, reach.y);
    if (grid_cell(&game->level.grid, reach.x, reach.y) != CELL_WALL || fixture == NONE ||
        game->campaign->mechanisms[fixture].used) {
        return false;
    }
    if (game->level.design->fixtures[fixture].secret) {
        return secrets_can_push(game, reach);
    }
    enum wall_use use = wall_at(game, reach.x, reach.y)->use;
    return use == WALL_SWITCH || use == WALL_EXIT;
}

struct reach mechanisms_reach(const struct game *game, struct pose pose, fixed distance)
{
    struct sight_line line =
        sight_line_between(pose.at, point_ahead(pose.at, angle_direction(pose.heading), distance));
    for (int last_x = line.x; sight_line_advance(&line); last_x = line.x) {
        enum cell cell = grid_cell(&game->level.grid, line.x, line.y);
        struct reach reach = {true, line.x, line.y,
                              line.x != last_x ? 1 - line.step_x : 2 - line.step_y};
        if (cell_is_door(cell)) {
            if (doors_gap_at(&game->state.doors, line.x, line.y, (struct moment){0}) == 0) {
                return reach;
            }
        } else if (cell != CELL_FLOOR) {
            reach.found = can_work(game, reach);
            return reach;
        }
    }
    return (struct reach){0};
}

int campaign_within_reach(const struct game *game, struct pose pose)
{
    struct reach reach = mechanisms_reach(game, pose, ARM_REACH);
    return reach.found ? fixture_at(game, reach.x, reach.y) : NONE;
}

bool campaign_boss_stands(const struct campaign *campaign)
{
    for (int i = 0; i < campaign->enemy_count; i++) {
        if (enemy_stands(&campaign->enemies[i]) && campaign->enemies[i].def->boss) {
            return true;
        }
    }
    return false;
}

static void throw_switch(struct game *game, int player, int fixture)
{
    struct campaign *campaign = game->campaign;
    const struct fixture *lever = &game->level.design->fixtures[fixture];
    bool is_exit = wall_at(game, lever->x, lever->y)->use == WALL_EXIT;
    if (is_exit && campaign_boss_stands(campaign)) {
        refuse(campaign, player, "Sealed while its keeper stands");
        return;
    }
    campaign->mechanisms[fixture].used = true;
    campaign->layout++;
    if (is_exit) {
        phases_finish_level(game);
    } else {
        events_sound(campaign, cell_centre(lever->x, lever->y), "sounds/switch.wav");
        events_tell(campaign, NONE, NULL, lever->opens ? "Something has opened" : NULL);
        mechanisms_fire(game, lever->opens);
    }
}

void mechanisms_work(struct game *game, int player)
{
    struct reach reach =
        mechanisms_reach(game, game->campaign->heroes[player].body.pose, ARM_REACH);
    if (!reach.found) {
        return;
    }
    int fixture = fixture_at(game, reach.x, reach.y);
    if (cell_is_door(grid_cell(&game->level.grid, reach.x, reach.y))) {
        mechanisms_open_door(game, player, reach.x, reach.y);
    } else if (game->level.design->fixtures[fixture].secret) {
        secrets_push(game, player, fixture, reach.way);
    } else {
        throw_switch(game, player, fixture);
    }
}

void mechanisms_tread(struct game *game, int player)
{
    struct hero *hero = &game->campaign->heroes[player];
    int x = fixed_floor(hero->body.pose.at.x), y = fixed_floor(hero->body.pose.at.y);
    int fixture = fixture_at(game, x, y), before = hero->cues.plate;
    hero->cues.plate = fixture;
    if (fixture == NONE) {
        return;
    }
    if (fixture != before) {
        events_hint(game, player, fixture);
    }
    mechanisms_fire(game, game->level.design->fixtures[fixture].opens);
}

void mechanisms_fire(struct game *game, int tag)
{
    struct campaign *campaign = game->campaign;
    const struct design *design = game->level.design;
    if (tag == 0 || has_fired(campaign, tag)) {
        return;
    }
    campaign->tags |= UINT64_C(1) << tag;
    events_progress(campaign);
    for (int i = 0; i < design->fixture_count; i++) {
        const struct fixture *fixture = &design->fixtures[i];
        struct mechanism *mechanism = &campaign->mechanisms[i];
        if (fixture->tag != tag || mechanism->pushed) {
            continue;
        }
        mechanism->used = true;
        mechanism->moving = cell_is_door(grid_cell(&game->level.grid, fixture->x, fixture->y));
        if (fixture->secret) {
            share_find(&campaign->tally.secrets);
        }
        if (!mechanism->moving) {
            events_effect(campaign, cell_centre(fixture->x, fixture->y), EFFECT_SMOKE,
                          "sounds/push-wall.wav");
        }
    }
    mechanisms_lay(game);
}

bool mechanisms_lay(struct game *game)
{
    struct campaign *campaign = game->campaign;
    const struct design *design = game->level.design;
    struct grid *grid = &game->level.grid;
    memcpy(grid->cells, campaign->work->first_cells, (size_t)grid->height * grid->stride);
    for (int i = 0; i < design->fixture_count; i++) {
        const struct fixture *fixture = &design->fixtures[i];
        const struct mechanism *mechanism = &campaign->mechanisms[i];
        if (mechanism->pushed || (has_fired(campaign, fixture->tag) && !mechanism->moving)) {
            grid->cells[fixture->y * grid->stride + fixture->x] = CELL_FLOOR;
        }
    }
    bool fits = true;
    for (int i = 0; i < design->fixture_count; i++) {
        fits &= !campaign->mechanisms[i].pushed || secrets_lay(game, i);
    }
    campaign->layout++;
    campaign->work->scent_is_stale = true;
    return fits;
}

// Only so many doors can be open at once, so one that is open for good stops being a door.
static void slide_gate(struct game *game, int fixture)
{
    const struct fixture *gate = &game->level.design->fixtures[fixture];
    struct doors *doors = &game->state.doors;
    doors_hold_open(doors, gate->x, gate->y, DOOR_HOLD_TICKS);
    if (doors_gap_at(doors, gate->x, gate->y, (struct moment){0}) == FIXED_ONE) {
        doors_forget(doors, gate->x, gate->y);
        game->campaign->mechanisms[fixture].moving = false;
        mechanisms_lay(game);
    }
}

void mechanisms_step(struct game *game)
{
    struct campaign *campaign = game->campaign;
    struct doors *doors = &game->state.doors;
    for (int i = 0, count = game->level.design->fixture_count; i < count; i++) {
        if (campaign->mechanisms[i].moving) {
            (campaign->mechanisms[i].pushed ? secrets_slide : slide_gate)(game, i);
        }
    }
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (hero_stands(game, i)) {
            doors_hold_near(doors, campaign->heroes[i].body.pose.at);
        }
    }
    for (int i = 0; i < doors->count; i++) {
        struct door *door = &doors->active[i];
        if (door->slid > 0 && campaign_site(campaign, door->x, door->y)->enemy != NONE) {
            door->hold = int_max(door->hold, DOOR_SLIDE_TICKS);
        }
    }
    doors_step(doors, NULL, 0);
}
