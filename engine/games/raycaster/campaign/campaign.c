// A level's beginning and end, and one tick of it.
#include "engine/games/raycaster/campaign/campaign.h"

#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

enum { HEALTH_AT_ENTRY = 60 }; // the least

// What follows the state, in one allocation with it. Pages that a level does not need stay
// untouched.
struct storage {
    struct campaign campaign;
    struct campaign_work work;
    struct campaign spare;
    struct site sites[];
};

bool campaign_new(struct game *game)
{
    enum { BYTE_MAPS = 3 };
    const struct grid *grid = &game->level.grid;
    size_t cells = (size_t)grid->stride * (grid->height + 2), origin = grid->stride + 1;
    struct storage *storage =
        calloc(1, sizeof *storage + cells * (sizeof(struct site) + BYTE_MAPS));
    if (!storage) {
        return false;
    }
    struct campaign *campaign = game->campaign = &storage->campaign;
    struct campaign_work *work = campaign->work = &storage->work;
    campaign->sites = storage->sites + origin;
    work->spare = &storage->spare;
    work->first_cells = (uint8_t *)(storage->sites + cells);
    work->scent.steps = work->first_cells + cells + origin;
    work->noise.steps = work->scent.steps + cells;
    memcpy(work->first_cells, grid->cells, (size_t)grid->height * grid->stride);

    campaign->width = grid->width;
    campaign->stride = grid->stride;
    campaign->clock = CLOCK_START;
    campaign->difficulty = DIFFICULTY_NORMAL;
    population_reset(game);
    population_index(game);
    party_reset(game);
    return true;
}

void campaign_free(struct campaign *campaign)
{
    free(campaign);
}

// The two levels have registries of their own, so things go by name.
static struct kit carry_kit(const struct content *to, const struct content *from,
                            const struct kit *old)
{
    struct kit kit = kit_issue(to);
    kit.health = int_max(old->health, HEALTH_AT_ENTRY);
    kit.armour = old->armour;
    for (int i = 0; i < to->counts[CONTENT_ITEM]; i++) {
        const struct item_def *item =
            content_named(from, CONTENT_ITEM, content_item(to, i)->id.name);
        kit.stock[i] = item ? old->stock[item->id.index] : 0;
    }
    for (int i = 0; i < to->counts[CONTENT_WEAPON]; i++) {
        const struct weapon_def *weapon =
            content_named(from, CONTENT_WEAPON, content_weapon(to, i)->id.name);
        if (weapon && kit_has_weapon(old, weapon)) {
            kit.weapons |= 1U << i;
            kit.weapon = weapon == old->weapon ? content_weapon(to, i) : kit.weapon;
        }
    }
    return kit;
}

void campaign_carry_over(struct game *game, const struct game *last)
{
    struct campaign *campaign = game->campaign;
    campaign->difficulty = last->campaign->difficulty;
    campaign->depth = int_min(last->campaign->depth + 1, TALLY_MAX);
    campaign->score = campaign->entry_score = last->campaign->score;
    population_reset(game);
    population_index(game);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const struct hero *old = &last->campaign->heroes[i];
        struct hero *hero = &campaign->heroes[i];
        if (last->campaign->known >> i & 1) {
            hero->entry = carry_kit(content_of(game), content_of(last), &old->kit);
            hero->body.buttons = old->body.buttons;
            party_place(game, i, game->level.start, &hero->entry);
        }
    }
    phases_enter(game, PHASE_BRIEFING);
}

void campaign_place(struct game *game, int player, struct pose pose)
{
    struct kit kit = game->campaign->heroes[player].kit;
    kit.health = kit.health > 0 ? kit.health : HERO_HEALTH;
    party_place(game, player, pose, &kit);
    game->state.present |= 1U << player;
    phases_enter(game, PHASE_PLAYING);
}

static void obey(struct game *game, const struct command *command)
{
    struct campaign *campaign = game->campaign;
    int player = command->player;
    struct hero *hero = &campaign->heroes[player];
    struct point from = hero->body.pose.at;
    int pressed = command->buttons & ~hero->body.buttons;
    struct feats feats = hero_obey(game, hero, command, FIXED_ONE);
    phases_press(game, player, pressed);

    trail_extend(&hero->trail[campaign->clock % HERO_TRAIL_TICKS], from, hero->body.pose.at);
    if (feats.stride.x || feats.stride.y) {
        rules_meet_doors(game, player, hero->body.pose.at, feats.stride, mechanisms_open_door);
    }
    if (feats.swapped || feats.clicked) {
        events_tell(campaign, player, feats.clicked ? "sounds/empty.wav" : "sounds/swap.wav", NULL);
    }
    if (feats.fired) {
        weapons_fire(game, player, feats.fired, shot_moment(game, command));
    }
    if (feats.uses_item) {
        pickups_use(game, player);
    }
    if (feats.works) {
        mechanisms_work(game, player);
    }
}

void campaign_step(struct game *game, const struct tick *tick)
{
    struct campaign *campaign = game->campaign;
    game->state.tick = tick->number;
    campaign->clock++;
    campaign->phase_ticks += campaign->phase_ticks < PHASE_TICKS_MAX;
    party_seat(game, tick);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        campaign->heroes[i].trail[campaign->clock % HERO_TRAIL_TICKS] = (struct move){0};
    }
    // First all that a shot may be judged against comes up to this tick.
    mechanisms_step(game);
    flood_follow_players(game);
    enemies_step(game);
    for (int i = 0; i < tick->command_count; i++) {
        if (tick->commands[i].player < PLAYERS_MAX && is_present(game, tick->commands[i].player)) {
            obey(game, &tick->commands[i]);
        }
    }
    if (campaign_is_live(campaign)) {
        projectiles_step(game);
        damage_burn_fuses(game);
    }
    if (campaign->phase == PHASE_PLAYING) {
        party_step(game);
    }
    phases_step(game);
}
