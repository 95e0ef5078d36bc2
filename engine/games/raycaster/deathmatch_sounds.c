// What one player hears of a deathmatch.
#include "engine/games/raycaster/raycaster.h"

static const char *const pickup_sounds[PICKUP_COUNT] = {
    [PICKUP_REPAIR] = "sounds/pickup-health.wav",
    [PICKUP_SHIELD] = "sounds/pickup-armour.wav",
    [PICKUP_CHARGE] = "sounds/pickup-weapon.wav",
};

static const char *shot_sound(const struct fighter *fighter)
{
    return fighter->charges ? "sounds/scatter.wav" : "sounds/riveter.wav";
}

static void hear_body(struct ear *ear, const struct fighter *fighter, struct point at, bool own)
{
    if (fighter->since_change < ear->ticks) {
        ear_hear_at(ear, fighter->alive ? "sounds/respawn.wav" : "sounds/blast.wav", at);
    } else if (fighter->since_hurt < ear->ticks) {
        const char *bare = own ? "sounds/hurt.wav" : "sounds/sentry-hurt.wav";
        ear_hear_at(ear, fighter->shield ? "sounds/shield.wav" : bare, at);
    }
    if (fighter->since_pickup < ear->ticks) {
        ear_hear_at(ear, pickup_sounds[fighter->pickup], at);
    }
}

void deathmatch_listen(struct game *game, const struct game_view *view, struct ear *ear)
{
    const struct deathmatch *match = &game->state.match;
    struct fighter self = deathmatch_predict_frame(game, view);
    ear->pose = self.body.pose;
    const struct design *design = game->level.design;
    ear_music(ear, design && *design->music ? design->music : "music/machinery.wav");
    ear_hear_doors(ear, &game->state.doors);

    // One's own shot is heard as it is predicted, and not again when a tick confirms it.
    if (self.reload > game->looks.deathmatch.heard_reload) {
        ear_hear(ear, shot_sound(&self));
    }
    game->looks.deathmatch.heard_reload = self.reload;

    for (int who = 0; who < FIGHTERS_MAX; who++) {
        const struct fighter *fighter = &match->fighters[who];
        bool own = who == view->player;
        if (is_in_play(match, who)) {
            hear_body(ear, fighter, own ? ear->pose.at : fighter->body.pose.at, own);
            if (!own && fighter->since_shot < ear->ticks) {
                ear_hear_at(ear, shot_sound(fighter), fighter->body.pose.at);
            }
        }
    }
    if (match->winner != NOBODY && match->since_won < ear->ticks) {
        ear_hear(ear, "sounds/tally-done.wav");
    }
}
