// The screens round a level: difficulty, briefing, tally, game over and the ending.
#include "engine/games/raycaster/campaign/play.h"

enum { BONUS_PER_SECOND = 20, BONUS_PER_SHARE = 2000 };

const struct hardship *phases_hardship(const struct campaign *campaign)
{
    static const struct hardship hardships[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = {.damage = 50, .rest = 150, .ammo = 150},
        [DIFFICULTY_NORMAL] = {.damage = 100, .rest = 100, .ammo = 100},
        [DIFFICULTY_HARD] = {.damage = 140, .rest = 65, .ammo = 100},
    };
    return &hardships[campaign->difficulty];
}

void phases_add_score(struct campaign *campaign, int score)
{
    campaign->score = (uint32_t)int_min((int)campaign->score + score, TEAM_SCORE_MAX);
}

void phases_enter(struct game *game, enum phase phase)
{
    struct campaign *campaign = game->campaign;
    bool is_blank = phase == PHASE_BRIEFING && !game->level.design->briefing[0];
    campaign->phase = is_blank ? PHASE_PLAYING : phase;
    campaign->phase_ticks = campaign->leaving = 0;
    campaign->choice = CHOICE_LAST_SAVE;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        campaign->heroes[i].ready = false;
    }
}

static int share_bonus(struct share share)
{
    return share.total > 0 && share.found == share.total ? BONUS_PER_SHARE : 0;
}

void phases_finish_level(struct game *game)
{
    struct campaign *campaign = game->campaign;
    struct tally *tally = &campaign->tally;
    int spare = game->level.design->par_seconds - (int)(tally->ticks / TICKS_PER_SECOND);
    tally->bonus = int_clamp(spare, 0, TALLY_MAX) * BONUS_PER_SECOND + share_bonus(tally->kills) +
                   share_bonus(tally->secrets) + share_bonus(tally->treasure);
    phases_add_score(campaign, tally->bonus);
    campaign->projectile_count = 0;
    events_tell(campaign, NONE, "sounds/exit.wav", NULL);
    phases_enter(game, PHASE_TALLY);
}

static void restart(struct game *game)
{
    struct campaign *campaign = game->campaign;
    population_reset(game);
    population_index(game);
    campaign->score = campaign->entry_score;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (campaign->known >> i & 1) {
            campaign->heroes[i].kills = 0;
            party_place(game, i, game->level.start, &campaign->heroes[i].entry);
        }
    }
}

static void go_on(struct game *game)
{
    struct campaign *campaign = game->campaign;
    bool is_endless = game->mode == MODE_ENDLESS;
    if (campaign->phase == PHASE_CHOOSING) {
        restart(game);
        phases_enter(game, PHASE_BRIEFING);
    } else if (campaign->phase == PHASE_BRIEFING) {
        phases_enter(game, PHASE_PLAYING);
    } else if (campaign->phase == PHASE_TALLY && game->level.design->ending[0] && !is_endless) {
        phases_enter(game, PHASE_ENDING);
    } else if (campaign->phase == PHASE_GAME_OVER && !is_endless &&
               (campaign->choice == CHOICE_RESTART || campaign->leaving == LEAVING_TICKS_MAX)) {
        restart(game);
        phases_enter(game, PHASE_PLAYING);
    } else {
        campaign->leaving += campaign->leaving < LEAVING_TICKS_MAX;
    }
}

static int choose(struct campaign *campaign, int pressed, int chosen, int count)
{
    int wanted = chosen + !!(pressed & BUTTON_DOWN) - !!(pressed & BUTTON_UP);
    if (wanted == chosen || wanted < 0 || wanted == count) {
        return chosen;
    }
    events_tell(campaign, NONE, "sounds/menu-move.wav", NULL);
    return wanted;
}

void phases_press(struct game *game, int player, int pressed)
{
    struct campaign *campaign = game->campaign;
    enum phase phase = campaign->phase;
    // The first two screens follow no fight, so no press is a leftover.
    bool is_deaf = phase > PHASE_BRIEFING && campaign->phase_ticks < PHASE_DEAF_TICKS;
    if (phase == PHASE_PLAYING || campaign->leaving || is_deaf) {
        return;
    }
    if (phase == PHASE_CHOOSING) {
        campaign->difficulty = choose(campaign, pressed, campaign->difficulty, DIFFICULTY_COUNT);
    } else if (phase == PHASE_GAME_OVER && game->mode != MODE_ENDLESS) {
        campaign->choice = choose(campaign, pressed, campaign->choice, CHOICE_COUNT);
    }
    if (pressed & BUTTON_A && phase == PHASE_TALLY && campaign->phase_ticks < TALLY_COUNT_TICKS) {
        campaign->phase_ticks = TALLY_COUNT_TICKS - 1;
    } else if (pressed & BUTTON_A && !campaign->heroes[player].ready) {
        campaign->heroes[player].ready = true;
        events_tell(campaign, player, "sounds/menu-choose.wav", NULL);
    }
}

// One player chooses for all. Any other screen waits for everybody, but not for ever.
static bool is_done(const struct game *game)
{
    const struct campaign *campaign = game->campaign;
    unsigned ready = 0;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        ready |= (unsigned)(is_present(game, i) && campaign->heroes[i].ready) << i;
    }
    if (campaign->phase == PHASE_CHOOSING || !ready) {
        return ready;
    }
    return ready == game->state.present || campaign->phase_ticks >= PHASE_WAIT_TICKS;
}

void phases_step(struct game *game)
{
    struct campaign *campaign = game->campaign;
    if (campaign->phase == PHASE_PLAYING) {
        campaign->tally.ticks += campaign->tally.ticks < INT32_MAX;
        return;
    }
    if (campaign->leaving || is_done(game)) {
        go_on(game);
    }
}

struct game_request campaign_request(const struct game *game)
{
    const struct campaign *campaign = game->campaign;
    enum game_request_kind kind = GAME_REQUEST_NONE;
    if (campaign->phase == PHASE_PLAYING && campaign->tally.ticks == 0) {
        kind = GAME_REQUEST_AUTOSAVE;
    } else if (campaign->leaving && campaign->phase == PHASE_TALLY) {
        kind = GAME_REQUEST_NEXT_LEVEL;
    } else if (campaign->leaving) {
        bool may_retry = campaign->phase == PHASE_GAME_OVER && game->mode != MODE_ENDLESS;
        kind = may_retry ? GAME_REQUEST_LAST_SAVE : GAME_REQUEST_END;
    }
    return (struct game_request){kind};
}

uint32_t campaign_final_score(const struct game *game)
{
    const struct campaign *campaign = game->campaign;
    bool is_over = campaign->phase == (game->mode == MODE_ENDLESS ? PHASE_GAME_OVER : PHASE_ENDING);
    return is_over ? campaign->score : 0;
}

bool campaign_is_lost(const struct game *game)
{
    bool any_stands = false;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        any_stands |= hero_stands(game, i);
    }
    return game->state.present && !any_stands;
}
