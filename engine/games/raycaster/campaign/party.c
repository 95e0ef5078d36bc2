// Who is playing: newcomers, the fallen, and what the floor and their finds do to the rest.
#include "engine/games/raycaster/campaign/play.h"

enum { HARM_TICKS = TICKS_PER_SECOND / 2, FALL_TICKS = TICKS_PER_SECOND };

void party_reset(struct game *game)
{
    struct kit kit = kit_issue(content_of(game));
    game->campaign->known = 0;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        game->campaign->goals[i] = (struct point){0, 0};
        game->campaign->heroes[i] = (struct hero){
            .body.pose = game->level.start, .kit = kit, .entry = kit, .cues.plate = NONE};
    }
}

void party_place(struct game *game, int player, struct pose pose, const struct kit *kit)
{
    struct hero *hero = &game->campaign->heroes[player];
    *hero = (struct hero){.body = {pose, hero->body.buttons, false},
                          .kit = *kit,
                          .item = kit_next_item(content_of(game), kit, NULL, 1),
                          .holds_fire = hero->body.buttons & BUTTON_A,
                          .kills = hero->kills,
                          .deaths = hero->deaths,
                          .entry = hero->entry,
                          .cues = {.plate = NONE, .shots = hero->cues.shots}};
    game->campaign->known |= 1U << player;
}

static int harm_at(const struct game *game, struct point at)
{
    const struct design_cell *cell =
        design_cell(game->level.design, &game->level.grid, fixed_floor(at.x), fixed_floor(at.y));
    return content_plane(content_of(game), cell->floor)->damage;
}

// With a partner, so that nobody is left behind a wall or a long walk; else at the start.
static struct pose meeting_place(const struct game *game, int player)
{
    struct pose best = game->level.start;
    int most_health = 0;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const struct hero *hero = &game->campaign->heroes[i];
        if (i != player && is_present(game, i) && hero->kit.health > most_health &&
            harm_at(game, hero->body.pose.at) == 0) {
            most_health = hero->kit.health;
            best = hero->body.pose;
        }
    }
    return best;
}

// Adds every weapon that anybody has found, with half of the most ammunition that any has for it.
static struct kit fair_kit(const struct game *game, struct kit kit)
{
    const struct content *content = content_of(game);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const struct kit *theirs = &game->campaign->heroes[i].kit;
        for (int item = 0; item < content->counts[CONTENT_ITEM]; item++) {
            if (content_item(content, item)->use == ITEM_AMMO) {
                kit.stock[item] = (uint16_t)int_max(kit.stock[item], theirs->stock[item] / 2);
            }
        }
        kit.weapons |= theirs->weapons;
    }
    return kit;
}

static void welcome(struct game *game, int player)
{
    struct campaign *campaign = game->campaign;
    struct kit kit = fair_kit(game, kit_issue(content_of(game)));
    campaign->heroes[player] = (struct hero){.entry = kit};
    party_place(game, player, meeting_place(game, player), &kit);
    // They have been given their share of what the others took, so it does not lie there again.
    for (int i = 0; i < campaign->object_count; i++) {
        campaign->objects[i].gone |= campaign->objects[i].gone ? 1U << player : 0;
    }
}

// One who has dropped out is kept just as they were, and comes back so.
void party_seat(struct game *game, const struct tick *tick)
{
    struct campaign *campaign = game->campaign;
    // All arrive in a level's first tick, and one who is alone takes over whatever was left.
    bool has_company = tick->present & (tick->present - 1);
    unsigned arrived = campaign->clock != CLOCK_START + 1 && has_company ? tick->arrived : 0;
    unsigned fresh = tick->present & (~campaign->known | arrived);
    game->state.present = tick->present & ~fresh;
    for (; fresh; fresh &= fresh - 1) {
        welcome(game, __builtin_ctz(fresh));
    }
    game->state.present = tick->present;
}

static void lie_fallen(struct game *game, int player, bool may_return)
{
    struct hero *hero = &game->campaign->heroes[player];
    hero->down_for += hero->down_for < HERO_RESPAWN_TICKS;
    if (hero->down_for == HERO_RESPAWN_TICKS && may_return) {
        struct kit kit = fair_kit(game, hero->kit);
        kit.health = HERO_HEALTH;
        party_place(game, player, meeting_place(game, player), &kit);
        events_sound(game->campaign, hero->body.pose.at, "sounds/respawn.wav");
    }
}

static void stand(struct game *game, int player)
{
    struct point at = game->campaign->heroes[player].body.pose.at;
    pickups_collect(game, player);
    mechanisms_tread(game, player);
    if (game->campaign->clock % HARM_TICKS == 0) {
        int damage = int_divide_up(harm_at(game, at) * HARM_TICKS, TICKS_PER_SECOND);
        damage_hero(game, player, (struct blow){at, damage, .pierces = true, .player = NONE});
    }
}

// Noise and the automap are seen to for one player a tick, so company does not make them dearer.
static void take_turn(struct game *game)
{
    unsigned left = game->state.present;
    for (unsigned skip = game->campaign->clock % (unsigned)int_max(int_count_bits(left), 1); skip;
         skip--) {
        left &= left - 1;
    }
    struct hero *hero = &game->campaign->heroes[__builtin_ctz(left)];
    automap_look(game, hero->body.pose);
    if (hero->noise > 0) {
        flood_noise(game, hero->body.pose.at, hero->noise);
        hero->noise = 0;
    }
}

void party_step(struct game *game)
{
    if (!game->state.present) {
        return;
    }
    bool is_lost = game->mode != MODE_COOP, any_stands = !campaign_is_lost(game);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (hero_stands(game, i)) {
            stand(game, i);
        } else if (is_present(game, i)) {
            lie_fallen(game, i, any_stands || game->mode == MODE_COOP);
            is_lost &= game->campaign->heroes[i].down_for >= FALL_TICKS;
        }
    }
    take_turn(game);
    if (is_lost && !any_stands) {
        phases_enter(game, PHASE_GAME_OVER);
    }
}
